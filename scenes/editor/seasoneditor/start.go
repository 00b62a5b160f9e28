package seasoneditor

import (
	"strings"

	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// offerSeasons asks which season to work on: a new one, one of the author's, or a copy of a built-in one.
func (sc *Scene) offerSeasons() {
	const titleField = "Title of the new season"
	folder := sc.app.Folder
	var seasons startingPoints
	listing := task.Go(sc.app.Frame.Wake, func() startingPoints {
		own, _ := folder.ListSeasonFiles() // any that is not listed can still be browsed for
		return startingPoints{own, maps.BuiltinSeasons()}
	})
	var title string
	var pane ui.ScrollState
	sc.app.Frame.Edit(titleField)
	sc.dialogs.Open(func(f *ui.Frame) {
		if listed, ok := listing.Result(); ok {
			seasons = listed
		}
		r := f.Dialog("Make a season", 720, 520)
		footer := r.CutBottom(40)
		r.CutBottom(10)
		f.Paragraph(&r, "A season joins episodes by their results, with lines between them. One cast plays them all.", ui.Quiet(14))
		r.CutTop(10)
		f.Menu("seasons", func() {
			row := r.CutTop(40)
			start := row.CutRight(170)
			row.CutRight(8)
			submitted := f.Submitted(titleField)
			f.MenuField(row, &title, ui.Field{Name: titleField, Hint: titleField, MaxLength: maps.MaxName})
			button := ui.Button{Label: "New season", Main: true}
			if strings.TrimSpace(title) == "" {
				button.Refusal = "Give it a title first."
			}
			if f.Button(start, button) || submitted && button.Refusal == "" {
				sc.dialogs.Close()
				sc.create(emptySeason(strings.TrimSpace(title), sc.app.Rulesets[0].ID()))
			}
			r.CutTop(10)
			f.Scroll(r, &pane, func(column *ui.Rect) { sc.showStartingPoints(f, column, seasons) })
			if f.Button(footer.CutLeft(160), ui.Button{Label: "Open a file…"}) {
				sc.dialogs.Browse(browse.Request{
					Title: "Open a season", Verb: "Open", Dir: folder.Episodes(), Episodes: folder.Episodes(), Extensions: store.SeasonFile.Extensions(),
				}, sc.open)
			}
			if sc.dialogs.CloseButton(f, footer.CutRight(130), ui.Button{Label: "Cancel", Command: ui.Cancel}) && sc.doc == nil {
				sc.app.Open.Editor(store.Document{})
			}
		})
	})
}

type startingPoints struct {
	own     []store.Entry
	builtin []maps.SeasonEntry
}

func (sc *Scene) showStartingPoints(f *ui.Frame, column *ui.Rect, seasons startingPoints) {
	choose := func(label string) bool {
		return sc.dialogs.CloseButton(f, column.CutTop(40).Inset(0, 2), ui.Button{Label: label, AlignLeft: true, Size: 15})
	}
	if len(seasons.own) > 0 {
		f.Section(column, "Or open one of yours")
	}
	for _, entry := range seasons.own {
		if choose(entry.Name()) {
			sc.open(entry.Path)
		}
	}
	f.Section(column, "Or start from a copy of")
	for _, entry := range seasons.builtin {
		if choose(entry.Season.Title) {
			sc.create(entry.Season)
		}
	}
}
