// Package setup is the screen where a new game is arranged.
package setup

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Defaults are the choices that the screen opens with. Zero fields get the usual ones.
type Defaults struct {
	Mode app.Mode
	Seed *gamecore.Seed
}

// Scene is the set-up screen.
type Scene struct {
	app       *app.App
	catalogue *Catalogue
	*listing
	sides []gamecore.SideInfo

	mode app.Mode
	// people are the sides that people play, in order, and levels has the computer's for each side.
	people []gamecore.Side
	levels []gamecore.Level
	seed   gamecore.Seed
	// typed is set once the player has begun to type a seed.
	typed bool
	// variantsOpen is set while the list of variants is open.
	variantsOpen bool
	briefing     gameui.Briefing
	// awaitsTable is set until Quick game has a new table to show.
	awaitsTable bool

	// previewBoard is the starting board for the current choices, or nil until it is next needed.
	previewBoard *gamecore.Board
	errorScroll  ui.ScrollState
	reasons      []ui.ScrollState

	list   episodeList
	record recordDialog
}

// New returns the set-up screen, at the catalogue's latest episode.
func New(a *app.App, c *Catalogue, defaults Defaults) *Scene {
	sc := &Scene{app: a, catalogue: c, mode: cmp.Or(defaults.Mode, app.Solo), seed: app.RandomSeed()}
	if defaults.Seed != nil {
		sc.seed = *defaults.Seed
	}
	sc.list.catalogue = c
	sc.choose(cmp.Or(c.latest, c.all()[0]))
	c.refresh(a.Folder, a.Frame.Wake)
	return sc
}

// Like returns the set-up screen as it was for an earlier game, with new dice.
func Like(a *app.App, c *Catalogue, last gamecore.Setup) *Scene {
	c.Offer(last.Episode, fixedCastSides(last.Seats)...)
	sc := New(a, c, Defaults{Mode: app.ModeOf(last.Seats)})
	for _, seat := range last.Seats {
		if sc.err == nil {
			sc.seatAt(seat.Side, seat.Level)
		}
	}
	return sc
}

// choose selects an episode, with the opponent that its author means. People keep their sides if the rules are the same.
func (sc *Scene) choose(item *listing) {
	was := sc.listing
	people := sc.people
	sc.catalogue.choose(item)
	sc.listing = item
	sc.previewBoard = nil
	if item == was {
		return
	}
	sc.seatComputers()
	switch {
	case item.err != nil:
	case was != nil && was.err == nil && was.lineup.Rules == item.lineup.Rules:
		sc.people = people
	default:
		sc.seatPeople()
	}
}

// seatComputers gives each side to the computer, at the level that the episode is meant for.
func (sc *Scene) seatComputers() {
	sc.people = nil
	sc.sides = nil
	sc.levels = nil
	sc.previewBoard = nil
	if sc.err == nil {
		sc.sides = sc.lineup.Rules.Sides()
	}
	sc.reasons = make([]ui.ScrollState, len(sc.sides))
	for _, side := range sc.sides {
		sc.levels = append(sc.levels, gamecore.Opponent(sc.episode, side))
	}
}

func (sc *Scene) seats() []gamecore.Seat {
	seats := gamecore.Seats(sc.levels...)
	for _, side := range sc.people {
		seats[side].Level = gamecore.Human
	}
	return seats
}

// fixedCastSides lists the sides whose casts are laid down by the printed solo rules.
func fixedCastSides(seats []gamecore.Seat) (sides []gamecore.Side) {
	for _, seat := range seats {
		if seat.Level == gamecore.Book {
			sides = append(sides, seat.Side)
		}
	}
	return sides
}

// refusal says why the game cannot start, if it cannot.
func (sc *Scene) refusal() error {
	if sc.err != nil {
		return sc.err
	}
	var reasons []string
	for i := range sc.sides {
		if side := gamecore.Side(i); !slices.Contains(fixedCastSides(sc.seats()), side) {
			reasons = append(reasons, sc.lineup.Cast(side).AllProblems()...)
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
	setup := gamecore.Setup{Episode: sc.lineup.Episode(fixedCastSides(sc.seats())...), Seats: sc.seats(), Seed: sc.seed}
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
		sc.app.StartEpisode(g)
	}
	return err
}
