// Package physics is the geometry of the table: round bases, terrain, movement,
// contact, sight, cover and templates. It knows no rule of any game.
//
// The origin is the table's top left corner and y runs down. Every result is
// exact in whole thousandths of an inch, and the same on every processor.
package physics
