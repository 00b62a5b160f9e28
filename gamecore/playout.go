package gamecore

import "fmt"

// Player decides the answer to a game's question. It must not change the game.
type Player func(*Game) Answer

// Playout limits and shapes [Game.PlayOut].
type Playout struct {
	// Players has one entry for each seat.
	Players []Player
	// Limit is the number of answers after which the game is left unfinished.
	Limit int
	// Turns, unless it is zero, leaves the game unfinished as that turn begins.
	Turns int
	// Quiet keeps no history, which is faster. The game cannot be saved after.
	Quiet bool
}

// PlayOut plays to the end with the players answering inline: no step is copied
// or run twice. It gives the same game as passing their answers to
// [Game.Answer]. After an error the game must not be used.
func (g *Game) PlayOut(p Playout) error {
	// The step in progress is finished from its tape.
	for g.question != nil && (len(g.tape.Answers) > 0 || len(g.tape.Dice) > 0) {
		a := p.Players[g.question.Seat](g)
		if err := g.Answer(a); err != nil {
			return illegal(g.question, a, err)
		}
	}
	g.Commit()
	g.now, g.events = g.start.Clone(), g.events[:g.settled]
	host := &inline{Game: g, Playout: p}
	step := &Step{g.now.Visible(), host}
	for !step.board.Result.Over && g.answered < p.Limit && (p.Turns == 0 || step.board.Turn < p.Turns) && host.err == nil {
		g.now.Advance(step)
	}
	g.start, g.settled = g.now, len(g.events)
	g.resume(false)
	return host.err
}

// inline hosts steps whose every question is answered at once.
type inline struct {
	*Game
	Playout
	err error
}

func (in *inline) ask(q *Question) Answer {
	in.question = q
	a := in.Players[q.Seat](in.Game)
	if refusal := q.check(in.now, a); refusal != "" {
		// The step cannot be left half done, so it is finished harmlessly.
		in.err = illegal(q, a, refusal)
		a = q.fallback()
	}
	if !in.Quiet {
		in.recordAnswer(a)
	}
	in.keepChosenPlan(q, &a)
	in.answered++
	return a
}

func (in *inline) roll(d Die, _ Face) Face { return in.throw(d) }

func (in *inline) record(e Event) {
	in.reseed(&e)
	if !in.Quiet {
		in.events = append(in.events, e)
	}
}

// fallback is a legal answer that does as little as can be.
func (q *Question) fallback() Answer {
	if q.Pick != nil {
		return Answer{Verb: Choose, Models: q.Pick.Suggested}
	}
	return q.Options[len(q.Options)-1].Answer
}

func illegal(q *Question, a Answer, why error) error {
	return fmt.Errorf("seat %d answered %q with %+v: %w", q.Seat+1, q.ID, a, why)
}
