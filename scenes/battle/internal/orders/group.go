package orders

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// beside is how near to a group's target another enemy must be, to be fought in its place.
const beside = 2 * physics.Inch

// GroupAttack sends several models at one enemy. Each in turn gets the plain
// order that is best for it by then, so the rules need know nothing of it.
type GroupAttack struct {
	// aims are the target, and then the enemies beside it.
	aims []gamecore.ModelID
	// waiting are the models yet to attack, in their order.
	waiting []gamecore.ModelID
	// last made the previous attack, before which it had so many actions. sequel is the blow that was chosen with it.
	last    gamecore.ModelID
	actions int
	sequel  *gamecore.Answer
}

// NewGroupAttack starts an attack. A model that has begun its activation goes first, and then the nearest.
func NewGroupAttack(b *gamecore.Board, models []gamecore.ModelID, target gamecore.ModelID) *GroupAttack {
	enemy := b.Model(target)
	gap := func(id gamecore.ModelID) physics.Length { return physics.Gap(b.Model(id).Base, enemy.Base) }
	rank := func(id gamecore.ModelID) physics.Length {
		if b.Model(id).Tokens.Has(gamecore.Spent) {
			return -physics.Inch
		}
		return gap(id)
	}
	a := &GroupAttack{waiting: slices.Clone(models)}
	for i := range b.Models {
		if m := &b.Models[i]; m.InPlay() && m.ID != target && m.Side == enemy.Side && gap(m.ID) <= beside {
			a.aims = append(a.aims, m.ID)
		}
	}
	slices.SortStableFunc(a.waiting, func(x, y gamecore.ModelID) int { return cmp.Compare(rank(x), rank(y)) })
	slices.SortStableFunc(a.aims, func(x, y gamecore.ModelID) int { return cmp.Compare(gap(x), gap(y)) })
	a.aims = slices.Insert(a.aims, 0, target)
	return a
}

// Choices lists the attack of each model that has one, as things stand.
func (a *GroupAttack) Choices(g *gamecore.Game) (choices []Choice) {
	for _, id := range a.waiting {
		if c, found := a.choiceFor(g, id); found {
			choices = append(choices, c)
		}
	}
	return choices
}

// Next returns the attack's answer to a game's question, if it has one. A model
// goes on while it has actions left, since it may lose them once the next begins.
func (a *GroupAttack) Next(g *gamecore.Game) (gamecore.Answer, bool) {
	q := g.Question()
	if sequel := a.sequel; sequel != nil && slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Same(*sequel) }) {
		a.sequel = nil
		return *sequel, true
	}
	if !q.TakesOrders {
		return gamecore.Answer{}, false
	}
	candidates := a.waiting
	if a.last != 0 && g.Guide().Sheet(a.last).Actions < a.actions {
		candidates = slices.Concat([]gamecore.ModelID{a.last}, a.waiting)
	}
	for _, id := range candidates {
		if c, found := a.choiceFor(g, id); found {
			a.waiting = slices.DeleteFunc(a.waiting, func(other gamecore.ModelID) bool { return other == id })
			a.last = id
			a.actions = g.Guide().Sheet(id).Actions
			a.sequel = c.Sequel
			return c.Option.Answer, true
		}
	}
	return gamecore.Answer{}, false
}

// choiceFor returns a model's best attack on the target, or else its best charge or blow at an enemy beside it.
func (a *GroupAttack) choiceFor(g *gamecore.Game, id gamecore.ModelID) (Choice, bool) {
	j := Judge{Board: g.Board(), Preview: func(order gamecore.Answer) *gamecore.Preview { return new(g.Guide().Preview(order)) }}
	attacks := attacksOf(g, id)
	for i, aim := range a.aims {
		var choices []Choice
		for _, o := range attacks {
			if o.Target == aim && (i == 0 || o.Kind == gamecore.FightOrder) && g.Check(o.Answer) == "" {
				choices = append(choices, j.choicesOf(o)...)
			}
		}
		choices = slices.DeleteFunc(choices, j.blastsFriend)
		if len(choices) > 0 {
			return slices.MinFunc(choices, byMerit), true
		}
	}
	return Choice{}, false
}

// blastsFriend reports whether a choice would catch one of the attacker's own side under its template.
func (j Judge) blastsFriend(c Choice) bool {
	friend := func(id gamecore.ModelID) bool { return j.Board.Model(id).Side == j.Board.Model(c.Option.Model).Side }
	return c.Preview.Template != nil && slices.ContainsFunc(c.Preview.Template.Under, friend)
}

// attacksOf lists a model's attacks on enemies that play no card. Their targets have yet to be checked.
func attacksOf(g *gamecore.Game, id gamecore.ModelID) []gamecore.Option {
	return slices.DeleteFunc(Allowed(g.Guide().Offers(id)), func(o gamecore.Option) bool {
		return !Attacks(o.Kind) || o.Target == 0 || o.NeedsSpot || o.Card != 0
	})
}

// GroupOptions lists an allowed attack of each kind on each enemy that any of some models can attack.
func GroupOptions(g *gamecore.Game, models []gamecore.ModelID) (options []gamecore.Option) {
	for _, id := range models {
		for _, o := range attacksOf(g, id) {
			listed := slices.ContainsFunc(options, func(other gamecore.Option) bool { return other.Target == o.Target && other.Kind == o.Kind })
			if !listed && g.Check(o.Answer) == "" {
				options = append(options, o)
			}
		}
	}
	return options
}
