package mordheim

import (
	"cmp"

	"deadair/gamecore"
)

// Foretell implements [skirmish.Rules], for an interception and the choice of whom to strike.
func (g *game) Foretell(a gamecore.Answer, p *gamecore.Preview) {
	switch q := g.Asked(); {
	case q.ID == askIntercept:
		g.Unit(q.Other).foretellCharge(g.Unit(cmp.Or(a.Target, q.Model)), p)
	case q.ID == askTarget && a.Target != 0:
		p.Odds = g.Unit(q.Model).strikeOdds(g.Unit(a.Target))
	}
}

// foretellCharge shows a charge as its victim's side sees it: the path, and what the first blow may do.
func (u unit) foretellCharge(v unit, p *gamecore.Preview) {
	r, arrives := u.chargeRoute(v)
	if !arrives {
		return
	}
	u.ghost(r, p)
	p.Odds = []gamecore.Chance{{Label: v.Name + " is hurt", P: u.strikeOdds(v)[0].P, Bad: true}}
}
