package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

// stage is a part of a turn. Saves hold the names.
type stage string

const (
	openingStage stage = "opening"
	deployStage  stage = "deploy"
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

// Advance implements [gamecore.Referee].
func (g *game) Advance(step *gamecore.Step) {
	g.step = step
	switch g.stage() {
	case openingStage:
		g.open()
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
	case deployStage, marchStage, huntStage, shootStage, pairingStage, stanceStage:
		g.takeOrder()
	}
	if g.Table.Turn > 0 && !g.Table.Result.Over {
		g.checkVictory()
	}
}

// announce starts a side's part of a phase, unless it has begun.
func (g *game) announce(side gamecore.Side, phase string) {
	if b := &g.Table; b.Acting != side || b.Phase != phase {
		g.step.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: b.Turn, Name: phase, Side: side})
	}
}

func (g *game) beginTurn() {
	g.step.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: g.Table.Turn + 1, Name: "Priority", Side: g.Priority})
	for i := range g.Records {
		g.Records[i].ThisTurn = thisTurn{}
	}
	if g.Table.Turn > 1 {
		g.rollPriority()
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.Noted, Rule: "turns", Text: [...]string{living: "The living", dead: "The dead"}[g.Priority] + " have priority."})
	g.Agenda = []stage{rallyStage, spawnStage, shootStage, clashStage, endStage}
	if g.Priority == dead {
		g.Agenda = []stage{leadStage, spawnStage, rallyStage, shootStage, clashStage, endStage}
	}
}

func (g *game) rollPriority() {
	ours := g.dice(living).Total(rulebook.D6("turns", "The company's priority", 0), 1, nil)
	switch theirs := g.dice(dead).Total(rulebook.D6("turns", "The zombies' priority", 0), 1, nil); {
	case ours > theirs:
		g.Priority = living
	case ours < theirs:
		g.Priority = dead
	default:
		g.Priority = 1 - g.Priority
	}
}

func (g *game) endTurn() {
	g.announce(g.Priority, "End of turn")
	g.next()
	g.wakeStirred()
	g.resound()
	g.digest()
	if g.Table.Turn >= g.episode.End.Turns {
		g.callTime()
	}
}
