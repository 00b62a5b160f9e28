package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
)

// stage is what the next step does. Saves hold the names.
type stage string

const (
	openingStage  stage = ""
	tokenStage    stage = "tokens"
	gearStage     stage = "gear"
	placeStage    stage = "place"
	roundStage    stage = "round"
	turnStage     stage = "turn"
	heroStage     stage = "hero"
	movementStage stage = "movement"
	shootingStage stage = "shooting"
	chargeStage   stage = "charge"
	stumbleStage  stage = "stumble"
	onrushStage   stage = "onrush"
	combatStage   stage = "combat"
	rushStage     stage = "rush"
)

// Advance implements [gamecore.Referee].
func (g *game) Advance(step *gamecore.Step) {
	g.step = step
	switch g.Stage {
	case openingStage:
		g.open()
	case tokenStage:
		g.placeToken()
	case gearStage:
		g.equipParty()
	case placeStage:
		g.arrange()
	case roundStage:
		g.beginRound()
	case turnStage:
		g.beginTurn()
	case heroStage, movementStage, shootingStage, chargeStage, stumbleStage, rushStage:
		g.takeOrder()
	case onrushStage:
		g.chargeAll()
	case combatStage:
		g.pickFighter()
	}
	if g.Table.Turn > 0 && !g.Table.Result.Over && len(g.which(living, nil)) == 0 {
		g.finish("No soldier is left in the village.")
	}
}

// players lists a camp's sides in seat order. The first seat moves on by one each round.
func (g *game) players(c camp) (sides []gamecore.Side) {
	for i, info := range g.sides {
		side := gamecore.Side(i)
		if out := info.Undead || g.Table.Turn > 0 && len(g.of(side, living)) == 0; out == (c == dead) {
			sides = append(sides, side)
		}
	}
	if c == dead || g.Table.Turn == 0 {
		return sides
	}
	first := g.Table.Turn - 1
	slices.SortFunc(sides, func(a, b gamecore.Side) int { return g.seatAfter(first, a) - g.seatAfter(first, b) })
	return sides
}

// seatAfter counts the soldiers' seats from one of them to a side.
func (v *village) seatAfter(first int, side gamecore.Side) int {
	var seats, seat int
	for i, info := range v.sides {
		if gamecore.Side(i) == side {
			seat = seats
		}
		if !info.Undead {
			seats++
		}
	}
	return (seat + seats - first%seats) % seats
}

// announce starts a side's part of a phase, unless it has begun.
func (g *game) announce(side gamecore.Side, phase string) {
	if b := &g.Table; b.Acting != side || b.Phase != phase {
		g.step.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: b.Turn, Name: phase, Side: side})
	}
}

func (g *game) beginRound() {
	if g.Table.Turn >= g.episode.End.Turns {
		g.finish("Night falls, and whoever is still in the village is lost.")
		return
	}
	g.step.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: g.Table.Turn + 1, Name: "New round", Side: g.Table.Acting})
	for i := range g.Records {
		g.Records[i].Balked, g.Records[i].Held = false, false
	}
	g.Stage, g.Moving, g.Second = turnStage, living, false
	if g.Table.Turn > 1 {
		g.Moving = g.rollInitiative()
	}
}

const (
	askInitiative gamecore.QuestionID = "initiative"
	goFirst       gamecore.Verb       = "first"
	goSecond      gamecore.Verb       = "second"
)

// rollInitiative returns the camp that is to go first.
func (g *game) rollInitiative() camp {
	var scores [2]int
	for scores[living] == scores[dead] {
		for c, name := range [...]string{living: "The soldiers' initiative", dead: "The zombies' initiative"} {
			scores[c] = g.dice(g.players(camp(c))[0]).Total(rulebook.D6("rounds", name, 0), 1, nil)
		}
	}
	winner := living
	if scores[dead] > scores[living] {
		winner = dead
	}
	a := g.ask(g.players(winner)[0], gamecore.Question{
		ID: askInitiative, Habit: initiativeHabit, Prompt: "You have the initiative. Whoever goes second may get two turns running.",
		Options: []gamecore.Option{rulebook.Option(goFirst, "", "Go first", "rounds"), rulebook.Option(goSecond, "", "Go second", "rounds")},
	})
	if a.Verb == goSecond {
		return winner.other()
	}
	return winner
}

func (g *game) beginTurn() {
	for i := range g.Records {
		g.Records[i].ThisTurn = thisTurn{}
	}
	if g.Moving == dead {
		g.reinforce()
		return
	}
	for _, u := range g.which(living, nil) {
		if !u.Balked {
			u.ThisTurn.Left = u.pace()
		}
	}
	g.enter(heroStage)
}

// enter begins a phase in which the moving camp's sides act one after another.
func (g *game) enter(at stage) { g.Stage, g.Waiting = at, g.players(g.Moving) }

func (g *game) endTurn() {
	g.Stage = roundStage
	if !g.Second {
		g.Stage = turnStage
		g.Moving = g.Moving.other()
		g.Second = true
	}
}
