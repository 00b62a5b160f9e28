package innswich

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
)

// The horde's plans, besides the usual one.
const (
	headOff   gamecore.PlanID = "leader"
	finishOff gamecore.PlanID = "weakest"
)

var hordePlans = []gamecore.Plan{
	skirmish.Plan("", "go for whoever is nearest"),
	skirmish.Plan(headOff, "head off the soldier who is likeliest to get away"),
	skirmish.Plan(finishOff, "finish the soldier who is worst hurt"),
}

// lure sends a zombie after the soldier whom a plan singles out. One that is about to catch somebody is left to do so.
func (u unit) lure(plan gamecore.PlanID) (gamecore.Advice, bool) {
	if plan != headOff && plan != finishOff || u.mayStumble() != "" || !u.clearAt(u.Base.At, 2*u.pace()) {
		return gamecore.Advice{}, false
	}
	prey := move.Ranked(u.enemies(move.Anywhere), func(v unit) int {
		if plan == headOff {
			return -v.promise()
		}
		return v.Hits
	})
	return u.g.FirstAllowed(skirmish.Advise(gamecore.Answer{Verb: stumble, Model: u.ID, Target: prey[0].ID}, "The plan is to go after "+prey[0].Name+"."))
}
