// Package orders weighs the orders that a game offers, and draws the buttons, lists and
// cards from which one is chosen. It knows no rule, and gives no answer itself.
package orders

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

// Judge weighs options by their previews.
type Judge struct {
	Board *gamecore.Board
	// Preview foretells an answer. It is asked often, and should remember.
	Preview func(gamecore.Answer) *gamecore.Preview
}

// Allowed returns the options that are not refused.
func Allowed(options []gamecore.Option) []gamecore.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool { return o.Refusal != "" })
}

// OfKind returns the options that are under one action.
func OfKind(options []gamecore.Option, kind gamecore.OrderKind) []gamecore.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o gamecore.Option) bool { return o.Kind != kind })
}

// Attacks reports whether a kind of order is an attack, if it has a target.
func Attacks(kind gamecore.OrderKind) bool {
	return kind == gamecore.ShootOrder || kind == gamecore.FightOrder
}

// Best returns the allowed option with the best odds, if any has odds. A forecast
// takes time, so only the nearest few targets are weighed, or the nearest alone if it has sequels.
func (j Judge) Best(options []gamecore.Option) (best Choice, found bool) {
	mostTargets := 3
	var targets []gamecore.ModelID
	for _, o := range j.nearestFirst(Allowed(options)) {
		if o.Target != 0 && !slices.Contains(targets, o.Target) {
			targets = append(targets, o.Target)
		}
		if len(targets) > mostTargets {
			break
		}
		if o.NeedsSpot {
			continue
		}
		c := Choice{Option: o, Preview: j.Preview(o.Answer)}
		if len(c.Preview.Sequels) > 0 {
			mostTargets = len(targets)
		}
		if len(c.Preview.Odds) > 0 && (!found || byMerit(c, best) < 0) {
			best = c
			found = true
		}
	}
	return best, found
}

// Refusal says why none of some options can be chosen, or is empty if one can. Where
// the causes differ from target to target, it gives that of the nearest.
func (j Judge) Refusal(options []gamecore.Option) gamecore.Refusal {
	if len(options) == 0 || len(Allowed(options)) > 0 {
		return ""
	}
	first := j.nearestFirst(options)[0]
	differs := func(o gamecore.Option) bool { return o.Target != first.Target && o.Refusal != first.Refusal }
	if first.Target == 0 || !slices.ContainsFunc(options, differs) {
		return first.Refusal
	}
	return gamecore.Refusal(j.Board.Model(first.Target).Name+" is the nearest. ") + first.Refusal
}

// nearestFirst sorts options by how far off their targets are. Those with none come first.
func (j Judge) nearestFirst(options []gamecore.Option) []gamecore.Option {
	gap := func(o gamecore.Option) physics.Length {
		if !j.Board.Has(o.Model) || !j.Board.Has(o.Target) {
			return -1
		}
		return physics.Gap(j.Board.Model(o.Model).Base, j.Board.Model(o.Target).Base)
	}
	return slices.SortedStableFunc(slices.Values(options), func(a, b gamecore.Option) int { return cmp.Compare(gap(a), gap(b)) })
}

// Recommended returns the action to suggest for a model: a good attack, or else work
// that is at hand, a move, a poor attack that is worth its price, or waiting.
func (j Judge) Recommended(options []gamecore.Option) gamecore.OrderKind {
	const good = 0.25
	attack, armed := j.Best(slices.Concat(OfKind(options, gamecore.ShootOrder), OfKind(options, gamecore.FightOrder)))
	work := slices.ContainsFunc(Allowed(OfKind(options, gamecore.UseOrder)), func(o gamecore.Option) bool {
		return o.Item != 0 || !o.NeedsSpot && len(j.Preview(o.Answer).Odds) > 0
	})
	walks := slices.ContainsFunc(Allowed(options), func(o gamecore.Option) bool { return o.Verb == gamecore.Move && o.NeedsSpot && j.Stuck(&o) == "" })
	switch {
	case armed && attack.Preview.Worth() >= good:
		return attack.Option.Kind
	case work:
		return gamecore.UseOrder
	case walks:
		return gamecore.MoveOrder
	case armed && (attack.Preview.Attack.Price == 0 || attack.Preview.Worth() > 0):
		return attack.Option.Kind
	}
	return gamecore.WaitOrder
}

// Stuck says why a move to a spot gets its model nowhere in any direction, or is empty if it can get away.
func (j Judge) Stuck(move *gamecore.Option) (why gamecore.Refusal) {
	const step, least = 2 * physics.Inch, physics.Inch / 2
	from := j.Board.Model(move.Model).Base.At
	for degrees := 0; degrees < 360; degrees += 30 {
		a := move.Answer
		a.At = from.Toward(from.Add(physics.Bearing(degrees)), step)
		p := j.Preview(a)
		if p.Refusal == "" && (len(p.Moves) == 0 || p.Moves[0].Length >= least) {
			return ""
		}
		why = cmp.Or(why, p.Refusal)
	}
	return cmp.Or(why, "It is hemmed in.")
}

// CauseOfNoAttack returns the one that matters, of the reasons that a model has no shot and no blow.
func CauseOfNoAttack(shot, blow gamecore.Refusal) gamecore.Refusal {
	noShooting := shot == gamecore.ShootOrder.NotInThisPhase()
	noFighting := blow == gamecore.FightOrder.NotInThisPhase()
	switch {
	case noShooting && noFighting:
		return "Nobody attacks in this phase."
	case noShooting, shot == gamecore.NothingToShootWith && !noFighting:
		return blow
	}
	return shot
}
