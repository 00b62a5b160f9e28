package gamecore

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// Side indexes a ruleset's [Ruleset.Sides].
type Side uint8

// Board is everything that an onlooker can see of a game.
type Board struct {
	Turn int `json:"turn"`
	// Phase is the part of the turn, in words, and Acting the side it belongs to.
	Phase  string  `json:"phase"`
	Acting Side    `json:"acting"`
	Night  bool    `json:"night,omitempty"`
	Models []Model `json:"models"`
	Gates  []Gate  `json:"gates,omitempty"`
	// Cleared lists the pieces that have been taken away.
	Cleared  []physics.PieceID `json:"cleared,omitempty"`
	Items    []Item            `json:"items,omitempty"`
	Counters []Counter         `json:"counters,omitempty"`
	Cards    []Card            `json:"cards,omitempty"`
	Result   Result            `json:"result,omitzero"`
}

// Clone returns a board that changes independently of b.
func (b *Board) Clone() Board {
	c := *b
	c.Models = slices.Clone(b.Models)
	c.Gates = slices.Clone(b.Gates)
	c.Cleared = slices.Clip(b.Cleared)
	c.Items = slices.Clone(b.Items)
	c.Counters = slices.Clone(b.Counters)
	c.Cards = slices.Clone(b.Cards)
	return c
}

// Model returns the model with the given id, which must exist.
func (b *Board) Model(id ModelID) *Model { return &b.Models[id-1] }

// Has reports whether id names a model.
func (b *Board) Has(id ModelID) bool { return id >= 1 && int(id) <= len(b.Models) }

// Item returns the item with the given id, which must exist.
func (b *Board) Item(id ItemID) *Item { return &b.Items[id-1] }

// Gate returns the state of a piece, or nil if the piece is not a gate.
func (b *Board) Gate(piece physics.PieceID) *Gate {
	for i := range b.Gates {
		if b.Gates[i].Piece == piece {
			return &b.Gates[i]
		}
	}
	return nil
}

// Count returns the value of one of a side's counters.
func (b *Board) Count(side Side, rule RuleID) int {
	if c := b.counter(side, rule); c != nil {
		return c.Value
	}
	return 0
}

func (b *Board) counter(side Side, rule RuleID) *Counter {
	for i := range b.Counters {
		if c := &b.Counters[i]; c.Side == side && c.Rule == rule {
			return c
		}
	}
	return nil
}

// Gate is the state of a door, a window or a section of fence.
type Gate struct {
	Piece  physics.PieceID `json:"piece"`
	Open   bool            `json:"open,omitempty"`
	Broken bool            `json:"broken,omitempty"`
	// Locked is shut to everyone. No model can unlock or break it.
	Locked bool `json:"locked,omitempty"`
	// Bolted is a door that has been locked in play. It can be unlocked or broken.
	Bolted     bool `json:"bolted,omitempty"`
	Barricades int  `json:"barricades,omitempty"`
}

// ItemID numbers a board's items from 1. Zero is no item.
type ItemID int16

// ItemRadius is the size of an item's marker.
const ItemRadius physics.Length = 350

// Item is a marker that lies on the table or is carried.
type Item struct {
	ID      ItemID          `json:"id"`
	Name    string          `json:"name"`
	Style   maps.Style      `json:"style"`
	At      physics.Point   `json:"at"`
	Level   physics.Storeys `json:"level,omitempty"`
	Carrier ModelID         `json:"carrier,omitempty"`
	Gone    bool            `json:"gone,omitempty"`
	// Hidden is set until a search finds it. It has no spot until then.
	Hidden bool `json:"hidden,omitempty"`
	// Switch is set if it is worked where it stands, and Used once it has been.
	Switch bool `json:"switch,omitempty"`
	Used   bool `json:"used,omitempty"`
}

// Loose reports whether the item lies on the table.
func (it *Item) Loose() bool { return !it.Gone && !it.Hidden && it.Carrier == 0 }

// Base returns the item's marker as it lies on the table.
func (it *Item) Base() physics.Base {
	return physics.Base{At: it.At, Radius: ItemRadius, Level: it.Level}
}

// Counter is a side's pool of something, such as Luck.
type Counter struct {
	Term
	Side  Side `json:"side"`
	Value int  `json:"value"`
}

// Result is how a game came out. It never changes once it is on a board.
type Result struct {
	Over   bool `json:"over"`
	Draw   bool `json:"draw,omitempty"`
	Winner Side `json:"winner"`
	// Level grades the win, as in "Sound Victory".
	Level string `json:"level"`
	// Reason says why play stopped.
	Reason string  `json:"reason"`
	Awards []Award `json:"awards,omitempty"`
}

// WonBy reports whether a side has won outright.
func (r *Result) WonBy(side Side) bool { return !r.Draw && r.Winner == side }

// For says how the game went for a side.
func (r *Result) For(side Side) maps.Verdict {
	switch {
	case r.Draw:
		return maps.Draw
	case r.Winner == side:
		return maps.Victory
	}
	return maps.Defeat
}

// Award is one line of the final score.
type Award struct {
	Side   Side   `json:"side"`
	Points int    `json:"points"`
	For    string `json:"for"`
}

// Points totals a side's awards.
func (r *Result) Points(side Side) int {
	total := 0
	for _, a := range r.Awards {
		if a.Side == side {
			total += a.Points
		}
	}
	return total
}
