package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/skirmish"
)

// stage is what the next step does. Saves hold the names.
type stage string

const (
	openingStage  stage = ""
	hordeStage    stage = "horde"
	duskStage     stage = "living-recovery"
	movementStage stage = "movement"
	shootingStage stage = "shooting"
	labourStage   stage = "labour"
	combatStage   stage = "combat"
	risingStage   stage = "undead-recovery"
	callStage     stage = "call"
	shambleStage  stage = "shamble"
)

// Play implements [skirmish.Rules].
func (g *game) Play() {
	switch g.Stage {
	case openingStage:
		g.deployParty()
	case hordeStage:
		g.deployHorde()
	case duskStage:
		g.beginLivingTurn()
	case movementStage, shootingStage, labourStage:
		g.takeOrder()
	case combatStage:
		if !g.Next(&g.Queue, unit.fight) {
			g.endCombat()
		}
	case risingStage:
		g.beginUndeadTurn()
	case callStage:
		g.callZombies()
	case shambleStage:
		if !g.Next(&g.Queue, unit.shamble) {
			g.Announce(undead, "Close combat")
			g.batter()
			g.lineUp()
		}
	default:
		panic("mordheim: unknown stage " + g.Stage)
	}
}

func (g *game) enqueue(at stage, units []unit) {
	g.Stage = at
	g.Queue = skirmish.IDs(units)
}

// recover begins a side's turn: the fleeing may rally, the knocked down stand, and the stunned come round.
func (g *game) recover(side gamecore.Side, turn int) {
	g.BeginPhase(turn, "Recovery", side)
	g.Marched = false
	for i := range g.Records {
		g.Records[i].ThisTurn = thisTurn{}
	}
	for _, u := range g.Which(side, nil) {
		switch {
		case u.fleeing():
			u.rally()
		case u.stunned():
			u.Mark(0, gamecore.Stunned)
			u.Note("turn", "{model} comes round, but is still down.")
		case !u.Standing():
			u.ThisTurn.Stood = true
			u.Pose(gamecore.Standing, "turn", "{model} gets up.")
		}
	}
}

func (g *game) beginLivingTurn() {
	turn := g.Board.Turn + 1
	g.BeginPhase(min(turn, g.Episode.End.Turns), "Recovery", living)
	switch {
	case turn > g.Episode.End.Turns || g.dawns():
		g.Scenario.Propose(scenario.Ending{Cause: scenario.TimeUp, Reason: "The sun rises, and the dead slink away."})
		return
	case g.failsRoutTest():
		g.Scenario.Propose(scenario.Ending{Cause: routed, Reason: "The party has had enough, and scatters into the dark."})
		return
	}
	for _, u := range g.Which(living, nil) {
		u.Lucky = false
		u.Burning = u.Burning && u.holdsNerve(u.dice(), burningSword, "Burning sword")
	}
	g.recover(living, turn)
	for _, u := range g.Which(living, nil) {
		u.ThisTurn.Wary = slices.ContainsFunc(u.enemies(wariness), unit.Standing)
	}
	g.enter(movementStage)
}

func (g *game) beginUndeadTurn() {
	g.recover(undead, g.Board.Turn)
	g.feed()
	if g.Board.Turn > 1 {
		g.raise()
	}
	g.Stage = callStage
}

func (g *game) endCombat() {
	party := g.Which(living, nil)
	for _, u := range party {
		u.Fought = u.engaged()
	}
	if g.Board.Acting == undead {
		g.Stage = duskStage
		g.Scenario.EndTurn()
		return
	}
	for _, u := range party {
		u.faceItAlone()
	}
	g.Stage = risingStage
}
