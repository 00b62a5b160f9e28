package bar

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/scenes/battle/internal/orders"
)

// DescribeActions works out what the six buttons say for the selection.
func (ac *Actions) DescribeActions() (buttons []orders.Button) {
	recommended := ac.Selection.Group.Recommended()
	if ac.Selection.Single() != 0 {
		recommended = ac.Shown.Judge().Recommended(ac.Selection.Options)
	}
	for _, kind := range gamecore.OrderKinds() {
		b := ac.describeAction(kind)
		b.Recommended = kind == recommended && b.Refusal == "" && ac.Selection.RecommendedOption() == nil
		buttons = append(buttons, b)
	}
	return buttons
}

func (ac *Actions) describeAction(kind gamecore.OrderKind) orders.Button {
	options := orders.OfKind(ac.Selection.Options, kind)
	b := orders.Button{Kind: kind, Refusal: ac.Shown.Judge().Refusal(options)}
	switch {
	case len(ac.Selection.Models) == 0:
		b.Refusal = "Select one of your models first."
	case len(options) == 0 && kind == gamecore.WaitOrder && slices.ContainsFunc(ac.Selection.Models, ac.Selection.HasActions):
		b.Help = "Leave it as it is in this phase, and go on to the next model."
	case len(ac.Selection.Models) > 1:
		ac.Selection.Group.Describe(&b)
	case len(options) == 0:
		b.Refusal = ac.Shown.Game().Guide().WhyNo(ac.Selection.Single(), kind)
	case b.Refusal == "":
		ac.caption(&b, options)
	}
	return b
}

// caption says on an action's button what is under it.
func (ac *Actions) caption(b *orders.Button, options []gamecore.Option) {
	var labels []string
	for _, a := range orders.GroupByLabel(orders.Allowed(options)) {
		labels = append(labels, a.Label)
	}
	b.Help = strings.Join(labels, " · ")
	if sole := ac.soleAction(b.Kind); sole != nil {
		b.Help = sole.Primary().Help
		b.Rule = sole.Primary().Rule
	}
	b.Caption = words.Count(len(labels), "order")
	if len(labels) == 1 {
		b.Caption = strings.TrimSpace(strings.TrimPrefix(labels[0], b.Kind.String()))
	}
	if b.Kind == gamecore.MoveOrder && ac.Selection.GroundOption() != nil && ac.Selection.GroundOption().Refusal == "" {
		b.Caption = "click the ground"
		if stuck := ac.Shown.Judge().Stuck(ac.Selection.GroundOption()); stuck != "" {
			b.Caption = "cannot walk"
			b.Help = string(stuck)
		}
	}
	if b.Kind == gamecore.MoveOrder || b.Kind == gamecore.SpecialOrder {
		return
	}
	if best, found := ac.Shown.Judge().Best(options); found {
		chance, _ := best.Preview.Headline()
		b.Caption = cmp.Or(best.Preview.Attack.Weapon, strings.TrimPrefix(best.Option.Label, b.Kind.String()))
		b.Odds = orders.Percent(chance.P)
		b.Help = orders.WithOdds(b.Help+"\n", best.Preview)
	}
}
