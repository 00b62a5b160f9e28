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
