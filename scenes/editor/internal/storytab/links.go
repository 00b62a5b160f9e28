package storytab

import (
	"image/color"
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// link is something on the table that an entry names, with the clauses that name it.
type link struct {
	ref     draft.Ref
	clauses []string
}

// links are those of the conditions of an entry, and those of what it does.
type links struct{ causes, effects []link }

func linksOf(names *sentence.Writer, e *maps.Episode, en entry) (l links) {
	conditions := *en.when(e)
	switch en.noun {
	case maps.ATrigger:
		for i := range e.Triggers[en.index].Do {
			l.effects = addLinks(l.effects, e, names.Action(&e.Triggers[en.index].Do[i]))
		}
	case maps.AnObjective:
		conditions = slices.Concat(conditions, e.Objectives[en.index].Shown)
	case sentence.AnExit:
		l.effects = addLink(l.effects, thingsNamed(e, maps.AZone, e.Exits[en.index].Zone), "the way out is open")
	default:
		for _, zone := range e.Spawns[en.index].Zones {
			l.effects = addLink(l.effects, thingsNamed(e, maps.AZone, zone), "more arrive")
		}
	}
	for i := range conditions {
		l.causes = addLinks(l.causes, e, names.Condition(&conditions[i]))
	}
	return l
}

// addLinks adds all on the table that a clause names.
func addLinks(all []link, e *maps.Episode, clause sentence.Sentence) []link {
	for _, part := range clause {
		if slot := part.Slot; slot != nil && slot.ID != nil {
			all = addLink(all, thingsNamed(e, slot.Names, *slot.ID), clause.String())
		}
	}
	return all
}

func addLink(all []link, refs []draft.Ref, clause string) []link {
	for _, r := range refs {
		switch i := slices.IndexFunc(all, func(l link) bool { return l.ref == r }); {
		case i < 0:
			all = append(all, link{r, []string{clause}})
		case !slices.Contains(all[i].clauses, clause):
			all[i].clauses = append(all[i].clauses, clause)
		}
	}
	return all
}

// thingsNamed returns what a name stands for on the table, if anything.
func thingsNamed(e *maps.Episode, noun maps.Noun, id maps.ID) (refs []draft.Ref) {
	for i := range e.Searches {
		if x := &e.Searches[i]; noun == maps.ASearch && x.ID == id {
			if r, ok := draft.PlaceOf(e, x); ok {
				refs = append(refs, r)
			}
		}
	}
	for list := range draft.Posts + 1 {
		if list.Noun() != noun && (list != draft.Posts || noun != maps.Somebody) {
			continue
		}
		if r, ok := list.Find(e, id); ok {
			refs = append(refs, r)
		}
	}
	return refs
}

// Overlay draws the links of the entry that is open, or else of the one that is pointed at:
// what it waits for, what it acts on, and arrows from the one to the other.
func (t *Tab) Overlay(f *ui.Frame) {
	const mostArrows = 24
	env := t.current()
	e := env.Draft.Episode()
	en := t.pointed
	if t.open.isSet() {
		en = t.open.entry
	}
	if !en.in(e) {
		return
	}
	l := linksOf(env.Names, e, en)
	middle := func(l link) ui.Vec { return t.env.Canvas.Camera.ToScreen(l.ref.Middle(e)) }
	for n := range min(len(l.causes)*len(l.effects), mostArrows) {
		drawArrow(f, middle(l.causes[n%len(l.causes)]), middle(l.effects[n/len(l.causes)]))
	}
	tags := map[draft.Ref]int{}
	t.drawLinks(f, e, l.causes, causeColour, tags)
	t.drawLinks(f, e, l.effects, effectColour, tags)
}

// drawLinks outlines some things and writes their clauses under them. It counts in tags those that each has.
func (t *Tab) drawLinks(f *ui.Frame, e *maps.Episode, all []link, colour color.RGBA, tags map[draft.Ref]int) {
	const mostTags, below, apart = 4, 40, 19
	c := t.env.Canvas
	for _, l := range all {
		c.DrawThing(f, e, l.ref, 3, colour)
		for _, text := range l.clauses[:min(len(l.clauses), mostTags-tags[l.ref])] {
			c.DrawTag(f, c.Camera.ToScreen(l.ref.Middle(e)).Add(ui.Vec{Y: float64(below + apart*tags[l.ref])}), text, colour)
			tags[l.ref]++
		}
	}
}

// drawArrow draws one that stops short at both ends, unless they are too close for it.
func drawArrow(f *ui.Frame, from, to ui.Vec) {
	const short, head = 12, 11
	length := to.Sub(from).Len()
	if length < 2*short+head {
		return
	}
	along := to.Sub(from).Mul(1 / length)
	across := ui.Vec{X: -along.Y, Y: along.X}.Mul(head / 2)
	tail, tip := from.Add(along.Mul(short)), to.Sub(along.Mul(short))
	neck := tip.Sub(along.Mul(head))
	f.Stroke(4.5, render.Fade(paint.Panel, 0.6), tail, neck)
	f.Stroke(2, paint.Cream, tail, neck)
	f.Polygon(paint.Cream, tip, neck.Add(across), neck.Sub(across))
}
