package gamecore

import "slices"

// tape holds what the present step has been told so far.
type tape struct {
	Answers []Answer `json:"answers,omitempty"`
	Dice    []Face   `json:"dice,omitempty"`
}

func (t tape) clone() tape { return tape{slices.Clone(t.Answers), slices.Clone(t.Dice)} }

// playback hosts one run of a step: from the tape while it lasts, then afresh.
type playback struct {
	*Game
	answers, dice int
	// doubt checks the tape as it goes, for a save made under other rules.
	doubt bool
}

// suspend unwinds a step that has met an unanswered question. It never leaves
// this file, and it is what lets a rule be straight-line code.
type suspend struct{}

// resume runs the present step again from its start, and the steps after it,
// until a question has no answer or the game is over.
func (g *Game) resume(doubt bool) {
	for {
		g.now = g.start.Clone()
		g.question = nil
		g.events = g.events[:g.settled]
		p := &playback{Game: g, doubt: doubt}
		if g.now.Visible().Result.Over || !p.attempt() {
			return
		}
		g.noteMilestone()
		g.start = g.now
		g.tape = p.unused()
		g.settled = len(g.events)
	}
}

// attempt runs one step and reports whether it got to its end.
func (p *playback) attempt() (finished bool) {
	defer func() {
		if r := recover(); r != nil && r != (suspend{}) {
			panic(r)
		}
	}()
	p.now.Advance(&Step{p.now.Visible(), p})
	return true
}

// unused returns what the step has left of the tape. Something is left only if
// the save's rules had in one step what is now several.
func (p *playback) unused() tape {
	if p.answers == len(p.tape.Answers) && p.dice == len(p.tape.Dice) {
		return tape{}
	}
	return tape{p.tape.Answers[p.answers:], p.tape.Dice[p.dice:]}.clone()
}

func (p *playback) ask(q *Question) Answer {
	if p.doubt {
		p.reconcile(q)
	}
	if p.answers == len(p.tape.Answers) {
		p.question = q
		panic(suspend{})
	}
	p.answers++
	return p.tape.Answers[p.answers-1]
}

// reconcile mends the tape if it goes on but does not answer q, which the save's
// rules did not ask. An offer is turned down, so that the dice already thrown
// stand. Anything else must be asked afresh.
func (p *playback) reconcile(q *Question) {
	answersLeft := p.answers < len(p.tape.Answers)
	if !answersLeft && p.dice == len(p.tape.Dice) || answersLeft && q.check(p.now, p.tape.Answers[p.answers]) == "" {
		return
	}
	if refusal := q.fallback(); q.Aside || refusal.Verb == Decline {
		p.tape.Answers = slices.Insert(p.tape.Answers, p.answers, refusal)
	} else {
		p.tape.Answers = p.tape.Answers[:p.answers]
	}
}

func (p *playback) roll(d Die, _ Face) Face {
	if p.doubt && p.dice < len(p.tape.Dice) {
		if f := p.tape.Dice[p.dice]; f < 1 || f > Face(d) {
			p.tape.Dice = p.tape.Dice[:p.dice]
		}
	}
	if p.dice == len(p.tape.Dice) {
		p.tape.Dice = append(p.tape.Dice, p.throw(d))
	}
	p.dice++
	return p.tape.Dice[p.dice-1]
}

func (p *playback) record(e Event) { p.events = append(p.events, e) }

// throw rolls a new die. Every die passes through here, so none can be undone.
func (g *Game) throw(d Die) Face {
	g.Commit()
	if g.loaded != nil {
		return g.loaded.Roll(d)
	}
	return g.stream.Roll(d)
}
