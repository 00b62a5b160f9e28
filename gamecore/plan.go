package gamecore

// PlanID names one of a script's ways of playing. The empty one is its usual way.
type PlanID string

// Plan is a way of playing that a planner can try out.
type Plan struct {
	ID PlanID
	// Summary says what it is, to follow "The plan is to".
	Summary string
}

// Advice is a script's answer, and its reason.
type Advice struct {
	Answer
	// Why is a sentence for the player. It may be empty for an obvious answer.
	Why string
}

// Brief tells a script how to answer.
type Brief struct {
	Level Level
	Plan  PlanID
	// Model, if it is not zero and can act, is the one to give an order to.
	Model ModelID
	// Weights, unless it is nil, stands in for the ruleset's own.
	Weights *Weights
}

// Features are the measures of a position that a fitted value reads.
type Features []int

// Strategist is what a referee tells the computer's players.
type Strategist interface {
	// Script answers a question as one of the side's Levels would.
	Script(Brief, *Question) Advice
	// Plans lists the plans worth comparing at a question, the usual one first.
	// It is empty unless the question opens its step, and the side's turn could be
	// planned from there.
	Plans(*Question) []Plan
	// Evaluate estimates a side's final lead, in thousandths of a victory point.
	Evaluate(Side) int
	// Features describes a living side's position.
	Features(Side) Features
	// Disguise replaces whatever a side cannot see with something that it could
	// equally believe. The result must not depend on what was there.
	Disguise(Side, Dice)
}

// ChosenPlan is the plan that a seat has settled on, and the turn in which it did.
type ChosenPlan struct {
	Plan PlanID `json:"plan,omitempty"`
	Turn int    `json:"turn,omitempty"`
}

// ChosenPlan returns the latest that a seat has given with an answer.
func (g *Game) ChosenPlan(seat SeatID) ChosenPlan { return g.chosenPlans[seat] }

// keepChosenPlan keeps the plan that came with an answer, so that a planner need not remember it.
func (g *Game) keepChosenPlan(q *Question, a *Answer) {
	if a.ChosenPlan != (ChosenPlan{}) {
		g.chosenPlans[q.Seat], a.ChosenPlan = a.ChosenPlan, ChosenPlan{}
	}
}

// Script returns the answer that one of the ruleset's own levels would give.
func (g *Game) Script(level Level) Answer { return g.Advise(Brief{Level: level}).Answer }

// Advise answers the question as a brief says, and gives the reason.
func (g *Game) Advise(brief Brief) Advice { return g.now.Script(brief, g.question) }

// Plans lists the plans worth comparing at the present question.
func (g *Game) Plans() []Plan { return g.now.Plans(g.question) }

// Evaluate estimates a side's final lead, in thousandths of a victory point.
func (g *Game) Evaluate(side Side) int { return g.now.Evaluate(side) }

// Features describes a living side's position.
func (g *Game) Features(side Side) Features { return g.now.Features(side) }

// Imagine returns the game as the seat being asked might suppose it to be: with
// other dice to come, and other secrets. It has no history. The present question
// must have Plans. Any number of goroutines may imagine one game at once.
func (g *Game) Imagine(seed Seed) *Game {
	dream := &Game{rules: g.rules, setup: g.setup, layout: g.layout, start: g.now.Clone(), stream: newStream(seed), imagined: true}
	dream.setup.Seed = seed
	dream.start.Disguise(g.setup.Seats[g.question.Seat].Side, &dream.stream)
	dream.resume(false)
	return dream
}

// reseed restarts an imagined game's dice as each phase and each model's go
// begins. Two plans that are tried with one seed then meet much the same luck,
// so fewer games tell them apart.
func (g *Game) reseed(e *Event) {
	if g.imagined && (e.Kind == PhaseBegan || e.Kind == Marked && e.Tokens.Has(Spent)) {
		const spread = 0xd1342543de82ef95
		moment := Seed(g.Board().Turn)<<48 | Seed(e.Model)<<32 | Seed(e.Tokens)<<16 | Seed(e.Side)<<8 | Seed(len(e.Name))
		g.stream = newStream(g.setup.Seed + (moment^moment>>29)*spread)
	}
}
