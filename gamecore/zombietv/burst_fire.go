package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

const (
	askBurst gamecore.QuestionID = "burst"
	assign   gamecore.Verb       = "assign"

	burstSpread = 2 * physics.Inch
)

// spreadHits gives a shot's first hit to its target, and lets the firer pass
// each further one to an enemy within 2" of the target, in sight or not.
func (g *game) spreadHits(u, target unit, h harm, hits int) {
	victims := make([]gamecore.ModelID, 0, burstDice)
	for n := range hits {
		q := gamecore.Question{ID: askBurst, Model: u.ID, Prompt: "Who takes the next hit of the burst?"}
		add := func(v unit) {
			q.Options = append(q.Options, gamecore.Option{Answer: gamecore.Answer{Verb: assign, Target: v.ID}, Label: v.Name, Rule: "smg"})
		}
		add(target)
		for v := range g.inPlay(target.Side) {
			if n > 0 && v.ID != target.ID && physics.Within(v.Base, target.Base, burstSpread) && !g.inMelee(v) && !v.Undercover {
				add(v)
			}
		}
		victims = append(victims, g.Ask(u.Side, q).Target)
	}
	for _, id := range victims {
		g.inflict(h.to(g.Unit(id)), 1)
	}
}
