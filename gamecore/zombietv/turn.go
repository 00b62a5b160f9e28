package zombietv

import "deadair/gamecore"

// stage is a place in the order of play.
type stage string

const (
	castingStage    stage = "casting"
	cardsStage      stage = "cards"
	deploymentStage stage = "deployment"
	initiativeStage stage = "initiative"
	tokensStage     stage = "tokens"
	actionStage     stage = "actions"
	exitStage       stage = "exits"
	recoveryStage   stage = "recovery"
	spawnStage      stage = "spawns"
	wrapStage       stage = "wrap"
)

// Advance implements [gamecore.Referee].
func (g *game) Advance(s *gamecore.Step) {
	g.step = s
	if len(g.Arrivals) > 0 {
		g.arrange()
		return
	}
	switch g.Stage {
	case castingStage:
		g.bringOnCasts()
		g.enter(cardsStage)
	case cardsStage:
		g.dealCards()
	case deploymentStage:
		g.deployNextSide()
	case initiativeStage:
		g.beginTurn()
		g.rollInitiative()
		g.beginActionPhase(g.First)
	case tokensStage:
		if !g.sendInClones() {
			g.allotTokens(g.Table.Acting)
			g.enter(actionStage)
		}
	case actionStage:
		g.act()
	case exitStage:
		g.offerExits()
		g.enter(recoveryStage)
	case recoveryStage:
		g.recoverNextSide()
	case spawnStage:
		g.spawnNext()
	case wrapStage:
		g.judge()
		g.enter(initiativeStage)
	default:
		panic("zombietv: unknown stage " + g.Stage)
	}
}

func (g *game) enter(s stage) { g.Stage, g.Cue = s, 0 }

func (g *game) beginPhase(turn int, name string, side gamecore.Side, text string) {
	g.emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: turn, Name: name, Side: side, Rule: "turn", Text: text})
}

func (g *game) beginTurn() {
	g.beginPhase(g.Table.Turn+1, "Initiative", g.First, "Turn {value}.")
	g.HeroicBy, g.CardsThisTurn = [2]bool{}, cardsThisTurn{}
	for i := range g.Records {
		u := g.unit(gamecore.ModelID(i + 1))
		u.ThisTurn = thisTurn{}
		g.mark(u, 0, gamecore.Spent|gamecore.Aimed|gamecore.Heroic)
	}
}

func (g *game) beginActionPhase(side gamecore.Side) {
	g.beginPhase(g.Table.Turn, "Action phase", side, [...]string{"The survivors act.", "The zombies act."}[side])
	g.enter(tokensStage)
}

func (g *game) endActionPhase() {
	side := g.Table.Acting
	g.Stack, g.Agenda, g.Advancing = nil, nil, false
	for u := range g.inPlay(side) {
		// A zombie that was roused after it had acted keeps its token.
		if side == survivors || !u.Tokens.Has(gamecore.Spent) {
			g.mark(u, 0, gamecore.Ready)
		}
	}
	g.burnFuses(side)
	if side == zombies {
		g.silenceClock()
	}
	g.setCounter(side, appreciation, 0)
	if side == g.First {
		g.beginActionPhase(opponent(side))
		return
	}
	g.beginPhase(g.Table.Turn, "End phase", g.First, "End phase.")
	g.enter(exitStage)
}

// recoverNextSide is the end phase proper, for the first player and then the second.
func (g *game) recoverNextSide() {
	side := g.First
	if g.Cue == 1 {
		side = opponent(side)
	}
	if side == survivors {
		g.testNerve()
	}
	g.removeStatuses(side)
	if g.Cue++; g.Cue == 2 {
		g.replenishLuck()
		g.enter(spawnStage)
	}
}
