package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// march gives an order to one who has had none: the foremost first, but those who dig before
// others take their places at a pit, and the pikemen once the fights have formed.
func (g *game) march(mind *tactics.Mind, troops []unit) gamecore.Advice {
	idle := slices.DeleteFunc(troops, func(u unit) bool { return u.free() != "" || u.ThisTurn.Walked })
	if len(idle) == 0 {
		return skirmish.Advise(gamecore.Answer{Verb: gamecore.Done}, "Everyone has moved.")
	}
	pitsOpen := len(g.openPits()) > 0
	u := move.Lowest(idle, func(u unit) physics.Length {
		switch far := u.Base.At.Dist(mind.Errand(u.ID).At); {
		case pitsOpen && u.has(pike):
			return far + move.Anywhere
		case far < u.pace()+2*pitRadius && u.digs():
			return far - u.pace()
		default:
			return far
		}
	})
	if u.Posture == gamecore.Prone {
		return skirmish.Advise(gamecore.Answer{Verb: standUp, Model: u.ID}, "He can do nothing lying down.")
	}
	if advice, ok := g.OrderFor(mind, u.ID); ok {
		return advice
	}
	return skirmish.Advise(gamecore.Answer{Verb: hold, Model: u.ID}, "He does best to stand where he is.")
}

// digs reports whether the model is one of those best able to close a pit.
func (u unit) digs() bool {
	if u.g.Plays(consecration) {
		return slices.Contains(skirmish.IDs(u.g.blessers()), u.ID)
	}
	return u.has(greatArms) || u.has(commander)
}
