package battle

import (
	"image/color"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// buildOverlay gathers the marks to draw on the table.
func (s *Scene) buildOverlay() render.Overlay {
	m := &s.mouse
	o := render.Overlay{Pointer: m.spot, Ruler: m.ruler, Acting: s.stillActing(), Marks: s.goal().Marks}
	ring := func(kind render.RingKind, ids ...gamecore.ModelID) {
		for _, id := range ids {
			if s.animator.Board.Has(id) && !slices.ContainsFunc(o.Rings, func(r render.Ring) bool { return r.Model == id }) {
				o.Rings = append(o.Rings, render.Ring{Model: id, Kind: kind})
			}
		}
	}
	if q := s.question(); q != nil {
		if advice := s.hint.advice; advice != nil {
			s.markHint(&o, advice)
			if id := advice.answer.Target; s.animator.Board.Has(id) && s.animator.Board.Model(id).Side != s.viewer {
				ring(render.Target, id)
			}
		}
		ring(render.Selected, m.boxed...)
		ring(render.Selected, s.selected...)
		if s.showsIntent() {
			o.Preview = m.intent.preview
		}
		s.markTargets(&o, q, ring)
		if a := m.hoveredAction; a != nil && !needsTarget(a.primary()) && !a.needsModel {
			o.Preview = *s.preview(a.primary().Answer, false)
		}
		if s.animator.Board.Turn > 0 {
			ring(render.Eligible, s.placeable()...) // not during deployment, when every model is
		}
		if q.Pick != nil {
			ring(render.Eligible, q.Pick.Among...)
		} else if !q.TakesOrders {
			ring(render.Selected, q.Model)
		}
	}
	ring(render.Hovered, m.over)
	if id := s.single(); id != 0 && s.animator.Board.Model(id).OnTable() {
		o.ActiveBase = s.animator.Board.Model(id).Base
	}
	return o
}

// showsIntent reports whether to show what a click would do. An idle pointer does not compete with a hint.
func (s *Scene) showsIntent() bool {
	return s.mouse.intent != nil && (s.hint.advice == nil || !s.app.Frame.PointerIdle())
}

// showLabels draws the labels that belong to spots on the table.
func (s *Scene) showLabels(f *ui.Frame) {
	for _, gate := range s.animator.Board.Gates {
		if gate.Barricades > 0 && !slices.Contains(s.animator.Board.Cleared, gate.Piece) {
			s.showBarricades(f, gate)
		}
	}
	s.prompts.markTags = s.labels().ShowMarks(f, s.marksAndPointer())
	s.labels().ShowCaptions(f)
}

// marksAndPointer returns the goal's marks, and one for any item, switch or lock under the pointer.
func (s *Scene) marksAndPointer() []gamecore.Mark {
	marks := slices.Clip(s.goal().Marks)
	if app.ModeOf(s.game().Setup().Seats) != app.Watch {
		own := s.dash.OwnMark()
		if own == nil {
			own = s.coveredMarks()
		}
		marks = append(marks, own...)
	}
	mark, found := s.thingAt(s.mouse.spot)
	if found && s.mouse.over == 0 && !slices.ContainsFunc(marks, func(m gamecore.Mark) bool { return m.At == mark.At }) {
		return append(marks, mark)
	}
	return marks
}

func (s *Scene) thingAt(spot physics.Point) (mark gamecore.Mark, found bool) {
	for _, item := range s.animator.Board.Items {
		if s.onItem(spot, item.ID) {
			if item.Used {
				item.Name += " (done)"
			}
			return gamecore.Mark{At: item.At, Label: item.Name}, item.Name != ""
		}
	}
	for _, gate := range s.animator.Board.Gates {
		if gate.Locked && s.onPiece(spot, gate.Piece) {
			return gamecore.Mark{At: s.middleOf(gate.Piece), Label: "Locked: it cannot be forced"}, true
		}
	}
	return mark, false
}

// showBarricades draws the number of a gate's barricades, above any roof.
func (s *Scene) showBarricades(f *ui.Frame, gate gamecore.Gate) {
	at := s.camera.ToScreen(s.middleOf(gate.Piece))
	size := min(max(s.camera.Units(physics.Inch)*0.55, 14), 22)
	r := ui.Rect{X: at.X, Y: at.Y}.Centred(size*1.1, size)
	f.Box(r.Inset(-1.5, -1.5), cardInk())
	f.Box(r, color.RGBA{0xdc, 0xb4, 0x78, 0xff})
	f.Text(r, strconv.Itoa(gate.Barricades), ui.Strong(size*0.85).In(cardInk()).To(ui.Middle))
	if s.mouse.intent == nil && s.mouse.over == 0 && s.panels.viewport.Contains(at) {
		f.Tip(r, "Barricades: "+strconv.Itoa(gate.Barricades))
	}
}

// showAtPointer draws whatever follows the pointer.
func (s *Scene) showAtPointer(f *ui.Frame) {
	if s.showsIntent() && s.question() != nil {
		s.showWay(f, s.mouse.intent)
	}
	switch m := &s.mouse; {
	case len(m.ruler) == 2:
		gameui.Tag(f, ui.Within(gameui.TagAt(f, f.Pointer.Sub(ui.Vec{Y: 26}), s.rulerText()), f.Window), s.rulerText(), paint.Cream)
	case m.drag == boxing:
		box := render.Span(s.camera.ToScreen(m.anchor), f.Pointer)
		if box.W > 2 && box.H > 2 {
			f.Bar(box, render.Fade(paint.Cream, 0.1))
			f.Border(box, 1.5, paint.Cream)
		}
	case s.question() != nil && attackAsked(s.question()) != 0:
		s.showSubjectCard(f, s.intentOn(subject{model: attackAsked(s.question())}))
	case s.showsIntent() && s.question() != nil && m.drag != turning:
		s.showForecast(f, m.intent)
	}
}

// rulerText returns what the ruler says.
func (s *Scene) rulerText() string { return s.mouse.ruler[0].Dist(s.mouse.ruler[1]).String() }
