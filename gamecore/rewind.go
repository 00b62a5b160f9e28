package gamecore

import (
	"bytes"
	"fmt"
	"slices"
)

// decision is an answer as a save keeps it, with the note that came with it.
type decision struct {
	Answer
	Note ChosenPlan `json:"resolve,omitzero"`
}

// recordAnswer keeps an answer that is about to be given, unless an earlier one is missing.
func (g *Game) recordAnswer(a Answer) {
	if len(g.decisions) == g.answered {
		g.decisions = append(g.decisions, decision{a, a.ChosenPlan})
	}
}

// Answers lists those that have been given, in order. Some may be missing from a game that an earlier release saved.
func (g *Game) Answers() []Answer {
	answers := make([]Answer, len(g.decisions))
	for i, d := range g.decisions {
		answers[i] = d.Answer
	}
	return answers
}

// Moment is a game's wait at one question.
type Moment struct {
	// Answered and Events count the answers and the events that came before it.
	Answered, Events int
}

// Past is the moments that a game can be taken back to.
type Past struct {
	// Moments are in order. They include the present, unless the game is over.
	Moments []Moment
	// Gap says why some are missing, if any are: all those with more events than
	// Reach, but for the present.
	Gap   Refusal
	Reach int
}

// Past plays the game again from its seed, to find how much of it can be had back.
func (g *Game) Past() Past { return g.Retrace(func(*Game) {}) }

// Retrace is [Game.Past], and lends visit the game as it stood at each moment that is played again.
func (g *Game) Retrace(visit func(*Game)) Past {
	var p Past
	_, p.Gap = g.rerun(g.answered, func(then *Game) {
		p.Reach = len(then.events)
		p.Moments = append(p.Moments, Moment{then.answered, p.Reach})
		visit(then)
	})
	if present := (Moment{g.answered, len(g.events)}); g.question != nil && !slices.Contains(p.Moments, present) {
		p.Moments = append(p.Moments, present)
	}
	return p
}

// At returns where play resumes once so many events have happened: the first
// moment that is not behind them.
func (p Past) At(events int) (Moment, Refusal) {
	i := slices.IndexFunc(p.Moments, func(m Moment) bool { return m.Events >= events })
	switch {
	case p.Gap != "" && events > p.Reach && (i < 0 || p.Moments[i].Events != events):
		return Moment{}, p.Gap
	case i < 0:
		return Moment{}, "No decision is left to make from here. Step back."
	}
	return p.Moments[i], ""
}

// Rewind returns a new game that stands as this one did after so many answers,
// with the same dice to come. If it cannot, the error is a [Refusal].
func (g *Game) Rewind(answered int) (*Game, error) {
	switch {
	case answered < 0 || answered > g.answered:
		return nil, Refusal(fmt.Sprintf("The game has had %d answers, not %d.", g.answered, answered))
	case answered == g.answered:
		return g.Clone(), nil
	}
	again, refusal := g.rerun(answered, func(*Game) {})
	return again, refusal.Err()
}

// rerun gives a new game the first of this one's answers, and visits each moment
// for as long as the two histories agree.
func (g *Game) rerun(answers int, visit func(*Game)) (*Game, Refusal) {
	const (
		unrecorded = "This game was saved without its decisions, by an earlier release, so it cannot be rebuilt at this point."
		altered    = "The rules have changed since this game was played, and no longer lead to this point."
	)
	again, err := reassemble(g.rules, g.setup, g.layout, g.originalSeats)
	if err != nil {
		return nil, altered
	}
	again.resume(false)
	for checked := 0; ; {
		n := len(again.events)
		if n > len(g.events) || n < checked || !slices.EqualFunc(again.events[checked:], g.events[checked:n], alike) {
			return nil, altered
		}
		checked = n
		if again.question != nil {
			visit(again)
		}
		if again.answered == answers {
			again.Commit()
			return again, ""
		}
		if again.answered == len(g.decisions) {
			return nil, unrecorded
		}
		d := g.decisions[again.answered]
		d.ChosenPlan = d.Note
		if again.Answer(d.Answer) != nil {
			return nil, altered
		}
	}
}

// Continues reports whether g is the other game, at the same point or further on.
func (g *Game) Continues(other *Game) bool {
	n := len(other.events)
	return g.setup.Seed == other.setup.Seed && slices.Equal(g.setup.Seats, other.setup.Seats) &&
		g.answered >= other.answered && len(g.events) >= n && slices.EqualFunc(g.events[:n], other.events, alike) &&
		bytes.Equal(mustJSON(&g.setup.Season), mustJSON(&other.setup.Season)) && g.setup.Episode.Same(other.setup.Episode)
}

// alike compares events as a save holds them. What they say may have been reworded.
func alike(a, b Event) bool {
	return a.Kind == b.Kind && bytes.Equal(mustJSON(unworded(a)), mustJSON(unworded(b)))
}

// unworded returns an event without its names, or anything else that only describes it.
func unworded(e Event) *Event {
	e.Text, e.Name = "", ""
	if e.Entry != nil {
		e.Entry = new(*e.Entry)
		e.Entry.Name = ""
	}
	if r := e.Roll; r != nil {
		e.Roll = &Roll{Die: r.Die, Need: r.Need, Faces: r.Faces}
	}
	if r := e.Result; r != nil {
		e.Result = &Result{Over: r.Over, Draw: r.Draw, Winner: r.Winner}
	}
	return &e
}
