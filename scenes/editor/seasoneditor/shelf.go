package seasoneditor

import (
	"cmp"
	"path/filepath"
	"slices"

	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/search"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// candidates returns a chapter for each episode that a season in a folder can have: those beside it, and then the built-in ones.
func candidates(dir string) (chapters []maps.Chapter) {
	own, _ := store.EpisodesIn(dir) // a file that cannot be read is not offered
	for _, entry := range own {
		if file, err := maps.Open(entry.Path); err == nil && !file.Episode.IsMap() {
			chapters = append(chapters, maps.Chapter{ID: cmp.Or(draft.Slug(entry.Name()), "episode"), File: filepath.Base(entry.Path), Episode: file.Episode})
		}
	}
	for _, entry := range maps.Builtin() {
		chapters = append(chapters, maps.Chapter{ID: entry.ID, Episode: entry.Episode})
	}
	return chapters
}

// offerEpisodes lets the author add episodes, one after another.
func (sc *Scene) offerEpisodes() {
	dir := filepath.Dir(sc.doc.Path)
	var all []maps.Chapter
	listing := task.Go(sc.app.Frame.Wake, func() []maps.Chapter { return candidates(dir) })
	var typed string
	var pane ui.ScrollState
	sc.dialogs.Open(func(f *ui.Frame) {
		if listed, ok := listing.Result(); ok {
			all = listed
		}
		r := f.Dialog("Add episodes", 860, 620)
		footer := r.CutBottom(40)
		r.CutBottom(10)
		f.Field(r.CutTop(36), &typed, ui.Field{Name: "Search", Hint: "Type to search", AlwaysFocused: true})
		r.CutTop(10)
		s := sc.history.Current()
		found := slices.DeleteFunc(slices.Clone(all), func(ch maps.Chapter) bool {
			return len(s.Chapters) > 0 && ch.Episode.Rules != s.Rules || !search.For(typed).Finds(chapterTitle(&ch))
		})
		f.Menu("episodes", func() {
			f.Scroll(r, &pane, func(column *ui.Rect) { sc.showCandidates(f, column, found) })
			sc.dialogs.CloseButton(f, footer.CutRight(130), ui.Button{Label: "Done", Main: true, Command: ui.Cancel})
		})
		f.Text(footer, "Click them in order. Your own are those in the season's folder.", ui.Quiet(13))
	})
}

func (sc *Scene) showCandidates(f *ui.Frame, column *ui.Rect, chapters []maps.Chapter) {
	const columns = 3
	s := sc.history.Current()
	var row ui.Rect
	for i, ch := range chapters {
		if i%columns == 0 {
			row = column.CutTop(54).Inset(0, 3)
		}
		b := ui.Button{Label: chapterTitle(&ch), Detail: cmp.Or(ch.File, "built in"), Help: ch.Episode.Synopsis, Size: 15}
		switch {
		case slices.ContainsFunc(s.Chapters, func(had maps.Chapter) bool { return had.File == ch.File && (ch.File != "" || had.ID == ch.ID) }):
			b.Detail = "in the season"
			b.Refusal = "The season has it already."
		case len(s.Chapters) == maps.MaxChapters:
			b.Refusal = "The season has as many episodes as it can."
		}
		if f.Button(row.Cell(i%columns, columns, 1, 6), b) {
			sc.change("adding an episode", func(s *maps.Season) { sc.show(addChapter(s, ch)) })
		}
	}
}
