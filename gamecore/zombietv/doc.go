// Package zombietv referees 7ombieTV.
//
// Each file is named for the part of the rulebook that it holds. turn.go has
// the order of play, orders.go the table of everything a model can be told to
// do, and abilities.go the table of special effects. Every die that a player
// can influence goes through dice.go.
package zombietv
