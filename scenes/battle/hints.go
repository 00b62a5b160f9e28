package battle

import (
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// hints gathers what to mark on the table.
func (s *Scene) hints() render.Overlay {
	h := &s.hand
	o := render.Overlay{Pointer: h.spot, Ruler: h.ruler}
	ring := func(kind render.RingKind, ids ...gamecore.ModelID) {
		for _, id := range ids {
			if s.reel.Board.Has(id) && !slices.ContainsFunc(o.Rings, func(r render.Ring) bool { return r.Model == id }) {
				o.Rings = append(o.Rings, render.Ring{Model: id, Kind: kind})
			}
		}
	}
	if q := s.asking(); q != nil {
		ring(render.Selected, h.boxed...)
		ring(render.Selected, s.selected...)
		if h.intent != nil {
			o.Preview = h.intent.preview
			ring(render.Target, h.intent.answer.Target)
		}
		for _, option := range s.onOffer(q) {
			if option.Refusal != "" {
				continue
			}
			ring(render.Target, option.Target)
			if option.Piece != 0 {
				o.Pieces = append(o.Pieces, option.Piece)
			}
			if option.Item != 0 {
				o.Items = append(o.Items, option.Item)
			}
		}
		if a := h.spotlight; a != nil && !aimed(a.lead()) {
			o.Preview = *s.foresee(a.lead().Answer, false)
		}
		if q.Pick != nil {
			ring(render.Eligible, q.Pick.Among...)
		} else if !q.TakesOrders {
			ring(render.Selected, q.Model)
		}
	}
	ring(render.Hovered, h.over)
	return o
}

// onOffer returns the options whose targets are to be marked.
func (s *Scene) onOffer(q *gamecore.Question) []gamecore.Option {
	switch {
	case s.hand.spotlight != nil:
		return s.hand.spotlight.options
	case s.armed != nil:
		return s.armed.options
	case !q.TakesOrders:
		return s.options
	}
	return nil
}

// showLabels sets the words that belong to spots on the table.
func (s *Scene) showLabels(f *ui.Frame) {
	for _, mark := range s.goal().Marks {
		s.showMark(f, mark)
	}
	for _, c := range s.reel.Captions() {
		at, style := s.camera.Screen(c.At), ui.Strong(19).To(ui.Middle)
		f.Text(ui.Rect{X: at.X - 99, Y: at.Y + 1.5, W: 200}, c.Text, style.In(color.RGBA{A: c.Colour.A}))
		f.Text(ui.Rect{X: at.X - 100, Y: at.Y, W: 200}, c.Text, style.In(c.Colour))
	}
}

// showMark flags a goal. One that is out of sight waits at the edge, with an arrow.
func (s *Scene) showMark(f *ui.Frame, mark gamecore.Mark) {
	at, label, bounds := s.camera.Screen(mark.At), mark.Label, s.panels.clear
	switch {
	case at.X < bounds.X:
		label = "← " + label
	case at.X > bounds.X+bounds.W:
		label += " →"
	case at.Y < bounds.Y:
		label = "↑ " + label
	case at.Y > bounds.Y+bounds.H:
		label = "↓ " + label
	}
	step := s.camera.Units(physics.Inch*6/10) + 14
	var places []ui.Rect
	for _, steps := range []float64{-1, 1, -2, 2, -3} {
		places = append(places, ui.Within(tagAt(f, at.Add(ui.Vec{Y: steps * step}), label), bounds))
	}
	showTag(f, s.clearest(places...), label, paint.Amber)
}

func tagAt(f *ui.Frame, at ui.Vec, label string) ui.Rect {
	return ui.Rect{X: at.X, Y: at.Y}.Middle(f.Width(label, ui.Strong(13))+14, 22)
}

func showTag(f *ui.Frame, r ui.Rect, label string, colour color.RGBA) {
	f.Box(r, render.Fade(paint.Panel, 0.85))
	f.Border(r, 1, render.Fade(colour, 0.7))
	f.Text(r, label, ui.Strong(13).In(colour).To(ui.Middle))
}

// showHints sets what follows the pointer.
func (s *Scene) showHints(f *ui.Frame) {
	switch h := &s.hand; {
	case len(h.ruler) == 2:
		showTag(f, ui.Within(tagAt(f, f.Pointer.Sub(ui.Vec{Y: 26}), s.reading()), f.Window), s.reading(), paint.Cream)
	case h.grip == boxing:
		box := render.Span(s.camera.Screen(h.anchor), f.Pointer)
		if box.W > 2 && box.H > 2 {
			f.Bar(box, render.Fade(paint.Cream, 0.1))
			f.Border(box, 1.5, paint.Cream)
		}
	case h.intent != nil && s.asking() != nil && h.grip != turning && (s.asking().TakesOrders || s.armed != nil):
		s.showForecast(f, &h.intent.preview)
	}
}

// reading returns what the ruler says.
func (s *Scene) reading() string { return s.hand.ruler[0].Dist(s.hand.ruler[1]).String() }
