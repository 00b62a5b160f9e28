package zombietv

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

const (
	useDoor gamecore.Verb = "door"
	// armsLength is how close a survivor must be to work on a door or window.
	armsLength = physics.Inch / 2
)

func isGate(piece *maps.Terrain) bool {
	return piece.Kind == physics.Door || piece.Kind == physics.Window || piece.Fortifiable
}

// gateSite is where a gate lies.
type gateSite struct {
	// All of it is within span of middle.
	middle physics.Point
	span   physics.Length
	// building is the one whose outer wall it is in, if any.
	building physics.PieceID
}

func surveyGates(layout *maps.Layout) []gateSite {
	sites := make([]gateSite, len(layout.Pieces)+1)
	for i := range layout.Pieces {
		piece := &layout.Pieces[i]
		site := &sites[i+1]
		if !isGate(piece) {
			continue
		}
		lo, hi := physics.Polygon(piece.Points).Bounds()
		site.middle = lo.Toward(hi, lo.Dist(hi)/2)
		site.span = lo.Dist(hi)/2 + piece.Thickness
		along := piece.Points[1].Sub(piece.Points[0])
		aside := site.middle.Add(physics.Point{X: along.Y, Y: -along.X})
		left := layout.Table.In(site.middle.Toward(aside, armsLength), physics.Building)
		right := layout.Table.In(site.middle.Toward(aside, -armsLength), physics.Building)
		if piece.Kind != physics.Obstacle && left != right {
			site.building = max(left, right)
		}
	}
	return sites
}

// nearGate is a quick test that must pass if a base is within reach of a gate.
func (g *game) nearGate(b physics.Base, gate *gamecore.Gate, reach physics.Length) bool {
	site := &g.gateSites[gate.Piece]
	return physics.Within(b, physics.Base{At: site.middle, Radius: site.span}, reach)
}

// hangGates puts every door, window and section of fence on the board.
func (g *game) hangGates() {
	for i, piece := range g.Layout.Pieces {
		if isGate(&piece) {
			g.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: physics.PieceID(i + 1), Locked: piece.Locked}})
		}
	}
}

func (g *game) setGate(by unit, gate gamecore.Gate, rule gamecore.RuleID, text string) {
	g.Emit(gamecore.Event{Kind: gamecore.GateChanged, Model: by.ID, Gate: &gate, Name: g.gateName(&gate), Rule: rule, Text: text})
}

func (g *game) gateName(gate *gamecore.Gate) string { return g.Layout.PieceName(gate.Piece) }

func (g *game) gateKind(gate *gamecore.Gate) string {
	if kind := g.Layout.Piece(gate.Piece).Kind; kind != physics.Obstacle {
		return string(kind)
	}
	return "fence"
}

// atGate reports whether a model can work on a gate. Zombies must touch it.
func (g *game) atGate(u unit, gate *gamecore.Gate) bool {
	reach := armsLength
	if u.Undead {
		reach = physics.Contact
	}
	return u.Base.Level == 0 && g.nearGate(u.Base, gate, reach) && g.Layout.Table.GapTo(u.Base, gate.Piece) <= reach
}

// offerAtGates offers an order on each gate at hand that it suits.
func offerAtGates(label string, suits func(*game, unit, *gamecore.Gate) bool) func(*game, unit, *offers) {
	return func(g *game, u unit, o *offers) {
		for i := range g.Board.Gates {
			if gate := &g.Board.Gates[i]; suits(g, u, gate) && g.atGate(u, gate) {
				o.add(label, gamecore.Answer{Piece: gate.Piece})
			}
		}
	}
}

// checkAtGate checks what every order on a gate needs, and then its own conditions.
func checkAtGate(check func(*game, unit, *gamecore.Gate) gamecore.Refusal) func(*game, unit, gamecore.Answer) gamecore.Refusal {
	return func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
		switch gate := g.Board.Gate(a.Piece); {
		case gate == nil || !g.atGate(u, gate):
			return "It must be next to the door, window or fence."
		case g.Locked().Has(a.Piece):
			return "It is locked fast, and cannot be forced."
		default:
			return check(g, u, gate)
		}
	}
}

// offerGateApproaches lets a click on a nearby door or window walk up to it.
func (g *game) offerGateApproaches(u unit, o *offers) {
	for i := range g.Board.Gates {
		gate := &g.Board.Gates[i]
		useful := g.capacity(gate) > 0 && (!u.Undead || g.currentWays().barred[zombies].Has(gate.Piece))
		if useful && !g.atGate(u, gate) && g.Layout.Table.GapTo(u.Base, gate.Piece) <= g.allowance(u) {
			o.add("Go to", gamecore.Answer{Piece: gate.Piece})
		}
	}
}

// isClear says why a gate cannot be closed: someone stands in it.
func (g *game) isClear(gate *gamecore.Gate) gamecore.Refusal {
	for i := range g.Board.Models {
		if m := &g.Board.Models[i]; m.InPlay() && m.Base.Level == 0 && g.nearGate(m.Base, gate, 0) && !g.fitsBeside(m.Base, gate) {
			return gamecore.Refusal(m.Name + " is in the doorway.")
		}
	}
	return ""
}

// fitsBeside reports whether a base would still fit with a gate shut.
func (g *game) fitsBeside(b physics.Base, gate *gamecore.Gate) bool {
	shut := physics.Scene{Table: g.Layout.Table, Open: g.currentWays().open.Clone()}
	shut.Open.Remove(gate.Piece)
	return shut.Fits(b)
}

// doorOrder leaves a door open, or shuts it. Survivors need neither to pass through.
func doorOrder() order {
	offer := func(open bool, label string) func(*game, unit, *offers) {
		return offerAtGates(label, func(g *game, u unit, gate *gamecore.Gate) bool {
			return !u.Undead && g.Layout.Piece(gate.Piece).Kind == physics.Door && !gate.Broken && gate.Open == open
		})
	}
	return order{
		verb: useDoor, kind: gamecore.UseOrder, rule: "doors",
		help: "Free. An open door can be seen through, and zombies can walk in.",
		offer: func(g *game, u unit, o *offers) {
			offer(false, "Open door")(g, u, o)
			offer(true, "Shut door")(g, u, o)
		},
		check: checkAtGate(func(g *game, u unit, gate *gamecore.Gate) gamecore.Refusal {
			if u.Undead {
				return "Zombies can only break a door."
			}
			return g.maySwing(gate)
		}),
		do: func(g *game, u unit, a gamecore.Answer) { g.swingDoor(u, a.Piece) },
	}
}

func (g *game) maySwing(gate *gamecore.Gate) gamecore.Refusal {
	switch {
	case g.Layout.Piece(gate.Piece).Kind != physics.Door || gate.Broken:
		return "That is not a working door."
	case gate.Barricades > 0:
		return "The door is barricaded."
	case gate.Bolted:
		return "The door is locked."
	}
	return g.isClear(gate)
}

func (g *game) swingDoor(u unit, piece physics.PieceID) {
	gate := *g.Board.Gate(piece)
	gate.Open = !gate.Open
	text := "{model} shuts the {name}."
	if gate.Open {
		text = "{model} opens the {name}."
	}
	g.setGate(u, gate, "doors", text)
}

func (g *game) mayTurnLock(gate *gamecore.Gate) gamecore.Refusal {
	switch {
	case g.Layout.Piece(gate.Piece).Kind != physics.Door || gate.Broken:
		return "That is not a working door."
	case gate.Open:
		return "The door must be shut first."
	}
	return g.isClear(gate)
}

func (g *game) turnLock(u unit, piece physics.PieceID) {
	gate := *g.Board.Gate(piece)
	gate.Bolted = !gate.Bolted
	text := "{model} unlocks the {name}."
	if gate.Bolted {
		text = "{model} locks the {name}."
	}
	g.setGate(u, gate, "doors", text)
}
