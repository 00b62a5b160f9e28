package battle

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// ClickPrompt is the next click that a coach asks for. The zero value asks for none.
type ClickPrompt struct {
	// Label is the text beside it.
	Label string
	At    ui.Rect
	// Cancel is set if it asks for the right button.
	Cancel bool
	// DragTo, if it is set, is where to let go.
	DragTo ui.Vec
	// round marks a place on the table, and box the corner of a selection.
	round, box bool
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
	case instruction.Way != nil:
		p := pointAtButton(f, func(b ui.Button) bool { return strings.HasPrefix(b.Label, instruction.Way.Label) })
		p.Label = "" // it would hide the question
		return p
	case a == nil || q == nil:
		return ClickPrompt{}
	case s.mouse.measuring:
		return s.pointAtCancel("Right-click to put the ruler away")
	case s.hint != (hint{}):
		return s.pointAtCancel("Right-click to put the hint away")
	case s.doubted != nil && a.Verb == gamecore.Done:
		return pointAtButton(f, func(b ui.Button) bool { return b.Command == ui.Accept })
	case s.doubted != nil:
		return pointAtConfirm(f)
	case s.armed != nil && !s.armed.offers(*a) && q.TakesOrders, s.list != nil && !s.listOffers(*a):
		return s.pointAtCancel("Right-click to cancel that")
	case a.Verb == gamecore.Choose:
		return s.pointAtPick(f, q.Pick, a.Models)
	case a.Verb == gamecore.Done:
		return pointAtConfirm(f)
	case a.Card != 0 && q.TakesOrders:
		return pointAtButton(f, func(b ui.Button) bool { return b.Label == s.animator.Board.Card(a.Card).Text })
	case attackAsked(q) != 0 && a.Target != 0:
		return s.pointAtModel(f, a.Target, "Click ")
	case !q.TakesOrders:
		return s.pointAtAction(f, *a)
	case len(a.Models) > 1:
		return s.pointAtGroupMove(f, *a)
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
	if o == nil {
		return s.pointAtModel(f, a.Model, "Click to select ")
	}
	target := physics.Base{At: a.At, Radius: physics.Inch / 2}
	label := "Click here"
	switch {
	case a.Target != 0:
		target = s.animator.Board.Model(a.Target).Base
		label = "Click " + s.animator.Board.Model(a.Target).Name
	case a.Piece != 0:
		target.At = s.middleOf(a.Piece)
		label = "Click the " + s.game().Layout().PieceName(a.Piece)
	}
	in := s.intentAt(target.At)
	switch {
	case needsTarget(o) && in != nil && (in.answer.Same(a) || s.armed != nil):
	case s.list != nil:
		return s.pointAtAction(f, a)
	case s.armed == nil: // a plain click there would do something else
		return pointAtButton(f, func(b ui.Button) bool { return b.Command == orders.Key(o.Kind) })
	}
	p := s.pointAtBase(f, target, label)
	if p.round && a.Facing != (physics.Point{}) {
		p.Label = "Press here, and drag"
		p.DragTo = s.camera.ToScreen(a.At.Toward(a.At.Add(a.Facing), 3*physics.Inch/2))
	}
	return p
}

// pointAtGroupMove asks for a box round a group, and then for its spot.
func (s *Scene) pointAtGroupMove(f *ui.Frame, a gamecore.Answer) ClickPrompt {
	if !slices.ContainsFunc(a.Models, func(id gamecore.ModelID) bool { return !slices.Contains(s.selected, id) }) {
		return s.pointAtBase(f, physics.Base{At: a.At, Radius: physics.Inch / 2}, "Click here")
	}
	box := physics.Around(s.spotsOf(a.Models)...).Grown(5 * physics.Inch / 4)
	p := s.pointAtBase(f, physics.Base{At: box.Lo}, "Drag a box from here")
	if p.round {
		p.box, p.DragTo = true, s.camera.ToScreen(box.Hi)
	}
	return p
}

// listOffers reports whether the open list leads to an answer.
func (c *answerState) listOffers(answer gamecore.Answer) bool {
	return slices.ContainsFunc(c.actionsUnder(c.list.Kind), func(a *action) bool { return a.offers(answer) })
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
