// Package zombietv referees 7ombieTV.
//
// Each file is named for the part of the rulebook that it holds. turn.go has
// the order of play, orders.go the table of everything a model can be told to
// do, and abilities.go the table of special effects. Every die that a player
// can influence goes through dice.go. The profiles, weapons and cards are in
// internal/catalogue, and the cast builder is in internal/casting. solo*.go has
// the printed solo rules, and script*.go the scripted players built on them.
package zombietv
