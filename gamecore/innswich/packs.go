package innswich

import (
	"deadair/gamecore"
	"deadair/physics"
)

// PackRank implements [gamecore.Scout].
func (g *game) PackRank(id gamecore.ModelID) gamecore.PackRank {
	if g.Unit(id).Risen {
		return gamecore.Follower
	}
	return gamecore.Packless
}

// pursuit is a zombie's move under its pack's order. It must go after some soldier, so
// an order to a door or a spot takes it as near to that as such a move can.
func (u unit) pursuit(share gamecore.Answer) physics.Route {
	if share.Target != 0 {
		return u.toward(u.g.Unit(share.Target))
	}
	return u.lurch(share.At)
}

var pursuitOrder = order{
	May: unit.mayStumble,
	Do: func(z unit, share gamecore.Answer) {
		if share.Target != 0 {
			z.chase(z.g.Unit(share.Target))
		} else {
			z.stumble(z.pursuit(share))
		}
	},
	Preview: func(z unit, share gamecore.Answer, p *gamecore.Preview) { z.foreseeStumble(z.pursuit(share), p) },
}
