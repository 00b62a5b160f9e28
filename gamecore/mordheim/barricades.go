package mordheim

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

const (
	block  gamecore.Verb = "block"
	breach gamecore.Verb = "breach"
)

// openings lists those within some distance of a model that are barricaded, or are not.
func (u unit) openings(within physics.Length, barricaded bool) (forms []gamecore.Answer) {
	for _, gate := range u.g.Board.Gates {
		if u.Base.Level == 0 && gate.Barricades > 0 == barricaded && !gate.Locked && u.g.Layout.Table.GapTo(u.Base, gate.Piece) <= within {
			forms = append(forms, gamecore.Answer{Piece: gate.Piece})
		}
	}
	return forms
}

// gapIsHeld reports whether a fight between two spots would go through an opening that has one already.
func (g *game) gapIsHeld(a, b physics.Point) bool {
	gaps := func(a, b physics.Point) []physics.Crossing {
		return g.Layout.Table.Crossings(physics.Beeline(a, b), move.OfKind(g.Layout.Table, physics.Door, physics.Window))
	}
	for _, gap := range gaps(a, b) {
		for _, u := range g.Which(living, nil) {
			for _, z := range u.foes() {
				if slices.ContainsFunc(gaps(u.Base.At, z.Base.At), func(c physics.Crossing) bool { return c.Piece == gap.Piece }) {
					return true
				}
			}
		}
	}
	return false
}

func (u unit) mayLabour() gamecore.Refusal {
	switch {
	case !u.able() || u.engaged():
		return "It must be on its feet, and out of combat."
	case u.ThisTurn.Laboured:
		return "It has already tried this turn."
	}
	return ""
}

func blocks(d dice) bool {
	_, done := d.test("the-house", "Blocking the way in", 3)
	return done
}

var blockOrder = order{
	Verb: block, Kind: gamecore.UseOrder, Rule: "the-house", Label: "Block", Help: "Barricade a door or window, on 3+. It cannot be opened again.",
	Forms: func(u unit) []gamecore.Answer { return u.openings(physics.Inch, false) },
	May:   unit.mayLabour,
	Check: func(u unit, a gamecore.Answer) gamecore.Refusal {
		inGap := func(v unit) bool { return u.g.Layout.Table.GapTo(v.Base, a.Piece) == 0 && !bare(u.g).Fits(v.Base) }
		switch {
		case u.g.Board.Gate(a.Piece).Broken:
			return "It has been breached, and nothing is left to block it with."
		case len(u.g.Which(living, inGap))+len(u.g.Which(undead, inGap)) > 0:
			return "Someone is in the gap."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		u.ThisTurn.Laboured = true
		if blocks(u.dice()) {
			u.Emit(gamecore.Event{
				Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: a.Piece, Barricades: 1}, Rule: "the-house",
				Name: u.g.Layout.PieceName(a.Piece), Text: "{model} blocks the {name}.",
			})
		}
	},
	Preview: func(u unit, _ gamecore.Answer, p *gamecore.Preview) {
		p.Odds = []gamecore.Chance{{Label: "blocks it", P: u.chance(blocks)}}
	},
}

// bare is the table with every door shut.
func bare(g *game) *physics.Scene { return &physics.Scene{Table: g.Layout.Table} }

func (u unit) breaks(d dice) bool {
	return d.under("the-house", fmt.Sprintf("Breaking in, under S %d", u.Hero.Stats.S), 1, u.Hero.Stats.S-1)
}

var breachOrder = order{
	Verb: breach, Kind: gamecore.UseOrder, Rule: "the-house", Label: "Break in", Help: "Roll under its Strength to break a barricade, for good.",
	Forms: func(u unit) []gamecore.Answer { return u.openings(berth, true) },
	May:   unit.mayLabour,
	Check: func(u unit, _ gamecore.Answer) gamecore.Refusal {
		if u.Side == living && u.g.sheltered(u.Base.At) {
			return "Only someone who is locked out can break in."
		}
		return ""
	},
	Do: func(u unit, a gamecore.Answer) {
		u.ThisTurn.Laboured = true
		if u.breaks(u.dice()) {
			u.Emit(gamecore.Event{
				Kind: gamecore.GateChanged, Gate: &gamecore.Gate{Piece: a.Piece, Broken: true}, Rule: "the-house",
				Name: u.g.Layout.PieceName(a.Piece), Text: "{model} breaks in at the {name}.",
			})
		}
	},
	Preview: func(u unit, _ gamecore.Answer, p *gamecore.Preview) {
		p.Odds = []gamecore.Chance{{Label: "breaks in", P: u.chance(u.breaks)}}
	},
}
