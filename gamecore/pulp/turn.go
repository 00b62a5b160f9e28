package pulp

import (
	"slices"

	"deadair/gamecore"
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

// Advance implements [gamecore.Referee].
func (g *game) Advance(step *gamecore.Step) {
	g.step = step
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
		g.next(unit.fendForItself, g.callZombies)
	case zombieStage:
		g.next(unit.lurch, func() { g.Stage = endStage })
	case endStage:
		g.endTurn()
	}
	if g.Stage != deployStage && !g.Table.Result.Over && !g.anyoneLeft() {
		g.finish("No league has anyone left on the table.")
	}
}

func (g *game) beginPhase(turn int, name string, side gamecore.Side) {
	if b := &g.Table; b.Turn != turn || b.Phase != name || b.Acting != side {
		g.step.Emit(gamecore.Event{Kind: gamecore.PhaseBegan, Value: turn, Name: name, Side: side})
	}
}

func (g *game) beginTurn() {
	g.beginPhase(g.Table.Turn+1, "New turn", g.Initiative)
	g.step.Emit(gamecore.Event{Kind: gamecore.Noted, Value: g.Table.Turn, Rule: "turn", Text: "Turn {value}."})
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

// next has the first of the queue act, or calls done if it is empty.
func (g *game) next(act func(unit), done func()) {
	if len(g.Queue) == 0 {
		done()
		return
	}
	u := g.unit(g.Queue[0])
	g.Queue = g.Queue[1:]
	if u.standing() {
		act(u)
	}
}

func (g *game) enqueue(at stage, phase string, units []unit) {
	g.Stage, g.Queue = at, nil
	for _, u := range units {
		g.Queue = append(g.Queue, u.id)
	}
	if len(units) > 0 {
		g.beginPhase(g.Table.Turn, phase, zombies)
	}
}

func (g *game) endTurn() {
	g.beginPhase(g.Table.Turn, "End of turn", g.Initiative)
	for u := range g.all() {
		u.recover()
	}
	for _, u := range g.which(unit.horrified) {
		u.steadyNerves()
	}
	if g.Table.Turn >= g.episode.End.Turns {
		g.finish("The last turn is over.")
	} else if g.anyoneLeft() {
		g.reinforce()
		g.Stage = turnStage
	}
}

func (g *game) anyoneLeft() bool {
	return slices.ContainsFunc(g.Table.Models, func(m gamecore.Model) bool { return m.Side != zombies && m.OnTable() })
}
