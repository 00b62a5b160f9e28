// Package record says which games count towards a player's record, and which of their results
// is the best in an episode. It reads and writes no file.
package record

import (
	"cmp"
	"slices"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/maps"
)

// GameID tells one finished game from another, however often it is saved and opened.
type GameID string

// IDOf returns the id of a finished game.
func IDOf(g *gamecore.Game) GameID { return GameID(g.Digest().String()[:16]) }

// rank is higher for a better verdict.
func rank(v maps.Verdict) int {
	return slices.Index([]maps.Verdict{maps.Defeat, maps.Draw, maps.Victory}, v)
}

// Result is one game that a person played to its end against the computer.
type Result struct {
	Game  GameID    `json:"game"`
	Ended time.Time `json:"ended"`

	// Builtin is set if the game was of that built-in episode, as it was written or in a season.
	Builtin maps.ID      `json:"builtin,omitempty"`
	Title   string       `json:"title"`
	Rules   maps.RulesID `json:"rules"`
	// Version is of all that the person faced, and Table of the table alone.
	Version  Version `json:"version"`
	Table    Version `json:"table"`
	InSeason bool    `json:"in_season,omitempty"`

	Side maps.SideID `json:"side"`
	// Against is the level of the weakest opponent. It is empty if the rules moved them all.
	Against gamecore.Level `json:"against,omitempty"`
	Seed    gamecore.Seed  `json:"seed,string"`

	Outcome maps.Verdict `json:"outcome"`
	// Grade is the ruleset's name for the ending, if it has one.
	Grade string `json:"grade,omitempty"`
	// Points are the person's, and Rival the most that another side scored.
	Points int `json:"points"`
	Rival  int `json:"rival_points"`
	Turn   int `json:"turn"`
	// Objectives are those that the person won.
	Objectives []maps.ID `json:"objectives,omitempty"`
}

// Counts reports whether a game belongs in the record: it is over, and one person played it
// from the start against the computer. Whoever takes over a replay has seen the dice to come.
func Counts(g *gamecore.Game) bool {
	_, alone := person(g.Setup().Seats)
	return alone && g.Board().Result.Over && g.Touched() && !g.Reseated()
}

// person returns the side that a person plays, and reports whether just one seat is a person's.
func person(seats []gamecore.Seat) (gamecore.Side, bool) {
	people := slices.DeleteFunc(slices.Clone(seats), func(s gamecore.Seat) bool { return s.Level != gamecore.Human })
	if len(people) != 1 {
		return 0, false
	}
	return people[0].Side, true
}

// ResultOf returns the result of a game that [Counts].
func ResultOf(g *gamecore.Game, ended time.Time) Result {
	setup := g.Setup()
	e := setup.Episode
	sides := g.Rules().Sides()
	side, _ := person(setup.Seats)
	ending := &g.Board().Result
	r := Result{
		Game: IDOf(g), Ended: ended, Title: e.Title, Rules: e.Rules, InSeason: setup.Season != nil,
		Version: versionFor(e, sides[side].ID), Table: tableVersion(e),
		Side: sides[side].ID, Against: Against(sides, setup.Seats), Seed: setup.Seed,
		Outcome: ending.For(side), Grade: ending.Level, Points: ending.Points(side), Turn: g.Board().Turn,
	}
	r.Builtin = builtinOf(&r)
	var rivals []int
	for other := range gamecore.Side(len(sides)) {
		if other != side {
			rivals = append(rivals, ending.Points(other))
		}
	}
	r.Rival = slices.Max(rivals)
	for _, o := range new(recap.Standing).Objectives(e, g.Events()) {
		if o.Won() && o.Side == r.Side {
			r.Objectives = append(r.Objectives, o.ID)
		}
	}
	return r
}

// Against returns the level of the weakest of the computer's seats, or none if the rules move them all.
func Against(sides []gamecore.SideInfo, seats []gamecore.Seat) (weakest gamecore.Level) {
	for _, seat := range seats {
		opposes := seat.Level != gamecore.Human && !sides[seat.Side].Automatic
		if opposes && (weakest == "" || strength(seat.Level) < strength(weakest)) {
			weakest = seat.Level
		}
	}
	return weakest
}

// Levels lists what a result can be against, the easiest first.
func Levels() []gamecore.Level {
	return []gamecore.Level{gamecore.Random, "", gamecore.Book, gamecore.Scripted, gamecore.Planner}
}

func strength(level gamecore.Level) int { return slices.Index(Levels(), level) }

// compare is positive if a is the better result. The outcome comes first, then the opponent, the
// lead in points and the points. After those, the quicker win is better, and the slower loss.
func compare(a, b Result) int {
	longer := cmp.Compare(a.Turn, b.Turn)
	if a.Outcome == maps.Victory {
		longer = -longer
	}
	return cmp.Or(
		cmp.Compare(rank(a.Outcome), rank(b.Outcome)),
		cmp.Compare(strength(a.Against), strength(b.Against)),
		cmp.Compare(a.Points-a.Rival, b.Points-b.Rival),
		cmp.Compare(a.Points, b.Points),
		longer,
	)
}
