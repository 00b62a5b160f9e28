// Package render draws a table in the window and animates a game's events.
//
// An [Animator] plays events onto a board of its own, a [Camera] says which part of the
// table is in view, and a [View] draws the two with an [Overlay] of marks. Nothing here
// changes a game.
//
// Positions in the window are given in units, which a camera's Scale turns into pixels.
package render
