package cast

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// library is the list of saved casts.
type library struct {
	shelf []shelved
	// doomed is the file whose deletion awaits a second click.
	doomed string
	pane   ui.Pane
}

// shelved is a saved cast, and the button that loads it.
type shelved struct {
	store.SavedCast
	button ui.Button
}

func (sc *Scene) openLibrary() {
	casts, err := sc.stage.Folder.ListCasts()
	if err != nil {
		sc.stage.Fail("The casts could not be listed", err)
	}
	sc.library = &library{}
	for _, saved := range casts {
		sc.library.shelf = append(sc.library.shelf, shelved{saved, sc.appraise(saved)})
	}
}

// appraise says how a saved cast would stand in this episode.
func (sc *Scene) appraise(saved store.SavedCast) ui.Button {
	c := saved.Cast
	b := ui.Button{Label: cmp.Or(c.Title, saved.Name()), Size: 16, Flush: true}
	switch {
	case saved.Damage != nil:
		b.Detail, b.Refusal = "Cannot be read", saved.Damage.Error()
	case c.Rules != sc.bill.Rules:
		b.Detail, b.Refusal = "For the rules "+string(c.Rules), fmt.Sprintf("This episode is played by %q, not %q.", sc.bill.Rules, c.Rules)
	case c.Side != sc.bill.Side:
		b.Detail, b.Refusal = "For the "+string(c.Side), fmt.Sprintf("You are casting the %s.", sc.bill.Side)
	default:
		r := sc.lineup.Rules.Casting().Review(sc.lineup.Episode().WithCasts(c), sc.side)
		b.Detail = fmt.Sprintf("%s · %d ratings", stage.Count(r.Models, "model"), r.Total)
		if !r.Legal() {
			b.Detail += " · needs changes to play here"
		}
	}
	b.Detail += " · " + saved.Written.Format("2 Jan 2006, 15:04")
	return b
}

func (sc *Scene) showLibrary(f *ui.Frame) {
	l, r := sc.library, f.Dialog("Saved casts", 760, 580)
	footer := r.CutBottom(42)
	f.Text(r.CutBottom(34), "Casts are kept in "+sc.stage.Folder.Casts(), ui.Quiet(12))
	if len(l.shelf) == 0 {
		f.Text(r, "No casts yet. Save one, and it can play in any episode.", ui.Quiet(16).To(ui.Middle))
	}
	r.W += bar
	f.Menu("library", func() {
		f.Scroll(r, &l.pane, func(column *ui.Rect) {
			for _, s := range l.shelf {
				sc.showShelved(f, column, l, s)
			}
		})
		if f.Button(footer.CutLeft(130), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.library = nil
		}
	})
}

func (sc *Scene) showShelved(f *ui.Frame, column *ui.Rect, l *library, s shelved) {
	const mostReasons = 4
	r := column.CutTop(54)
	side := r.CutRight(120)
	r.CutRight(6)
	if f.Button(r, s.button) {
		sc.replace(lineup.Draft{Cast: s.Cast, Custom: true, Path: s.Path})
		sc.library = nil
	}
	remove := ui.Button{Label: "Delete"}
	if l.doomed == s.Path {
		remove = ui.Button{Label: "Delete it", Detail: "for good", Main: true}
	}
	switch {
	case !f.Button(side, remove):
	case l.doomed != s.Path:
		l.doomed = s.Path
	default:
		if err := s.Delete(); err != nil {
			sc.stage.Fail("The cast could not be deleted", err)
		}
		sc.openLibrary()
		sc.library.pane = l.pane
	}
	if s.Damage != nil {
		column.CutTop(3)
		reasons := strings.Split(s.Damage.Error(), "\n")
		if more := len(reasons) - mostReasons; more > 0 {
			reasons = append(reasons[:mostReasons], fmt.Sprintf("deadair-cli check lists %d more.", more))
		}
		complain(f, column, reasons)
	}
	column.CutTop(8)
}
