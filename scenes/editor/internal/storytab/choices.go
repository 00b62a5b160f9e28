package storytab

import (
	"fmt"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
)

// choices lists the ways to say what a value stands for: on the table, from a list, or by making something new.
func (b *builder) choices(v value) []command {
	slot := v.in(b.Episode)
	commands := b.tableChoices(v)
	if slot.Optional {
		commands = append(commands, newCommand(leftOut[slot.Key], "", func() { b.choose(v, func(*maps.Episode) maps.ID { return "" }) }))
	}
	for _, thing := range b.candidates(v) {
		c := newCommand(thing.Name, "", func() { b.choose(v, func(e *maps.Episode) maps.ID { return ensureID(e, thing) }) })
		if slot.Names == maps.Somebody {
			c.Detail = thing.Heading
		}
		commands = append(commands, c)
	}
	if slot.Names == maps.ACounter {
		commands = append(commands, newCommand("A new counter…", "It starts at 0.", func() {
			b.choose(v, func(e *maps.Episode) maps.ID { return draft.FreshID(e, maps.ACounter, "tally") })
			b.startTyping(v)
		}))
	}
	if thing, ok := b.named(slot); ok {
		commands = append(commands, newCommand("Rename “"+thing.Name+"”…", "All that names it follows.", func() { b.startTyping(v) }))
	}
	if len(commands) == 0 {
		return []command{newCommand("There is none yet", "", nil).refusedIf(true, "Add one first, and then choose it here.")}
	}
	return commands
}

// leftOut says what it means to leave out each optional name.
var leftOut = map[string]string{"by": "Nobody: a caption", "zone": "Anywhere", "side": "The usual side", "winner": "The usual verdict"}

// candidates lists what a value can stand for. Of very many pieces, it keeps those that have a name.
func (b *builder) candidates(v value) []sentence.Thing {
	const mostPieces = 40
	noun := v.in(b.Episode).Names
	things := b.Names.Things(noun)
	if noun != maps.ATerrain {
		return things
	}
	var suited, named []sentence.Thing
	for i, piece := range b.Episode.Terrain {
		if !v.suits(b.Episode, draft.Ref{List: draft.Terrain, Index: i}) {
			continue
		}
		suited = append(suited, things[i])
		if piece.ID != "" || piece.Name != "" {
			named = append(named, things[i])
		}
	}
	if len(suited) > mostPieces {
		return named
	}
	return suited
}

// suits reports whether a value can stand for something on the table.
func (v value) suits(e *maps.Episode, r draft.Ref) bool {
	switch slot := v.in(e); {
	case slot.Names == maps.ASearch:
		return objectives.Searchable(e, r)
	case slot.Names == maps.Somebody:
		return r.List == draft.Posts
	case slot.Names != r.List.Noun():
		return false
	case r.List != draft.Terrain:
		return true
	case v.key == string(maps.DoLock) || v.key == string(maps.DoUnlock):
		return e.Terrain[r.Index].Kind == physics.Door || e.Terrain[r.Index].Kind == physics.Window
	}
	return maps.CanBeCleared(e.Terrain[r.Index].Kind)
}

// ensureID returns a thing's id, and first gives it one if it has none.
func ensureID(e *maps.Episode, thing sentence.Thing) maps.ID {
	if r, ok := draft.RefAt(e, thing.Key); ok {
		return draft.EnsureID(e, r)
	}
	var side, model int
	if _, err := fmt.Sscanf(thing.Key, "side[%d].model[%d]", &side, &model); err == nil {
		return draft.EnsureModelID(e, side, model)
	}
	return thing.ID
}

// choose has a value stand for a thing, as one edit.
func (b *builder) choose(v value, find func(*maps.Episode) maps.ID) bool {
	return b.change("the choice of “"+v.key+"”", func(e *maps.Episode) { b.assign(e, v, find(e)) })
}

// assign sets a name. Whoever is to join is made to wait, and what is to be unlocked starts locked.
func (b *builder) assign(e *maps.Episode, v value, id maps.ID) {
	*v.in(e).ID = id
	switch maps.ActionKind(v.key) {
	case maps.DoJoin:
		makeWait(e, id)
	case maps.DoUnlock:
		if piece := e.Piece(id); !piece.Locked && !isLockedLater(e, id) {
			piece.Locked = true
			b.Notify("It now starts the game locked.")
		}
	}
}

func makeWait(e *maps.Episode, id maps.ID) {
	if r, ok := draft.Posts.Find(e, id); ok {
		side, post := r.Post(e)
		e.Sides[side].Posts[post].Waits = true
	}
}

func isLockedLater(e *maps.Episode, door maps.ID) bool {
	for _, a := range e.Actions() {
		if a.Kind == maps.DoLock && a.Thing == door {
			return true
		}
	}
	return false
}
