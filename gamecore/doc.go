// Package gamecore is the engine that every ruleset runs on.
//
// A ruleset's [Referee] advances a game in short steps. Each step is
// straight-line code that asks questions, rolls dice and emits events through a
// [Step]. When a step asks something that nobody has answered yet, the [Game]
// keeps the state from the step's start and a tape of the answers and dice so
// far, and runs the step again when the answer comes. Waiting, undo and saving
// all rest on that pair of snapshot and tape.
//
// The [Board] changes only through events, so the events alone can replay a game.
package gamecore
