package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

const rulesID = catalogue.RulesID

// The sides.
const (
	survivors = catalogue.Survivors
	zombies   = catalogue.Zombies
)

var sideIDs = catalogue.SideIDs

func opponent(s gamecore.Side) gamecore.Side { return 1 - s }

func sideName(s gamecore.Side) string { return [...]string{"Survivors", "Zombies"}[s] }

var (
	sides = []gamecore.SideInfo{
		{ID: sideIDs[survivors], Name: sideName(survivors), Levels: []gamecore.Level{gamecore.Scripted, gamecore.Planner}},
		{ID: sideIDs[zombies], Name: sideName(zombies), Undead: true, Levels: []gamecore.Level{gamecore.Book, gamecore.Scripted, gamecore.Planner}},
	}
	style = &scenario.Style{Deployment: "deployment", Exits: "exits", Items: "items", Spawns: "spawning", Victory: "victory", ItemKind: maps.Carried, ShutDoors: true}
)

// Rules returns the 7ombieTV ruleset.
func Rules() gamecore.Campaign {
	return campaign{skirmish.Define(skirmish.Definition[book]{
		ID: rulesID, Revision: 2, Sides: sides, Habits: habits(),
		Library:    library,
		Vocabulary: vocabulary, Components: (*book).components, Reference: (*book).Reference, Start: start,
		Casting: func(b *book, _ []gamecore.SideInfo) skirmish.Caster { return b.builder() },
	}), standardBook()}
}

func start(b skirmish.Frozen[book], setting *tabletop.Setting) gamecore.Referee {
	g := &game{landmarks: &landmarks{gateSites: surveyGates(setting.FirstLayout)}, state: state{Book: b, Stage: castingStage}}
	g.Begin(g, setting, style)
	g.Watcher = g
	for i, piece := range g.Layout.Pieces {
		if piece.Kind == physics.Building || piece.Kind == physics.Rock || piece.Kind == physics.Ladder {
			g.climbables = append(g.climbables, physics.PieceID(i+1))
		}
	}
	g.solo = slices.ContainsFunc(g.Seats, func(s gamecore.Seat) bool { return s.Level == gamecore.Book })
	return g
}
