package gamecore

import (
	"fmt"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
)

// Ruleset is one game that can be played on the table.
type Ruleset interface {
	ID() maps.RulesID
	// Revision rises whenever the same answers and dice could give another game.
	Revision() int
	// For returns the rules as they stand for an episode, which may leave out spare
	// sides. Those that it has keep their order, and close ranks.
	For(*maps.Episode) Ruleset
	Sides() []SideInfo
	Habits() []Habit
	Casting() Casting
	Vocabulary() Vocabulary
	Reference() []Article
	Primer() *Primer
	// Designs describes the profiles, weapons and cards, with the episode's own.
	Designs() *design.Book
	// Check lists what keeps an episode from being played by these rules.
	Check(*maps.Episode) []maps.Problem
	// Components lists what to print for an episode that passes Check.
	Components(*maps.Episode) Components
	// Start returns the referee of a new game of an episode that passes Check.
	Start(Setup, *maps.Layout) Referee
}

// SideInfo describes one of a ruleset's sides.
type SideInfo struct {
	ID   maps.SideID
	Name string
	// Undead sides are drawn and scored as the horde.
	Undead bool
	// Hue tells apart sides that are alike in that. The first of them has 0.
	Hue int
	// Uncast sides hire nobody: the rules bring their models on.
	Uncast bool
	// Automatic sides are moved by the rules. Their seat is never asked anything, whatever its level.
	Automatic bool
	// Secretive sides know more than the board shows, and [Guide.Goal] tells it to them alone.
	Secretive bool
	// Weight, if set, is how many times more work than usual a turn is. A planner tries that many times fewer.
	Weight int
	// Levels are the computer players, besides Random, that can play it, the one for solo games first.
	Levels []Level
}

// Dead reports whether one of the side's models is one of the dead.
func (s SideInfo) Dead(m *Model) bool {
	return m.Risen || s.Undead && !m.Living && !m.Tokens.Has(Uncontrolled)
}

// Referee is the state of one game and the rules that advance it. Its JSON
// form is the snapshot in a save, and holds all that Start does not rebuild.
type Referee interface {
	Guide
	Strategist
	// Visible returns the board that the referee's events are applied to.
	Visible() *Board
	// Advance plays one short step. Given the same state, answers and dice it
	// must do the same again.
	Advance(*Step)
	// Clone returns a referee that changes independently.
	Clone() Referee
}

// Rulesets is a collection of rulesets.
type Rulesets []Ruleset

// Find returns the ruleset with the given id.
func (rs Rulesets) Find(id maps.RulesID) (Ruleset, error) {
	ids := make([]maps.RulesID, len(rs))
	for i, r := range rs {
		ids[i] = r.ID()
	}
	if i := slices.Index(ids, id); i >= 0 {
		return rs[i], nil
	}
	return nil, fmt.Errorf("no ruleset is called %q; there are %q", id, ids)
}

// For returns the rules that an episode is played by.
func (rs Rulesets) For(e *maps.Episode) (Ruleset, error) {
	rules, err := rs.Find(e.Rules)
	if err != nil {
		return nil, err
	}
	return rules.For(e), nil
}

// Level says who answers for a seat.
type Level string

// The levels.
const (
	Human    Level = "human"
	Random   Level = "random"   // any legal answer
	Scripted Level = "scripted" // rules of thumb
	Planner  Level = "planner"  // the scripted level's plans, tried out before one is chosen
	Idle     Level = "idle"     // gives no orders
	Beeline  Level = "beeline"  // goes straight for the objective
	Book     Level = "book"     // the ruleset's printed solo rules
)

// SeatID indexes [Setup.Seats].
type SeatID uint8

// maxSeats is the most players that a game can have.
const maxSeats = 8

// Seat is one player's place. A side has at least one.
type Seat struct {
	Side  Side  `json:"side"`
	Level Level `json:"level"`
}

// Seed decides every die of a game.
type Seed uint64

// Setup is all that is settled before a game starts.
type Setup struct {
	// Episode includes the casts that play it. It must not change afterwards.
	Episode *maps.Episode
	Seats   []Seat
	Seed    Seed
	// Season is nil unless the game is part of a season. It must not change either.
	Season *SeasonEpisode
}

// Seats gives each side one seat, at the levels listed in the sides' order.
func Seats(levels ...Level) []Seat {
	seats := make([]Seat, len(levels))
	for i, level := range levels {
		seats[i] = Seat{Side(i), level}
	}
	return seats
}

// checkSeats makes sure that every side has a player who can play it.
func checkSeats(sides []SideInfo, seats []Seat) error {
	if len(seats) > maxSeats {
		return fmt.Errorf("a game has at most %d seats, not %d", maxSeats, len(seats))
	}
	for _, seat := range seats {
		if int(seat.Side) >= len(sides) {
			return fmt.Errorf("a seat is for side %d, but there are only %d sides", seat.Side+1, len(sides))
		}
		side := sides[seat.Side]
		if !side.Automatic && seat.Level != Human && !side.Takes(seat.Level) {
			return fmt.Errorf("the %s cannot be played at level %q", side.ID, seat.Level)
		}
	}
	for i, side := range sides {
		if !slices.ContainsFunc(seats, func(s Seat) bool { return s.Side == Side(i) }) {
			return fmt.Errorf("nobody plays the %s", side.ID)
		}
	}
	return nil
}
