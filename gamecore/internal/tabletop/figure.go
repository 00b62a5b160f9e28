package tabletop

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Figure is a model in a game. It is good until another model enters.
type Figure struct {
	*gamecore.Model
	state *State
}

// Figure returns the model with an id, which must exist.
func (s *State) Figure(id gamecore.ModelID) Figure { return Figure{s.Board.Model(id), s} }

// Identity returns the model's id.
func (f Figure) Identity() gamecore.ModelID { return f.ID }

// Emit records an event of the model's.
func (f Figure) Emit(e gamecore.Event) {
	e.Model = f.ID
	f.state.Emit(e)
}

// Note writes a line about the model in the log.
func (f Figure) Note(rule gamecore.RuleID, text string) {
	f.Emit(gamecore.Event{Kind: gamecore.Noted, Rule: rule, Text: text})
}

// Pose changes its posture, with a line in the log.
func (f Figure) Pose(p gamecore.Posture, rule gamecore.RuleID, text string) {
	f.Emit(gamecore.Event{Kind: gamecore.Posed, Posture: p, Rule: rule, Text: text})
}

// Mark changes its tokens.
func (f Figure) Mark(add, remove gamecore.Tokens) {
	if tokens := f.Tokens&^remove | add; tokens != f.Tokens {
		f.Emit(gamecore.Event{Kind: gamecore.Marked, Tokens: tokens})
	}
}

// Alter changes whatever else the board shows of it.
func (f Figure) Alter(change func(*gamecore.Model)) {
	m := *f.Model
	change(&m)
	f.Emit(gamecore.Event{Kind: gamecore.Entered, Entry: &m})
}

// Aim turns it to a target, and shows the attack.
func (f Figure) Aim(target *gamecore.Model, kind gamecore.EventKind, weapon maps.WeaponID) {
	f.Emit(gamecore.Event{Kind: gamecore.Turned, Facing: target.Base.At.Sub(f.Base.At)})
	f.Emit(gamecore.Event{Kind: kind, Target: target.ID, At: target.Base.At, Weapon: weapon})
}

// Walk moves it along a route, and reports whether that goes anywhere.
func (f Figure) Walk(r physics.Route) bool {
	ghosts := f.Ghost(r, 0)
	for _, g := range ghosts {
		f.Emit(gamecore.Event{Kind: gamecore.Moved, Path: g.Path, Facing: g.Facing, Level: f.Base.Level})
	}
	return len(ghosts) > 0
}

// Ghost shows where a route would take it, unless that is nowhere.
func (f Figure) Ghost(r physics.Route, cost physics.Length) []gamecore.Ghost {
	points := slices.Compact(slices.Clone(r.Points))
	if len(points) < 2 {
		return nil
	}
	return []gamecore.Ghost{{Model: f.ID, Path: points, Length: cost, Facing: r.End().Sub(points[len(points)-2]), Level: f.Base.Level}}
}

// Throw returns its dice.
func (f Figure) Throw() Dice { return Dice{Step: f.state.Step, By: f.ID, Side: f.Side} }

// On returns its base as if it stood on another spot of its level.
func (f Figure) On(at physics.Point) physics.Base {
	b := f.Base
	b.At = at
	return b
}

// After returns its base as a route would leave it.
func (f Figure) After(r physics.Route) physics.Base {
	if r.Length == 0 {
		return f.Base
	}
	return f.On(r.End())
}

// Standing reports whether it is on its feet.
func (f Figure) Standing() bool { return f.Posture == gamecore.Standing }
