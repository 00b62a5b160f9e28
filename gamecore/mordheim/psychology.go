package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// comfort is the reach of a Captain's Leadership, and of a friend's company.
const comfort = 6 * physics.Inch

func (u unit) friendsNear() []unit {
	return u.g.Which(living, func(v unit) bool { return v.ID != u.ID && v.Standing() && physics.Within(u.Base, v.Base, comfort) })
}

// holdsNerve is a Leadership test.
func (u unit) holdsNerve(d dice, rule gamecore.RuleID, what string) bool {
	ld := u.Hero.Stats.Ld
	for _, v := range u.friendsNear() {
		if v.is(leader) && !v.fleeing() {
			ld = max(ld, v.Hero.Stats.Ld)
		}
	}
	return d.under(rule, fmt.Sprintf("%s, Ld %d", what, ld), 2, ld)
}

// facesFear is the test for charging the dead, or being charged by them.
func (u unit) facesFear(d dice) bool { return u.hasSkill(fearsome) || u.holdsNerve(d, "fear", "Fear") }

// faceItAlone tests one who ends its combat phase outnumbered, with no friend near.
func (u unit) faceItAlone() {
	foes := slices.DeleteFunc(u.foes(), func(z unit) bool { return !z.able() })
	if !u.able() || len(foes) < 2 || len(u.friendsNear()) > 0 || u.holdsNerve(u.dice(), "all-alone", "All alone") {
		return
	}
	var crowd physics.Point
	for _, z := range foes {
		crowd = crowd.Add(z.Base.At.Sub(u.Base.At))
		if u.InPlay() {
			z.wound(u, true, z.blows()[0])
		}
	}
	if u.Standing() {
		u.Mark(gamecore.Fleeing, 0)
		u.Note("all-alone", "{model} breaks and runs.")
		u.flee(u.g.Inside(u.Base.At.Toward(u.Base.At.Add(crowd), -3*comfort)))
	}
}

// flee runs 2D6" toward a spot. One who reaches an edge is lost.
func (u unit) flee(toward physics.Point) {
	u.walk(u.wayTo(toward, move.Inches(u.dice().total("fleeing", "Inches fled", 2))))
	if u.Base.At.Dist(u.g.NearestEdge(u.Base.At)) <= physics.Contact {
		u.Mark(0, u.Tokens)
		u.Pose(gamecore.Removed, "fleeing", "{model} is lost in the forest.")
	} else if u.engaged() {
		u.Mark(0, gamecore.Fleeing)
		u.Note("fleeing", "{model} is cornered, and fights on.")
	}
}

// endCharges makes the compulsory moves, which come between the charges and the
// rest. It reports whether there were any.
func (g *game) endCharges() bool {
	if g.Marched {
		return false
	}
	g.Marched = true
	runners := g.Which(living, unit.fleeing)
	for _, u := range runners {
		u.flee(g.NearestEdge(u.Base.At))
	}
	return len(runners) > 0
}

// rally may stop a flight, unless the nearest standing model is an enemy.
func (u unit) rally() {
	nearest := move.Anywhere
	for _, v := range u.g.Which(living, func(v unit) bool { return v.ID != u.ID && v.Standing() }) {
		nearest = min(nearest, u.gapTo(v))
	}
	if !slices.ContainsFunc(u.enemies(nearest-1), unit.Standing) && u.holdsNerve(u.dice(), "fleeing", "Rally") {
		u.Mark(0, gamecore.Fleeing)
		u.ThisTurn.Rallied, u.ThisTurn.Winded = true, true
	}
}

// failsRoutTest makes the optional test of a party that has lost a quarter of its number.
func (g *game) failsRoutTest() bool {
	party, lost := 0, 0
	for _, m := range g.Board.Models {
		if m.Side == living {
			party++
		}
		if m.Side == living && m.Posture == gamecore.Removed {
			lost++
		}
	}
	if !g.Plays(routTests) || 4*lost < party {
		return false
	}
	leaders := g.Which(living, func(u unit) bool { return !u.stunned() })
	if len(leaders) == 0 {
		return true
	}
	best := slices.MaxFunc(leaders, func(a, b unit) int { return a.Hero.Stats.Ld - b.Hero.Stats.Ld })
	return !best.holdsNerve(best.dice(), "rout", "Rout test")
}
