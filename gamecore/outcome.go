package gamecore

import "slices"

// Outcome is how the game would end.
type Outcome struct {
	Result
	// Rolled is set if dice come first, which could change it.
	Rolled bool
}

// OutcomeOf reports whether an answer would end the game with nothing more to decide,
// however the dice fell, and how. It learns nothing of the game's own dice.
func (g *Game) OutcomeOf(a Answer) (Outcome, bool) {
	if g.Check(a) != "" {
		return Outcome{}, false
	}
	low := &sameFace{face: 1}
	worst := g.resultOf(a, low)
	if !worst.Over || low.thrown == 0 {
		return Outcome{Result: worst}, worst.Over
	}
	return Outcome{Result: worst, Rolled: true}, g.resultOf(a, &sameFace{face: highestFace}).Over
}

// resultOf gives an answer in a copy of the game that has no history, and passes the asides that follow.
func (g *Game) resultOf(a Answer, dice Dice) Result {
	trial := &Game{rules: g.rules, setup: g.setup, layout: g.layout, start: g.start, tape: g.tape.clone(), loaded: dice}
	for {
		trial.tape.Answers = append(slices.Clip(trial.tape.Answers), a)
		trial.resume(false)
		if trial.question == nil || !trial.question.Aside {
			return trial.Board().Result
		}
		a = Answer{Verb: Done}
	}
}

const highestFace Face = 100

// sameFace are dice that show one face, or their highest. After many throws they count
// upward, so that a roll-off cannot tie for ever.
type sameFace struct {
	face   Face
	thrown int
}

func (s *sameFace) Roll(d Die) Face {
	const many = 64
	s.thrown++
	if s.thrown > many {
		return Face(s.thrown*s.thrown/7%int(d)) + 1
	}
	return min(s.face, Face(d))
}
