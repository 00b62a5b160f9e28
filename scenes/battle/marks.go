package battle

import (
	"image/color"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// marks gathers what to mark on the table.
func (s *Scene) marks() render.Overlay {
	h := &s.hand
	o := render.Overlay{Pointer: h.spot, Ruler: h.ruler, Acting: s.stillActing()}
	ring := func(kind render.RingKind, ids ...gamecore.ModelID) {
		for _, id := range ids {
			if s.reel.Board.Has(id) && !slices.ContainsFunc(o.Rings, func(r render.Ring) bool { return r.Model == id }) {
				o.Rings = append(o.Rings, render.Ring{Model: id, Kind: kind})
			}
		}
	}
	if q := s.asking(); q != nil {
		if advice := s.hint.advice; advice != nil {
			s.markHint(&o, advice)
			if id := advice.answer.Target; s.reel.Board.Has(id) && s.reel.Board.Model(id).Side != s.viewer {
				ring(render.Target, id)
			}
		}
		ring(render.Selected, h.boxed...)
		ring(render.Selected, s.selected...)
		if s.pointing() {
			o.Preview = h.intent.preview
			ring(render.Target, h.intent.answer.Target)
		}
		offer := s.onOffer(q)
		for _, option := range offer.options {
			if option.Refusal != "" {
				continue
			}
			kind := render.Target
			id := offer.subject(&option)
			if s.reel.Board.Has(id) && s.reel.Board.Model(id).Side == s.viewer {
				kind = render.Eligible // cross-hairs are for enemies
			}
			ring(kind, id)
			if offer.casting {
				continue
			}
			if option.Piece != 0 {
				o.Pieces = append(o.Pieces, option.Piece)
			}
			if option.Item != 0 {
				o.Items = append(o.Items, option.Item)
			}
		}
		if a := h.spotlight; a != nil && !aimed(a.lead()) && !a.casting {
			o.Preview = *s.foresee(a.lead().Answer, false)
		}
		if s.reel.Board.Turn > 0 {
			ring(render.Eligible, s.placeable()...) // in deployment it goes without saying
		}
		if q.Pick != nil {
			ring(render.Eligible, q.Pick.Among...)
		} else if !q.TakesOrders {
			ring(render.Selected, q.Model)
		}
	}
	ring(render.Hovered, h.over)
	if id := s.single(); id != 0 && s.reel.Board.Model(id).OnTable() {
		o.Standpoint = s.reel.Board.Model(id).Base
	}
	return o
}

// pointing reports whether to show what a click would do. A pointer that was
// left lying on the table does not compete with a hint.
func (s *Scene) pointing() bool {
	return s.hand.intent != nil && (s.hint.advice == nil || !s.stage.Frame.Resting())
}

// onOffer returns the options whose targets are to be marked.
func (s *Scene) onOffer(q *gamecore.Question) *action {
	switch {
	case s.hand.spotlight != nil:
		return s.hand.spotlight
	case s.armed != nil:
		return s.armed
	case !q.TakesOrders:
		return &action{options: slices.DeleteFunc(slices.Clone(s.options), func(o gamecore.Option) bool { return !aimed(&o) })}
	}
	return &action{}
}

// showLabels sets the words that belong to spots on the table.
func (s *Scene) showLabels(f *ui.Frame) {
	for _, gate := range s.reel.Board.Gates {
		if gate.Barricades > 0 {
			s.showBarricades(f, gate)
		}
	}
	for _, mark := range s.goal().Marks {
		s.showMark(f, mark)
	}
	for _, c := range s.reel.Captions() {
		at := s.camera.Screen(c.At)
		style := ui.Strong(19).To(ui.Middle)
		f.Text(ui.Rect{X: at.X - 99, Y: at.Y + 1.5, W: 200}, c.Text, style.In(color.RGBA{A: c.Colour.A}))
		f.Text(ui.Rect{X: at.X - 100, Y: at.Y, W: 200}, c.Text, style.In(c.Colour))
	}
}

// showBarricades counts a gate's barricades, on a plank that no roof hides.
func (s *Scene) showBarricades(f *ui.Frame, gate gamecore.Gate) {
	at := s.camera.Screen(s.middleOf(gate.Piece))
	size := min(max(s.camera.Units(physics.Inch)*0.55, 14), 22)
	r := ui.Rect{X: at.X, Y: at.Y}.Middle(size*1.1, size)
	f.Box(r.Inset(-1.5, -1.5), cardInk())
	f.Box(r, color.RGBA{0xdc, 0xb4, 0x78, 0xff})
	f.Text(r, strconv.Itoa(gate.Barricades), ui.Strong(size*0.85).In(cardInk()).To(ui.Middle))
	if s.hand.intent == nil && s.hand.over == 0 && s.panels.clear.Holds(at) {
		f.Tip(r, "Barricades: "+strconv.Itoa(gate.Barricades))
	}
}

// showMark flags a goal. One that is out of sight waits at the edge, with an arrow.
func (s *Scene) showMark(f *ui.Frame, mark gamecore.Mark) {
	at := s.camera.Screen(mark.At)
	label := mark.Label
	bounds := s.panels.clear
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

// showAtPointer sets what follows the pointer.
func (s *Scene) showAtPointer(f *ui.Frame) {
	switch h := &s.hand; {
	case len(h.ruler) == 2:
		showTag(f, ui.Within(tagAt(f, f.Pointer.Sub(ui.Vec{Y: 26}), s.reading()), f.Window), s.reading(), paint.Cream)
	case h.grip == boxing:
		box := render.Span(s.camera.Screen(h.anchor), f.Pointer)
		if box.W > 2 && box.H > 2 {
			f.Bar(box, render.Fade(paint.Cream, 0.1))
			f.Border(box, 1.5, paint.Cream)
		}
	case s.pointing() && s.asking() != nil && h.grip != turning:
		s.showForecast(f, h.intent)
	}
}

// reading returns what the ruler says.
func (s *Scene) reading() string { return s.hand.ruler[0].Dist(s.hand.ruler[1]).String() }
