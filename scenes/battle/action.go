package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

// action is the options that share a button, or a card.
type action struct {
	label   string
	options []gamecore.Option
	card    gamecore.CardID
	// casting is set while it is not known which model the card is played on.
	casting bool
}

// lead returns the option that speaks for the action: one that is allowed, if any is.
func (a *action) lead() *gamecore.Option {
	return first(a.options, func(*gamecore.Option) bool { return true })
}

// subject returns the model that a click gives one of the action's options on.
func (a *action) subject(o *gamecore.Option) gamecore.ModelID {
	if a.casting || !aimed(o) && (a.card != 0 || len(a.options) > 1) {
		return o.Model
	}
	return o.Target
}

// first returns the first allowed option that matches, else the first refused
// one, else nil.
func first(options []gamecore.Option, match func(*gamecore.Option) bool) (found *gamecore.Option) {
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

// aimed reports whether an option is given by a click on the table.
func aimed(o *gamecore.Option) bool {
	return o.NeedsSpot || o.Target != 0 || o.Piece != 0 || o.Item != 0
}

// cardless returns the options that are not given by a click on a card.
func cardless(options []gamecore.Option) []gamecore.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool { return o.Card != 0 })
}

// group gives each label a button. Options that share a label, and that a click
// on the table could not tell apart, get numbered buttons.
func group(options []gamecore.Option) (actions []action) {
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
