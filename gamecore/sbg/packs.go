package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// PackRank implements [gamecore.Scout]. The company's rank and file form squads once it has set up.
func (g *game) PackRank(id gamecore.ModelID) gamecore.PackRank {
	if u := g.Unit(id); u.isZombie() || u.Side == living && g.Board.Turn > 0 && !isHero(u.profile()) {
		return gamecore.Follower
	}
	return gamecore.Packless
}

// chargeFor returns the charge that best serves a pack's order. All that the dead's player
// chooses is whom a zombie charges, so that is the one nearest to the aim.
func (u unit) chargeFor(share gamecore.Answer) (gamecore.Answer, bool) {
	for _, v := range move.Ranked(u.quarries(), func(v unit) physics.Length { return v.Base.At.Dist(share.At) }) {
		if u.checkCharge(v) == "" {
			return gamecore.Answer{Verb: charge, Model: u.ID, Target: v.ID}, true
		}
	}
	return gamecore.Answer{}, false
}

var pursuitOrder = order{
	May: unit.mayCharge,
	Check: func(u unit, share gamecore.Answer) gamecore.Refusal {
		if _, ok := u.chargeFor(share); !ok {
			return "It can charge nobody, and follows its instincts."
		}
		return ""
	},
	Do: func(u unit, share gamecore.Answer) {
		a, _ := u.chargeFor(share)
		chargeOrder.Do(u, a)
	},
	Preview: func(u unit, share gamecore.Answer, p *gamecore.Preview) {
		a, _ := u.chargeFor(share)
		r, _ := u.chargeAt(u.g.Unit(a.Target))
		u.foresee(r, p)
	},
}
