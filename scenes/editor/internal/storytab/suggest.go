package storytab

import (
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
)

// livingSide returns the episode's first side of the living, or else its first.
func (b *builder) livingSide() maps.SideID {
	for _, side := range b.Episode.Sides {
		if _, info, _ := objectives.SideOf(b.Rules, side.ID); !info.Undead {
			return side.ID
		}
	}
	return b.Episode.Sides[0].ID
}

// suggestCondition fills in what a new condition is most likely to be about.
func (b *builder) suggestCondition(e *maps.Episode, c *maps.Condition) {
	const laterTurn = 2
	if c.Kind == maps.IfTurn {
		c.Number = laterTurn
	}
	for _, slot := range c.Slots() {
		if slot.Key == "who" || slot.Key == string(maps.IfEscaped) {
			*slot.ID = maps.ID(b.livingSide())
		}
	}
	b.suggestNames(e, c.Slots)
}

// subject returns the last character on the table whom the open trigger names, if it names any.
func (b *builder) subject(e *maps.Episode) (post maps.ID) {
	for _, part := range b.open.sentence(b.Names, b.Episode) {
		if slot := part.Slot; slot != nil && (slot.Names == maps.Somebody || slot.Names == maps.APost) {
			if _, ok := draft.Posts.Find(e, *slot.ID); ok {
				post = *slot.ID
			}
		}
	}
	return post
}

// suggestAction fills in what a new action is most likely to be about. The trigger's subject may be blank.
func (b *builder) suggestAction(e *maps.Episode, a *maps.Action, subject maps.ID) {
	const usualWave = 3
	switch a.Kind {
	case maps.DoSay, maps.DoRemove, maps.DoRaise:
		a.Who = maps.Who(subject)
	case maps.DoJoin:
		if !joins(e, subject) {
			a.Thing = subject
			makeWait(e, subject)
		}
	case maps.DoSpawn:
		a.Profile = sentence.PlainZombie
		a.Number = usualWave
	case maps.DoScore:
		b.keepVerdict(e)
		a.Side = b.livingSide()
	case maps.DoNight:
		a.On = !e.Night
	case maps.DoGive:
		a.Who = maps.Who(b.livingSide())
	}
	b.suggestNames(e, a.Slots)
}

// joins reports whether some trigger has a post join already.
func joins(e *maps.Episode, post maps.ID) bool {
	for _, a := range e.Actions() {
		if a.Kind == maps.DoJoin && a.Thing == post {
			return true
		}
	}
	return false
}

// suggestNames gives the first blank that it suits whatever is selected on the table, and a counter the latest that there is.
func (b *builder) suggestNames(e *maps.Episode, slots func() []maps.Slot) {
	c := clause{slots: func(*maps.Episode) []maps.Slot { return slots() }}
	selected := b.Selected
	for _, slot := range slots() {
		switch v := (value{c, slot.Key}); {
		case slot.ID == nil || *slot.ID != "" || slot.Optional:
		case slot.Names == maps.ACounter:
			*slot.ID = b.latestCounter(e)
		case len(selected) == 1 && v.suits(e, selected[0]):
			b.assign(e, v, b.idFor(e, slot.Names, selected[0]))
			selected = nil
		}
	}
}

func (b *builder) latestCounter(e *maps.Episode) maps.ID {
	if all := b.Names.Things(maps.ACounter); len(all) > 0 {
		return all[len(all)-1].ID
	}
	return draft.FreshID(e, maps.ACounter, "tally")
}
