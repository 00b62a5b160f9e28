// Package setup is the screen where a new game is arranged.
package setup

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Wish is what the screen opens with. What is zero gets a default.
type Wish struct {
	Mode app.Mode
	Seed *gamecore.Seed
}

// Scene is the set-up screen.
type Scene struct {
	stage     *app.Stage
	programme *Programme
	*feature
	sides []gamecore.SideInfo

	mode app.Mode
	// people are the sides that people play, in order, and levels has the computer's for each side.
	people []gamecore.Side
	levels []gamecore.Level
	seed   gamecore.Seed
	// typed is set once the player has begun to type a seed.
	typed bool
	// varying is set while the list of variants is open.
	varying bool

	// rehearsal is the board of the game as arranged, or nil until it is next needed.
	rehearsal *gamecore.Board
	faults    ui.Pane
	reasons   []ui.Pane

	listing ui.Pane
	search  string
	// revealed is the last episode that was scrolled to.
	revealed *feature
}

// New returns the set-up screen, at the programme's latest episode.
func New(s *app.Stage, p *Programme, wish Wish) *Scene {
	sc := &Scene{stage: s, programme: p, mode: cmp.Or(wish.Mode, app.Solo), seed: app.FreshSeed()}
	if wish.Seed != nil {
		sc.seed = *wish.Seed
	}
	sc.choose(p.latest)
	p.refresh(s.Folder, s.Frame.Wake)
	return sc
}

// Like returns the set-up screen as it was for an earlier game, with new dice.
func Like(s *app.Stage, p *Programme, last gamecore.Setup) *Scene {
	p.Offer(last.Episode, fixed(last.Seats)...)
	sc := New(s, p, Wish{Mode: app.ModeOf(last.Seats)})
	for _, seat := range last.Seats {
		if sc.fault == nil {
			sc.seatAt(seat.Side, seat.Level)
		}
	}
	return sc
}

// choose turns to an episode. Who plays what is kept, if its rules are the same.
func (sc *Scene) choose(ft *feature) {
	same := sc.feature != nil && sc.fault == nil && ft.fault == nil && sc.lineup.Rules == ft.lineup.Rules
	sc.feature = ft
	sc.programme.latest = ft
	sc.rehearsal = nil
	if same {
		return
	}
	sc.seat()
	if ft.fault == nil {
		sc.seatPeople()
	}
}

// seat gives each side to the computer, at its usual level.
func (sc *Scene) seat() {
	sc.people = nil
	sc.sides = nil
	sc.levels = nil
	sc.rehearsal = nil
	if sc.fault == nil {
		sc.sides = sc.lineup.Rules.Sides()
	}
	sc.reasons = make([]ui.Pane, len(sc.sides))
	for _, side := range sc.sides {
		sc.levels = append(sc.levels, levelsOf(side)[0])
	}
}

func levelsOf(side gamecore.SideInfo) []gamecore.Level {
	if slices.Contains(side.Levels, gamecore.Random) {
		return side.Levels
	}
	return append(slices.Clone(side.Levels), gamecore.Random)
}

func (sc *Scene) seats() []gamecore.Seat {
	seats := gamecore.Seats(sc.levels...)
	for _, side := range sc.people {
		seats[side].Level = gamecore.Human
	}
	return seats
}

// fixed lists the sides whose casts are laid down by the printed solo rules.
func fixed(seats []gamecore.Seat) (sides []gamecore.Side) {
	for _, seat := range seats {
		if seat.Level == gamecore.Book {
			sides = append(sides, seat.Side)
		}
	}
	return sides
}

// refusal says why the game cannot start, if it cannot.
func (sc *Scene) refusal() error {
	if sc.fault != nil {
		return sc.fault
	}
	var reasons []string
	for i := range sc.sides {
		if side := gamecore.Side(i); !slices.Contains(fixed(sc.seats()), side) {
			reasons = append(reasons, sc.lineup.Bill(side).Reasons()...)
		}
	}
	if reasons == nil {
		return nil
	}
	return errors.New(strings.Join(reasons, " "))
}

func (sc *Scene) newGame() (*gamecore.Game, error) {
	if err := sc.refusal(); err != nil {
		return nil, err
	}
	setup := gamecore.Setup{Episode: sc.lineup.Episode(fixed(sc.seats())...), Seats: sc.seats(), Seed: sc.seed}
	// A game that its rules would refuse could be saved, but never opened.
	if problems := sc.lineup.Rules.Check(setup.Episode); len(problems) > 0 {
		return nil, errors.New(problems[0].Cause)
	}
	return gamecore.NewOn(sc.lineup.Rules, setup, sc.layout)
}

// Start begins the game as it is arranged.
func (sc *Scene) Start() error {
	g, err := sc.newGame()
	if err == nil {
		sc.stage.Start(g)
	}
	return err
}
