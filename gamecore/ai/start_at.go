package ai

import (
	"fmt"

	"deadair/gamecore"
)

// StartAt returns a game as one of its turns begins, with the turns before it played by rules of thumb.
// For turn 1 nothing is played, so the sides have yet to deploy. If the game ends too soon, the next few seeds are tried.
func StartAt(rules gamecore.Ruleset, setup gamecore.Setup, turn int) (*gamecore.Game, error) {
	const tries = 20
	layout, err := gamecore.Prepare(rules, setup.Episode)
	if err != nil {
		return nil, err
	}
	players := Players(setup.Seats)
	for i, seat := range setup.Seats {
		if seat.Level == gamecore.Planner {
			players[i] = New(gamecore.Scripted)
		}
	}
	longest := 0
	for range tries {
		g, err := gamecore.NewOn(rules, setup, layout)
		if err != nil || turn <= 1 {
			return g, err
		}
		if err := g.PlayOut(gamecore.Playout{Players: players, Limit: answerLimit, Turns: turn}); err != nil {
			return nil, err
		}
		if g.Question() != nil {
			return g, nil
		}
		longest = max(longest, g.Board().Turn)
		setup.Seed++
	}
	return nil, fmt.Errorf("the computer played %d games, and all were over by turn %d", tries, longest)
}
