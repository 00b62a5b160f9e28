package storytab

import (
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
)

// tableChoices lists the ways to choose a value on the table: by a click on what is there, or by putting something new down.
func (b *builder) tableChoices(v value) (commands []command) {
	if b.canPick(v) {
		commands = append(commands, newCommand("Pick on the table…", "Then click one of the things that are outlined.", func() { b.pick(v) }))
	}
	place := func(label, prompt string, list draft.List, add func(*maps.Episode, physics.Point) draft.Ref) {
		c := newCommand(label, "Then click where it goes, and name it.", func() { b.place(v, prompt, add) })
		commands = append(commands, c.refusedIf(list.Len(b.Episode) >= maps.MaxEntries, "The episode has no room for another."))
	}
	switch v.in(b.Episode).Names {
	case maps.AZone:
		commands = append(commands, newCommand("Draw a new zone…", "Then drag it out on the table, and name it.", func() { b.drawZone(v) }))
	case maps.AnItem:
		place("Place a new item…", "Click where the item lies.", draft.Items, b.addItem)
	case maps.ASwitch:
		place("Place a new switch…", "Click where the switch stands.", draft.Switches, b.addSwitch)
	case maps.APost, maps.Somebody:
		place("Place a new character…", "Click where the character stands.", draft.Posts, b.addCharacter)
	}
	return commands
}

// isStale reports whether the episode has changed since this frame, and tells the user if so. A click
// on the table that was asked for then may no longer have a clause to go to.
func (b *builder) isStale() bool {
	stale := b.env.Form().Draft.Episode() != b.Episode
	if stale {
		b.Notify("The episode has changed meanwhile. Choose again in the Story tab.")
	}
	return stale
}

func (b *builder) canPick(v value) bool {
	return slices.ContainsFunc(draft.All(b.Episode), func(r draft.Ref) bool { return v.suits(b.Episode, r) })
}

// pickIfFresh lets a click on the table fill the first blank that it can, in a clause that has just been added.
func (b *builder) pickIfFresh(c clause, s sentence.Sentence) {
	if b.fresh != c.name || b.Episode != b.Draft.Episode() {
		return
	}
	b.fresh = ""
	for _, part := range s {
		if part.Unset && part.Slot != nil && part.Slot.ID != nil && b.canPick(value{c, part.Slot.Key}) {
			b.pick(value{c, part.Slot.Key})
			return
		}
	}
}

func (b *builder) pick(v value) {
	b.picking = b.Episode
	suits := func(e *maps.Episode, r draft.Ref) bool { return e != b.Episode || v.suits(e, r) }
	b.PickThing("Click the one that you mean, or choose it from the sentence.", suits, func(r draft.Ref) {
		if !b.isStale() {
			b.choose(v, func(e *maps.Episode) maps.ID { return b.idFor(e, v.in(e).Names, r) })
		}
	})
}

// idFor returns what a slot calls something on the table. A place that is to be searched gets a search.
func (b *builder) idFor(e *maps.Episode, noun maps.Noun, r draft.Ref) maps.ID {
	if noun != maps.ASearch {
		return draft.EnsureID(e, r)
	}
	for i := range e.Searches {
		if place, ok := draft.PlaceOf(e, &e.Searches[i]); ok && place == r {
			return e.Searches[i].ID
		}
	}
	return b.writer(e).AddSearch(r)
}

func (b *builder) drawZone(v value) {
	b.DrawZone("area", func(e *maps.Episode, zone maps.ID) {
		if !b.isStale() {
			b.assign(e, v, zone)
			b.startTyping(v)
		}
	})
}

func (b *builder) place(v value, prompt string, add func(*maps.Episode, physics.Point) draft.Ref) {
	b.PickSpot(prompt, func(at physics.Point) {
		at = draft.Table(b.Episode).Clamp(at)
		if !b.isStale() && b.choose(v, func(e *maps.Episode) maps.ID { return draft.EnsureID(e, add(e, at)) }) {
			b.startTyping(v)
		}
	})
}

func (b *builder) addItem(e *maps.Episode, at physics.Point) draft.Ref {
	b.writer(e).AddItem(maps.Carried, at)
	e.Items[len(e.Items)-1].At = at
	return draft.Ref{List: draft.Items, Index: len(e.Items) - 1}
}

func (b *builder) addSwitch(e *maps.Episode, at physics.Point) draft.Ref {
	b.writer(e).AddSwitch(at)
	e.Switches[len(e.Switches)-1].At = at
	return draft.Ref{List: draft.Switches, Index: len(e.Switches) - 1}
}

func (b *builder) addCharacter(e *maps.Episode, at physics.Point) draft.Ref {
	side := max(slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == b.livingSide() }), 0)
	b.writer(e).AddPost(side, at)
	posts := e.Sides[side].Posts
	posts[len(posts)-1].At = at
	return draft.PostRef(e, side, len(posts)-1)
}
