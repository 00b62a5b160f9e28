package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// The scores of a jump or a climb test that do not fail, and that leave the move unfinished.
const manages, carriesOn = 2, 6

// hurdles lists where a route crosses a low wall, a hedge or a window.
func (u unit) hurdles(r physics.Route) []physics.Crossing {
	return move.Hurdles(u.g.Layout.Table, u.Base.Level, r)
}

// scramble takes a jump or a climb test. A zombie keeps the lower of two dice.
func (u unit) scramble(rule gamecore.RuleID, what string) int {
	roll := tabletop.D6(rule, what, manages)
	dice := 1
	if u.Side == dead {
		roll.Modifiers = []gamecore.Modifier{{Term: gamecore.Term{Rule: "shambling", Text: "shambling, the lower"}, Value: 1, Dice: true}}
		dice = 2
	}
	u.Throw().Fall(&roll, dice)
	score := int(slices.Min(roll.Faces))
	if score < manages && u.boost(&roll, manages-score, "not fail") {
		score = manages
	}
	if score >= manages && score < carriesOn && u.boost(&roll, carriesOn-score, "carry on moving") {
		score = carriesOn
	}
	roll.Success, roll.Outcome = score >= manages, "fails"
	if score == carriesOn {
		roll.Outcome = "carries on"
	} else if roll.Success {
		roll.Outcome = "manages, and stops"
	}
	u.Throw().Report(roll)
	return score
}

// jumpAlong tests for each jump of a route. It returns as much as the model walks, and whether that ends its move.
func (u unit) jumpAlong(r physics.Route) (walked physics.Route, stopped bool) {
	for _, hurdle := range u.hurdles(r) {
		score := u.scramble("jumping", "Jump")
		if score == carriesOn {
			continue
		}
		if score < manages {
			return u.scene(everyZone).Halt(u.Base, r, hurdle.Along), true
		}
		s := u.scene(noZone)
		for along := hurdle.Along + u.Base.Radius; along < r.Length; along += move.Least / 2 {
			if head, _ := r.Split(along); s.Fits(u.After(head)) {
				return head, true
			}
		}
		return r, true
	}
	return r, false
}

// scrambleOdds are those of failing, of stopping and of carrying on, without Might.
func (u unit) scrambleOdds(fails, stops, goesOn string) []gamecore.Chance {
	atLeast := func(score int) float64 {
		p := chanceOf(score)
		if u.Side == dead {
			return p * p
		}
		return p
	}
	return []gamecore.Chance{{Label: goesOn, P: atLeast(carriesOn)}, {Label: stops, P: atLeast(manages) - atLeast(carriesOn)}, {Label: fails, P: 1 - atLeast(manages), Bad: true}}
}

func (u unit) foreseeJump(r physics.Route, p *gamecore.Preview) {
	if len(u.hurdles(r)) > 0 {
		p.Rolls = append(p.Rolls, tabletop.D6("jumping", "Jump", manages))
		p.Odds = append(p.Odds, u.scrambleOdds("fails to jump", "jumps, and stops", "jumps, and carries on")...)
	}
}
