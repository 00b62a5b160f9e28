package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
	"deadair/internal/words"
)

// stage is a part of a turn. Saves hold the names.
type stage string

const (
	openingStage stage = "opening"
	postStage    stage = "posts"
	pitStage     stage = "pits"
	groupStage   stage = "groups"

	priorityStage stage = "priority"
	leadStage     stage = "lead"
	rallyStage    stage = "rally"
	marchStage    stage = "march"
	spawnStage    stage = "spawn"
	huntStage     stage = "hunt"
	shootStage    stage = "shoot"
	clashStage    stage = "clash"
	pairingStage  stage = "pairing"
	stanceStage   stage = "stances"
	fightStage    stage = "fights"
	endStage      stage = "end"
)

func (g *game) stage() stage {
	if len(g.Agenda) == 0 {
		return priorityStage
	}
	return g.Agenda[0]
}

// next ends the stage, and puts some others before the rest.
func (g *game) next(first ...stage) { g.Agenda = slices.Concat(first, g.Agenda[1:]) }

// Play implements [skirmish.Rules].
func (g *game) Play() {
	switch g.stage() {
	case openingStage:
		g.deployCompany()
	case postStage:
		g.deployPosts()
	case pitStage:
		g.hidePit()
	case groupStage:
		g.placeGroup()
	case priorityStage:
		g.beginTurn()
	case leadStage:
		g.callHeroicMove()
	case rallyStage:
		g.next(marchStage)
		g.rally(g.company(func(u unit) bool { return !u.ThisTurn.Steady }))
	case spawnStage:
		g.spawn()
	case clashStage:
		g.beginFights()
	case fightStage:
		g.takeFight()
	case endStage:
		g.endTurn()
	case marchStage, huntStage, shootStage, pairingStage, stanceStage:
		g.takeOrder()
	default:
		panic("sbg: unknown stage " + g.stage())
	}
}

func (g *game) beginTurn() {
	g.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: g.Board.Turn + 1, Name: "Priority", Side: g.Priority})
	for i := range g.Records {
		g.Records[i].ThisTurn = thisTurn{}
	}
	if g.Board.Turn > 1 {
		g.rollPriority()
	}
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Rule: "turns", Text: [...]string{living: "The living", dead: "The dead"}[g.Priority] + " have priority."})
	g.Agenda = []stage{rallyStage, spawnStage, shootStage, clashStage, endStage}
	if g.Priority == dead {
		g.Agenda = []stage{leadStage, spawnStage, rallyStage, shootStage, clashStage, endStage}
	}
}

func (g *game) rollPriority() {
	ours := g.Dice(living).Total(tabletop.D6("turns", "The company's priority", 0), 1, nil)
	switch theirs := g.Dice(dead).Total(tabletop.D6("turns", "The zombies' priority", 0), 1, nil); {
	case ours > theirs:
		g.Priority = living
	case ours < theirs:
		g.Priority = dead
	default:
		g.Priority = 1 - g.Priority
	}
}

func (g *game) endTurn() {
	g.Announce(g.Priority, "End of turn")
	g.next()
	g.wakeStirred()
	g.resound()
	g.digest()
	g.Scenario.EndTurn()
	if g.Board.Turn >= g.Episode.End.Turns {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.TimeUp, Reason: "Time is up, with " + words.Count(g.pitsClosed(), "pit") + " closed."})
	}
}
