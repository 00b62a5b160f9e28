// Package load is the list of saved games.
package load

import (
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/render/task"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const perPage = 7

// Scene is the list of saves.
type Scene struct {
	app     *app.App
	back    func()
	entries []store.Entry
	page    int
	// opened holds the saves of the current page, which are read in the background.
	opened [perPage]*task.Task[opened]
	// highlighted is the row last pointed at.
	highlighted int
	preview     preview
	question    *ui.Question
}

type opened struct {
	game *gamecore.Game
	err  error
}

// New returns the list. It calls back if the player leaves without choosing.
func New(a *app.App, back func()) *Scene {
	_ = a.Autosaver.Flush() // a failure was shown when it happened
	l := &Scene{app: a, back: back}
	l.refresh()
	return l
}

func (l *Scene) refresh() {
	var err error
	l.entries, err = l.app.Folder.List()
	if err != nil {
		l.app.NotifyError("The saves could not be listed", err)
	}
	l.turnTo(max(min(l.page, l.pages()-1), 0))
}

func (l *Scene) pages() int { return (len(l.entries) + perPage - 1) / perPage }

func (l *Scene) shown() []store.Entry {
	return l.entries[l.page*perPage : min((l.page+1)*perPage, len(l.entries))]
}

func (l *Scene) turnTo(page int) {
	l.page, l.highlighted = page, 0
	for i, entry := range l.shown() {
		l.opened[i] = task.Go(l.app.Frame.Wake, func() opened {
			g, err := store.Load(l.app.Rulesets, entry.Path)
			return opened{g, err}
		})
	}
}

// Update describes the screen and acts on the input.
func (l *Scene) Update(f *ui.Frame) {
	l.app.DrawBackdrop(1)
	r := f.Dialog("Load a game", 1140, 630)
	asking := l.question
	f.InputBlocked = asking != nil
	footer := r.CutBottom(42)
	f.Text(r.CutBottom(30), "Saves are kept in "+string(l.app.Folder), ui.Quiet(12))
	if len(l.entries) == 0 {
		f.Text(r, "No saves yet. Games save themselves as you play.", ui.Quiet(16).To(ui.Middle))
	} else {
		l.showPreview(f, r.CutRight(400))
		r.CutRight(24)
	}
	f.Menu("load", func() {
		for i, entry := range l.shown() {
			l.row(f, r.Cell(i, 1, perPage, 8), i, entry)
		}
		if f.Button(footer.CutLeft(130), ui.Button{Label: "Back", Command: ui.Cancel}) {
			l.back()
		}
		l.pager(f, footer.CutRight(340))
	})
	if asking != nil {
		f.Ask(asking, func() { l.question = nil })
	}
}

func (l *Scene) row(f *ui.Frame, r ui.Rect, i int, entry store.Entry) {
	b := ui.Button{Label: entry.Name(), Detail: entry.Written.Format("2 Jan 2006, 15:04"), Size: 16, AlignLeft: true, On: i == l.highlighted}
	save, ok := l.opened[i].Result()
	switch {
	case !ok:
		b.Refusal = "It is still being read."
	case save.err != nil:
		b.Refusal, b.Detail = "This save cannot be opened.", b.Detail+" · cannot be opened"
	default:
		b.Label, b.Detail = app.Summary(save.game), b.Detail+" · "+origin(entry, save.game)
	}
	bin := r.CutRight(84)
	r.CutRight(6)
	beside := r.CutRight(84)
	r.CutRight(6)
	switch {
	case !f.Button(r, b):
	case entry.Path == l.app.Autosaver.Path():
		l.app.Open.Battle(save.game)
	default:
		l.app.StartGame(save.game)
	}
	attended := f.Highlighted(r)
	if f.Button(beside, ui.Button{Label: "Replay", Help: "Watch this game, and take over at any point.", Refusal: b.Refusal}) {
		l.app.Open.Replay(save.game, func() { l.app.Show(l) })
	}
	attended = attended || f.Highlighted(beside)
	if f.Button(bin, ui.Button{Label: "Delete"}) {
		l.askToDelete(entry, b)
	}
	if (attended || f.Highlighted(bin)) && i != l.highlighted {
		l.highlighted = i
		f.Redraw()
	}
}

// origin tells one save of an episode from another.
func origin(entry store.Entry, g *gamecore.Game) string {
	if in := g.Setup().Season; in != nil && strings.HasPrefix(entry.Name(), in.Season.String()) {
		return fmt.Sprintf("episode %d of a season, as it stands", in.Number)
	}
	return entry.Name()
}

func (l *Scene) askToDelete(entry store.Entry, row ui.Button) {
	remove := func() {
		if err := store.DeleteSave(entry); err != nil {
			l.app.NotifyError("The save could not be deleted", err)
		}
		l.refresh()
	}
	l.question = &ui.Question{
		Title: "Delete this save?", Text: row.Label + " (" + row.Detail + ") would be gone for good.",
		Answers: []ui.Answer{{Label: "Delete it", Then: remove}, {Label: "Keep it"}},
	}
}

func (l *Scene) pager(f *ui.Frame, r ui.Rect) {
	pages := l.pages()
	if pages < 2 {
		return
	}
	if f.Button(r.CutLeft(120), ui.Button{Label: "Newer"}) {
		l.turnTo((l.page + pages - 1) % pages)
	}
	if f.Button(r.CutRight(120), ui.Button{Label: "Older"}) {
		l.turnTo((l.page + 1) % pages)
	}
	f.Text(r, fmt.Sprintf("%d of %d", l.page+1, pages), ui.Quiet(14).To(ui.Middle))
}
