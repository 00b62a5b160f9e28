package coaching

import (
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/teach"
	"deadair/scenes/internal/ui"
)

// nextClick finds the next click from the player's current state toward the instruction's answer.
func (co *Coaching) nextClick(f *ui.Frame) teach.ClickPrompt {
	instruction := &co.instruction
	q := co.Shown.Question()
	switch a := instruction.Answer; {
	case f.InputBlocked:
		return teach.ClickPrompt{}
	case instruction.Final:
		p := pointAtButton(f, func(b ui.Button) bool { return b.Label == instruction.Exits[0].Label })
		p.Label = "" // there is no hurry
		return p
	case instruction.Way != nil:
		p := pointAtButton(f, func(b ui.Button) bool { return strings.HasPrefix(b.Label, instruction.Way.Label) })
		p.Label = "" // it would hide the question
		return p
	case a == nil || q == nil:
		return teach.ClickPrompt{}
	case co.Mouse.Measuring:
		return co.pointAtCancel("Right-click to put the ruler away")
	case co.Hint.IsOpen():
		return co.pointAtCancel("Right-click to put the hint away")
	case co.Selection.Doubted != nil && a.Verb == gamecore.Done:
		return pointAtButton(f, func(b ui.Button) bool { return b.Command == ui.Accept })
	case co.Selection.Doubted != nil:
		return pointAtConfirm(f)
	case co.Selection.Armed != nil && !co.Selection.Armed.Offers(*a) && q.TakesOrders, co.Selection.List != nil && !co.Selection.ListOffers(*a):
		return co.pointAtCancel("Right-click to cancel that")
	case a.Verb == gamecore.Choose:
		return co.pointAtPick(f, q.Pick, a.Models)
	case a.Verb == gamecore.Done:
		return pointAtConfirm(f)
	case a.Card != 0 && q.TakesOrders:
		return pointAtButton(f, func(b ui.Button) bool { return b.Label == co.Shown.Board().Card(a.Card).Text })
	case orders.AttackAsked(q) != 0 && a.Target != 0:
		return co.pointAtModel(f, a.Target, "Click ")
	case !q.TakesOrders:
		return co.pointAtAction(f, *a)
	case len(a.Models) > 1:
		return co.pointAtGroupMove(f, *a)
	default:
		return co.pointAtOrder(f, *a)
	}
}

func (co *Coaching) pointAtPick(f *ui.Frame, pick *gamecore.Pick, wanted []gamecore.ModelID) teach.ClickPrompt {
	missing := slices.IndexFunc(wanted, func(id gamecore.ModelID) bool { return !slices.Contains(co.Selection.Models, id) })
	spare := slices.IndexFunc(co.Selection.Models, func(id gamecore.ModelID) bool { return !slices.Contains(wanted, id) })
	switch {
	case missing < 0:
		return pointAtConfirm(f)
	case len(co.Selection.Models) == pick.Max && spare > 0: // one more would push out a model that is wanted
		return co.pointAtModel(f, co.Selection.Models[spare], "Click to leave out ")
	}
	return co.pointAtModel(f, wanted[missing], "Click to choose ")
}

func (co *Coaching) pointAtOrder(f *ui.Frame, a gamecore.Answer) teach.ClickPrompt {
	o := orders.First(co.Selection.Options, func(o *gamecore.Option) bool { return o.Same(a) })
	if o == nil {
		return co.pointAtModel(f, a.Model, "Click to select ")
	}
	target := physics.Base{At: a.At, Radius: physics.Inch / 2}
	label := "Click here"
	switch {
	case a.Target != 0:
		target = co.Shown.Board().Model(a.Target).Base
		label = "Click " + co.Shown.Board().Model(a.Target).Name
	case a.Piece != 0:
		target.At = co.Shown.MiddleOf(a.Piece)
		label = "Click the " + co.Shown.Game().Layout().PieceName(a.Piece)
	}
	in := co.Clicks.IntentAt(target.At)
	switch {
	case orders.NeedsTarget(o) && in != nil && (in.Answer.Same(a) || co.Selection.Armed != nil):
	case co.Selection.List != nil:
		return co.pointAtAction(f, a)
	case co.Selection.Armed == nil: // a plain click there would do something else
		return pointAtButton(f, func(b ui.Button) bool { return b.Command == orders.Key(o.Kind) })
	}
	p := co.pointAtBase(f, target, label)
	if p.Round && a.Facing != (physics.Point{}) {
		p.Label = "Press here, and drag"
		p.DragTo = co.Shown.Camera.ToScreen(a.At.Toward(a.At.Add(a.Facing), 3*physics.Inch/2))
	}
	return p
}

// pointAtGroupMove asks for a box round a group, and then for its spot.
func (co *Coaching) pointAtGroupMove(f *ui.Frame, a gamecore.Answer) teach.ClickPrompt {
	if !slices.ContainsFunc(a.Models, func(id gamecore.ModelID) bool { return !slices.Contains(co.Selection.Models, id) }) {
		return co.pointAtBase(f, physics.Base{At: a.At, Radius: physics.Inch / 2}, "Click here")
	}
	box := physics.Around(co.Shown.SpotsOf(a.Models)...).Grown(5 * physics.Inch / 4)
	p := co.pointAtBase(f, physics.Base{At: box.Lo}, "Drag a box from here")
	if p.Round {
		p.Box, p.DragTo = true, co.Shown.Camera.ToScreen(box.Hi)
	}
	return p
}

func (co *Coaching) pointAtAction(f *ui.Frame, a gamecore.Answer) teach.ClickPrompt {
	i := slices.IndexFunc(co.Selection.Actions, func(act orders.Action) bool { return act.Offers(a) })
	if i < 0 {
		return teach.ClickPrompt{}
	}
	return pointAtButton(f, func(b ui.Button) bool {
		return b.Label == co.Selection.Actions[i].Label || strings.HasPrefix(b.Label, co.Selection.Actions[i].Label+": ")
	})
}

func (co *Coaching) pointAtModel(f *ui.Frame, id gamecore.ModelID, verb string) teach.ClickPrompt {
	m := co.Shown.Board().Model(id)
	return co.pointAtBase(f, m.Base, verb+m.Name)
}

// pointAtBase points at a place on the table, or at a button that brings it back into view.
func (co *Coaching) pointAtBase(f *ui.Frame, b physics.Base, label string) teach.ClickPrompt {
	at := co.Shown.Camera.ToScreen(b.At)
	size := 2 * co.Shown.Camera.Units(b.Radius)
	r := ui.Rect{X: at.X, Y: at.Y}
	if co.Panels.Viewport.Contains(at) {
		return teach.ClickPrompt{Label: label, At: r.Centred(size, size), Round: true}
	}
	if co.Shown.Camera.InView(b.At) {
		return teach.ClickPrompt{} // the camera is on its way
	}
	r = ui.Within(r.Centred(110, 32), co.Panels.Viewport.Inset(hud.Gutter, hud.Gutter))
	if f.Button(r, ui.Button{Label: "Show me"}) {
		co.Shown.Camera.Reveal(b.At)
	}
	return teach.ClickPrompt{Label: "It is out of view", At: r}
}

func (co *Coaching) pointAtCancel(label string) teach.ClickPrompt {
	return teach.ClickPrompt{Label: label, At: co.Panels.Viewport.Centred(0, 0), Cancel: true}
}

func pointAtConfirm(f *ui.Frame) teach.ClickPrompt {
	return pointAtButton(f, func(b ui.Button) bool { return b.Command == ui.Confirm })
}

// pointAtButton points at the topmost button that matches.
func pointAtButton(f *ui.Frame, match func(ui.Button) bool) teach.ClickPrompt {
	for _, b := range slices.Backward(f.Buttons()) {
		if match(b.Button) {
			return teach.ClickPrompt{Label: "Click", At: b.Rect}
		}
	}
	return teach.ClickPrompt{}
}
