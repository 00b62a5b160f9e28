package storytab

import (
	"image/color"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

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
	t.drawReaches(f, e, *en.when(e))
	tags := t.drawLinks(f, e, l.causes, causeColour, nil)
	t.drawLinks(f, e, l.effects, effectColour, tags)
}

// drawReaches rings each post that someone must come near.
func (t *Tab) drawReaches(f *ui.Frame, e *maps.Episode, conditions []maps.Condition) {
	for _, c := range conditions {
		t.drawReaches(f, e, c.Parts)
		for _, who := range []maps.Who{c.Who, c.Other} {
			if r, ok := draft.Posts.Find(e, maps.ID(who)); ok && c.Within > 0 {
				t.env.Canvas.DrawCircle(f, r.Middle(e), physics.StandardRadius+c.Within, 1.5, render.Fade(causeColour, 0.7))
			}
		}
	}
}

// drawLinks outlines some things, and writes their clauses under them. It returns some tags with those that it has added.
func (t *Tab) drawLinks(f *ui.Frame, e *maps.Episode, all []link, colour color.RGBA, tags []ui.Rect) []ui.Rect {
	const mostClauses, below = 3, 40
	c := t.env.Canvas
	for _, l := range all {
		c.DrawThing(f, e, l.ref, 3, colour)
		spots := []physics.Point{l.ref.Middle(e)}
		if l.ref.IsToken() {
			spots = l.ref.Spots(e) // a hidden item has several
		}
		for _, at := range spots {
			for _, text := range l.clauses[:min(len(l.clauses), mostClauses)] {
				tags = c.DrawTag(f, c.Camera.ToScreen(at).Add(ui.Vec{Y: below}), text, colour, tags)
			}
		}
	}
	return tags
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
