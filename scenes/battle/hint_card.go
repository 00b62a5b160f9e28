package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showHint draws the hint in a corner of the table, with the buttons that accept or dismiss it.
func (s *Scene) showHint(f *ui.Frame) {
	const pad, head, foot = 10, 18, 38
	width := s.panels.sheet.W - 2*pad
	a := s.hint.advice
	about := &intent{}
	c := forecast{above: []paragraph{{"Trying out some plans…", ui.Plain(13)}}}
	switch {
	case a != nil:
		c = a.forecast()
		about = &a.intent
	case s.hint.pending == nil || !noticeable(f, s.hint.askedAt):
		return
	}
	r := s.placeInCorner(ui.Rect{W: width + 2*pad, H: head + c.height(f, width) + foot + 2*pad}, about)
	if s.hintTakesSheet() {
		r.X, r.Y = s.panels.sheet.X, s.panels.sheet.Y
	}
	f.Box(r, paint.Panel)
	f.Border(r, 1.5, render.HintColour())
	f.Cover(r)
	if f.Over(r) && a != nil {
		gameui.SetTopic(f, append([]gamecore.RuleID{a.rule}, rulesOf(a.preview.Rolls...)...)...)
	}
	r = r.Inset(pad, pad)
	title, buttons := r.CutTop(head), r.CutBottom(foot-8)
	f.Text(title, ui.Spaced("Hint"), ui.Strong(11).In(render.HintColour()))
	c.show(f, r)

	left := buttons.Cell(0, 2, 1, 6)
	if a == nil {
		s.showSpinner(f, title.CutRight(56))
		if f.Button(left, ui.Button{Label: "Hurry", Command: ui.Skip, Size: 13}) {
			s.hint.pending.Hurry()
		}
	} else if f.Button(left, ui.Button{Label: "Do it", Command: ui.Accept, Size: 13}) {
		s.answerOrDoubt(a.answer)
	}
	if f.Button(buttons.Cell(1, 2, 1, 6), ui.Button{Label: "Dismiss", Command: ui.Cancel, Size: 13}) {
		s.dropHint()
	}
}

// hintTakesSheet reports whether the hint replaces the model sheet, because a list of answers covers the table.
func (s *Scene) hintTakesSheet() bool { return s.hint != (hint{}) && needsList(s.game().Question()) }

// forecast returns the preview's forecast, with the order above it and the reasons below.
func (a *advice) forecast() forecast {
	c := forecastOf(&a.preview)
	c.above[0].style = ui.Plain(13)
	c.above = slices.Insert(c.above, 0, paragraph{a.order, ui.Strong(15)})
	c.below = append(c.below, paragraph{a.why, ui.Plain(13)}, paragraph{a.cardFirst, ui.Plain(13)}, paragraph{a.plan, ui.Plain(13).In(render.HintColour())})
	return c
}

// highlightIfHinted marks a button if the hint is one of its options.
func (s *Scene) highlightIfHinted(f *ui.Frame, button ui.Rect, options ...gamecore.Option) {
	if a := s.hint.advice; a != nil && slices.ContainsFunc(options, func(o gamecore.Option) bool { return o.Same(a.answer) }) {
		showHighlight(f, button)
	}
}

func showHighlight(f *ui.Frame, r ui.Rect) { f.Border(r.Inset(-2, -2), 3, render.HintColour()) }
