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

// Play implements [skirmish.Rules].
func (g *game) Play() {
	switch {
	case len(g.Asides) > 0 && !g.decided():
		g.takeAside()
	case g.interrupted():
		g.Asides = nil
		g.actOutOfTurn()
	default:
		g.Asides = nil
		g.playStage()
	}
}

func (g *game) playStage() {
	switch g.Stage {
	case castingStage:
		g.bringOnCasts()
		g.enter(cardsStage)
	case cardsStage:
		g.dealCards()
	case deploymentStage:
		g.deployNextSide()
	case initiativeStage:
		if g.Cue == 0 {
			g.Cue++
			g.beginTurn()
			return
		}
		g.rollInitiative()
		g.beginActionPhase(g.First)
	case tokensStage:
		if !g.sendInClones() {
			g.allotTokens(g.Board.Acting)
			g.enter(actionStage)
		}
	case actionStage:
		g.act()
	case exitStage:
		g.Scenario.OfferGetaway()
		g.enter(recoveryStage)
	case recoveryStage:
		g.recoverNext()
	case spawnStage:
		g.spawnNext()
	case wrapStage:
		g.endIfDecided()
		g.enter(initiativeStage)
	default:
		panic("zombietv: unknown stage " + g.Stage)
	}
}

func (g *game) enter(s stage) { g.Stage, g.Cue = s, 0 }

func (g *game) beginPhase(turn int, name string, side gamecore.Side, text string) {
	g.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: turn, Name: name, Side: side, Rule: "turn", Text: text})
}

func (g *game) beginTurn() {
	g.beginPhase(g.Board.Turn+1, "Initiative", g.First, "Turn {value}.")
	g.HeroicBy, g.CardsThisTurn = [2]bool{}, cardsThisTurn{}
	for i := range g.Records {
		u := g.Unit(gamecore.ModelID(i + 1))
		u.ThisTurn = thisTurn{}
		g.mark(u, 0, gamecore.Spent|gamecore.Aimed|gamecore.Heroic)
	}
	g.allowAsides()
}

func (g *game) beginActionPhase(side gamecore.Side) {
	g.beginPhase(g.Board.Turn, "Action phase", side, [...]string{"The survivors act.", "The zombies act."}[side])
	g.enter(tokensStage)
	g.allowAsides()
}

func (g *game) endActionPhase() {
	side := g.Board.Acting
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
	g.lapseApplause(side)
	if side == g.First {
		g.beginActionPhase(opponent(side))
		return
	}
	g.beginPhase(g.Board.Turn, "End phase", g.First, "End phase.")
	g.enter(exitStage)
	g.allowAsides()
}

// recoverNext makes one test of the end phase proper, which is played for the
// first player and then the second: Morale, and then each model's statuses.
func (g *game) recoverNext() {
	side := g.First
	if g.Cue == 1 {
		side = opponent(side)
	}
	if g.Recovering == 0 {
		g.Recovering++
		if side == survivors && g.testNerve() {
			g.allowAsides()
			return
		}
	}
	for g.Board.Has(g.Recovering) {
		u := g.Unit(g.Recovering)
		g.Recovering++
		if u.Side == side && g.removeStatuses(u) {
			g.allowAsides()
			return
		}
	}
	g.Recovering = 0
	g.Cue++
	if g.Cue == 2 {
		g.replenishLuck()
		g.Scenario.CloseTurn()
		g.enter(spawnStage)
	}
}

// inActionPhase reports whether the acting side's own phase is under way.
func (g *game) inActionPhase() bool { return g.Stage == tokensStage || g.Stage == actionStage }
