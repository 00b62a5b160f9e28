package ai

import (
	"cmp"
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"deadair/gamecore"
	"deadair/gamecore/ai/value"
	"deadair/internal/fault"
)

// loyalty is the head start of the plan in force, and of the order that it would give. It keeps
// the planner from changing its mind over a lucky future or two.
const loyalty = value.Certain * 15 / 100

// race compares lines by successive halving: each meets the same few futures, the
// worse half is dropped, and the rest of the budget goes to those that are left.
type race struct {
	game  *gamecore.Game
	lines []line
	// budget is the number of futures that are left, and next the seed of the first.
	budget int
	next   gamecore.Seed
}

func newRace(g *gamecore.Game, lines []line, budget int) *race {
	return &race{game: g, lines: lines, budget: budget, next: g.Setup().Seed<<32 + gamecore.Seed(g.Answered())<<12}
}

// runner is the index of a line, and the sum of its futures.
type runner struct {
	line             int
	total, headStart int64
}

// winner returns the index of the best line. If ctx ends, it makes do with what it has found so far.
func (r *race) winner(ctx context.Context, favourite int) int {
	field := make([]runner, len(r.lines))
	for i := range field {
		field[i].line = (favourite + i) % len(field)
	}
	field[0].headStart = int64(loyalty)
	for len(field) > 1 && r.heat(ctx, field) {
		half := (len(field) + 1) / 2
		field = distinct(field)
		slices.SortStableFunc(field, func(a, b runner) int { return cmp.Compare(b.total+b.headStart, a.total+a.headStart) })
		field = field[:min(half, len(field))]
	}
	return field[0].line
}

// distinct drops each runner that has done exactly as an earlier one, as it is surely the same play by another name.
func distinct(field []runner) []runner {
	var kept []runner
	for _, r := range field {
		if !slices.ContainsFunc(kept, func(k runner) bool { return k.total == r.total }) {
			kept = append(kept, r)
		}
	}
	return kept
}

// heat spends one round's share of the budget, on all cores. It reports whether it finished.
func (r *race) heat(ctx context.Context, field []runner) bool {
	rounds := bits.Len(uint(len(field) - 1))
	each := max(r.budget/rounds/len(field), 1)
	var played atomic.Int64
	work := func() {
		for i := int(played.Add(1) - 1); i < each*len(field) && ctx.Err() == nil; i = int(played.Add(1) - 1) {
			runner := &field[i%len(field)]
			atomic.AddInt64(&runner.total, int64(r.lines[runner.line].follow(r.game, r.next+gamecore.Seed(i/len(field)))))
		}
	}
	var workers sync.WaitGroup
	panics := make([]*fault.Panic, runtime.GOMAXPROCS(0))
	for i := range panics {
		workers.Go(func() { panics[i] = fault.Catch(work) })
	}
	workers.Wait()
	cmp.Or(panics...).Raise() // where the caller can catch it
	r.budget -= each * len(field)
	r.next += gamecore.Seed(each)
	return ctx.Err() == nil
}
