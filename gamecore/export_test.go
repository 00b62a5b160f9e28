package gamecore

// Twin returns a game that a side ought to be unable to tell from g: the same dice
// are to come, but its secrets are drawn again. It is nil in the middle of a step.
func (g *Game) Twin(side Side, seed Seed) *Game {
	if len(g.tape.Answers)+len(g.tape.Dice) > 0 {
		return nil
	}
	twin, dice := g.Clone(), newStream(seed)
	twin.start = g.start.Clone()
	twin.start.Disguise(side, &dice)
	twin.resume(false)
	return twin
}

// WithDice returns a copy of g that has other dice to come.
func (g *Game) WithDice(seed Seed) *Game {
	twin := g.Clone()
	twin.stream = newStream(seed)
	return twin
}
