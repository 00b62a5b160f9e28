package tools

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// selector is the tool that selects, moves, turns and reshapes.
type selector struct {
	// action is the drag in progress, and hover the one that a press would start.
	action, hover *dragAction
}

// dragAction is what dragging one thing does.
type dragAction struct {
	// label names the edit, and hint says what a drag would do.
	label, hint string
	// revision is the draft's revision when the drag began.
	revision draft.Revision
	// change makes the edit for a drag to a spot, and returns a measurement to show. It is nil for a selection box.
	change func(e *maps.Episode, to physics.Point) string
	// moves lists what the change moves.
	moves func() []draft.Ref
	// press and click, if set, are called on a press and on a click without a drag.
	press, click func()
}

func (t *selector) prompt(b *Toolbox) string {
	switch e := b.workspace.Episode(); {
	case t.hover != nil && t.hover.hint != "":
		return t.hover.hint
	case b.Selection.point > 0:
		return b.keyName(ui.Delete) + " removes the chosen point. " + b.keyName(ui.Cancel) + " lets go of it."
	case len(b.Selection.Refs) > 0:
		return "Drag the selection to move it, a white point to reshape it, or the amber knob to turn it. Shift and the arrow keys nudge it."
	case len(e.Terrain) == 0:
		return "Pick something from the palette on the left, and draw it on the table. The wheel zooms, and the right button drags the view."
	default:
		return "Click something to select it, or drag a box round several; Shift adds more. The wheel zooms, and the right button drags the view."
	}
}

func (t *selector) use(b *Toolbox, f *ui.Frame, p pointer) {
	if len(b.Selection.Refs) != 1 || b.Selection.point > len(b.Selection.Refs[0].Points(b.workspace.Episode())) {
		b.Selection.point = 0
	}
	if t.action != nil && (t.action.revision != b.workspace.Draft.Revision() || !p.Down && !p.Released || f.Pressed(ui.Cancel)) {
		t.action = nil
	}
	t.hover = t.action
	if t.action == nil && p.over {
		t.hover = b.Selection.actionAt(f, p.at)
	}
	if p.Pressed && t.hover != nil {
		t.action = t.hover
		t.hover.revision = b.workspace.Draft.Revision()
		if t.action.press != nil {
			t.action.press()
		}
	}
	switch g := t.action; {
	case g != nil && p.dragging() && g.change == nil:
		t.box(b, f, p)
	case g != nil && p.dragging():
		t.followDrag(b, f, p)
	case g != nil && p.Released && g.click != nil:
		g.click()
	case !f.Pressed(ui.Cancel):
	case b.Selection.point > 0:
		b.Selection.point = 0
	default:
		b.Selection.Clear()
	}
	if !p.dragging() || t.action == nil {
		b.Selection.showHandles(f)
	}
}

// followDrag outlines what the followDrag would do, and does it when the button is released.
func (t *selector) followDrag(b *Toolbox, f *ui.Frame, p pointer) {
	g := t.action
	if p.Released {
		b.workspace.Draft.Edit(g.label, func(e *maps.Episode) { g.change(e, p.at) })
		t.action = nil
		return
	}
	after := b.workspace.Episode().Clone()
	measure := g.change(after, p.at)
	for _, r := range g.moves() {
		c := paint.Cream
		if r.Problem(after) != "" {
			c = ui.ErrorColour()
		}
		b.canvas.DrawThing(f, after, r, 2, c)
	}
	b.canvas.DrawMeasure(f, measure)
}

// box selects all that a dragged box holds.
func (t *selector) box(b *Toolbox, f *ui.Frame, p pointer) {
	e := b.workspace.Episode()
	box := physics.Around(p.from, p.at)
	caught := slices.DeleteFunc(draft.All(e), func(r draft.Ref) bool {
		points := r.Points(e)
		own := physics.Around(points...)
		return len(points) == 0 || r.List == draft.Zones && b.canvas.HideZones || !box.Holds(own.Lo) || !box.Holds(own.Hi)
	})
	if p.Released {
		if f.Shift() {
			caught = append(slices.DeleteFunc(caught, b.Selection.has), b.Selection.Refs...)
		}
		b.Selection.Set(caught...)
		return
	}
	f.Bar(render.Span(b.canvas.Camera.ToScreen(box.Lo), b.canvas.Camera.ToScreen(box.Hi)), render.Fade(paint.Amber, 0.1))
	b.canvas.DrawLine(f, box.Corners(), true, 1, paint.Amber)
	for _, r := range caught {
		b.canvas.DrawThing(f, e, r, 1.5, paint.Cream)
	}
}
