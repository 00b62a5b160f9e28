package ai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"deadair/gamecore"
	"deadair/internal/fault"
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
	var mu sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(max(b.Jobs, 1))
	for number := 0; number < b.Games && running.Err() == nil; number++ {
		group.Go(func() error {
			var g playedGame
			var err error
			if p := fault.Catch(func() { g, err = b.play(running, layout, number) }); p != nil {
				err = p
			}
			if err != nil {
				return fmt.Errorf("the game with seed %d: %w", b.seed(number), err)
			}
			digest := g.Digest()
			story := g.Guide().Story()
			mu.Lock()
			defer mu.Unlock()
			tally.add(g.Board(), digest)
			tally.addFates(g)
			addBeats(tally.Triggers, story.Triggers)
			addBeats(tally.Objectives, story.Objectives)
			if b.Falls {
				tally.Falls.add(g.Events())
			}
			tally.Usage.add(g.usage)
			if b.Progress != nil {
				b.Progress()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil && !errors.Is(err, ctx.Err()) {
		return tally, err
	}
	return tally, ctx.Err()
}

func (b *Batch) seed(number int) gamecore.Seed { return b.Setup.Seed + gamecore.Seed(number) }

// playedGame is a game, the number of models that it started with, and what was used in it if the batch asks.
type playedGame struct {
	*gamecore.Game
	starting int
	usage    gameUsage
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
