package battle

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// ClickPrompt is the next click that a coach asks for. The zero value asks for none.
type ClickPrompt struct {
	// Label is the text beside it.
	Label string
	At    ui.Rect
	// Cancel is set if it asks for the right button.
	Cancel bool
	// round marks a place on the table, and not a button.
	round bool
}

// ClickPrompt returns the click that the screen is pointing out.
func (s *Scene) ClickPrompt() ClickPrompt { return s.coaching.prompt }

// nextClick finds the next click from the player's current state toward the instruction's answer.
func (s *Scene) nextClick(f *ui.Frame) ClickPrompt {
	instruction := &s.coaching.instruction
	q := s.question()
	switch a := instruction.Answer; {
	case f.InputBlocked:
		return ClickPrompt{}
	case instruction.Final:
		p := pointAtButton(f, func(b ui.Button) bool { return b.Label == instruction.Exits[0].Label })
		p.Label = "" // there is no hurry
		return p
	case a == nil || q == nil:
		return ClickPrompt{}
	case s.mouse.measuring:
		return s.pointAtCancel("Right-click to put the ruler away")
	case s.hint != (hint{}):
		return s.pointAtCancel("Right-click to put the hint away")
	case a.Verb == gamecore.Choose:
		return s.pointAtPick(f, q.Pick, a.Models)
	case a.Verb == gamecore.Done:
		return pointAtConfirm(f)
	case !q.TakesOrders:
		return s.pointAtAction(f, *a)
	default:
		return s.pointAtOrder(f, *a)
	}
}

func (s *Scene) pointAtPick(f *ui.Frame, pick *gamecore.Pick, wanted []gamecore.ModelID) ClickPrompt {
	missing := slices.IndexFunc(wanted, func(id gamecore.ModelID) bool { return !slices.Contains(s.selected, id) })
	spare := slices.IndexFunc(s.selected, func(id gamecore.ModelID) bool { return !slices.Contains(wanted, id) })
	switch {
	case missing < 0:
		return pointAtConfirm(f)
	case len(s.selected) == pick.Max && spare > 0: // one more would push out a model that is wanted
		return s.pointAtModel(f, s.selected[spare], "Click to leave out ")
	}
	return s.pointAtModel(f, wanted[missing], "Click to choose ")
}

func (s *Scene) pointAtOrder(f *ui.Frame, a gamecore.Answer) ClickPrompt {
	o := firstOption(s.options, func(o *gamecore.Option) bool { return o.Same(a) })
	if s.armed != nil && !s.armed.offers(a) {
		return s.pointAtCancel("Right-click to cancel " + s.armed.label)
	}
	if o == nil {
		return s.pointAtModel(f, a.Model, "Click to select ")
	}
	if !needsTarget(o) {
		return s.pointAtAction(f, a)
	}
	target := physics.Base{At: a.At, Radius: physics.Inch / 2}
	label := "Click here"
	switch {
	case a.Target != 0:
		target = s.animator.Board.Model(a.Target).Base
		label = "Click " + s.animator.Board.Model(a.Target).Name
	case a.Piece != 0:
		target.At = s.middleOf(a.Piece)
		label = "Click the " + string(s.game().Layout().Table.Piece(a.Piece).Kind)
	}
	if in := s.intentAt(target.At); s.armed == nil && (in == nil || !in.answer.Same(a)) {
		return s.pointAtAction(f, a) // a plain click there would do something else
	}
	return s.pointAtBase(f, target, label)
}

func (a *action) offers(answer gamecore.Answer) bool {
	return slices.ContainsFunc(a.options, func(o gamecore.Option) bool { return o.Same(answer) })
}

func (s *Scene) pointAtAction(f *ui.Frame, a gamecore.Answer) ClickPrompt {
	i := slices.IndexFunc(s.actions, func(act action) bool { return act.offers(a) })
	if i < 0 {
		return ClickPrompt{}
	}
	return pointAtButton(f, func(b ui.Button) bool {
		return b.Label == s.actions[i].label || strings.HasPrefix(b.Label, s.actions[i].label+": ")
	})
}

func (s *Scene) pointAtModel(f *ui.Frame, id gamecore.ModelID, verb string) ClickPrompt {
	m := s.animator.Board.Model(id)
	return s.pointAtBase(f, m.Base, verb+m.Name)
}

// pointAtBase points at a place on the table, or at a button that brings it back into view.
func (s *Scene) pointAtBase(f *ui.Frame, b physics.Base, label string) ClickPrompt {
	at := s.camera.ToScreen(b.At)
	size := 2 * s.camera.Units(b.Radius)
	r := ui.Rect{X: at.X, Y: at.Y}
	if s.panels.viewport.Contains(at) {
		return ClickPrompt{Label: label, At: r.Centred(size, size), round: true}
	}
	if s.camera.InView(b.At) {
		return ClickPrompt{} // the camera is on its way
	}
	r = ui.Within(r.Centred(110, 32), s.panels.viewport.Inset(gutter, gutter))
	if f.Button(r, ui.Button{Label: "Show me"}) {
		s.camera.Reveal(b.At)
	}
	return ClickPrompt{Label: "It is out of view", At: r}
}

func (s *Scene) pointAtCancel(label string) ClickPrompt {
	return ClickPrompt{Label: label, At: s.panels.viewport.Centred(0, 0), Cancel: true}
}

func pointAtConfirm(f *ui.Frame) ClickPrompt {
	return pointAtButton(f, func(b ui.Button) bool { return b.Command == ui.Confirm })
}

// pointAtButton points at the topmost button that matches.
func pointAtButton(f *ui.Frame, match func(ui.Button) bool) ClickPrompt {
	for _, b := range slices.Backward(f.Buttons()) {
		if match(b.Button) {
			return ClickPrompt{Label: "Click", At: b.Rect}
		}
	}
	return ClickPrompt{}
}

// showClickPrompt rings what is to be clicked, and draws its label with an arrow.
func (s *Scene) showClickPrompt(f *ui.Frame, p ClickPrompt) {
	const margin, arrow, height = 6, 9, 26
	colour := render.HintColour()
	at := p.At.Centre()
	style := ui.Strong(14).In(paint.Panel).To(ui.Middle)
	switch {
	case p.round:
		f.Ring(at, p.At.W/2+margin, 7, render.Fade(paint.Panel, 0.7))
		f.Ring(at, p.At.W/2+margin, 3.5, colour)
	case p.At.W > 0:
		showHighlight(f, p.At)
	}
	if p.Label == "" {
		return
	}
	down := -1.0
	if p.At.Y-margin-arrow-height < s.panels.viewport.Y {
		down = 1
	}
	tip := at.Add(ui.Vec{Y: down * (p.At.H/2 + margin)})
	if p.round {
		tip.Y += down * 3
	} else if s.panels.bar.Contains(at) {
		tip.Y = s.panels.bar.Y // clear of the question
	}
	tag := ui.Rect{X: tip.X, Y: tip.Y + down*(arrow+height/2)}.Centred(f.Width(p.Label, style)+20, height)
	tag = ui.Within(tag, f.Window)
	f.Box(tag.Inset(-1.5, -1.5), render.Fade(paint.Panel, 0.7))
	if !p.Cancel {
		f.Polygon(colour, tip, tip.Add(ui.Vec{X: -arrow, Y: down * (arrow + 1)}), tip.Add(ui.Vec{X: arrow, Y: down * (arrow + 1)}))
	}
	f.Box(tag, colour)
	f.Text(tag, p.Label, style)
	if p.round {
		f.Cover(tag) // a click on the label must not move a model there
	}
}
