package innswich

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	charge    gamecore.Verb       = "charge"
	askCharge gamecore.QuestionID = "charge"

	// A charge is declared within chargeRange of an enemy, and must end within armsLength.
	chargeRange, armsLength = 12 * physics.Inch, physics.Inch / 2
	// bestCharge is the most that 2D6 show.
	bestCharge = 12
)

// chargeAt is the move of a charge roll, if that ends near enough to an enemy.
func (u unit) chargeAt(v unit, roll int) (physics.Route, bool) {
	if u.Base.Level != v.Base.Level || u.gapTo(v) > move.Inches(roll)+armsLength+physics.Contact {
		return physics.Route{}, false
	}
	r := u.closeOn(v, move.Inches(roll))
	end := u.After(r)
	return r, physics.Within(end, v.Base, armsLength+physics.Contact) && u.g.Terrain().Sight(end, v.Base) != physics.Hidden
}

// chargeNeeds is the least roll that reaches an enemy. It is over 12 if none does.
func (u unit) chargeNeeds(v unit) (roll int) {
	for roll = 2; roll <= bestCharge; roll++ {
		if _, arrives := u.chargeAt(v, roll); arrives {
			break
		}
	}
	return roll
}

func (u unit) arrive(r physics.Route, v unit, rule gamecore.RuleID) {
	if v.engaged() {
		v.ThisTurn.Mobbed++
	}
	u.Walk(r)
	u.ThisTurn.Charged = true
	u.Emit(gamecore.Event{Kind: gamecore.Noted, Target: v.ID, Rule: rule, Text: "{model} charges {target}."})
}

var chargeOrder = order{
	Verb: charge, Kind: gamecore.FightOrder, Rule: "charges", Label: "Charge", Help: `Roll 2D6 and move that far, to within half an inch of a zombie. If he cannot, he stays put.`,
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.enemies(chargeRange)) },
	May: func(u unit) gamecore.Refusal {
		switch {
		case u.ThisTurn.Declared:
			return "He has already rolled for a charge."
		case u.Balked:
			return "His dash failed, so he moves no more this round."
		case u.engaged():
			return `He is already within 3" of a zombie.`
		}
		return u.mayAttack()
	},
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		if _, arrives := u.chargeAt(u.g.Unit(a.Target), bestCharge); !arrives {
			return "No roll would get him there."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		u.ThisTurn.Declared = true
		roll := u.Throw().Total(tabletop.D6("charges", "Charge", 0), 2, func(n int) string { return fmt.Sprintf(`%d"`, n) })
		v := u.g.Unit(a.Target)
		if _, arrives := u.chargeAt(v, roll); !arrives {
			a = u.chargeAnother(roll)
			if a.Verb == gamecore.Decline {
				u.Note("charges", "{model} thinks better of it.")
				return
			}
			v = u.g.Unit(a.Target)
		}
		r, _ := u.chargeAt(v, roll)
		u.arrive(r, v, "charges")
		u.alight()
	},
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		v := u.g.Unit(a.Target)
		need := u.chargeNeeds(v)
		roll := tabletop.D6("charges", "Charge on 2D6", need)
		p.Odds = []gamecore.Chance{{Label: "gets there", P: tabletop.Chance(func(d tabletop.Dice) bool { return d.Test(roll, 2) })}}
		if r, arrives := u.chargeAt(v, min(need+1, bestCharge)); arrives {
			p.Rolls = []gamecore.Roll{roll}
			p.Moves = u.Ghost(r, u.g.cost(r))
			p.Moves[0].Risky = true
		}
	},
}

// chargeAnother offers the zombies that a roll does reach.
func (u unit) chargeAnother(roll int) gamecore.Answer {
	q := gamecore.Question{ID: askCharge, Prompt: u.Name + " falls short of that one. Click another that he can reach, or stay put."}
	for _, z := range u.enemies(chargeRange) {
		if _, arrives := u.chargeAt(z, roll); arrives {
			q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: charge, Target: z.ID}, Label: "Charge", Rule: "charges"})
		}
	}
	q.Options = append(q.Options, tabletop.Option(gamecore.Decline, "", "Stay put", "charges"))
	return u.ask(q)
}

// chargeAll is the zombies' charge phase, in which their players have no say.
func (g *game) chargeAll() {
	g.Stage = combatStage
	chargers := g.which(dead, func(z unit) bool { return !z.engaged() && !z.clearAt(z.Base.At, chargeRange) })
	if len(chargers) > 0 {
		g.Announce(firstZombies, "Charges")
	}
	for _, z := range move.Ranked(chargers, func(z unit) physics.Length { return z.gapTo(z.enemies(chargeRange)[0]) }) {
		z.hurtle()
	}
}

// quarry is the nearest soldier in range who is not engaged. Failing that, the
// engaged take one charge each in turn, starting again from the nearest.
func (u unit) quarry() unit {
	prey := u.enemies(chargeRange)
	if i := slices.IndexFunc(prey, func(v unit) bool { return !v.engaged() }); i >= 0 {
		return prey[i]
	}
	return slices.MinFunc(prey, func(a, b unit) int { return a.ThisTurn.Mobbed - b.ThisTurn.Mobbed })
}

// hurtle makes a zombie's charge. One that fails goes half as far, toward the very nearest soldier.
func (u unit) hurtle() {
	v := u.quarry()
	roll := tabletop.D6("zombie-charges", "Charge", 0)
	total := u.Throw().Fall(&roll, 2)
	r, arrives := u.chargeAt(v, total)
	roll.Outcome, roll.Success = "falls short", arrives
	if arrives {
		roll.Outcome = "gets there"
	}
	u.Throw().Report(roll)
	if !arrives {
		v = u.enemies(chargeRange)[0]
		r = u.closeOn(v, move.Inches(total/2))
		arrives = u.g.Terrain().Reaches(u.After(r), v.Base) != physics.Apart
	}
	if arrives {
		u.arrive(r, v, "zombie-charges")
	} else {
		u.Walk(r)
	}
}
