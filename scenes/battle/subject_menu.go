package battle

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
)

// subject is the model, piece of terrain or item that an order is done to.
type subject struct {
	model gamecore.ModelID
	piece physics.PieceID
	item  gamecore.ItemID
}

func subjectOf(a gamecore.Answer) subject { return subject{a.Target, a.Piece, a.Item} }

// clickable returns the options that a click on the table chooses among.
func (c *answerState) clickable() []gamecore.Option {
	if c.armed != nil {
		return c.armed.options
	}
	return c.options
}

// menuOn returns all that a click could do to a subject. It keeps its pick until another action is armed.
func (s *Scene) menuOn(on subject) *orders.Menu {
	if s.menus == nil {
		s.menus = map[subject]*orders.Menu{}
	}
	if s.menus[on] == nil {
		options := slices.DeleteFunc(slices.Clone(s.clickable()), func(o gamecore.Option) bool { return o.NeedsSpot || subjectOf(o.Answer) != on })
		title := s.objectOf(gamecore.Answer{Target: on.model, Piece: on.piece, Item: on.item})
		if on.piece != 0 {
			title = "The " + title
		}
		longer := s.longerChoices(on, options)
		s.menus[on] = s.judge().Menu(title, slices.DeleteFunc(options, goesTo), longer...)
	}
	return s.menus[on]
}

// goesTo reports whether an option is an allowed move to an item or a piece of terrain.
func goesTo(o gamecore.Option) bool {
	return o.Kind == gamecore.MoveOrder && o.Refusal == "" && o.Target == 0 && o.Card == 0
}

// longerChoices lists what can take more than one order to do to a subject: getting ready and then
// shooting at it, walking up to it and then using it, or going through it.
func (s *Scene) longerChoices(on subject, direct []gamecore.Option) (choices []orders.Choice) {
	shots := orders.OfKind(direct, gamecore.ShootOrder)
	for _, o := range orders.Allowed(s.options) {
		if o.Kind == gamecore.ShootOrder && !needsTarget(&o) && len(shots) > 0 {
			choices = append(choices, orders.FollowUps(s.game(), o, (&action{options: shots}).has)...)
		}
	}
	for _, o := range direct {
		if goesTo(o) {
			choices = append(choices, s.judge().Approaches(s.game(), o, s.armed != nil)...)
		}
	}
	if move := s.groundOption(); move != nil && s.armed == nil {
		choices = append(choices, orders.Crossing(s.game(), *move, on.piece)...)
	}
	return choices
}

func (a *action) has(o gamecore.Option) bool {
	return slices.ContainsFunc(a.options, func(own gamecore.Option) bool { return own.Same(o.Answer) })
}

// intentOn is the intent of a click on a subject: the pick of its menu.
func (s *Scene) intentOn(on subject) *intent {
	menu := s.menuOn(on)
	choice, allowed := menu.Choice()
	var in *intent
	switch {
	case allowed:
		in = &intent{answer: choice.Option.Answer, preview: *choice.Preview, rule: choice.Option.Rule, sequel: choice.Sequel}
		if verdict := s.ending(&choice.Option); verdict != "" {
			in.preview.Warnings = append(slices.Clip(in.preview.Warnings), "It ends the game: "+verdict+".")
		}
	case len(menu.Refused) > 0:
		in = s.intentOf(&menu.Refused[0])
	default:
		in = &intent{answer: gamecore.Answer{Target: on.model}, preview: gamecore.Preview{Refusal: s.whyNoAttack()}}
	}
	in.menu, in.on = menu, on
	return in
}

// whyNoAttack says why the selected model has no order at all for an enemy.
func (s *Scene) whyNoAttack() gamecore.Refusal {
	switch status := s.sheet(s.single()).Status; {
	case s.sheet(s.single()).Actions == 0 && status != "":
		return gamecore.Refusal(status)
	case slices.ContainsFunc(s.options, func(o gamecore.Option) bool { return orders.Attacks(o.Kind) && o.Target != 0 }):
		return "It is beyond the reach of any attack."
	}
	shot := s.judge().Refusal(orders.OfKind(s.options, gamecore.ShootOrder))
	blow := s.judge().Refusal(orders.OfKind(s.options, gamecore.FightOrder))
	shot = cmp.Or(shot, s.game().Guide().WhyNo(s.single(), gamecore.ShootOrder))
	blow = cmp.Or(blow, s.game().Guide().WhyNo(s.single(), gamecore.FightOrder))
	return orders.CauseOfNoAttack(shot, blow)
}

// give carries out an intent, or says why it cannot be.
func (s *Scene) give(in *intent) {
	if in.preview.Refusal != "" {
		s.app.Notify(string(in.preview.Refusal))
		return
	}
	if in.groupTarget != 0 {
		s.attackTogether(in.groupTarget)
		return
	}
	s.answer(in.answer)
	s.sequel = in.sequel
}

// giveSequel gives the answer that an order was chosen together with, when its question
// comes. That is at the player's next orders, or never.
func (s *Scene) giveSequel() {
	if s.sequel == nil || !s.session.HumanToPlay() || s.session.Ahead() {
		return
	}
	a := *s.sequel
	switch q := s.game().Question(); {
	case slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Same(a) }):
		s.sequel = nil
		s.answer(a)
	case q.TakesOrders && !q.Aside:
		s.sequel = nil
		if !s.session.DroppedOrder() && s.game().Check(a) == "" {
			s.answer(a)
		}
	}
}

// attackAsked returns the enemy that a question offers several blows at, or zero if it is of another sort.
func attackAsked(q *gamecore.Question) gamecore.ModelID {
	blows := orders.OfKind(q.Options, gamecore.FightOrder)
	if q.TakesOrders || len(blows) < 2 || slices.ContainsFunc(blows, func(o gamecore.Option) bool { return o.Target != blows[0].Target }) {
		return 0
	}
	return blows[0].Target
}
