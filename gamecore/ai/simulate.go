package ai

import (
	"context"
	"crypto/subtle"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"deadair/gamecore"
)

// answerLimit is far more answers than any game needs. One that uses them all
// has stalled.
const answerLimit = 2_000_000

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
}

// Tally sums up a batch.
type Tally struct {
	Games int
	// Wins is indexed by side.
	Wins                     []int
	Draws, Unfinished, Turns int
	// Digest is the exclusive or of the games' digests, so their order does not matter.
	Digest gamecore.Digest
}

func (t *Tally) add(b *gamecore.Board, d gamecore.Digest) {
	t.Games++
	t.Turns += b.Turn
	switch {
	case !b.Result.Over:
		t.Unfinished++
	case b.Result.Draw:
		t.Draws++
	default:
		t.Wins[b.Result.Winner]++
	}
	subtle.XORBytes(t.Digest[:], t.Digest[:], d[:])
}

// Simulate plays a batch. If ctx ends first, it returns the games so far and ctx's error.
func Simulate(ctx context.Context, b Batch) (Tally, error) {
	tally := Tally{Wins: make([]int, len(b.Rules.Sides()))}
	layout, err := gamecore.Prepare(b.Rules, b.Setup.Episode)
	if err != nil {
		return tally, err
	}
	playout := gamecore.Playout{Players: Players(b.Setup.Seats), Limit: answerLimit, Quiet: b.Record == nil}
	for i, seat := range b.Setup.Seats {
		if seat.Level == gamecore.Planner {
			playout.Players[i] = b.Planner.Player(context.WithoutCancel(ctx))
		}
	}
	var mu sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(max(b.Jobs, 1))
	for number := 0; number < b.Games && running.Err() == nil; number++ {
		group.Go(func() error {
			setup := b.Setup
			setup.Seed += gamecore.Seed(number)
			g, err := gamecore.NewOn(b.Rules, setup, layout)
			if err == nil {
				err = g.PlayOut(playout)
			}
			if err == nil && b.Record != nil {
				err = b.Record(number, g)
			}
			if err != nil {
				return fmt.Errorf("the game with seed %d: %w", setup.Seed, err)
			}
			digest := g.Digest()
			mu.Lock()
			defer mu.Unlock()
			tally.add(g.Board(), digest)
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return tally, err
	}
	return tally, ctx.Err()
}
