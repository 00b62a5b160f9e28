package ai

import (
	"cmp"
	"context"
	"fmt"

	"deadair/gamecore"
	"deadair/maps"
)

// answerLimit is far more answers than any game needs. One that uses them all
// has stalled.
const answerLimit = 2_000_000

// BatchGCPercent suits a program that does nothing but simulate. So little
// outlives a game that, at Go's usual setting, the collector runs for every other one.
const BatchGCPercent = 400

// Batch is a run of games between computer players.
type Batch struct {
	Rules gamecore.Ruleset
	// Setup is that of the first game. Each later one has the next seed.
	Setup       gamecore.Setup
	Games, Jobs int
	// Planner plays the seats of that level.
	Planner Planner
	// Record, if set, is given each finished game and its number, from 0. It is
	// called on several goroutines at once.
	Record func(number int, g *gamecore.Game) error
	// Progress, if set, is called as each game is counted, one call at a time.
	Progress func()
	// Falls asks for [Tally.Falls], which takes a little longer.
	Falls bool
	// Usage asks for [Tally.Usage], which takes several times as long.
	Usage bool
}

// Simulate plays a batch. If ctx ends first, it returns the games that were over
// by then, and ctx's error.
func Simulate(ctx context.Context, b Batch) (Tally, error) {
	sides := len(b.Rules.Sides())
	tally := Tally{
		Wins: make([]int, sides), Victories: make([][]Victory, sides),
		Triggers: make([]Beat, len(b.Setup.Episode.Triggers)), Objectives: make([]Beat, len(b.Setup.Episode.Objectives)),
	}
	layout, err := gamecore.Prepare(b.Rules, b.Setup.Episode)
	if err != nil {
		return tally, err
	}
	if b.Falls {
		tally.Falls = newFalls(layout.Table.Size(), sides)
	}
	if b.Usage {
		tally.Usage = Usage{}
	}
	err = Pool[playedGame]{
		Jobs: b.Jobs,
		Play: func(ctx context.Context, number int) (playedGame, error) { return b.play(ctx, layout, number) },
		Name: func(number int) string { return fmt.Sprintf("the game with seed %d", b.seed(number)) },
		Count: func(g playedGame) {
			tally.add(g.Board(), g.digest)
			tally.addFates(g)
			addBeats(tally.Triggers, g.story.Triggers)
			addBeats(tally.Objectives, g.story.Objectives)
			if b.Falls {
				tally.Falls.add(g.Events())
			}
			tally.Usage.add(g.usage)
			if b.Progress != nil {
				b.Progress()
			}
		},
	}.Run(ctx, b.Games)
	return tally, err
}

func (b *Batch) seed(number int) gamecore.Seed { return b.Setup.Seed + gamecore.Seed(number) }

// playedGame is a game, the number of models that it started with, and what was used in it if the batch asks.
type playedGame struct {
	*gamecore.Game
	starting int
	usage    gameUsage
	// digest and story are worked out before it is counted, while other games can go on.
	digest gamecore.Digest
	story  gamecore.Story
}

// play plays and records one game.
func (b *Batch) play(ctx context.Context, layout *maps.Layout, number int) (g playedGame, err error) {
	setup := b.Setup
	setup.Seed = b.seed(number)
	if g.Game, err = gamecore.NewOn(b.Rules, setup, layout); err != nil {
		return g, err
	}
	players := b.Planner.players(ctx, setup.Seats)
	if b.Usage {
		g.usage = gameUsage{}
		for i := range players {
			players[i] = g.usage.watch(players[i])
		}
	}
	whole := gamecore.Playout{Players: players, Limit: answerLimit, Quiet: b.Record == nil && !b.Falls && !b.Usage}
	setUp := whole
	setUp.Turns = 1
	if err = g.PlayOut(setUp); err != nil {
		return g, err
	}
	g.starting = len(g.Board().Models)
	err = g.PlayOut(whole)
	// A planner that was hurried has not played the game that the seed stands for.
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return g, err
	}
	if b.Usage {
		g.usage.readHistory(g.Game)
	}
	if b.Record != nil {
		err = b.Record(number, g.Game)
	}
	g.digest = g.Digest()
	g.story = g.Guide().Story()
	return g, err
}

// players is [Players], with this planner in the seats of its level.
func (p Planner) players(ctx context.Context, seats []gamecore.Seat) []gamecore.Player {
	players := Players(seats)
	for i, seat := range seats {
		if seat.Level == gamecore.Planner {
			players[i] = p.Player(ctx)
		}
	}
	return players
}

// Finish has the computer play a game until it is over, or has stalled.
func (p Planner) Finish(ctx context.Context, g *gamecore.Game) error {
	err := g.PlayOut(gamecore.Playout{Players: p.players(ctx, g.Setup().Seats), Limit: answerLimit})
	return cmp.Or(err, ctx.Err())
}
