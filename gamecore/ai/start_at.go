package ai

import (
	"fmt"
	"slices"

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
	if turn <= 1 {
		return gamecore.NewOn(rules, setup, layout)
	}
	var levels []gamecore.Level
	setup.Seats = slices.Clone(setup.Seats)
	for i, seat := range setup.Seats {
		levels = append(levels, seat.Level)
		if seat.Level == gamecore.Human || seat.Level == gamecore.Planner {
			setup.Seats[i].Level = gamecore.Scripted
		}
	}
	longest := 0
	for range tries {
		g, err := gamecore.NewOn(rules, setup, layout)
		if err != nil {
			return nil, err
		}
		if err := g.PlayOut(gamecore.Playout{Players: Players(setup.Seats), Limit: answerLimit, Turns: turn}); err != nil {
			return nil, err
		}
		if g.Question() != nil {
			return g, g.Reseat(levels)
		}
		longest = max(longest, g.Board().Turn)
		setup.Seed++
	}
	return nil, fmt.Errorf("the computer played %d games, and all were over by turn %d", tries, longest)
}
