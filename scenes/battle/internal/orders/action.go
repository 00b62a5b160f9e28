package orders

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

// Action is a group of options that share a button or a card.
type Action struct {
	Label   string
	Options []gamecore.Option
	Card    gamecore.CardID
	// NeedsModel is set until the player has chosen which model the card is played on.
	NeedsModel bool
}

// Primary returns the option that represents the action: an allowed one, if there is any.
func (a *Action) Primary() *gamecore.Option {
	return First(a.Options, func(*gamecore.Option) bool { return true })
}

// Subject returns the model to click to choose one of the action's options.
func (a *Action) Subject(o *gamecore.Option) gamecore.ModelID {
	if a.NeedsModel || !NeedsTarget(o) && (a.Card != 0 || len(a.Options) > 1) {
		return o.Model
	}
	return o.Target
}

// Has reports whether an option is one of the action's.
func (a *Action) Has(o gamecore.Option) bool {
	return slices.ContainsFunc(a.Options, func(own gamecore.Option) bool { return own.Same(o.Answer) })
}

// Offers reports whether one of the action's options gives an answer.
func (a *Action) Offers(answer gamecore.Answer) bool {
	return slices.ContainsFunc(a.Options, func(o gamecore.Option) bool { return o.Same(answer) })
}

// First returns the first allowed option that matches, else the first refused
// one, else nil.
func First(options []gamecore.Option, match func(*gamecore.Option) bool) (found *gamecore.Option) {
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

// NeedsTarget reports whether an option is chosen by a click on the table.
func NeedsTarget(o *gamecore.Option) bool {
	return o.NeedsSpot || o.Target != 0 || o.Piece != 0 || o.Item != 0
}

// WithoutCards returns the options that are not chosen by a click on a card.
func WithoutCards(options []gamecore.Option) []gamecore.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool { return o.Card != 0 })
}

// GroupByLabel makes an action for each label. Options that share a label, and that a click
// on the table could not tell apart, get numbered actions.
func GroupByLabel(options []gamecore.Option) (actions []Action) {
	for _, o := range options {
		alike := func(p gamecore.Option) bool {
			return p.NeedsSpot || o.NeedsSpot || p.Target == o.Target && p.Piece == o.Piece && p.Item == o.Item
		}
		for n, label := 2, o.Label; ; n, label = n+1, fmt.Sprintf("%s (%d)", o.Label, n) {
			i := slices.IndexFunc(actions, func(a Action) bool { return a.Label == label })
			if i < 0 {
				i = len(actions)
				actions = append(actions, Action{Label: label})
			}
			if !slices.ContainsFunc(actions[i].Options, alike) {
				actions[i].Options = append(actions[i].Options, o)
				break
			}
		}
	}
	return actions
}

// Targeted returns an action of the options that one click on the table can choose among, or nil.
func Targeted(kind gamecore.OrderKind, options []gamecore.Option) *Action {
	options = slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool {
		return !NeedsTarget(&o) || o.NeedsSpot && !MovesModel(o.Verb)
	})
	if len(Allowed(options)) == 0 {
		return nil
	}
	return &Action{Label: kind.String(), Options: options}
}

// MovesModel reports whether a verb takes a model to its spot.
func MovesModel(v gamecore.Verb) bool { return v == gamecore.Move || v == gamecore.Place }

// GoesTo reports whether an option is an allowed move to an item or a piece of terrain.
func GoesTo(o gamecore.Option) bool {
	return o.Kind == gamecore.MoveOrder && o.Refusal == "" && o.Target == 0 && o.Card == 0
}
