// Package seasons is the screens where a season is planned, and followed from
// episode to episode.
package seasons

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/season"
	"deadair/render/paint"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Scene is the list of seasons, and how one of them stands.
type Scene struct {
	stage   *stage.Stage
	seasons []store.SavedSeason
	chosen  int
	posters [season.MostEpisodes]ui.Painting
	// deleting is set while the player is being asked whether they mean it.
	deleting      bool
	listing, roll ui.Pane
}

// New returns the seasons, at the one given or else the latest. With none, it is the screen that plans one.
func New(s *stage.Stage, at gamecore.SeasonID) stage.Scene {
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
func sheet(s *stage.Stage) (r, footer ui.Rect) {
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
	f.Deaf = sc.deleting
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
		sc.deleting = f.Button(footer.CutLeft(160), ui.Button{Label: "Delete"}) || sc.deleting
	})
	if f.Deaf {
		sc.showDeleting(f)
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
				sc.chosen, sc.posters, sc.roll = i, [season.MostEpisodes]ui.Painting{}, ui.Pane{}
			}
			column.CutTop(4)
		}
	})
}

func progress(s *season.Season) string {
	switch {
	case s.Cancelled():
		return "Cancelled after " + stage.Count(s.Aired(), "episode")
	case s.Over():
		return fmt.Sprintf("Finished, with %d alive", len(s.Who(gamecore.Alive)))
	}
	return fmt.Sprintf("Episode %d of %d", s.Aired()+1, len(s.Slots))
}

func (sc *Scene) showPlay(f *ui.Frame, r ui.Rect) {
	saved, b := &sc.seasons[sc.chosen], ui.Button{Label: "Play", Main: true, Size: 19}
	switch s := saved.Season; {
	case saved.Damage != nil:
		b.Refusal = saved.Damage.Error()
	case s.Over():
		b.Label, b.Refusal = "The end", "This season is over. Start a new one."
	case saved.Playing != nil:
		b.Label = fmt.Sprintf("Carry on episode %d", s.Aired()+1)
	default:
		b.Label = fmt.Sprintf("Play episode %d", s.Aired()+1)
	}
	if !f.Button(r, b) {
		return
	}
	if saved.Playing != nil {
		sc.stage.Start(saved.Playing)
	} else if g, err := saved.Season.Next(); err != nil {
		sc.stage.Fail("The episode could not start", err)
	} else {
		sc.stage.Start(g)
	}
}

func (sc *Scene) showDeleting(f *ui.Frame) {
	r := f.Dialog("Delete this season?", 520, 220)
	footer := r.CutBottom(44)
	f.Paragraph(&r, "Its cast and its results go for good. Saved games stay.", ui.Plain(15))
	f.Menu("deleting", func() {
		if f.Button(footer.Cell(0, 2, 1, 8), ui.Button{Label: "Keep it", Command: ui.Cancel}) {
			sc.deleting = false
		}
		if f.Button(footer.Cell(1, 2, 1, 8), ui.Button{Label: "Delete it"}) {
			if err := sc.seasons[sc.chosen].Delete(); err != nil {
				sc.stage.Fail("The season could not be deleted", err)
			}
			sc.stage.Show(New(sc.stage, 0))
		}
	})
}
