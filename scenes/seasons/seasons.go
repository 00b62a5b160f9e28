// Package seasons is the screens where a season is planned, and followed from
// episode to episode.
package seasons

import (
	"fmt"
	"slices"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Scene is the list of seasons, and how one of them stands.
type Scene struct {
	stage         *app.Stage
	seasons       []store.SavedSeason
	chosen        int
	posters       [season.MostEpisodes]ui.Painting
	question      *ui.Question
	listing, roll ui.Pane
}

// New returns the seasons, at the one given or else the latest. With none, it is the screen that plans one.
func New(s *app.Stage, at gamecore.SeasonID) app.Scene {
	_ = s.Autosaver.Flush() // a failure was shown when it happened
	all, err := s.Folder.ListSeasons(s.Rulesets)
	if err != nil {
		s.Fail("The seasons could not be listed", err)
	}
	if len(all) == 0 {
		return newPlanner(s, s.Open.Title)
	}
	i := slices.IndexFunc(all, func(saved store.SavedSeason) bool { return saved.Season != nil && saved.Season.ID == at })
	return &Scene{stage: s, seasons: all, chosen: max(i, 0)}
}

// sheet draws the panel that both screens are on, and returns the room inside it and its footer.
func sheet(s *app.Stage) (r, footer ui.Rect) {
	f := s.Frame
	s.Backdrop(0.5)
	r = f.Window.Middle(min(f.Window.W-40, 1440), min(f.Window.H-32, 810))
	f.Card(r)
	r = r.Inset(22, 20)
	footer = r.CutBottom(46)
	r.CutBottom(14)
	return r, footer
}

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	r, footer := sheet(sc.stage)
	listing := r.CutLeft(240)
	r.CutLeft(14)
	asking := sc.question
	f.Deaf = asking != nil
	f.Menu("seasons", func() {
		sc.showPlay(f, footer.CutRight(300))
		sc.showListing(f, listing)
		if saved := &sc.seasons[sc.chosen]; saved.Season != nil {
			sc.showSeason(f, r, saved.Season)
		} else {
			f.Heading(&r, "This season cannot be opened")
			f.Paragraph(&r, saved.Damage.Error(), ui.Plain(15))
		}
		if f.Button(footer.CutLeft(228), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.stage.Open.Title()
		}
		footer.CutLeft(26)
		if f.Button(footer.CutLeft(160), ui.Button{Label: "New season"}) {
			sc.stage.Show(newPlanner(sc.stage, func() { sc.stage.Show(sc) }))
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

func (sc *Scene) showListing(f *ui.Frame, r ui.Rect) {
	f.Text(r.CutTop(16), ui.Spaced("Your seasons"), ui.Strong(12).In(paint.Amber))
	r.CutTop(10)
	f.Scroll(r, &sc.listing, func(column *ui.Rect) {
		for i, saved := range sc.seasons {
			b := ui.Button{Label: saved.Name(), Detail: "Cannot be opened", On: i == sc.chosen, Flush: true, Size: 15}
			if saved.Season != nil {
				b.Label, b.Detail = saved.Season.Title, progress(saved.Season)
			}
			if f.Button(column.CutTop(50), b) {
				sc.chosen = i
				sc.posters = [season.MostEpisodes]ui.Painting{}
				sc.roll = ui.Pane{}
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
	return fmt.Sprintf("Episode %d of %d", s.Aired()+1, len(s.Slots))
}

func (sc *Scene) showPlay(f *ui.Frame, r ui.Rect) {
	saved := &sc.seasons[sc.chosen]
	b := ui.Button{Label: "Play", Main: true, Size: 19}
	switch s := saved.Season; {
	case saved.Damage != nil:
		b.Refusal = saved.Damage.Error()
	case s.Over():
		b.Label, b.Refusal = "The end", "This season is over. Start a new one."
	case saved.Lost != nil:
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
		sc.stage.Start(saved.Playing)
	case saved.Lost != nil:
		sc.question = &ui.Question{
			Title: "The episode cannot be carried on",
			Text:  saved.Lost.Error() + ". Any other save of it, under Load, will carry it on. If you start again, the damaged file is kept among the saves.",
			Answers: []ui.Answer{
				{Label: "Load", Then: func() { sc.stage.Open.Load(func() { sc.stage.Show(sc) }) }},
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
		sc.stage.Fail("The episode could not start", err)
	} else {
		sc.stage.Start(g)
	}
}

func (sc *Scene) askToDelete() {
	remove := func() {
		if err := sc.seasons[sc.chosen].Delete(); err != nil {
			sc.stage.Fail("The season could not be deleted", err)
		}
		sc.stage.Show(New(sc.stage, 0))
	}
	sc.question = &ui.Question{
		Title: "Delete this season?", Text: "Its cast and its results go for good. Saved games stay.",
		Answers: []ui.Answer{{Label: "Delete it", Then: remove}, {Label: "Keep it"}},
	}
}
