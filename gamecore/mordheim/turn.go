package mordheim

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

// stage is what the next step does. Saves hold the names.
type stage string

const (
	openingStage  stage = ""
	placeStage    stage = "place"
	duskStage     stage = "living-recovery"
	movementStage stage = "movement"
	shootingStage stage = "shooting"
	labourStage   stage = "labour"
	combatStage   stage = "combat"
	risingStage   stage = "undead-recovery"
	shambleStage  stage = "shamble"
)

// Advance implements [gamecore.Referee].
func (g *game) Advance(step *gamecore.Step) {
	g.step = step
	switch g.Stage {
	case openingStage:
		g.bringOnParty()
	case placeStage:
		g.arrange()
	case duskStage:
		g.beginLivingTurn()
	case movementStage, shootingStage, labourStage:
		g.takeOrder()
	case combatStage:
		g.next(unit.fight, g.endCombat)
	case risingStage:
		g.beginUndeadTurn()
	case shambleStage:
		g.next(unit.shamble, func() {
			g.beginPhase("Close combat")
			g.batter()
			g.lineUp()
		})
	}
	if !g.Table.Result.Over && len(g.which(living, unit.present)) == 0 {
		g.finishEmpty()
	}
}

func (g *game) beginTurnOf(side gamecore.Side, turn int, phase string) {
	g.step.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: turn, Name: phase, Side: side})
}

func (g *game) beginPhase(name string) { g.beginTurnOf(g.Table.Acting, g.Table.Turn, name) }

func (g *game) enqueue(at stage, units []unit) {
	g.Stage, g.Queue = at, rulebook.IDs(units)
}

// next has the first of the queue act, or calls done if it is empty.
func (g *game) next(act func(unit), done func()) {
	if len(g.Queue) == 0 {
		done()
		return
	}
	u := g.unit(g.Queue[0])
	g.Queue = g.Queue[1:]
	if u.InPlay() {
		act(u)
	}
}

// recover begins a side's turn: the fleeing may rally, the knocked down stand, and the stunned come round.
func (g *game) recover(side gamecore.Side, turn int) {
	g.beginTurnOf(side, turn, "Recovery")
	g.Marched = false
	for i := range g.Records {
		g.Records[i].ThisTurn = thisTurn{}
	}
	for _, u := range g.which(side, unit.present) {
		switch {
		case u.fleeing():
			u.rally()
		case u.stunned():
			u.Mark(0, gamecore.Stunned)
			u.Note("turn", "{model} comes round, but is still down.")
		case !u.standing():
			u.ThisTurn.Stood = true
			u.Pose(gamecore.Standing, "turn", "{model} gets up.")
		}
	}
}

func (g *game) beginLivingTurn() {
	turn := g.Table.Turn + 1
	g.beginTurnOf(living, min(turn, g.episode.End.Turns), "Recovery")
	switch {
	case turn > g.episode.End.Turns || g.dawns():
		g.finish(living, "Daybreak", "The sun rises, and the dead slink away.")
		return
	case g.routed():
		g.finish(undead, "Routed", "The party has had enough, and scatters into the dark.")
		return
	}
	for _, u := range g.which(living, unit.present) {
		u.Lucky = false
		u.Burning = u.Burning && u.holdsNerve(u.dice(), burningSword, "Burning sword")
	}
	g.recover(living, turn)
	for _, u := range g.which(living, unit.present) {
		u.ThisTurn.Wary = slices.ContainsFunc(u.enemies(wariness), unit.standing)
	}
	g.enter(movementStage)
}

func (g *game) beginUndeadTurn() {
	g.recover(undead, g.Table.Turn)
	g.feed()
	if g.Table.Turn > 1 {
		g.raise(2)
	} else {
		g.callZombies()
	}
}

func (g *game) endCombat() {
	party := g.which(living, unit.present)
	for _, u := range party {
		u.Locked = u.engaged()
	}
	g.Stage = duskStage
	if g.Table.Acting == living {
		for _, u := range party {
			u.faceItAlone()
		}
		g.Stage = risingStage
	}
}
