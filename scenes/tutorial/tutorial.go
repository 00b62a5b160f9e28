// Package tutorial is the episode that teaches 7ombieTV, which players know as the pilot.
//
// It is an ordinary game with a coach, who reads from its history which lessons are done and
// suggests the next order. The coach keeps no state, so undo, saves and ignored advice
// cannot confuse it.
package tutorial

import (
	"bytes"
	_ "embed"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/teach"
)

//go:embed episode.toml
var episodeFile []byte

const (
	// seed gives dice that suit the lessons if the player follows the coach.
	seed gamecore.Seed = 607
	// nextEpisode is the episode that is offered after the tutorial.
	nextEpisode = "break-down"

	survivors gamecore.Side = 0
	zombies   gamecore.Side = 1
)

func seats() []gamecore.Seat { return gamecore.Seats(gamecore.Human, gamecore.Scripted) }

func episode() *maps.Episode {
	f, err := maps.Parse("pilot", episodeFile)
	if err != nil {
		panic(err) // it is part of the program
	}
	return f.Episode
}

// Start plays the tutorial, from the player's first order.
func Start(a *app.App) {
	g, err := open(a.Rulesets, seed)
	if err != nil {
		a.NotifyError("The pilot cannot be played", err)
		return
	}
	a.StartEpisode(g)
}

// open starts a game, and settles everything that comes before the first order.
func open(rulesets gamecore.Rulesets, seed gamecore.Seed) (*gamecore.Game, error) {
	e := episode()
	rules, err := rulesets.For(e)
	if err != nil {
		return nil, err
	}
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: seats(), Seed: seed})
	for err == nil && g.Question() != nil {
		switch q := g.Question(); {
		case seats()[q.Seat].Level != gamecore.Human:
			err = g.Answer(ai.New(gamecore.Scripted)(g))
		case q.ID == askOrders:
			g.Commit()
			return g, nil
		default:
			err = g.Answer(*advise(g, progress{}).answer)
		}
	}
	return g, err
}

// Coach returns the coach for a game of the tutorial, however it was opened, and nil for any other game.
func Coach(a *app.App, g *gamecore.Game) teach.Coach {
	setup := g.Setup()
	own := episode()
	if setup.Episode.Title != own.Title || !slices.Equal(setup.Seats, seats()) {
		return nil
	}
	// A player's own episode may share the title.
	theirs, err := setup.Episode.Encode()
	if ours, _ := own.Encode(); err != nil || !bytes.Equal(theirs, ours) {
		return nil
	}
	return coach{a}
}
