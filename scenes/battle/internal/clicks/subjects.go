package clicks

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// MenuOn returns all that a click could do to a subject. It keeps its pick until another action is armed.
func (rd *Reader) MenuOn(on orders.Subject) *orders.Menu {
	if rd.Selection.Menus == nil {
		rd.Selection.Menus = map[orders.Subject]*orders.Menu{}
	}
	if rd.Selection.Menus[on] == nil {
		options := slices.DeleteFunc(slices.Clone(rd.Selection.Clickable()), func(o gamecore.Option) bool { return o.NeedsSpot || orders.SubjectOf(o.Answer) != on })
		title := rd.Shown.ObjectOf(gamecore.Answer{Target: on.Model, Piece: on.Piece, Item: on.Item})
		if on.Piece != 0 {
			title = "The " + title
		}
		longer := rd.longerChoices(on, options)
		rd.Selection.Menus[on] = rd.Shown.Judge().Menu(title, slices.DeleteFunc(options, orders.GoesTo), longer...)
	}
	return rd.Selection.Menus[on]
}

// longerChoices lists what can take more than one order to do to a subject: getting ready and then
// shooting at it, walking up to it and then using it, or going through it.
func (rd *Reader) longerChoices(on orders.Subject, direct []gamecore.Option) (choices []orders.Choice) {
	shots := orders.OfKind(direct, gamecore.ShootOrder)
	for _, o := range orders.Allowed(rd.Selection.Options) {
		if o.Kind == gamecore.ShootOrder && !orders.NeedsTarget(&o) && len(shots) > 0 {
			choices = append(choices, orders.FollowUps(rd.Shown.Game(), o, (&orders.Action{Options: shots}).Has)...)
		}
	}
	for _, o := range direct {
		if orders.GoesTo(o) {
			choices = append(choices, rd.Shown.Judge().Approaches(rd.Shown.Game(), o, rd.Selection.Armed != nil)...)
		}
	}
	if move := rd.Selection.GroundOption(); move != nil && rd.Selection.Armed == nil {
		choices = append(choices, orders.Crossing(rd.Shown.Game(), *move, on.Piece)...)
	}
	return choices
}

// IntentOn is the intent of a click on a subject: the pick of its menu.
func (rd *Reader) IntentOn(on orders.Subject) *orders.Intent {
	menu := rd.MenuOn(on)
	choice, allowed := menu.Choice()
	var in *orders.Intent
	switch {
	case allowed:
		in = &orders.Intent{Answer: choice.Option.Answer, Preview: *choice.Preview, Rule: choice.Option.Rule, Sequel: choice.Sequel}
		if orders.GoesTo(choice.Option) {
			rd.addRisk(&in.Preview)
		}
		if verdict := rd.Shown.Ending(&choice.Option); verdict != "" {
			in.Preview.Warnings = append(slices.Clip(in.Preview.Warnings), "It ends the game: "+verdict+".")
		}
	case len(menu.Refused) > 0:
		in = rd.intentOf(&menu.Refused[0])
	default:
		in = &orders.Intent{Answer: gamecore.Answer{Target: on.Model}, Preview: gamecore.Preview{Refusal: rd.whyNoAttack()}}
	}
	in.Menu, in.On = menu, on
	return in
}

// whyNoAttack says why the selected model has no order at all for an enemy.
func (rd *Reader) whyNoAttack() gamecore.Refusal {
	switch status := rd.Shown.Sheet(rd.Selection.Single()).Status; {
	case rd.Shown.Sheet(rd.Selection.Single()).Actions == 0 && status != "":
		return gamecore.Refusal(status)
	case slices.ContainsFunc(rd.Selection.Options, func(o gamecore.Option) bool { return orders.Attacks(o.Kind) && o.Target != 0 }):
		return "It is beyond the reach of any attack."
	}
	shot := rd.Shown.Judge().Refusal(orders.OfKind(rd.Selection.Options, gamecore.ShootOrder))
	blow := rd.Shown.Judge().Refusal(orders.OfKind(rd.Selection.Options, gamecore.FightOrder))
	shot = cmp.Or(shot, rd.Shown.Game().Guide().WhyNo(rd.Selection.Single(), gamecore.ShootOrder))
	blow = cmp.Or(blow, rd.Shown.Game().Guide().WhyNo(rd.Selection.Single(), gamecore.FightOrder))
	return orders.CauseOfNoAttack(shot, blow)
}
