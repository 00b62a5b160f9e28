package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// leavePopups takes the pointer away from a subject's card or an action's list, which may lie over what is to be clicked.
func (r *rig) leavePopups() {
	if r.mouse.Card.On != (orders.Subject{}) || r.selection.List != nil {
		r.point(ui.Vec{})
	}
}

// bringIntoView returns where a spot appears, after dragging the table to bring it into sight.
func (r *rig) bringIntoView(spot physics.Point) ui.Vec {
	r.leavePopups()
	for was := (render.Camera{}); was != r.shown.Camera; r.tick() {
		was = r.shown.Camera // it may be gliding to an action's targets
	}
	seen := r.panels.Viewport
	if at := r.shown.Camera.ToScreen(spot); !seen.Contains(at) || r.app.Frame.Covered(at) {
		top := ui.Vec{X: seen.Centre().X, Y: seen.Y + 40}
		r.stroke(&r.input.Secondary, top, top.Add(top.Sub(at)))
	}
	return r.shown.Camera.ToScreen(spot)
}

func (r *rig) clickModel(id gamecore.ModelID) {
	r.click(r.bringIntoView(r.shown.Game().Board().Model(id).Base.At))
}

func (r *rig) clickCard(id gamecore.CardID) {
	r.t.Helper()
	r.liftIfFaceDown()
	r.leavePopups()
	i := slices.IndexFunc(r.shown.Hand(), func(c gamecore.Card) bool { return c.ID == id })
	tops := slices.DeleteFunc(slices.Clone(r.app.Frame.Buttons()), func(b ui.PlacedButton) bool { return b.Rect.Y != r.panels.Cards.Y })
	if i < 0 || i >= len(tops) {
		r.t.Fatalf("card %d is not on show", id)
	}
	r.click(tops[i].Rect.Centre())
}

// perform gives an answer the way that a player would.
func (r *rig) perform(a gamecore.Answer) {
	r.t.Helper()
	q := r.shown.Question()
	own := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Same(a) })
	switch {
	case r.offerTakes(a):
		r.replyToOffer(a)
	case a.Verb == gamecore.Choose && q.Pick != nil:
		if r.shown.OpenOffer() != nil {
			r.clickButton("Let me choose")
		}
		if !slices.Equal(r.selection.Models, a.Models) {
			for _, id := range slices.Concat(r.selection.Models, a.Models) {
				r.clickModel(id)
			}
		}
		r.press(ui.Confirm)
	case a.Card != 0:
		r.playByClicks(a)
	case own >= 0 && a.Verb == gamecore.Done:
		r.endPhase()
	case own >= 0 && (q.TakesOrders || q.Pick != nil):
		r.clickButton(q.Options[own].Label)
	case own >= 0 && orders.AttackAsked(q) != 0 && a.Target != 0:
		r.clickRow(r.clicks.MenuOn(orders.SubjectOf(a)), a)
	case own >= 0 && orders.AttackAsked(q) != 0:
		r.clickButton(q.Options[own].Label)
	case own >= 0:
		r.reply(&q.Options[own], a)
	default:
		r.order(a)
	}
}

// reply answers a prompt: on the table if that can be done, and else by its button.
func (r *rig) reply(o *gamecore.Option, a gamecore.Answer) {
	r.t.Helper()
	onTable := o.Piece != 0 || o.Target != 0 && r.shown.Game().Board().Model(o.Target).InPlay()
	index := slices.IndexFunc(r.selection.Actions, func(b orders.Action) bool {
		return slices.ContainsFunc(b.Options, func(p gamecore.Option) bool { return p.Same(a) })
	})
	if len(r.selection.Actions[index].Options) > 1 {
		r.clickButton(o.Label)
		r.aim(o, a)
		return
	}
	if o.NeedsSpot && r.selection.Armed == nil {
		r.press(ui.Slot(index))
	}
	switch {
	case o.NeedsSpot, onTable && r.selection.OptionOn(o.Target) == orders.First(r.selection.Options, func(p *gamecore.Option) bool { return p.Target != 0 && p.Same(a) }):
		r.aim(o, a)
	case len(r.selection.Actions) > orders.MaxBarAnswers:
		r.clickButton(o.Label)
	default:
		r.press(ui.Slot(index))
	}
}

func (r *rig) choose(id gamecore.ModelID) {
	if id != 0 && (r.selection.Single() != id || r.echo != nil) {
		r.clickModel(id)
	}
}

func (r *rig) playByClicks(a gamecore.Answer) {
	r.t.Helper()
	if r.shown.Question().TakesOrders {
		r.choose(a.Model)
	}
	r.clickCard(a.Card)
	if r.selection.Armed == nil {
		return
	}
	if o := orders.First(r.selection.Armed.Options, func(o *gamecore.Option) bool { return o.Same(a) }); orders.NeedsTarget(o) {
		r.aim(o, a)
	} else {
		r.clickButton(r.hand.WayLabel(o))
	}
}

func (r *rig) order(a gamecore.Answer) {
	r.t.Helper()
	r.choose(a.Model)
	for i := range r.selection.Actions {
		o := orders.First(r.selection.Actions[i].Options, func(o *gamecore.Option) bool { return o.Same(a) })
		switch {
		case o == nil:
			continue
		case len(r.shown.Placeable()) == 0:
			r.pressOrder(r.selection.Actions[i].Label)
			if r.selection.Armed != nil {
				r.aim(o, a)
			}
		case r.shown.Selectable(r.clicks.ModelAt(a.At)):
			r.carry(a.Model, a.At)
		default:
			r.aim(o, a)
		}
		return
	}
	r.t.Fatalf("%+v is not among the orders of the selected models %v", a, r.selection.Models)
}

// endPhase ends the phase, whatever is unspent.
func (r *rig) endPhase() {
	r.t.Helper()
	done := orders.First(r.shown.Question().Options, func(o *gamecore.Option) bool { return o.Verb == gamecore.Done })
	r.clickWhere(func(b ui.Button) bool { return b.Label == done.Label })
	if r.selection.Doubted != nil {
		r.clickButton("End it anyway")
	}
}

// pressOrder presses one of the selected model's orders, under its action.
func (r *rig) pressOrder(label string) {
	r.t.Helper()
	i := slices.IndexFunc(r.selection.Actions, func(a orders.Action) bool { return a.Label == label })
	if i < 0 {
		r.t.Fatalf("%q is not among the orders of %v", label, r.selection.Models)
	}
	button := r.actionButton(r.selection.Actions[i].Primary().Kind).Rect
	r.point(button.Min())
	r.point(button.Centre())
	if r.selection.List == nil || r.echo != nil {
		r.click(button.Centre())
	}
	if r.selection.List != nil {
		r.clickWhere(func(b ui.Button) bool { return b.Label == label && b.Command == "" })
	}
}

// clickWhere clicks the topmost button that matches.
func (r *rig) clickWhere(match func(ui.Button) bool) {
	r.t.Helper()
	for _, b := range slices.Backward(r.app.Frame.Buttons()) {
		if match(b.Button) && b.Refusal == "" {
			r.click(b.Rect.Centre())
			return
		}
	}
	r.t.Fatalf("no such button can be used among %+v", r.app.Frame.Buttons())
}

// spotOf returns where an answer's subject, or else its spot, is on the table.
func (r *rig) spotOf(a gamecore.Answer) physics.Point {
	switch b := r.shown.Game().Board(); {
	case a.Target != 0:
		return b.Model(a.Target).Base.At
	case a.Item != 0:
		return b.Item(a.Item).At
	case a.Piece != 0:
		return r.shown.MiddleOf(a.Piece)
	}
	return a.At
}

// moveTo brings the pointer to a place from elsewhere, even if it was there.
func (r *rig) moveTo(at ui.Vec) {
	r.point(ui.Vec{})
	r.point(at)
}

// clickSubject clicks what an answer is done to, or the answer's row on the card beside that.
func (r *rig) clickSubject(a gamecore.Answer) {
	r.t.Helper()
	at := r.bringIntoView(r.spotOf(a))
	r.moveTo(at)
	if in := r.mouse.Intent; in != nil && in.Menu != nil && in.On == orders.SubjectOf(a) && (!in.Answer.Same(a) || in.Sequel != nil && a.Target == 0) {
		r.clickRow(in.Menu, a)
	} else {
		r.click(at)
	}
}

// clickRow sets the tweaks of an answer's row on the card that is up, and clicks the row.
func (r *rig) clickRow(menu *orders.Menu, a gamecore.Answer) {
	r.t.Helper()
	for i := range menu.Rows {
		row := &menu.Rows[i]
		at := slices.IndexFunc(row.Choices, func(c orders.Choice) bool { return c.Option.Same(a) && (c.Sequel == nil || a.Target != 0) })
		if at < 0 {
			continue
		}
		place := func() int {
			return slices.IndexFunc(r.app.Frame.Buttons(), func(b ui.PlacedButton) bool { return b.Label == row.Name && r.panels.Bar.Y > b.Rect.Y })
		}
		for n, tweak := range row.Tweaks() {
			if slices.Contains(row.Choices[at].Preview.Attack.Tweaks, tweak) != slices.Contains(row.Choice().Preview.Attack.Tweaks, tweak) {
				r.click(r.app.Frame.Buttons()[place()+1+n].Rect.Centre())
			}
		}
		r.click(r.app.Frame.Buttons()[place()].Rect.Centre())
		return
	}
	r.t.Fatalf("%+v is not on the card", a)
}

// carry drags a model to a spot, which may be under its own base.
func (r *rig) carry(id gamecore.ModelID, to physics.Point) {
	from := r.bringIntoView(r.shown.Game().Board().Model(id).Base.At)
	r.point(from)
	r.input.Primary = true
	r.tick()
	r.point(from.Add(ui.Vec{X: 20}))
	r.point(r.shown.Camera.ToScreen(to))
	r.input.Primary = false
	r.tick()
}

// aim clicks on whatever an option is done to.
func (r *rig) aim(o *gamecore.Option, a gamecore.Answer) {
	switch {
	case o.NeedsSpot:
		r.click(r.bringIntoView(a.At))
	case orders.NeedsTarget(o):
		r.clickSubject(a)
	default:
		r.clickModel(o.Model)
	}
}
