package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	barricade gamecore.Verb = "barricade"
	unbar     gamecore.Verb = "unbar"

	barricadeDef = 3

	barricadeNeed gamecore.Face = 4
)

// capacity is the most barricade tokens that a gate can take.
func (g *game) capacity(gate *gamecore.Gate) int {
	switch piece := g.Layout.Piece(gate.Piece); {
	case gate.Locked:
		return 0
	case piece.Kind == physics.Door:
		return 3
	case piece.Kind == physics.Window:
		return 2
	}
	return 1
}

func barricadeTest(u unit) test {
	t := newTest(otherRoll, u, gamecore.Term{Rule: "barricades", Text: "Barricade"}, barricadeNeed)
	t.pass, t.fail = "it holds", "nothing sturdy to hand"
	return t
}

func barricadeOrder() order {
	return order{
		verb: barricade, kind: gamecore.UseOrder, rule: "barricades", actions: 1,
		help:  "One action: on 4+, add a barricade token. Zombies must break every token before they get through.",
		offer: offerAtGates("Barricade", func(g *game, u unit, gate *gamecore.Gate) bool { return !u.Undead && g.capacity(gate) > 0 }),
		check: checkAtGate((*game).mayBarricade),
		do: func(g *game, u unit, a gamecore.Answer) {
			if t := barricadeTest(u); g.roll(&t).passed() {
				g.fortify(u, a.Piece)
			}
		},
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			return g.previewTest("Barricade the "+g.Layout.PieceName(a.Piece), "It holds", barricadeTest(u))
		},
	}
}

func (g *game) mayBarricade(u unit, gate *gamecore.Gate) gamecore.Refusal {
	switch {
	case u.Undead || u.Has(animal):
		return "It cannot build barricades."
	case g.Layout.Piece(gate.Piece).Kind != physics.Obstacle && !g.indoors(u):
		return "Doors and windows are barricaded from inside."
	}
	return g.hasRoom(gate)
}

// hasRoom says why a gate cannot take another token.
func (g *game) hasRoom(gate *gamecore.Gate) gamecore.Refusal {
	if gate.Barricades >= g.capacity(gate) {
		return gamecore.Refusal(fmt.Sprintf("The %s cannot take any more barricades.", g.gateName(gate)))
	}
	return g.isClear(gate)
}

func (g *game) indoors(u unit) bool { return g.buildingOf(u) != 0 }

// buildingOf returns the building that a model is inside, if any.
func (g *game) buildingOf(u unit) physics.PieceID {
	if u.Base.Level > 0 {
		return 0
	}
	return g.Layout.Table.In(u.Base.At, physics.Building)
}

func (g *game) fortify(u unit, piece physics.PieceID) {
	gate := *g.Board.Gate(piece)
	gate.Barricades++
	gate.Open = false
	g.setGate(u, gate, "barricades", "{model} barricades the {name}.")
}

func unbarOrder() order {
	return order{
		verb: unbar, kind: gamecore.UseOrder, rule: "barricades", actions: 1,
		help:  "One action: take away a barricade token. Barricades stop survivors too.",
		offer: offerAtGates("Unbar", func(_ *game, u unit, gate *gamecore.Gate) bool { return !u.Undead && gate.Barricades > 0 }),
		check: checkAtGate(func(_ *game, u unit, gate *gamecore.Gate) gamecore.Refusal {
			switch {
			case u.Undead || u.Has(animal):
				return "It cannot take barricades apart."
			case gate.Barricades == 0:
				return "There is no barricade there."
			}
			return ""
		}),
		do: func(g *game, u unit, a gamecore.Answer) {
			gate := *g.Board.Gate(a.Piece)
			gate.Barricades--
			g.setGate(u, gate, "barricades", "{model} clears a barricade from the {name}.")
		},
	}
}
