package seasoneditor

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"deadair/gamecore"
	"deadair/gamecore/balance"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// meterRuns is the number of runs that the computer plays.
const meterRuns = 100

// meter has the computer play a season in the background, and shows the tally as it grows.
type meter struct {
	// season is the one that is measured, or nil.
	season   *maps.Season
	revision draft.Revision
	tally    *atomic.Pointer[season.Tally]
	playing  *task.Task[error]
	cancel   context.CancelFunc
	err      error
}

func (m *meter) start(a *app.App, s *maps.Season) {
	m.stop()
	ctx, cancel := context.WithCancel(context.Background())
	latest := new(atomic.Pointer[season.Tally])
	latest.Store(&season.Tally{})
	rulesets, wake := a.Rulesets, a.Frame.Wake
	*m = meter{season: s, tally: latest, cancel: cancel, playing: task.Go(wake, func() error {
		first := s.Chapters[0].Episode
		rules, err := rulesets.For(first)
		if err != nil {
			return err
		}
		_, err = season.Simulate(ctx, rulesets, season.Batch{
			Plan: season.Plan{Script: s, Seats: gamecore.Seats(balance.Levels(rules, first)...), Seed: 1},
			Runs: meterRuns, Jobs: max(runtime.GOMAXPROCS(0)-1, 1),
			Progress: func(t season.Tally) {
				latest.Store(&t)
				wake()
			},
		})
		return err
	})}
}

func (m *meter) stop() {
	if m.cancel != nil {
		m.cancel()
	}
	*m = meter{}
}

func (m *meter) show(e *edit, column *ui.Rect) {
	if m.season == nil {
		return
	}
	if err, over := m.playing.Result(); over {
		m.err = err
	}
	if m.err != nil {
		widgets.Problem(e.Frame, column, m.err.Error())
		return
	}
	t := m.tally.Load()
	e.note(column, fmt.Sprintf("%d of %d runs. A bar is the share that got there, and its bright part the share that won.", t.Runs, meterRuns))
	bar := func(label string, reached, won int) {
		row := column.CutTop(20)
		e.Text(row.CutRight(40), fmt.Sprintf("%d%%", 100*reached/max(t.Runs, 1)), ui.Quiet(12).To(ui.End))
		e.Text(row, label, ui.Plain(13))
		track := column.CutTop(5)
		column.CutTop(4)
		part := func(n int) ui.Rect {
			r := track
			r.W *= float64(n) / float64(max(t.Runs, 1))
			return r
		}
		e.Bar(track, paint.PanelLight)
		e.Bar(part(reached), paint.Dim)
		e.Bar(part(won), paint.Amber)
	}
	for _, ch := range m.season.Chapters {
		bar(chapterTitle(&ch), t.Chapters[ch.ID].Played, t.Chapters[ch.ID].Won)
	}
	for _, ending := range m.season.Endings {
		reached, good := t.Endings[ending.ID], 0
		if ending.Good {
			good = reached
		}
		bar("Ending: "+endingTitle(&ending), reached, good)
	}
	bar("Nobody left", t.Cancelled, 0)
}
