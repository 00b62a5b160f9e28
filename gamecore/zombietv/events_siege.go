package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	breakingIn gamecore.RuleID = "theyre-breaking-in"
	reachIn    gamecore.Verb   = "reach-in"

	breakIns = 3
	// graspReach is how close to a door or window a survivor can be grabbed through it.
	graspReach = 2 * physics.Inch
)

// shelterGates lists the doors and windows, with room for a barricade, of the
// buildings that survivors are in.
func (g *game) shelterGates() (options []gamecore.Option) {
	table := g.layout.Table
	for i := range g.Table.Gates {
		gate := &g.Table.Gates[i]
		piece := g.layout.Piece(gate.Piece)
		middle := piece.Points[0].Toward(piece.Points[1], piece.Points[0].Dist(piece.Points[1])/2)
		for u := range g.inPlay(survivors) {
			building := table.In(u.Base.At, physics.Building)
			if piece.Kind == physics.Obstacle || !g.indoors(u) || table.GapTo(physics.Base{At: middle, Radius: piece.Thickness}, building) > 0 || g.hasRoom(gate) != "" {
				continue
			}
			side := bearingOf(middle.Sub(physics.Polygon(g.layout.Piece(building).Points).Centre()))
			options = append(options, gamecore.Option{
				Answer: gamecore.Answer{Verb: assign, Piece: gate.Piece}, Rule: "barricades",
				Label: fmt.Sprintf("The %v %s (%d of %d)", side, piece.Kind, gate.Barricades, g.capacity(gate)),
			})
			break
		}
	}
	slices.SortStableFunc(options, func(a, b gamecore.Option) int { return g.sturdiness(a.Piece) - g.sturdiness(b.Piece) })
	return options
}

// sturdiness is the number of things that must be broken to get through a gate.
func (g *game) sturdiness(piece physics.PieceID) int {
	gate := g.Table.Gate(piece)
	if gate.Broken || gate.Open || g.layout.Piece(piece).Kind == physics.Obstacle {
		return gate.Barricades
	}
	return gate.Barricades + 1
}

func needsShelter(g *game) gamecore.Refusal {
	if len(g.shelterGates()) == 0 {
		return "No survivor is in a building with anything left to barricade."
	}
	return ""
}

func (g *game) manTheBarricades(gamecore.Answer) {
	builders := g.which(survivors, g.indoors)
	for i, id := range builders {
		q := gamecore.Question{ID: askEvent, Prompt: fmt.Sprintf("Man the Barricades! Place token %d of %d.", i+1, len(builders))}
		q.Options = append(g.shelterGates(), option(decline, "No more"))
		a := g.choose(survivors, q)
		if a.Verb == decline {
			return
		}
		g.fortify(g.unit(id), a.Piece)
	}
}

// inGrasp reports whether a zombie is at a door, window or barricade that
// shelters a survivor close behind it.
func (g *game) inGrasp(z, prey unit) bool {
	barred := g.currentWays().barred[zombies]
	return z.Undead && prey.Base.Level == 0 && !g.touching(z, prey) && slices.ContainsFunc(g.Table.Gates, func(gate gamecore.Gate) bool {
		if !g.nearGate(prey.Base, &gate, graspReach) || !barred.Has(gate.Piece) || !g.atGate(z, &gate) || g.layout.Table.GapTo(prey.Base, gate.Piece) > graspReach {
			return false
		}
		line := g.layout.Piece(gate.Piece).Points
		along := line[len(line)-1].Sub(line[0])
		leftOf := func(p physics.Point) bool {
			p = p.Sub(line[0])
			return int64(along.X)*int64(p.Y) < int64(along.Y)*int64(p.X)
		}
		return leftOf(z.Base.At) != leftOf(prey.Base.At)
	})
}

func needsSiege(g *game) gamecore.Refusal {
	for prey := range g.inPlay(survivors) {
		for z := range g.inPlay(zombies) {
			if physics.Within(z.Base, prey.Base, 3*graspReach) && z.able() && g.inGrasp(z, prey) {
				return ""
			}
		}
	}
	return "No zombie is at a door, window or barricade with a survivor within 2\" behind it."
}

// reachInOrder is the attack that They're Breaking In! allows.
func reachInOrder() order {
	swingAt := func(u unit, a gamecore.Answer) swing { return swing{by: u.ID, at: a.Target, ground: breachSwing} }
	return order{
		verb: reachIn, rule: breakingIn, outside: true, hostile: true,
		help: "Free: attack through the door, window or barricade, as over an obstacle.",
		offer: func(g *game, u unit, o *offers) {
			for prey := range g.inPlay(survivors) {
				if g.CardsThisTurn.BreakIns > 0 && g.inGrasp(u, prey) {
					o.add("Reach through", gamecore.Answer{Target: prey.ID})
				}
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			switch {
			case g.CardsThisTurn.BreakIns == 0 || u.ThisTurn.ReachedIn || !u.able():
				return "It cannot reach through again."
			case a.Target == 0 || !g.unit(a.Target).InPlay() || g.unit(a.Target).Side == u.Side || !g.inGrasp(u, g.unit(a.Target)):
				return "That is not a survivor within its grasp."
			}
			return ""
		},
		do: func(g *game, u unit, a gamecore.Answer) {
			g.CardsThisTurn.BreakIns--
			u.ThisTurn.ReachedIn = true
			g.fight(swingAt(u, a))
		},
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			return g.previewSwing(u, g.swingOption(swingAt(u, a)).Answer)
		},
	}
}
