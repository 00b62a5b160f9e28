package ai

import "deadair/gamecore"

// Beat counts the games in which a trigger fired, or an objective was won.
type Beat struct {
	Games int
	// Turns totals the turn of each game in which it first did.
	Turns int
}

// Plus returns the count of two batches together.
func (b Beat) Plus(other Beat) Beat { return Beat{b.Games + other.Games, b.Turns + other.Turns} }

// MeanTurn is when it first did, on average. It is zero if it never did.
func (b Beat) MeanTurn() float64 { return float64(b.Turns) / float64(max(b.Games, 1)) }

// addBeats counts those of one game that happened.
func addBeats(counts []Beat, game []gamecore.Beat) {
	for i, beat := range game {
		if beat.Times > 0 {
			counts[i] = counts[i].Plus(Beat{1, beat.Turn})
		}
	}
}
