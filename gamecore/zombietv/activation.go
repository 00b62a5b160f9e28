package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
)

const (
	askTokens gamecore.QuestionID = "tokens"
	// fullActions is what a token is worth.
	fullActions = 2
)

// activation is one model's go.
type activation struct {
	Model   gamecore.ModelID `json:"model"`
	Actions int              `json:"actions"`
	// Shambling is a zombie with no token, which can only move.
	Shambling bool `json:"shambling,omitempty"`
	// Interrupt is an activation out of turn, which must finish before any other goes on.
	Interrupt bool `json:"interrupt,omitempty"`
	// Puppet is an Uncontrolled model, which has changed sides for the while.
	Puppet bool `json:"puppet,omitempty"`
	// Helper is the friend that is helping it to drag someone.
	Helper gamecore.ModelID `json:"helper,omitempty"`
	// Left is the distance that remains of a move that was interrupted, and
	// Rolled is set if the dice have already limited it.
	Left   physics.Length `json:"left,omitempty"`
	Rolled bool           `json:"rolled,omitempty"`
	// Lure is the Danger Magnet that a zombie must go for.
	Lure gamecore.ModelID `json:"lure,omitempty"`
}

// current returns the activation in progress, or nil.
func (g *game) current() *activation {
	if len(g.Stack) == 0 {
		return nil
	}
	return &g.Stack[len(g.Stack)-1]
}

func (g *game) isActive(u unit) bool {
	c := g.current()
	return c != nil && c.Model == u.ID
}

func (g *game) interrupted() bool {
	c := g.current()
	return c != nil && c.Interrupt
}

// commander is the side that gives the next order.
func (g *game) commander() gamecore.Side {
	switch {
	case len(g.Asides) > 0:
		return g.Asides[0]
	case g.interrupted():
		return g.Unit(g.current().Model).Side
	}
	return g.Board.Acting
}

// givingOrders reports whether models can be told to spend their actions now.
func (g *game) givingOrders() bool {
	return len(g.Asides) == 0 && (g.Stage == actionStage || g.interrupted())
}

// activationOf returns the activation that a model is having, or would have if
// it were given an order now, or else why it can have none.
func (g *game) activationOf(u unit) (activation, gamecore.Refusal) {
	switch {
	case u.stunned():
		return activation{}, "Stunned: it cannot act until it recovers in an end phase."
	case g.isActive(u):
		return *g.current(), ""
	case !u.able():
		return activation{}, "It is not itself, and takes no orders until it recovers in an end phase."
	case g.interrupted():
		return activation{}, gamecore.Refusal(g.Unit(g.current().Model).Name + " must finish first.")
	case u.Tokens.Has(gamecore.Spent):
		return activation{}, "It has already acted this turn."
	case u.Tokens.Has(gamecore.Ready):
		return activation{Model: u.ID, Actions: fullActions}, ""
	case u.Undead:
		return activation{Model: u.ID, Actions: 1, Shambling: true}, ""
	}
	return activation{}, "It has no activation token. A Leader within 6\" or the audience can give it one."
}

// actionsLeft is how many actions a model can still take in this phase.
func (g *game) actionsLeft(u unit) int {
	if !g.givingOrders() || u.Side != g.commander() || !u.InPlay() {
		return 0
	}
	a, _ := g.activationOf(u)
	return a.Actions
}

// activate starts a model's activation, which ends the one before.
func (g *game) activate(u unit) {
	a, _ := g.activationOf(u)
	g.Stack = append(g.Stack[:0], a)
	g.mark(u, gamecore.Spent, gamecore.Ready)
	g.activated(u)
}

// interruptWith gives a model an activation at once, on top of whatever is going on.
func (g *game) interruptWith(u unit) {
	g.Stack = append(g.Stack, activation{Model: u.ID, Actions: fullActions, Interrupt: true})
	g.activated(u)
}

// dropActivation forgets any activation that a model has begun.
func (g *game) dropActivation(u unit) {
	g.Stack = slices.DeleteFunc(g.Stack, func(a activation) bool { return a.Model == u.ID })
}

// activated is the window at the start of every activation.
func (g *game) activated(u unit) {
	g.testAlone(u)
	for i := range g.book().abilities {
		switch ab := &g.book().abilities[i]; {
		case ab.anyActivated != nil && u.able():
			ab.anyActivated(g, u)
		case ab.activated != nil && u.Has(ab.id) && u.able():
			ab.activated(g, u)
		}
	}
}

// awaitsToken reports whether an activation token would be of use to the model.
func (u unit) awaitsToken() bool { return u.able() && !u.Tokens.Has(gamecore.Ready|gamecore.Spent) }

// allotTokens gives a side a token for every two models without a status.
func (g *game) allotTokens(side gamecore.Side) {
	n := (g.count(side, unit.able) + 1) / 2
	among := g.byUrgency(side, g.which(side, unit.awaitsToken))
	q := gamecore.Question{ID: askTokens, Habit: tokensHabit, Prompt: fmt.Sprintf("Choose %d to act this turn. Each gets two actions.", n)}
	if side == zombies {
		q.Prompt = fmt.Sprintf("Give %d zombies a token: they get two actions. The rest can only move.", n)
	}
	g.giveTokens(g.pick(side, q, among, n))
}

func (g *game) giveTokens(ids []gamecore.ModelID) {
	for _, id := range ids {
		g.mark(g.Unit(id), gamecore.Ready, 0)
	}
}

// byUrgency sorts models by their claim to a token. For zombies that is the solo
// rules' order: the closest to any survivor first.
func (g *game) byUrgency(side gamecore.Side, ids []gamecore.ModelID) []gamecore.ModelID {
	g.sortBy(ids, func(u unit) int {
		_, gap := g.nearest(opponent(side), u.Base)
		if side == zombies {
			return int(gap)
		}
		// A Leader brings others along, and a carrier has the episode in hand.
		const head = 1000 * physics.Inch
		if g.Scenario.Carried(u.ID) != nil {
			gap -= head
		}
		if u.Has(leader) {
			gap -= head
		} else if u.Has(animal) || g.count(side, func(v unit) bool { return v.Has(leader) && v.able() && v.beside(u) }) == 0 {
			gap -= near
		}
		return int(gap)
	})
	return ids
}
