package editor

import (
	"context"
	"runtime"
	"sync/atomic"

	"deadair/gamecore/balance"
	"deadair/gamecore/checks"
	"deadair/maps"
	"deadair/scenes/internal/ui"
)

// balanceRun is the state of the Balance tab.
type balanceRun struct {
	// weighing is the latest run of games, or nil.
	*weighing
	// size is the choice among [runSizes].
	size int
	// layer is the side whose falls are on the table, or one past the last for none.
	layer int
	heat  heat
	pane  ui.ScrollState
}

func runSizes() []int { return []int{100, 400, 2000} }

// weighing is a run of games on one state of the draft.
type weighing struct {
	episode *maps.Episode
	scales  balance.Meter
	stop    context.CancelFunc
	// stopped is set if it was cut short.
	stopped bool
	latest  atomic.Pointer[progress]
}

// progress is what a weighing has come to so far. It never changes.
type progress struct {
	odds balance.Odds
	// trying is the budget that is being played, once the search has begun.
	trying *balance.Budget
	advice *balance.Advice
	done   bool
	err    error
}

func (w *weighing) running() bool { return w != nil && !w.stopped && !w.latest.Load().done }

// weigh starts a run, leaving a core for the window.
func (s *Scene) weigh() {
	s.Leave()
	ctx, stop := context.WithCancel(context.Background())
	w := &weighing{episode: s.episode(), stop: stop, scales: balance.Meter{
		Rules: s.rules(), Games: runSizes()[s.balance.size], Jobs: max(runtime.GOMAXPROCS(0)-1, 1),
	}}
	w.latest.Store(&progress{})
	s.balance.weighing = w
	go w.run(ctx, s.app.Frame.Wake)
}

func (w *weighing) run(ctx context.Context, wake func()) {
	defer w.stop()
	var p progress
	report := func() {
		if ctx.Err() == nil {
			w.latest.Store(new(p))
			wake()
		}
	}
	e, err := checks.Playable(w.scales.Rules, w.episode)
	if err == nil {
		_, err = w.scales.Measure(ctx, e, func(odds balance.Odds) { p.odds = odds; report() })
	}
	if _, uneven := p.odds.Favourite(); err == nil && uneven && !w.scales.Rules.Vocabulary().Leagues {
		var advice balance.Advice
		if advice, err = w.scales.Even(ctx, e, p.odds, func(b balance.Budget) { p.trying = &b; report() }); err == nil {
			p.advice = &advice
		}
	}
	p.done, p.err = true, err
	report()
}

// Leave implements [app.Leaver]: it stops any games that are being played.
func (s *Scene) Leave() {
	if w := s.balance.weighing; w.running() {
		w.stop()
		w.stopped = true
	}
}

// tendBalance stops a run once the episode is no longer the one being played.
func (s *Scene) tendBalance(*ui.Frame) {
	if w := s.balance.weighing; w != nil && w.episode != s.episode() {
		s.Leave()
	}
}
