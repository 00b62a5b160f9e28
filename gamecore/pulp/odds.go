package pulp

import (
	"math"
	"slices"

	"deadair/gamecore"
)

// fall is a set of successes, the highest first, and its chance.
type fall struct {
	scores []gamecore.Face
	chance float64
}

// falls lists every set of successes that a pool can show. The order of the dice
// does not matter, which keeps the list to hundreds where throws run to millions.
func (p pool) falls() (falls []fall) {
	var place func(face gamecore.Face, left int, so fall)
	place = func(face gamecore.Face, left int, so fall) {
		if face < success || left == 0 {
			if left > 0 {
				so.chance *= math.Pow(float64(success-1)/float64(p.Die), float64(left))
			}
			falls = append(falls, so)
			return
		}
		// Some of the dice that are left show this face.
		for n := 0; n <= left; n++ {
			place(face-1, left-n, so)
			so = fall{append(slices.Clip(so.scores), face), so.chance * float64(left-n) / float64(n+1) / float64(p.Die)}
		}
	}
	place(gamecore.Face(p.Die), p.Dice, fall{chance: 1})
	return falls
}

// injuries is each side's chance of failing its Health check, with no card played.
func (f *fight) injuries(hits [2]int) (chances [2]float64) {
	sides := [2]*fighter{&f.attacker, &f.defender}
	for i, me := range sides {
		chances[i] = injury(me.health(), hits[i], f.covered(me, sides[1-i]))
	}
	return chances
}

func injury(health gamecore.Die, hits int, covered bool) float64 {
	pass, n := 1-float64(success-1)/float64(health), float64(hits)
	safe := math.Pow(pass, n)
	if covered {
		safe *= 1 + n*(1-pass) // or one die fails, and its re-roll passes
	}
	return 1 - safe
}

// outlook is each side's chance of injury, if all that can be blocked is.
func (f *fight) outlook() (total [2]float64) {
	weights := map[[2]int]float64{}
	var kinds [][2]int
	i, blocks := f.blocker()
	defences := f.throw(&f.defender).falls()
	for _, attack := range f.throw(&f.attacker).falls() {
		for _, defence := range defences {
			scores := [2][]gamecore.Face{attack.scores, defence.scores}
			blocked := 0
			if blocks {
				blocked = mostBlocks(scores[i], scores[1-i])
			}
			hits := f.hits(scores, blocked)
			if weights[hits] == 0 {
				kinds = append(kinds, hits)
			}
			weights[hits] += attack.chance * defence.chance
		}
	}
	for _, hits := range kinds {
		for side, chance := range f.injuries(hits) {
			total[side] += weights[hits] * chance
		}
	}
	return total
}

// chances words the injuries for one side: 0 is the attacker.
func (f *fight) chances(side int, injuries [2]float64) (odds []gamecore.Chance) {
	sides := [2]*fighter{&f.attacker, &f.defender}
	// The words are short, so that both fit on a button.
	harm := func(u *fighter, injured, down string) string {
		if u.model().Hits > 1 {
			return injured
		}
		return down
	}
	if me, foe := sides[side], sides[1-side]; foe.skill != dodge && !foe.passive {
		odds = append(odds, gamecore.Chance{Label: harm(me, "hurt", "you fall"), P: injuries[side], Bad: true, Worth: -2})
	}
	if sides[side].skill != dodge {
		odds = append(odds, gamecore.Chance{Label: harm(sides[1-side], "hurts it", "fells it"), P: injuries[1-side], Worth: 1})
	}
	return odds
}

func (f *fight) showOdds(side int, p *gamecore.Preview) {
	for _, me := range [...]*fighter{&f.attacker, &f.defender} {
		if t := f.throw(me); !me.passive {
			r := t.describe()
			r.Text = me.model().Name + ": " + r.Text
			p.Rolls = append(p.Rolls, r)
		}
	}
	p.Odds = append(p.Odds, f.chances(side, f.outlook())...)
}

// showAttack gives the odds against the defender's likeliest answer.
func (f fight) showAttack(p *gamecore.Preview) {
	f.defender.stance = f.defences()[0]
	f.showOdds(0, p)
	if f.attacker.skill == brawl && f.defender.skill != dodge && !f.defender.passive {
		p.Attack.Costs = append(p.Attack.Costs, "return blow")
	}
}
