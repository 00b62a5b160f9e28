package gamecore

import (
	"errors"
	"slices"

	"deadair/maps"
)

// Reseat gives the seats to other players, one level for each. The rules stay as
// they were for the seats that the game began with: a horde that was raised by
// the solo rules goes on by them, whoever plays it.
func (g *Game) Reseat(levels []Level) error {
	seats := slices.Clone(g.setup.Seats)
	if len(levels) != len(seats) {
		return errors.New("each seat needs one player")
	}
	for i := range seats {
		seats[i].Level = levels[i]
	}
	if err := checkSeats(g.rules.Sides(), seats); err != nil {
		return err
	}
	if g.originalSeats == nil {
		g.originalSeats = g.setup.Seats
	}
	g.setup.Seats = seats
	g.Commit()
	return nil
}

// Reseated reports whether the game was taken over from the players who began it.
func (g *Game) Reseated() bool { return g.originalSeats != nil }

// reassemble is assemble for a game that began with other seats, unless founders is empty.
func reassemble(rules Ruleset, setup Setup, layout *maps.Layout, founders []Seat) (*Game, error) {
	if len(founders) == 0 {
		return assemble(rules, setup, layout)
	}
	levels := make([]Level, len(setup.Seats))
	for i, seat := range setup.Seats {
		levels[i] = seat.Level
	}
	setup.Seats = founders
	g, err := assemble(rules, setup, layout)
	if err != nil {
		return nil, err
	}
	return g, g.Reseat(levels)
}

// KeepsSecrets reports whether a side knows something that could still count, and
// that the others have not been shown.
func (g *Game) KeepsSecrets(side Side) bool {
	return !g.Board().Result.Over && (g.rules.Sides()[side].Secretive || len(g.Board().Hand(side)) > 0)
}
