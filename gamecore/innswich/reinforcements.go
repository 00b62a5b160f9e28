package innswich

import (
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/maps"
	"deadair/physics"
)

const mostZombies = 32

// vacancies is how many of n more zombies the table has room for.
func (g *game) vacancies(n int) int {
	if g.plays(endlessHorde) {
		return n
	}
	return max(min(n, mostZombies-len(g.which(dead, func(z unit) bool { return z.Profile == zombie }))), 0)
}

func zombies(n int) string { return words.Count(n, "zombie") }

// reinforce begins the zombies' turn.
func (g *game) reinforce() {
	g.enter(placeStage)
	if g.vacancies(1) == 0 {
		return
	}
	g.announce(firstZombies, "Reinforcements")
	dice, outcome := g.dice(firstZombies), func(n int) string { return zombies(g.vacancies(n)) }
	var n int
	if stage := (g.Table.Turn - 1) / 2; stage == 0 {
		n = dice.D3("reinforcements", "Reinforcements, D3", outcome)
	} else {
		roll := rulebook.D6("reinforcements", "Reinforcements", 0)
		if stage > 1 {
			roll.Modifiers = []gamecore.Modifier{rulebook.Modifier("reinforcements", "the hour", min(stage-1, 2))}
		}
		n = dice.Total(roll, 1, outcome)
	}
	from := func(face int) entrance { return min(edgeEntrance+entrance(face-1), fountainEntrance) }
	for range g.vacancies(n) {
		g.bringOn(g.deal(), maps.Member{Profile: zombie}, from(dice.Total(rulebook.D6("reinforcements", "Where from", 0), 1, func(face int) string {
			if from(face) == fountainEntrance {
				return "the fountain"
			}
			return "the " + edge(face-1).String() + " edge"
		})))
	}
}

// deal names the side whose turn it is to get a new zombie.
func (g *game) deal() gamecore.Side {
	players := g.players(dead)
	g.Dealt++
	return players[(g.Dealt-1)%len(players)]
}

// summon sets one of the dead down by a soldier, on the free spot nearest to another that will do.
func (u unit) summon(profile maps.ProfileID, near physics.Point, ok func(physics.Point) bool) {
	if at, found := u.g.crowd(0).FreeSpot(rulebook.BaseAt(u.g.inside(near)), ok); found {
		u.g.add(u.g.deal(), maps.Member{Profile: profile}, at, u.Base.At.Sub(at))
	}
}

// leave takes a model off the table. A player who has no soldier left takes a fair share of the zombies.
func (u unit) leave(as gamecore.Posture, rule gamecore.RuleID, text string) {
	g := u.g
	u.Pose(as, rule, text)
	if u.Risen || len(g.of(u.Side, living)) > 0 || len(g.which(living, nil)) == 0 {
		return
	}
	players := g.players(dead)
	share := len(g.which(dead, nil)) / len(players)
	for range share {
		richest := slices.MaxFunc(players, func(a, b gamecore.Side) int { return len(g.of(a, dead)) - len(g.of(b, dead)) })
		theirs := g.of(richest, dead)
		// They are taken from all through the list, so that they are neither all near nor all far.
		theirs[len(g.of(u.Side, dead))*len(theirs)/share].Alter(func(m *gamecore.Model) { m.Side = u.Side })
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Noted, Side: u.Side, Rule: "changing-sides", Name: g.sides[u.Side].Name, Text: "The {name} take over " + zombies(share) + "."})
}
