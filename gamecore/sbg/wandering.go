package sbg

import (
	"fmt"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// groupGap is the widest gap in a group.
const groupGap = 2 * physics.Inch

// groups splits some zombies into chains.
func groups(zombies []unit) (chains [][]unit) {
	for len(zombies) > 0 {
		chain, rest := []unit{zombies[0]}, zombies[1:]
		for i := 0; i < len(chain); i++ {
			rest = slices.DeleteFunc(rest, func(z unit) bool {
				linked := physics.Within(chain[i].Base, z.Base, groupGap)
				if linked {
					chain = append(chain, z)
				}
				return linked
			})
		}
		chains = append(chains, chain)
		zombies = rest
	}
	return chains
}

var compass = [...]string{"east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"}

// wander rolls one die for both how many of a group move and how far, and another for the way.
func wander(group []unit) {
	leader := group[0]
	roll := tabletop.D6("wandering", "A group of "+strconv.Itoa(len(group))+" wanders", 0)
	n, way := leader.Throw().Fall(&roll, 1), int(leader.g.Step.Roll(gamecore.D8))-1
	roll.Outcome = fmt.Sprintf(`%d of them, %d" %s`, min(n, len(group)), n, compass[way])
	leader.g.Dice(dead).Report(roll)
	bearing := physics.Bearing(45 * way)
	horizon := leader.Base.At.Add(bearing)
	for _, z := range move.Ranked(group, func(z unit) physics.Length { return z.Base.At.Dist(horizon) })[:min(n, len(group))] {
		z.ThisTurn.Left = move.Inches(n)
		z.travel(z.wayTo(z.Base.At.Toward(z.Base.At.Add(bearing), z.ThisTurn.Left)))
	}
}
