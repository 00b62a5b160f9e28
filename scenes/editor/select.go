package editor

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
	// grip is what the drag under way has hold of, and aim what a press would take.
	grip, aim *grip
	// corner is the chosen point of the one thing selected, counted from 1.
	corner int
	// dug is the topmost thing where clicks are going down through a pile.
	dug       *draft.Ref
	clipboard *maps.Episode
}

// grip is something that can be dragged.
type grip struct {
	// label names the edit, and hint says what a drag would do.
	label, hint string
	// revision is that of the draft that it was taken in.
	revision draft.Revision
	// change makes the edit for a drag to a spot, and returns a measure of it.
	// It is nil for a box that selects.
	change func(e *maps.Episode, to physics.Point) string
	// moves lists what the change moves.
	moves func() []draft.Ref
	// press and click, if set, are what those do besides.
	press, click func()
}

func (t *selector) prompt(s *Scene) string {
	switch e := s.episode(); {
	case t.aim != nil && t.aim.hint != "":
		return t.aim.hint
	case t.corner > 0:
		return s.keyName(ui.Delete) + " removes the chosen point. " + s.keyName(ui.Cancel) + " lets go of it."
	case len(s.selected) > 0:
		return "Drag the selection to move it, a white point to reshape it, or the amber knob to turn it. Shift and the arrow keys nudge it."
	case len(e.Terrain) == 0:
		return "Pick something from the palette on the left, and draw it on the table. The wheel zooms, and the right button drags the view."
	default:
		return "Click something to select it, or drag a box round several; Shift adds more. The wheel zooms, and the right button drags the view."
	}
}

func (t *selector) use(s *Scene, f *ui.Frame, p pointer) {
	if len(s.selected) != 1 || t.corner > len(s.selected[0].Points(s.episode())) {
		t.corner = 0
	}
	if t.grip != nil && (t.grip.revision != s.draft.Revision() || !p.Down && !p.Released || f.Pressed(ui.Cancel)) {
		t.grip = nil
	}
	t.aim = t.grip
	if t.grip == nil && p.over {
		t.aim = t.reach(s, f, p.at)
	}
	if p.Pressed && t.aim != nil {
		t.grip = t.aim
		t.aim.revision = s.draft.Revision()
		if t.grip.press != nil {
			t.grip.press()
		}
	}
	switch g := t.grip; {
	case g != nil && p.dragging() && g.change == nil:
		t.box(s, f, p)
	case g != nil && p.dragging():
		t.drag(s, f, p)
	case g != nil && p.Released && g.click != nil:
		g.click()
	case !f.Pressed(ui.Cancel):
	case t.corner > 0:
		t.corner = 0
	default:
		s.selected = nil
	}
	if !p.dragging() || t.grip == nil {
		t.showHandles(s, f)
	}
}

// drag outlines what the drag would do, and does it when the button is let go.
func (t *selector) drag(s *Scene, f *ui.Frame, p pointer) {
	g := t.grip
	if p.Released {
		s.draft.Edit(g.label, func(e *maps.Episode) { g.change(e, p.at) })
		t.grip = nil
		return
	}
	after := s.episode().Clone()
	measure := g.change(after, p.at)
	for _, r := range g.moves() {
		c := paint.Cream
		if r.Problem(after) != "" {
			c = ui.ErrorColour()
		}
		s.traceThing(f, after, r, 2, c)
	}
	s.gauge(f, measure)
}

// box selects all that a dragged box holds.
func (t *selector) box(s *Scene, f *ui.Frame, p pointer) {
	e := s.episode()
	box := physics.Around(p.from, p.at)
	caught := slices.DeleteFunc(draft.All(e), func(r draft.Ref) bool {
		points := r.Points(e)
		own := physics.Around(points...)
		return len(points) == 0 || r.List == draft.Zones && s.canvas.hideZones || !box.Holds(own.Lo) || !box.Holds(own.Hi)
	})
	if p.Released {
		if f.Shift() {
			caught = append(slices.DeleteFunc(caught, s.isSelected), s.selected...)
		}
		s.choose(caught...)
		return
	}
	f.Bar(render.Span(s.camera.ToScreen(box.Lo), s.camera.ToScreen(box.Hi)), render.Fade(paint.Amber, 0.1))
	s.trace(f, box.Corners(), true, 1, paint.Amber)
	for _, r := range caught {
		s.traceThing(f, e, r, 1.5, paint.Cream)
	}
}

// choose selects things where they are.
func (s *Scene) choose(refs ...draft.Ref) {
	s.selected = refs
	s.canvas.selector.corner = 0
	s.canvas.selector.dug = nil
}

func (s *Scene) isSelected(r draft.Ref) bool { return slices.Contains(s.selected, r) }

func (s *Scene) markSelection(f *ui.Frame) {
	s.prune()
	for _, r := range s.selected {
		s.traceThing(f, s.episode(), r, 2, paint.Amber)
	}
}
