package sbg

import (
	"math"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
)

// pending is what a question in the middle of a step is about, for its previews.
// It is no part of the state: the step is run again to get back to it.
type pending struct {
	// purpose is what a hero's Might, Will or Fate would do.
	purpose string
	blows   blows
}

// Foretell implements [skirmish.Rules], for the questions that come up in a fight or a test.
func (g *game) Foretell(a gamecore.Answer, p *gamecore.Preview) {
	switch q := g.Asked(); {
	case a.Verb == spend && q.ID == askFate:
		p.Rolls = []gamecore.Roll{tabletop.D6("fate", "Fate", fateNeed)}
		p.Odds = []gamecore.Chance{{Label: g.pending.purpose, P: chanceOf(fateNeed)}}
	case a.Verb == spend && q.ChangesRoll():
		p.Odds = []gamecore.Chance{{Label: g.pending.purpose, P: 1}}
	case a.Verb == strike && q.ID == askTarget && a.Target != 0:
		b := g.pending.blows
		v := g.Unit(a.Target)
		each := tabletop.Chance(func(d tabletop.Dice) bool { return b.wounds(d, nil, g.Unit(q.Model), v) })
		p.Odds = []gamecore.Chance{{Label: "a wound", P: 1 - math.Pow(1-each, float64(b.dice(v)))}}
	}
}

// Powers implements [gamecore.Empowered].
func (g *game) Powers(side gamecore.Side) []gamecore.Note {
	if side != living || len(g.company(func(u unit) bool { return u.Might > 0 })) == 0 {
		return nil
	}
	return []gamecore.Note{{
		Term:   gamecore.Term{Rule: "heroic-actions", Text: "Heroic Move"},
		Detail: "When the dead have priority, 1 Might lets a hero and those near him move first.",
	}}
}
