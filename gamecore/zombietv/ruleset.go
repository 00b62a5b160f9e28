package zombietv

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// Rules is the 7ombieTV ruleset.
type Rules struct{}

const rulesID maps.RulesID = "zombietv"

// The sides.
const (
	survivors gamecore.Side = iota
	zombies
)

var sideIDs = [...]maps.SideID{survivors: "survivors", zombies: "zombies"}

func opponent(s gamecore.Side) gamecore.Side { return 1 - s }

func sideOf(id maps.SideID) gamecore.Side {
	if id == sideIDs[zombies] {
		return zombies
	}
	return survivors
}

func sideName(s gamecore.Side) string { return [...]string{"Survivors", "Zombies"}[s] }

// ID implements [gamecore.Ruleset].
func (Rules) ID() maps.RulesID { return rulesID }

// Revision implements [gamecore.Ruleset].
func (Rules) Revision() int { return 2 }

// For implements [gamecore.Ruleset]: every episode has both sides.
func (r Rules) For(*maps.Episode) gamecore.Ruleset { return r }

// Sides implements [gamecore.Ruleset].
func (Rules) Sides() []gamecore.SideInfo {
	return []gamecore.SideInfo{
		{ID: sideIDs[survivors], Name: sideName(survivors), Levels: []gamecore.Level{gamecore.Scripted, gamecore.Planner}},
		{ID: sideIDs[zombies], Name: sideName(zombies), Undead: true, Levels: []gamecore.Level{gamecore.Book, gamecore.Scripted, gamecore.Planner}},
	}
}

// Start implements [gamecore.Ruleset].
func (Rules) Start(setup gamecore.Setup, layout *maps.Layout) (gamecore.Referee, error) {
	p := &production{book: theBook(), episode: setup.Episode, instalment: setup.Season, layout: layout, gateSites: surveyGates(layout)}
	for i, piece := range layout.Pieces {
		if piece.Kind == physics.Building || piece.Kind == physics.Rock || piece.Kind == physics.Ladder {
			p.climbables = append(p.climbables, physics.PieceID(i+1))
		}
	}
	for i, seat := range setup.Seats {
		p.seats[seat.Side] = gamecore.SeatID(i)
		p.solo = p.solo || seat.Level == gamecore.Book
	}
	return &game{production: p, state: state{Stage: castingStage}}, nil
}
