package toy

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

// stage is what the next step does. Saves hold the names.
type stage string

const (
	openingStage stage = ""
	hordeStage   stage = "horde"
	turnStage    stage = "turn"
	ordersStage  stage = "orders"
)

var ordersPhase = skirmish.Phase[unit]{
	Name:    "Orders",
	Prompt:  "Click the ground to move, or an enemy in contact to strike it.",
	Options: tabletop.Done("End turn", "turns"),
	Orders:  []skirmish.Order[unit]{strikeOrder, moveOrder},
	Errands: true,
}

// Phase implements [skirmish.Rules].
func (g *game) Phase() *skirmish.Phase[unit] {
	if g.Stage != ordersStage {
		return nil
	}
	return &ordersPhase
}

// Play implements [skirmish.Rules].
func (g *game) Play() {
	switch g.Stage {
	case openingStage:
		g.deploySurvivors()
	case hordeStage:
		g.deployZombies()
	case turnStage:
		g.beginTurn()
	case ordersStage:
		g.takeOrder()
	}
}

func (g *game) deploySurvivors() {
	g.OpenDoors()
	g.Scenario.Open()
	g.Scenario.AddCast(living)
	g.Scenario.Deploy(living, nil)
	g.Stage = hordeStage
}

func (g *game) deployZombies() {
	const perSurvivor = 2
	for range perSurvivor * len(g.Which(living, nil)) {
		g.AddModel(dead, maps.Member{Profile: zombie})
	}
	g.Scenario.AddPosts(dead)
	g.Scenario.Deploy(dead, nil)
	g.Stage = turnStage
}

func (g *game) beginTurn() {
	if g.Board.Turn >= g.Episode.End.Turns {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.TimeUp, Reason: "The last turn is over."})
		return
	}
	clear(g.Records)
	g.BeginPhase(g.Board.Turn+1, ordersPhase.Name, living)
	g.Stage = ordersStage
}

// takeOrder plays one order, or ends a side's part of the turn.
func (g *game) takeOrder() {
	side := g.Board.Acting
	switch a := g.AskOrder(g.Which(side, nil)); {
	case a.Verb != gamecore.Done:
		g.Obey(a)
	case side == living:
		g.Announce(dead, ordersPhase.Name)
	default:
		g.Scenario.EndTurn()
		g.Stage = turnStage
	}
}
