package gamecore

// concede ends the game as a loss for the side that is being asked. Of the other
// sides, the one that stands best wins.
func (g *Game) concede() {
	sides := g.rules.Sides()
	loser := g.setup.Seats[g.question.Seat].Side
	result := Result{Over: true, Winner: loser, Level: "Victory by Concession", Reason: "The " + sides[loser].Name + " gave up."}
	for side := range Side(len(sides)) {
		if side != loser && (result.Winner == loser || g.now.Evaluate(side) > g.now.Evaluate(result.Winner)) {
			result.Winner = side
		}
	}
	end := Event{Kind: Ended, Result: &result, Name: result.Reason, Text: "{name}"}
	g.start = g.now.Clone()
	g.start.Visible().Apply(&end)
	g.events = append(g.events, end)
	g.tape = tape{}
	g.settled = len(g.events)
	g.Commit()
}
