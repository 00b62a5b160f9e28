package gamecore

// Outcome is how the game would end.
type Outcome struct {
	Result
	// Rolled is set if dice come first, which could change it.
	Rolled bool
}

// OutcomeOf reports whether an answer would end the game with nothing more to decide,
// however the dice fell, and how. It learns nothing of the game's own dice.
func (g *Game) OutcomeOf(a Answer) (Outcome, bool) {
	if g.question == nil {
		return Outcome{}, false
	}
	low := g.Try(false)
	if !low.endsAfter(a) || low.InDoubt() && !g.Try(true).endsAfter(a) {
		return Outcome{}, false
	}
	return Outcome{Result: low.Board().Result, Rolled: low.InDoubt()}, true
}

// endsAfter gives an answer, passes the asides that follow, and reports whether the game is then over.
func (t *Trial) endsAfter(a Answer) bool {
	for t.Answer(a) == nil && t.question != nil && t.question.Aside {
		a = t.question.Pass()
	}
	return t.question == nil
}
