package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tabletop"
)

// stage is what the next step does. Saves hold the names.
type stage string

const (
	openingStage  stage = ""
	tokenStage    stage = "tokens"
	deployStage   stage = "deploy"
	gearStage     stage = "gear"
	hordeStage    stage = "horde"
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

// Play implements [skirmish.Rules].
func (g *game) Play() {
	switch g.Stage {
	case openingStage:
		g.open()
	case tokenStage:
		g.placeToken()
	case deployStage:
		g.deployParty()
	case gearStage:
		g.equipParty()
	case hordeStage:
		g.deployZombies()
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
	default:
		panic("innswich: unknown stage " + g.Stage)
	}
}

// players lists a team's sides in seat order. The first seat moves on by one each round.
func (g *game) players(c team) (sides []gamecore.Side) {
	for i, info := range g.Sides {
		side := gamecore.Side(i)
		if out := info.Undead || g.Board.Turn > 0 && len(g.of(side, living)) == 0; out == (c == dead) {
			sides = append(sides, side)
		}
	}
	if c == dead || g.Board.Turn == 0 {
		return sides
	}
	first := g.Board.Turn - 1
	slices.SortFunc(sides, func(a, b gamecore.Side) int { return g.seatAfter(first, a) - g.seatAfter(first, b) })
	return sides
}

// seatAfter counts the soldiers' seats from one of them to a side.
func (g *game) seatAfter(first int, side gamecore.Side) int {
	var seats, seat int
	for i, info := range g.Sides {
		if gamecore.Side(i) == side {
			seat = seats
		}
		if !info.Undead {
			seats++
		}
	}
	return (seat + seats - first%seats) % seats
}

func (g *game) beginRound() {
	if g.Board.Turn >= g.Episode.End.Turns {
		g.Scenario.Propose(scenario.Ending{Cause: scenario.TimeUp, Reason: "Night falls, and whoever is still in the village is lost."})
		return
	}
	g.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: g.Board.Turn + 1, Name: "New round", Side: g.Board.Acting})
	for i := range g.Records {
		g.Records[i].Balked, g.Records[i].Held = false, false
	}
	g.Stage, g.Moving, g.Second = turnStage, living, false
	g.Scenario.OpenTurn()
	if g.Board.Turn > 1 && !g.Scenario.Over() && len(g.players(living)) > 0 {
		g.Moving = g.rollInitiative()
	}
}

const (
	askInitiative gamecore.QuestionID = "initiative"
	goFirst       gamecore.Verb       = "first"
	goSecond      gamecore.Verb       = "second"
)

// rollInitiative returns the team that is to go first.
func (g *game) rollInitiative() team {
	var scores [2]int
	for scores[living] == scores[dead] {
		for c, name := range [...]string{living: "The soldiers' initiative", dead: "The zombies' initiative"} {
			scores[c] = g.Dice(g.players(team(c))[0]).Total(tabletop.D6("rounds", name, 0), 1, nil)
		}
	}
	winner := living
	if scores[dead] > scores[living] {
		winner = dead
	}
	a := g.Ask(g.players(winner)[0], gamecore.Question{
		ID: askInitiative, Habit: initiativeHabit, Prompt: "You have the initiative. Whoever goes second may get two turns running.",
		Options: []gamecore.Option{tabletop.Option(goFirst, "", "Go first", "rounds"), tabletop.Option(goSecond, "", "Go second", "rounds")},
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

// enter begins a phase in which the moving team's sides act one after another.
func (g *game) enter(at stage) { g.Stage, g.Waiting = at, g.players(g.Moving) }

// nextSide ends one side's part in a phase. After the last comes another stage.
func (g *game) nextSide(then stage) {
	g.Waiting = g.Waiting[1:]
	if len(g.Waiting) == 0 {
		g.enter(then)
	}
}

func (g *game) endTurn() {
	if g.Second {
		g.Stage = roundStage
		g.Scenario.EndTurn()
		return
	}
	g.Stage = turnStage
	g.Moving = g.Moving.other()
	g.Second = true
}
