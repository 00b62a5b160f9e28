package storytab

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
)

// usualPoints is what a new objective is worth.
const usualPoints = 3

// refuseAnother says why there is no room for another trigger or objective, if there is none.
func (b *builder) refuseAnother(noun maps.Noun) string {
	most := maps.MaxEntries
	if noun == maps.ATrigger {
		most = maps.MaxTriggers
	}
	return form.RefuseIf(count(b.Episode, noun) >= most, fmt.Sprintf("An episode has room for %d.", most))
}

// addButton adds an entry to the current section, and opens it.
func (b *builder) addButton() {
	switch e := b.Episode; {
	case b.section == triggers && b.AddButton("Add a trigger", "", b.refuseAnother(maps.ATrigger)):
		b.Edit("adding a trigger", func(e *maps.Episode) {
			e.Triggers = append(e.Triggers, maps.Trigger{ID: draft.FreshID(e, maps.ATrigger, "trigger-1")})
		})
		b.turnTo(entry{maps.ATrigger, len(e.Triggers)})
	case b.section == goals && b.AddButton("Add an objective", "", b.refuseAnother(maps.AnObjective)):
		b.Edit("adding an objective", func(e *maps.Episode) {
			b.keepVerdict(e)
			id := draft.FreshID(e, maps.AnObjective, "objective-1")
			e.Objectives = append(e.Objectives, maps.Objective{ID: id, Side: b.livingSide(), Points: usualPoints})
		})
		b.turnTo(entry{maps.AnObjective, len(e.Objectives)})
	}
}

// entryCommands lists what can be done to a trigger or an objective.
func (b *builder) entryCommands(en entry) []command {
	last := count(b.Episode, en.noun) - 1
	to := func(label string, index int) command {
		c := newCommand(label, "Those that are due together take effect in the order of the list.", func() { b.moveEntry(en, index) })
		return c.refusedIf(index < 0 || index > last || index == en.index, "It is there already.")
	}
	duplicate := newCommand("Duplicate", "Puts a copy after it.", func() { b.duplicateEntry(en) })
	duplicate.Refusal = b.refuseAnother(en.noun)
	return []command{
		to("Move up", en.index-1), to("Move down", en.index+1), to("Move to the top", 0), to("Move to the bottom", last),
		duplicate,
		newCommand("Delete", "Whatever waits for it is flagged.", func() { b.deleteEntry(en) }),
	}
}

func (b *builder) moveEntry(en entry, to int) {
	b.Edit("moving “"+en.title(b.Names)+"”", func(e *maps.Episode) {
		if en.noun == maps.ATrigger {
			move(&e.Triggers, en.index, to)
		} else {
			move(&e.Objectives, en.index, to)
		}
	})
	b.lists[b.section].reveal = entry{en.noun, to}
}

func move[T any](list *[]T, from, to int) {
	moved := (*list)[from]
	*list = slices.Insert(slices.Delete(*list, from, from+1), to, moved)
}

func (b *builder) duplicateEntry(en entry) {
	made := b.change("duplicating “"+en.title(b.Names)+"”", func(e *maps.Episode) {
		id := draft.FreshID(e, en.noun, en.id(e))
		if copied := e.Clone(); en.noun == maps.ATrigger {
			copied.Triggers[en.index].ID = id
			e.Triggers = slices.Insert(e.Triggers, en.index+1, copied.Triggers[en.index])
		} else {
			copied.Objectives[en.index].ID = id
			e.Objectives = slices.Insert(e.Objectives, en.index+1, copied.Objectives[en.index])
		}
	})
	if made {
		b.turnTo(entry{en.noun, en.index + 1})
	}
}

func (b *builder) deleteEntry(en entry) {
	remove := form.DeleteFromList(objectiveList, en.index)
	if en.noun == maps.ATrigger {
		remove = form.DeleteFromList(triggerList, en.index)
	}
	b.Rework("deleting “"+en.title(b.Names)+"”", "Deleted.", remove)
	b.open = bookmark{}
}
