package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

// action is a group of options that share a button or a card.
type action struct {
	label   string
	options []gamecore.Option
	card    gamecore.CardID
	// needsModel is set until the player has chosen which model the card is played on.
	needsModel bool
}

// primary returns the option that represents the action: an allowed one, if there is any.
func (a *action) primary() *gamecore.Option {
	return firstOption(a.options, func(*gamecore.Option) bool { return true })
}

// subject returns the model to click to choose one of the action's options.
func (a *action) subject(o *gamecore.Option) gamecore.ModelID {
	if a.needsModel || !needsTarget(o) && (a.card != 0 || len(a.options) > 1) {
		return o.Model
	}
	return o.Target
}

// firstOption returns the first allowed option that matches, else the first refused
// one, else nil.
func firstOption(options []gamecore.Option, match func(*gamecore.Option) bool) (found *gamecore.Option) {
	for i := range options {
		switch o := &options[i]; {
		case !match(o):
		case o.Refusal == "":
			return o
		case found == nil:
			found = o
		}
	}
	return found
}

// needsTarget reports whether an option is chosen by a click on the table.
func needsTarget(o *gamecore.Option) bool {
	return o.NeedsSpot || o.Target != 0 || o.Piece != 0 || o.Item != 0
}

// withoutCards returns the options that are not chosen by a click on a card.
func withoutCards(options []gamecore.Option) []gamecore.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool { return o.Card != 0 })
}

// groupByLabel makes an action for each label. Options that share a label, and that a click
// on the table could not tell apart, get numbered actions.
func groupByLabel(options []gamecore.Option) (actions []action) {
	for _, o := range options {
		alike := func(p gamecore.Option) bool {
			return p.NeedsSpot || o.NeedsSpot || p.Target == o.Target && p.Piece == o.Piece && p.Item == o.Item
		}
		for n, label := 2, o.Label; ; n, label = n+1, fmt.Sprintf("%s (%d)", o.Label, n) {
			i := slices.IndexFunc(actions, func(a action) bool { return a.label == label })
			if i < 0 {
				i = len(actions)
				actions = append(actions, action{label: label})
			}
			if !slices.ContainsFunc(actions[i].options, alike) {
				actions[i].options = append(actions[i].options, o)
				break
			}
		}
	}
	return actions
}
