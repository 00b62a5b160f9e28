package innswich

import (
	"slices"

	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const mostZombies = 32

// vacancies is how many of n more zombies the table has room for.
func (g *game) vacancies(n int) int {
	if g.Plays(endlessHorde) {
		return n
	}
	return max(min(n, mostZombies-len(g.which(dead, func(z unit) bool { return !g.book().Profile(z.Profile).Rare }))), 0)
}

func zombies(n int) string { return words.Count(n, "zombie") }

// reinforce begins the zombies' turn.
func (g *game) reinforce() {
	g.enter(stumbleStage)
	if g.vacancies(1) == 0 {
		return
	}
	g.Announce(firstZombies, "Reinforcements")
	dice := g.Dice(firstZombies)
	var n int
	outcome := func(rolled int) string {
		n = g.vacancies(g.Scenario.Allow(firstZombies, zombie, rolled))
		return zombies(n)
	}
	if stage := (g.Board.Turn - 1) / 2; stage == 0 {
		dice.D3("reinforcements", "Reinforcements, D3", outcome)
	} else {
		roll := tabletop.D6("reinforcements", "Reinforcements", 0)
		if stage > 1 {
			roll.Modifiers = []gamecore.Modifier{tabletop.Modifier("reinforcements", "the hour", min(stage-1, 2))}
		}
		dice.Total(roll, 1, outcome)
	}
	var arrivals []scenario.Arrival
	for range n {
		side := g.deal()
		ground := wayIn(dice.Total(tabletop.D6("reinforcements", "Where from", 0), 1, func(face int) string {
			if wayIn(face) == atFountain {
				return "the fountain"
			}
			return "the " + string(wayIn(face)) + " edge"
		}))
		arrivals = append(arrivals, scenario.Arrival{Model: g.AddModel(side, maps.Member{Profile: zombie}), Ground: ground, Clear: zone + 1})
	}
	g.Scenario.Arrive(arrivals)
}

// wayIn is where a die brings a new zombie on.
func wayIn(face int) scenario.GroundID {
	if face > len(atEdge) {
		return atFountain
	}
	return atEdge[face-1]
}

// deal names the side whose turn it is to get a new zombie.
func (g *game) deal() gamecore.Side {
	players := g.players(dead)
	g.Dealt++
	return players[(g.Dealt-1)%len(players)]
}

// summon sets one of the dead down by a soldier, on the free spot nearest to another that will do.
func (u unit) summon(profile maps.ProfileID, near physics.Point, ok func(physics.Point) bool) {
	at, found := u.g.Crowd(0, nil).FreeSpot(physics.StandardBase(u.g.Inside(near)), ok)
	if found {
		facing := u.Base.At.Sub(at)
		u.g.Emit(gamecore.Event{Kind: gamecore.Placed, Model: u.g.AddModel(u.g.deal(), maps.Member{Profile: profile}), At: at, Facing: facing})
	}
}

// TakeOff implements [scenario.Host]. A player who has no soldier left takes a fair share of the zombies.
func (g *game) TakeOff(id gamecore.ModelID, as gamecore.Posture, rule gamecore.RuleID, text string) {
	u := g.Unit(id)
	u.Pose(as, rule, text)
	if as == gamecore.Escaped {
		g.Escaped = append(g.Escaped, id)
	}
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
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Side: u.Side, Rule: "changing-sides", Name: g.Sides[u.Side].Name, Text: "The {name} take over " + zombies(share) + "."})
}
