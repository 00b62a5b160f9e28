package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
)

// stage is what the next step does. Saves hold the names.
type stage string

const (
	openingStage  stage = ""
	deployStage   stage = "deploy"
	turnStage     stage = "turn"
	directStage   stage = "direct"
	ordersStage   stage = "orders"
	strangerStage stage = "strangers"
	zombieStage   stage = "zombies"
	endStage      stage = "end"
)

// Play implements [skirmish.Rules].
func (g *game) Play() {
	switch g.Stage {
	case openingStage:
		g.layOut()
	case deployStage:
		g.deploy()
	case turnStage:
		g.beginTurn()
	case directStage:
		g.direct()
	case ordersStage:
		g.takeOrder()
	case strangerStage:
		if !g.Next(&g.Queue, unit.fendForItself) {
			g.callZombies()
		}
	case zombieStage:
		if !g.Next(&g.Queue, unit.lurch) {
			g.Stage = endStage
		}
	case endStage:
		g.endTurn()
	default:
		panic("pulp: unknown stage " + g.Stage)
	}
}

func (g *game) beginTurn() {
	g.BeginPhase(g.Board.Turn+1, "New turn", g.Initiative)
	g.Emit(gamecore.Event{Kind: gamecore.Noted, Value: g.Board.Turn, Rule: "turn", Text: "Turn {value}."})
	g.raiseTheKilled()
	for _, side := range g.leagues {
		g.deal(side)
	}
	for u := range g.all() {
		u.record().ThisTurn = record{}.ThisTurn
		u.mark(0, gamecore.Spent)
		if u.standing() && u.side() != zombies {
			u.mark(gamecore.Ready, 0)
		}
	}
	g.Stage = directStage
}

func (g *game) enqueue(at stage, phase string, units []unit) {
	g.Stage = at
	g.Queue = skirmish.IDs(units)
	if len(units) > 0 {
		g.BeginPhase(g.Board.Turn, phase, zombies)
	}
}

func (g *game) endTurn() {
	g.BeginPhase(g.Board.Turn, "End of turn", g.Initiative)
	for u := range g.all() {
		u.recover()
	}
	for _, u := range g.which(unit.horrified) {
		u.steadyNerves()
	}
	g.Scenario.EndTurn()
	if g.Board.Turn >= g.Episode.End.Turns {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.TimeUp, Reason: "The last turn is over."})
	} else if g.anyoneLeft() && !g.Scenario.Over() {
		g.reinforce()
		g.Stage = turnStage
	}
}
