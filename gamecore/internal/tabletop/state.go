// Package tabletop is the part of a game in play that no rule changes the meaning
// of: the board and the step that changes it, the terrain as it stands, figures,
// dice, and the asking of questions.
package tabletop

import (
	"iter"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/maps"
	"deadair/physics"
)

// Setting is what every copy of a game shares. It never changes.
type Setting struct {
	Episode *maps.Episode
	// FirstLayout is the table before anything is cleared from it.
	FirstLayout *maps.Layout
	Sides       []gamecore.SideInfo
	// Seats are those that the game began with, and Season its place in a season or nil.
	Seats  []gamecore.Seat
	Season *gamecore.SeasonEpisode
	// Owners has the first side that can have each profile which a trigger brings on.
	Owners map[maps.ProfileID]maps.SideID
	// seats has each side's first seat.
	seats []gamecore.SeatID
	// seed is for names. Dice come from the step.
	seed gamecore.Seed
}

// NewSetting returns the setting of a game between some sides.
func NewSetting(sides []gamecore.SideInfo, setup gamecore.Setup, layout *maps.Layout) *Setting {
	s := &Setting{Episode: setup.Episode, FirstLayout: layout, Sides: sides, Seats: setup.Seats, Season: setup.Season, seed: setup.Seed, seats: make([]gamecore.SeatID, len(sides))}
	for i, seat := range slices.Backward(setup.Seats) {
		s.seats[seat.Side] = gamecore.SeatID(i)
	}
	return s
}

// Terms returns what the episode says of a side.
func (s *Setting) Terms(side gamecore.Side) *maps.Side { return s.Episode.Side(s.Sides[side].ID) }

// SideOf returns the side with an id, which must be one of the game's.
func (s *Setting) SideOf(id maps.SideID) gamecore.Side {
	return gamecore.Side(slices.IndexFunc(s.Sides, func(info gamecore.SideInfo) bool { return info.ID == id }))
}

// Plays reports whether the episode has a special rule.
func (s *Setting) Plays(rule maps.Special) bool { return slices.Contains(s.Episode.Specials, rule) }

// State is a board in play. Only the board is in a snapshot.
type State struct {
	*Setting `json:"-"`
	Board    gamecore.Board `json:"board"`
	// Layout is the table as it stands.
	Layout *maps.Layout `json:"-"`
	// Step is the step that is being played.
	Step *gamecore.Step `json:"-"`
	// Busy is set while a question that takes no orders is open.
	Busy bool `json:"-"`
	// Watcher, if set, is told of each event before it is applied.
	Watcher Watcher `json:"-"`
	// Changes, if set, gathers what the events touch. A copy of the state starts without it.
	Changes *Changes `json:"-"`

	// The rest only saves work.
	LastMove move.Memo  `json:"-"`
	Flows    move.Flows `json:"-"`
	terrain  *terrain
	ladders  struct {
		of   *maps.Layout
		list []Ladder
	}
	// tolls are those of the terrain at some prices.
	tolls  physics.Tolls
	prices move.Prices
	// spans has one more than the number of models up to each side's last, or zero if that is not known.
	spans [maps.MaxSides]int16
	asked gamecore.Question
}

// Watcher keeps work of its own that events make stale.
type Watcher interface{ Forget(gamecore.Event) }

// Detach makes a copy of a state independent of the original.
func (s *State) Detach() {
	s.Board = s.Board.Clone()
	s.Layout = s.FirstLayout.Without(s.Board.Cleared)
	s.Step = nil
	s.Changes = nil
	s.LastMove = move.Memo{}
	s.Flows = move.Flows{}
}

// Visible implements [gamecore.Referee].
func (s *State) Visible() *gamecore.Board { return &s.Board }

// Emit applies an event to the board, and adds it to the history.
func (s *State) Emit(e gamecore.Event) {
	if s.Watcher != nil {
		s.Watcher.Forget(e)
	}
	if s.Changes != nil {
		s.Changes.note(&e, s.Board.Turn)
	}
	switch e.Kind {
	case gamecore.GateChanged, gamecore.Cleared:
		s.terrain = nil
		s.tolls = physics.Tolls{}
	case gamecore.Entered:
		clear(s.spans[:])
	}
	if e.Kind != gamecore.Marked {
		s.LastMove = move.Memo{}
	}
	s.Step.Emit(e)
}

// Clear takes some pieces off the table.
func (s *State) Clear(pieces []physics.PieceID) {
	for _, id := range pieces {
		s.Emit(gamecore.Event{Kind: gamecore.Cleared, Value: int(id)})
	}
	s.Layout = s.FirstLayout.Without(s.Board.Cleared)
}

// Note writes a line in the log.
func (s *State) Note(rule gamecore.RuleID, text string) {
	s.Emit(gamecore.Event{Kind: gamecore.Noted, Rule: rule, Text: text})
}

// BeginPhase starts a side's part of a turn, unless it has begun.
func (s *State) BeginPhase(turn int, name string, side gamecore.Side) {
	if b := &s.Board; b.Turn != turn || b.Phase != name || b.Acting != side {
		s.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: turn, Name: name, Side: side})
	}
}

// Announce is BeginPhase within the present turn.
func (s *State) Announce(side gamecore.Side, name string) { s.BeginPhase(s.Board.Turn, name, side) }

// Span returns the models up to a side's last. The living are mostly few and
// early, so a search of their span is short.
func (s *State) Span(side gamecore.Side) []gamecore.Model {
	if s.spans[side] == 0 {
		last := len(s.Board.Models)
		for last > 0 && s.Board.Models[last-1].Side != side {
			last--
		}
		s.spans[side] = int16(last + 1)
	}
	return s.Board.Models[:s.spans[side]-1]
}

// Everyone yields every model that has played for a side, or is about to.
func (s *State) Everyone(side gamecore.Side) iter.Seq[*gamecore.Model] {
	return func(yield func(*gamecore.Model) bool) {
		for i := range s.Span(side) {
			if m := &s.Board.Models[i]; m.Side == side && m.Posture != gamecore.Bystander && !yield(m) {
				return
			}
		}
	}
}

// InPlay yields a side's models that are in play.
func (s *State) InPlay(side gamecore.Side) iter.Seq[*gamecore.Model] {
	return func(yield func(*gamecore.Model) bool) {
		for i := range s.Span(side) {
			if m := &s.Board.Models[i]; m.Side == side && m.InPlay() && !yield(m) {
				return
			}
		}
	}
}

// Count is the number of a side's models that are in play.
func (s *State) Count(side gamecore.Side) (n int) {
	for range s.InPlay(side) {
		n++
	}
	return n
}

// OfTheHorde reports whether a model fights for the dead, whoever plays it.
func (s *State) OfTheHorde(m *gamecore.Model) bool { return m.Risen || s.Sides[m.Side].Undead }
