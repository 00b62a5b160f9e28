package cast

import (
	"cmp"
	"fmt"
	"strings"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// library is the list of saved casts.
type library struct {
	casts []savedCast
	// toDelete is the file whose deletion awaits a second click.
	toDelete string
	pane     ui.ScrollState
}

// savedCast is a saved cast, and the button that loads it.
type savedCast struct {
	store.SavedCast
	button ui.Button
	review gamecore.Review
}

func (sc *Scene) openLibrary() {
	casts, err := sc.app.Folder.ListCasts()
	if err != nil {
		sc.app.NotifyError("The casts could not be listed", err)
	}
	sc.library = &library{}
	for _, saved := range casts {
		sc.library.casts = append(sc.library.casts, sc.reviewSaved(saved))
	}
}

// reviewSaved checks a saved cast against this episode.
func (sc *Scene) reviewSaved(saved store.SavedCast) savedCast {
	var r gamecore.Review
	c := saved.Cast
	b := ui.Button{Label: cmp.Or(c.Title, saved.Name())}
	switch {
	case saved.Err != nil:
		b.Detail, b.Refusal = "Cannot be read", saved.Err.Error()
	case c.Rules != sc.cast.Rules:
		b.Detail = "For the rules " + string(c.Rules)
		b.Refusal = fmt.Sprintf("This episode is played by %q, not %q.", sc.cast.Rules, c.Rules)
	case c.Side != sc.cast.Side:
		b.Detail = "For the " + string(c.Side)
		b.Refusal = fmt.Sprintf("You are casting the %s.", sc.cast.Side)
	default:
		r = sc.lineup.Rules.Casting().Review(sc.lineup.Episode(sc.side).WithCasts(c), sc.side)
		b.Detail = words.Count(r.Models, "model")
		if sc.priced() {
			b.Detail += fmt.Sprintf(" · %d %s", r.Total, sc.cast.Currency)
		}
		if !r.Legal() || len(sc.lineup.Original.MissingParts(c)) > 0 {
			b.Detail += " · needs changes to play here"
		}
	}
	b.Detail += " · " + saved.Written.Format("2 Jan 2006, 15:04")
	return savedCast{saved, b, r}
}

func (sc *Scene) showLibrary(f *ui.Frame) {
	l := sc.library
	r := f.Dialog("Saved casts", 860, 580)
	footer := r.CutBottom(42)
	f.Text(r.CutBottom(34), "Casts are kept in "+sc.app.Folder.Casts(), ui.Quiet(12))
	if len(l.casts) == 0 {
		f.Text(r, "No casts yet. Save one, and it can play in any episode.", ui.Quiet(16).To(ui.Middle))
	}
	r.W += scrollBarWidth
	f.Menu("library", func() {
		f.Scroll(r, &l.pane, func(column *ui.Rect) {
			for _, s := range l.casts {
				sc.showSavedRow(f, column, l, s)
			}
		})
		if f.Button(footer.CutLeft(130), ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.library = nil
		}
	})
}

func (sc *Scene) showSavedRow(f *ui.Frame, column *ui.Rect, l *library, s savedCast) {
	const mostReasons = 4
	r := column.CutTop(54)
	side := r.CutRight(120)
	r.CutRight(6)
	if f.Tile(r, s.button) {
		sc.replace(lineup.SideCast{Cast: s.Cast, Custom: true, Origin: s.Origin})
		sc.library = nil
	}
	sc.showSavedSummary(f, r.Inset(16, 8), &s)
	remove := ui.Button{Label: "Delete"}
	if l.toDelete == s.Path {
		remove = ui.Button{Label: "Delete it", Detail: "for good", Main: true}
	}
	switch {
	case !f.Button(side, remove):
	case l.toDelete != s.Path:
		l.toDelete = s.Path
	default:
		if err := s.Delete(); err != nil {
			sc.app.NotifyError("The cast could not be deleted", err)
		}
		sc.openLibrary()
		sc.library.pane = l.pane
	}
	if s.Err != nil {
		column.CutTop(3)
		reasons := strings.Split(s.Err.Error(), "\n")
		if more := len(reasons) - mostReasons; more > 0 {
			reasons = append(reasons[:mostReasons], fmt.Sprintf("deadair-cli check lists %d more.", more))
		}
		showProblems(f, column, reasons)
	}
	column.CutTop(8)
}

// showSavedSummary shows a saved cast's title, and its first few figures.
func (sc *Scene) showSavedSummary(f *ui.Frame, r ui.Rect, s *savedCast) {
	const most, stride = 5, 44
	members := s.review.Members[:min(len(s.review.Members), most)]
	figures := r.CutRight(stride * float64(len(members)))
	for _, m := range members {
		sc.showPortrait(f, figures.CutLeft(stride).Centred(32, 32), m.Portrait)
	}
	title := ui.Strong(16)
	if s.button.Refusal != "" {
		title.Colour = ui.Quiet(0).Colour
	}
	f.Text(r.CutTop(21), s.button.Label, title)
	f.Text(r, s.button.Detail, ui.Quiet(12))
}
