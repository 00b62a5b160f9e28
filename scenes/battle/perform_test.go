package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// bringIntoView returns where a spot appears, after dragging the table to bring it into sight.
func (r *rig) bringIntoView(spot physics.Point) ui.Vec {
	if r.mouse.card.on != (subject{}) || r.list != nil {
		r.point(ui.Vec{}) // a card or a list may be in the way
	}
	for was := (render.Camera{}); was != r.camera; r.tick() {
		was = r.camera // it may be gliding to an action's targets
	}
	seen := r.panels.viewport
	if at := r.camera.ToScreen(spot); !seen.Contains(at) || r.app.Frame.Covered(at) {
		top := ui.Vec{X: seen.Centre().X, Y: seen.Y + 40}
		r.stroke(&r.input.Secondary, top, top.Add(top.Sub(at)))
	}
	return r.camera.ToScreen(spot)
}

func (r *rig) clickModel(id gamecore.ModelID) {
	r.click(r.bringIntoView(r.game().Board().Model(id).Base.At))
}

func (r *rig) clickCard(id gamecore.CardID) {
	r.t.Helper()
	r.liftIfFaceDown()
	i := slices.IndexFunc(r.hand(), func(c gamecore.Card) bool { return c.ID == id })
	tops := slices.DeleteFunc(slices.Clone(r.app.Frame.Buttons()), func(b ui.PlacedButton) bool { return b.Rect.Y != r.panels.cards.Y })
	if i < 0 || i >= len(tops) {
		r.t.Fatalf("card %d is not on show", id)
	}
	r.click(tops[i].Rect.Centre())
}

// perform gives an answer the way that a player would.
func (r *rig) perform(a gamecore.Answer) {
	r.t.Helper()
	q := r.question()
	own := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Same(a) })
	switch {
	case r.offerTakes(a):
		r.replyToOffer(a)
	case a.Verb == gamecore.Choose && q.Pick != nil:
		if r.openOffer() != nil {
			r.clickButton("Let me choose")
		}
		if !slices.Equal(r.selected, a.Models) {
			for _, id := range slices.Concat(r.selected, a.Models) {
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
	case own >= 0 && attackAsked(q) != 0 && a.Target != 0:
		r.clickRow(r.menuOn(subjectOf(a)), a)
	case own >= 0 && attackAsked(q) != 0:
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
	onTable := o.Piece != 0 || o.Target != 0 && r.game().Board().Model(o.Target).InPlay()
	index := slices.IndexFunc(r.actions, func(b action) bool {
		return slices.ContainsFunc(b.options, func(p gamecore.Option) bool { return p.Same(a) })
	})
	if len(r.actions[index].options) > 1 {
		r.clickButton(o.Label)
		r.aim(o, a)
		return
	}
	if o.NeedsSpot && r.armed == nil {
		r.press(ui.Slot(index))
	}
	switch {
	case o.NeedsSpot, onTable && r.optionOn(o.Target) == firstOption(r.options, func(p *gamecore.Option) bool { return p.Target != 0 && p.Same(a) }):
		r.aim(o, a)
	case len(r.actions) > maxBarAnswers:
		r.clickButton(o.Label)
	default:
		r.press(ui.Slot(index))
	}
}

func (r *rig) choose(id gamecore.ModelID) {
	if id != 0 && (r.single() != id || r.echo != nil) {
		r.clickModel(id)
	}
}

func (r *rig) playByClicks(a gamecore.Answer) {
	r.t.Helper()
	if r.question().TakesOrders {
		r.choose(a.Model)
	}
	r.clickCard(a.Card)
	if r.armed == nil {
		return
	}
	if o := firstOption(r.armed.options, func(o *gamecore.Option) bool { return o.Same(a) }); needsTarget(o) {
		r.aim(o, a)
	} else {
		r.clickButton(r.cardOptionLabel(o))
	}
}

func (r *rig) order(a gamecore.Answer) {
	r.t.Helper()
	r.choose(a.Model)
	for i := range r.actions {
		o := firstOption(r.actions[i].options, func(o *gamecore.Option) bool { return o.Same(a) })
		switch {
		case o == nil:
			continue
		case len(r.placeable()) == 0:
			r.pressOrder(r.actions[i].label)
			if r.armed != nil {
				r.aim(o, a)
			}
		case r.selectable(r.modelAt(a.At)):
			r.carry(a.Model, a.At)
		default:
			r.aim(o, a)
		}
		return
	}
	r.t.Fatalf("%+v is not among the orders of the selected models %v", a, r.selected)
}

// endPhase ends the phase, whatever is unspent.
func (r *rig) endPhase() {
	r.t.Helper()
	done := firstOption(r.question().Options, func(o *gamecore.Option) bool { return o.Verb == gamecore.Done })
	r.clickWhere(func(b ui.Button) bool { return b.Label == done.Label })
	if r.doubted != nil {
		r.clickButton("End it anyway")
	}
}

// pressOrder presses one of the selected model's orders, under its action.
func (r *rig) pressOrder(label string) {
	r.t.Helper()
	i := slices.IndexFunc(r.actions, func(a action) bool { return a.label == label })
	if i < 0 {
		r.t.Fatalf("%q is not among the orders of %v", label, r.selected)
	}
	button := r.actionButton(r.actions[i].primary().Kind).Rect
	r.point(button.Min())
	r.point(button.Centre())
	if r.list == nil || r.echo != nil {
		r.click(button.Centre())
	}
	if r.list != nil {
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
	switch b := r.game().Board(); {
	case a.Target != 0:
		return b.Model(a.Target).Base.At
	case a.Item != 0:
		return b.Item(a.Item).At
	case a.Piece != 0:
		return r.middleOf(a.Piece)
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
	if in := r.mouse.intent; in != nil && in.menu != nil && in.on == subjectOf(a) && (!in.answer.Same(a) || in.sequel != nil && a.Target == 0) {
		r.clickRow(in.menu, a)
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
			return slices.IndexFunc(r.app.Frame.Buttons(), func(b ui.PlacedButton) bool { return b.Label == row.Name && r.panels.bar.Y > b.Rect.Y })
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
	from := r.bringIntoView(r.game().Board().Model(id).Base.At)
	r.point(from)
	r.input.Primary = true
	r.tick()
	r.point(from.Add(ui.Vec{X: 20}))
	r.point(r.camera.ToScreen(to))
	r.input.Primary = false
	r.tick()
}

// aim clicks on whatever an option is done to.
func (r *rig) aim(o *gamecore.Option, a gamecore.Answer) {
	switch {
	case o.NeedsSpot:
		r.click(r.bringIntoView(a.At))
	case needsTarget(o):
		r.clickSubject(a)
	default:
		r.clickModel(o.Model)
	}
}
