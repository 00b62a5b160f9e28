package balancetab

import (
	"context"
	"runtime"
	"sync/atomic"

	"deadair/gamecore"
	"deadair/gamecore/balance"
	"deadair/gamecore/checks"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/render/task"
)

// Run is a batch of games between computer players, on one state of the draft.
type Run struct {
	episode *maps.Episode
	// triggers and objectives have the names of the episode's.
	triggers, objectives []sentence.Thing

	meter   balance.Meter
	task    *task.Task[struct{}]
	cancel  context.CancelFunc
	stopped bool
	latest  atomic.Pointer[progress]
}

// progress is a run's results so far. It is immutable.
type progress struct {
	odds balance.Odds
	// tricks are the ways of winning that take no skill.
	tricks []balance.Trick
	// trying is the budget that is being played, once the search has begun.
	trying *balance.Budget
	advice *balance.Advice
	done   bool
	err    error
}

// startRun plays games in the background, leaving a core for the window.
func startRun(e *maps.Episode, rules gamecore.Ruleset, games int, wake func()) *Run {
	ctx, cancel := context.WithCancel(context.Background())
	r := &Run{episode: e, cancel: cancel, meter: balance.Meter{Rules: rules, Games: games, Jobs: max(runtime.GOMAXPROCS(0)-1, 1)}}
	names := sentence.New(rules, e)
	r.triggers = names.Things(maps.ATrigger)
	r.objectives = names.Things(maps.AnObjective)
	r.latest.Store(&progress{})
	r.task = task.Go(wake, func() struct{} {
		defer cancel()
		r.play(ctx, wake)
		return struct{}{}
	})
	return r
}

// play measures the odds and, if they are uneven, searches for a budget that evens them.
func (r *Run) play(ctx context.Context, wake func()) {
	var p progress
	report := func() {
		if ctx.Err() == nil {
			r.latest.Store(new(p))
			wake()
		}
	}
	e, err := checks.Playable(r.meter.Rules, r.episode)
	if err == nil {
		_, err = r.meter.Measure(ctx, e, func(odds balance.Odds) { p.odds = odds; report() })
	}
	if err == nil {
		p.tricks, err = r.meter.Tricks(ctx, e, p.odds)
		report()
	}
	if _, uneven := p.odds.Favourite(); err == nil && uneven && balance.PlaysOwnHorde(r.meter.Rules, e) {
		var advice balance.Advice
		if advice, err = r.meter.Even(ctx, e, p.odds, func(b balance.Budget) { p.trying = &b; report() }); err == nil {
			p.advice = &advice
		}
	}
	p.done, p.err = true, err
	report()
}

// Running reports whether games are still being played. A nil Run is not running.
func (r *Run) Running() bool { return r != nil && !r.stopped && !r.latest.Load().done }

// Stopped reports whether the run was cut short.
func (r *Run) Stopped() bool { return r.stopped }

// Odds returns the results of the games played so far.
func (r *Run) Odds() balance.Odds { return r.latest.Load().odds }

func (r *Run) stop() {
	if r.Running() {
		r.cancel()
		r.stopped = true
	}
}
