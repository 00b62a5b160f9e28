package seasons

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// runList is the seasons that the player has begun. All are skimmed, and only the chosen one is read whole.
type runList struct {
	runs       []*run
	chosen     int
	list, pane ui.ScrollState
}

type run struct {
	store.Entry
	summary reading[season.Summary]
	// whole is nil until the run has been chosen.
	whole *reading[*season.Season]
	cover *maps.Episode
}

func listRuns(a *app.App) (l runList) {
	entries, err := a.Folder.ListSeasons()
	if err != nil {
		a.NotifyError("Your seasons could not be listed", err)
	}
	for _, entry := range entries {
		l.runs = append(l.runs, &run{Entry: entry, summary: read(a, func() (season.Summary, error) { return store.SkimSeason(entry) })})
	}
	return l
}

// open returns the whole season, or nil until it has been read.
func (r *run) open(a *app.App) *outcome[*season.Season] {
	switch skimmed := r.summary.get(); {
	case skimmed == nil:
		return nil
	case skimmed.err != nil:
		return &outcome[*season.Season]{err: skimmed.err}
	case r.whole == nil:
		r.whole = new(read(a, func() (*season.Season, error) {
			saved := a.Folder.OpenSeason(a.Rulesets, skimmed.value.ID)
			return saved.Season, saved.Err
		}))
	}
	return r.whole.get()
}

// labels returns the two lines of the run's row.
func (r *run) labels() (title, detail string) {
	got := r.summary.get()
	switch {
	case got == nil:
		return "A season", "Reading…"
	case got.err != nil:
		return r.Name(), "Cannot be opened"
	}
	summary := got.value
	// Opening a season counts an episode that was left at its end.
	if whole := r.whole.get(); whole != nil && whole.err == nil {
		summary = whole.value.Summary()
	}
	return summary.Title, seasonui.Progress(summary) + " · " + r.Written.Format("2 Jan")
}

func (l *runList) picture() *maps.Episode { return l.runs[l.chosen].cover }

func (l *runList) show(sc *Scene, f *ui.Frame, side, r, footer ui.Rect) {
	chosen := l.runs[l.chosen]
	got := chosen.open(sc.app)
	b := ui.Button{Label: "Carry on", Main: true, Size: 19}
	skimmed := chosen.summary.get()
	switch {
	case skimmed == nil:
		b.Refusal = "It is still being read."
	case got != nil && got.err != nil:
		b.Refusal = "It cannot be opened."
	case skimmed.value.Over:
		b.Label = "Look back"
	}
	if f.Button(footer.CutRight(300), b) {
		sc.app.Open.Season(skimmed.value.ID)
	}
	r.W *= 0.54
	seasonui.Text(f, r, &l.pane, func(column *ui.Rect) {
		switch {
		case got == nil:
		case got.err != nil:
			showFault(f, column, "This season cannot be opened", got.err)
		default:
			chosen.show(sc.app, f, column, got.value)
		}
	})
	f.Scroll(side, &l.list, func(column *ui.Rect) {
		for i, run := range l.runs {
			title, detail := run.labels()
			if showRow(f, column, title, detail, run == chosen) {
				l.chosen = i
				l.pane = ui.ScrollState{}
				f.FocusFirst()
			}
		}
	})
	if f.Button(footer.CutLeft(160), ui.Button{Label: "Delete"}) {
		sc.askToDelete(chosen)
	}
}

func (r *run) show(a *app.App, f *ui.Frame, column *ui.Rect, s *season.Season) {
	if r.cover == nil {
		r.cover = seasonui.Cover(s.Script, s.Title)
		if ch := s.Upcoming(); ch != nil {
			r.cover = ch.Episode
		}
		f.Redraw()
	}
	seasonui.Kicker(f, column, seasonui.Progress(s.Summary()))
	seasonui.Headline(f, column, s.Title)
	f.Paragraph(column, s.Rules().Vocabulary().Name+" · last played on "+r.Written.Format("2 January 2006"), ui.Quiet(14))
	column.CutTop(12)
	f.Paragraph(column, outlook(s), seasonui.Slanted(18))
	column.CutTop(12)
	seasonui.Group(f, column, "The living", seasonui.Cast(s, &a.Settings, gamecore.Alive))
	seasonui.Group(f, column, "The dead", seasonui.Cast(s, &a.Settings, gamecore.Walking, gamecore.AtRest))
}

// outlook says what comes next in a season, or how it ended.
func outlook(s *season.Season) string {
	switch {
	case s.Upcoming() != nil:
		return fmt.Sprintf("Next: “%s”.", s.Upcoming().Episode.Title)
	case !s.Over():
		return "There is a choice to be made."
	case s.Ending() != nil:
		return fmt.Sprintf("It ended with “%s”.", s.Ending().Title)
	}
	return ""
}

func (sc *Scene) askToDelete(r *run) {
	remove := func() {
		if err := r.Delete(); err != nil {
			sc.app.NotifyError("The season could not be deleted", err)
		}
		sc.app.Open.Seasons()
	}
	sc.question = &ui.Question{
		Title: "Delete this season?", Text: "Its cast and its results go for good. Saved games stay.",
		Answers: []ui.Answer{{Label: "Delete it", Then: remove}, {Label: "Keep it"}},
	}
}
