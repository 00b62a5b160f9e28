// Package seasons has the screens that start a season and follow it from episode to episode.
package seasons

import (
	"fmt"
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Scene is the list of seasons, and how one of them stands.
type Scene struct {
	app                    *app.App
	seasons                []store.SavedSeason
	chosen                 int
	posters                [maps.MaxChapters]ui.AsyncImage
	question               *ui.Question
	listScroll, castScroll ui.ScrollState
}

// New returns the list of seasons, at the one given or else the latest. With none, it
// returns the screen that starts one.
func New(a *app.App, at gamecore.SeasonID) app.Scene {
	_ = a.Autosaver.Flush() // a failure was shown when it happened
	all, err := a.Folder.ListSeasons(a.Rulesets)
	if err != nil {
		a.NotifyError("The seasons could not be listed", err)
	}
	if len(all) == 0 {
		return newSeason(a, a.Open.Title)
	}
	i := slices.IndexFunc(all, func(saved store.SavedSeason) bool { return saved.Season != nil && saved.Season.ID == at })
	return &Scene{app: a, seasons: all, chosen: max(i, 0)}
}

// drawPanel draws the panel that both screens are on, and returns the room inside it and its footer.
func drawPanel(a *app.App) (r, footer ui.Rect) {
	f := a.Frame
	a.DrawBackdrop(0.5)
	r = f.Window.Centred(min(f.Window.W-40, 1440), min(f.Window.H-32, 810))
	f.Card(r)
	r = r.Inset(22, 20)
	footer = r.CutBottom(46)
	r.CutBottom(14)
	return r, footer
}

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	r, footer := drawPanel(sc.app)
	listing := r.CutLeft(240)
	r.CutLeft(14)
	asking := sc.question
	f.InputBlocked = asking != nil
	f.Menu("seasons", func() {
		sc.showPlay(f, footer.CutRight(300))
		sc.showList(f, listing)
		if saved := &sc.seasons[sc.chosen]; saved.Season != nil {
			sc.showSeason(f, r, saved.Season)
		} else {
			f.Heading(&r, "This season cannot be opened")
			f.Paragraph(&r, saved.Err.Error(), ui.Plain(15))
		}
		if f.Button(footer.CutLeft(228), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.app.Open.Title()
		}
		footer.CutLeft(26)
		if f.Button(footer.CutLeft(160), ui.Button{Label: "New season"}) {
			sc.app.Show(newSeason(sc.app, func() { sc.app.Show(sc) }))
		}
		footer.CutLeft(8)
		if f.Button(footer.CutLeft(160), ui.Button{Label: "Delete"}) {
			sc.askToDelete()
		}
	})
	if asking != nil {
		f.Ask(asking, func() { sc.question = nil })
	}
}

func (sc *Scene) showList(f *ui.Frame, r ui.Rect) {
	f.Text(r.CutTop(16), ui.Spaced("Your seasons"), ui.Strong(12).In(paint.Amber))
	r.CutTop(10)
	f.Scroll(r, &sc.listScroll, func(column *ui.Rect) {
		for i, saved := range sc.seasons {
			b := ui.Button{Label: saved.Name(), Detail: "Cannot be opened", On: i == sc.chosen, AlignLeft: true, Size: 15}
			if saved.Season != nil {
				b.Label, b.Detail = saved.Season.Title, progress(saved.Season)
			}
			if f.Button(column.CutTop(50), b) {
				sc.chosen = i
				sc.posters = [maps.MaxChapters]ui.AsyncImage{}
				sc.castScroll = ui.ScrollState{}
			}
			column.CutTop(4)
		}
	})
}

func progress(s *season.Season) string {
	switch {
	case s.Cancelled():
		return "Cancelled after " + words.Count(s.Aired(), "episode")
	case s.Over():
		return fmt.Sprintf("Finished, with %d alive", len(s.Who(gamecore.Alive)))
	}
	return fmt.Sprintf("Episode %d of %d", s.Aired()+1, len(s.Script.Chapters))
}

func (sc *Scene) showPlay(f *ui.Frame, r ui.Rect) {
	saved := &sc.seasons[sc.chosen]
	b := ui.Button{Label: "Play", Main: true, Size: 19}
	switch s := saved.Season; {
	case saved.Err != nil:
		b.Refusal = saved.Err.Error()
	case s.Over():
		b.Label, b.Refusal = "The end", "This season is over. Start a new one."
	case saved.PlayingErr != nil:
		b.Label, b.Detail = fmt.Sprintf("Episode %d is damaged", s.Aired()+1), "See what can be done"
	case saved.Playing != nil:
		b.Label = fmt.Sprintf("Carry on episode %d", s.Aired()+1)
	default:
		b.Label = fmt.Sprintf("Play episode %d", s.Aired()+1)
	}
	if !f.Button(r, b) {
		return
	}
	switch {
	case saved.Playing != nil:
		sc.app.StartGame(saved.Playing)
	case saved.PlayingErr != nil:
		sc.question = &ui.Question{
			Title: "The episode cannot be carried on",
			Text:  saved.PlayingErr.Error() + ". Any other save of it, under Load, will carry it on. If you start again, the damaged file is kept among the saves.",
			Answers: []ui.Answer{
				{Label: "Load", Then: func() { sc.app.Open.Load(func() { sc.app.Show(sc) }) }},
				{Label: "Start it again", Then: func() { sc.begin(saved.Season) }},
				{Label: "Cancel"},
			},
		}
	default:
		sc.begin(saved.Season)
	}
}

func (sc *Scene) begin(s *season.Season) {
	if g, err := s.Next(); err != nil {
		sc.app.NotifyError("The episode could not start", err)
	} else {
		sc.app.StartEpisode(g)
	}
}

func (sc *Scene) askToDelete() {
	remove := func() {
		if err := sc.seasons[sc.chosen].Delete(); err != nil {
			sc.app.NotifyError("The season could not be deleted", err)
		}
		sc.app.Show(New(sc.app, 0))
	}
	sc.question = &ui.Question{
		Title: "Delete this season?", Text: "Its cast and its results go for good. Saved games stay.",
		Answers: []ui.Answer{{Label: "Delete it", Then: remove}, {Label: "Keep it"}},
	}
}
