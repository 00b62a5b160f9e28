package zombietv

import (
	"strconv"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	smash gamecore.Verb = "smash"

	doorDef, windowDef = 3, 2
	// crowdAtGate is the most zombies that can attack one gate in a turn.
	crowdAtGate = 3
)

// smashOrder is a zombie's attack on a barricade, or on the door or window behind it.
func smashOrder() order {
	return order{
		verb: smash, kind: gamecore.FightOrder, rule: "barricades", actions: 1,
		help: "One action: hit automatically, and roll to break one barricade token, or else the door or window itself.",
		offer: offerAtGates("Smash", func(g *game, u unit, gate *gamecore.Gate) bool {
			return u.Undead && g.currentWays().barred[zombies].Has(gate.Piece)
		}),
		check: checkAtGate((*game).maySmash),
		do: func(g *game, u unit, a gamecore.Answer) {
			at := g.Layout.Table.Nearest(u.Base.At, a.Piece)
			g.face(u, at)
			g.Emit(gamecore.Event{Kind: gamecore.Struck, Model: u.ID, At: at, Weapon: u.Attacks[0].Look()})
			g.smash(u, a.Piece)
		},
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			return gamecore.Preview{
				Title: "Smash the " + g.gateName(g.Board.Gate(a.Piece)),
				Rolls: []gamecore.Roll{g.smashTest(u, g.Board.Gate(a.Piece)).Roll},
				Odds: []gamecore.Chance{{Label: "Something breaks", P: g.chanceThat(u.ID, func(trial *game) bool {
					trial.smash(trial.Unit(u.ID), a.Piece)
					return *trial.Board.Gate(a.Piece) != *g.Board.Gate(a.Piece)
				})}},
			}
		},
	}
}

func (g *game) maySmash(u unit, gate *gamecore.Gate) gamecore.Refusal {
	switch {
	case !u.Undead || !g.currentWays().barred[zombies].Has(gate.Piece):
		return "There is nothing there for it to break."
	case g.count(zombies, func(v unit) bool { return v.ID != u.ID && v.ThisTurn.Battered == gate.Piece }) >= crowdAtGate:
		return "Only three zombies can attack it in a turn."
	}
	return ""
}

func (g *game) smashTest(u unit, gate *gamecore.Gate) test {
	what := "barricade"
	def := barricadeDef
	if gate.Barricades == 0 {
		what = g.gateKind(gate)
		def = doorDef
		if g.Layout.Piece(gate.Piece).Kind == physics.Window {
			def = windowDef
		}
	}
	str := u.Attacks[0].Strength(u.strength())
	need, _ := woundTargets(str, def) // no Strength is so low that these need two rolls
	t := newTest(woundRoll, u, gamecore.Term{Rule: "barricades", Text: "Break the " + what + " (Str " + strconv.Itoa(str) + " against Def " + strconv.Itoa(def) + ")"}, need)
	t.pass, t.fail = "it splinters", "it holds"
	return t
}

func (g *game) smash(u unit, piece physics.PieceID) {
	u.ThisTurn.Battered = piece
	for range u.Attacks[0].Dice {
		gate := *g.Board.Gate(piece)
		if !g.currentWays().barred[zombies].Has(piece) {
			return
		}
		if t := g.smashTest(u, &gate); !g.roll(&t).passed() {
			continue
		}
		if gate.Barricades > 0 {
			gate.Barricades--
			g.setGate(u, gate, "barricades", "{model} tears a barricade from the {name}.")
		} else {
			gate.Broken, gate.Bolted = true, false
			g.setGate(u, gate, "doors", "{model} breaks the {name}.")
		}
	}
}
