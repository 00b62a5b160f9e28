package zombietv

import (
	"fmt"
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

const (
	breakingIn gamecore.RuleID = "theyre-breaking-in"
	reachIn    gamecore.Verb   = "reach-in"

	breakIns = 3
	// graspReach is how close to a door or window a survivor can be grabbed through it.
	graspReach = 2 * physics.Inch
)

// canFortify reports whether a gate has room for another barricade token.
func (g *game) canFortify(gate gamecore.Gate) bool { return g.hasRoom(&gate) == "" }

// barricadeOptions offers every gate that has room. Those of the buildings that
// survivors are in come first, and among them the weakest.
func (g *game) barricadeOptions() (options []gamecore.Option) {
	for _, gate := range g.Board.Gates {
		if g.canFortify(gate) {
			options = append(options, gamecore.Option{
				Answer: gamecore.Answer{Verb: assign, Piece: gate.Piece}, Rule: "barricades", Label: "Barricade a " + g.gateKind(&gate),
			})
		}
	}
	rank := func(piece physics.PieceID) int {
		const elsewhere = 100
		building := g.gateSites[piece].building
		if building == 0 || g.count(survivors, func(u unit) bool { return g.buildingOf(u) == building }) == 0 {
			return elsewhere + g.sturdiness(piece)
		}
		return g.sturdiness(piece)
	}
	return move.Ranked(options, func(o gamecore.Option) int { return rank(o.Piece) })
}

// sturdiness is the number of things that must be broken to get through a gate.
func (g *game) sturdiness(piece physics.PieceID) int {
	gate := g.Board.Gate(piece)
	if gate.Broken || gate.Open || g.Layout.Piece(piece).Kind == physics.Obstacle {
		return gate.Barricades
	}
	return gate.Barricades + 1
}

func needsShelter(g *game) gamecore.Refusal {
	switch {
	case g.count(survivors, g.indoors) == 0:
		return "No survivor is in a building."
	case !slices.ContainsFunc(g.Board.Gates, g.canFortify):
		return "Nothing has room for another barricade."
	}
	return ""
}

func (g *game) manTheBarricades(gamecore.Answer) {
	builders := g.which(survivors, g.indoors)
	for i, id := range builders {
		q := gamecore.Question{ID: askEvent, Prompt: fmt.Sprintf("Man the Barricades! Place token %d of %d on any door, window or fence.", i+1, len(builders))}
		q.Options = append(g.barricadeOptions(), option(gamecore.Decline, "No more"))
		a := g.Ask(survivors, q)
		if a.Verb == gamecore.Decline {
			return
		}
		g.fortify(g.Unit(id), a.Piece)
	}
}

// inGrasp reports whether a zombie is at a door, window or barricade that
// shelters a survivor close behind it.
func (g *game) inGrasp(z, prey unit) bool {
	for gate := range g.gatesBefore(prey) {
		if g.reachesThrough(z, prey, gate) {
			return true
		}
	}
	return false
}

// inDoorway reports whether a zombie reaches a survivor through a door, which
// unlike a window or a fence is no obstacle.
func (g *game) inDoorway(z, prey unit) bool {
	for gate := range g.gatesBefore(prey) {
		if g.Layout.Piece(gate.Piece).Kind == physics.Door && g.reachesThrough(z, prey, gate) {
			return true
		}
	}
	return false
}

// gatesBefore yields the barred gates that a survivor could be grabbed through.
func (g *game) gatesBefore(prey unit) iter.Seq[*gamecore.Gate] {
	return func(yield func(*gamecore.Gate) bool) {
		barred := g.currentWays().barred[zombies]
		for i := range g.Board.Gates {
			gate := &g.Board.Gates[i]
			if prey.Base.Level == 0 && barred.Has(gate.Piece) && g.nearGate(prey.Base, gate, graspReach) && g.Layout.Table.GapTo(prey.Base, gate.Piece) <= graspReach && !yield(gate) {
				return
			}
		}
	}
}

func (g *game) reachesThrough(z, prey unit, gate *gamecore.Gate) bool {
	if !z.Undead || !g.atGate(z, gate) || g.touching(z, prey) {
		return false
	}
	line := g.Layout.Piece(gate.Piece).Points
	along := line[len(line)-1].Sub(line[0])
	leftOf := func(p physics.Point) bool {
		p = p.Sub(line[0])
		return int64(along.X)*int64(p.Y) < int64(along.Y)*int64(p.X)
	}
	return leftOf(z.Base.At) != leftOf(prey.Base.At)
}

// grasps yields each able zombie with a survivor that it could reach through to.
func (g *game) grasps() iter.Seq2[unit, unit] {
	return func(yield func(z, prey unit) bool) {
		for _, e := range g.exposures() {
			gate, site := g.Board.Gate(e.gate), &g.gateSites[e.gate]
			ring := physics.Base{At: site.middle, Radius: site.span}
			// This is asked before every order, and nearly every zombie fails the first test.
			for i := range g.Board.Models {
				if m := &g.Board.Models[i]; physics.Within(m.Base, ring, physics.Contact) && m.Side == zombies {
					if z, prey := g.Unit(m.ID), g.Unit(e.prey); z.able() && g.reachesThrough(z, prey, gate) && !yield(z, prey) {
						return
					}
				}
			}
		}
	}
}

// exposure is a survivor, and a gate that it could be grabbed through.
type exposure struct {
	prey gamecore.ModelID
	gate physics.PieceID
}

func (g *game) exposures() []exposure {
	if g.exposed == nil {
		g.exposed = []exposure{}
		for prey := range g.inPlay(survivors) {
			for gate := range g.gatesBefore(prey) {
				g.exposed = append(g.exposed, exposure{prey.ID, gate.Piece})
			}
		}
	}
	return g.exposed
}

func needsSiege(g *game) gamecore.Refusal {
	for range g.grasps() {
		return ""
	}
	return "No zombie is at a door, window or barricade with a survivor within 2\" behind it."
}

// reachInOrder is the attack that They're Breaking In! allows.
func reachInOrder() order {
	swingAt := func(u unit, a gamecore.Answer) swing { return swing{by: u.ID, at: a.Target, ground: breachSwing} }
	return order{
		verb: reachIn, kind: gamecore.FightOrder, rule: breakingIn, outside: true, anyTime: true, hostile: true,
		help: "Free: attack through the door, window or fence, ignoring its barricades.",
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
			case a.Target == 0 || !g.Unit(a.Target).InPlay() || g.Unit(a.Target).Side == u.Side || !g.inGrasp(u, g.Unit(a.Target)):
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
