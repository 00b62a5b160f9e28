package gamecore

import (
	"slices"

	"deadair/physics"
)

// Send has the Packs of an answer follow their orders at once. They keep them afterwards.
const Send Verb = "send"

// Pack is some of the dead, or a squad of soldiers, that a person commands as one. Packs are no part of the rules, and
// no other side is shown them. They reach the rules only in an answer.
type Pack struct {
	Side Side `json:"side"`
	// Letter names it, for as long as it lasts.
	Letter string    `json:"letter"`
	Models []ModelID `json:"models"`
	// Aim is its standing order. With none, the dead go for the nearest of the living, and soldiers wait.
	Aim Aim `json:"aim,omitzero"`
}

// Aim is what a pack is sent at: an enemy, or else a door or window, or else a spot.
type Aim struct {
	Target ModelID         `json:"target,omitempty"`
	Piece  physics.PieceID `json:"piece,omitempty"`
	At     physics.Point   `json:"at,omitzero"`
}

// HasOrder reports whether the pack has been sent at something.
func (p *Pack) HasOrder() bool { return p.Aim != Aim{} }

// Stands reports whether what an aim names is still there to go for.
func (a Aim) Stands(b *Board) bool {
	switch {
	case a.Target != 0:
		return b.Has(a.Target) && b.Model(a.Target).InPlay()
	case a.Piece != 0:
		return slices.ContainsFunc(b.Gates, func(g Gate) bool { return g.Piece == a.Piece }) && !slices.Contains(b.Cleared, a.Piece)
	}
	return a != Aim{}
}

// Spot returns where an aim that stands is.
func (a Aim) Spot(b *Board, table *physics.Table) physics.Point {
	switch {
	case a.Target != 0:
		return b.Model(a.Target).Base.At
	case a.Piece != 0:
		return physics.Polygon(table.Piece(a.Piece).Points).Centre()
	}
	return table.Inside(physics.StandardBase(a.At))
}

// PackRank is a model's standing among its side's packs.
type PackRank uint8

// The ranks. One above Follower starts as a pack of its own.
const (
	Packless PackRank = iota // given its orders alone, or moved by the rules
	Follower
	Special
	Leader
)

// Packs returns a side's packs as they were last mustered. They must not be changed.
func (g *Game) Packs(side Side) []Pack {
	return slices.DeleteFunc(slices.Clone(g.packs), func(p Pack) bool { return p.Side != side })
}

// Assign makes a pack of some models, with an order that it follows from the next advance on.
// They leave the packs that they were in. If they are all of one pack, it keeps its letter.
func (g *Game) Assign(p Pack) {
	p.Models = slices.Clone(p.Models)
	p.Letter = ""
	var packs []Pack
	for _, old := range g.packs {
		old.Models = slices.DeleteFunc(slices.Clone(old.Models), func(id ModelID) bool { return slices.Contains(p.Models, id) })
		if len(old.Models) > 0 {
			packs = append(packs, old)
		} else if p.Letter == "" {
			p.Letter = old.Letter
		}
	}
	g.packs = lettered(append(packs, p))
}

// withPacks keeps the orders that an answer gives to packs, and adds those that stand to an advance.
func (g *Game) withPacks(a Answer) Answer {
	side := g.setup.Seats[g.question.Seat].Side
	switch {
	case a.Verb == Send:
		for _, p := range a.Packs {
			p.Side = side
			g.Assign(p)
		}
	case a.Verb == g.question.Advance && a.Packs == nil:
		for _, p := range g.packs {
			if p.Side == side && p.HasOrder() {
				a.Packs = append(a.Packs, p)
			}
		}
	}
	return a
}

// Favour amends the suggested answer to the present pick, so that it serves the orders of the asked side's packs.
func (g *Game) Favour(suggested []ModelID) []ModelID {
	packs := slices.DeleteFunc(g.Packs(g.setup.Seats[g.question.Seat].Side), func(p Pack) bool { return !p.Aim.Stands(g.Board()) })
	if len(packs) == 0 {
		return suggested
	}
	return g.now.Favour(g.question, suggested, packs)
}
