// Package seasoneditor is the screen on which episodes are joined into a season. It saves every change as it is made.
package seasoneditor

import (
	"cmp"
	"reflect"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/editor/internal/dialog"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Scene is the season editor.
type Scene struct {
	app     *app.App
	dialogs *dialog.Host
	// doc is nil until a season is open.
	doc     *store.SeasonDocument
	history draft.History[*maps.Season]
	// tried is the revision that was last written, or that could not be.
	tried draft.Revision
	// shown is the episode or the ending whose page is open. With none, the page is the season's own.
	shown                   maps.ID
	meter                   meter
	outlinePane, formScroll ui.ScrollState
	reviewPane              ui.ScrollState
}

// New returns the editor, open on a season's file. With no path, it asks which season to work on.
func New(a *app.App, path string) *Scene {
	sc := &Scene{app: a, dialogs: dialog.NewHost(a.Frame)}
	if path == "" {
		sc.offerSeasons()
	} else {
		sc.open(path)
	}
	return sc
}

// Music implements [app.MusicChooser].
func (*Scene) Music() sound.Loop { return sound.Silence }

// Leave implements [app.Leaver].
func (sc *Scene) Leave() { sc.meter.stop() }

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	inDialog := sc.dialogs.IsOpen()
	if sc.doc == nil && !inDialog {
		sc.offerSeasons()
	}
	f.InputBlocked = inDialog
	f.Bar(f.Window, paint.Panel)
	if sc.doc != nil {
		sc.showSeason(f)
		sc.save()
	}
	if inDialog {
		sc.dialogs.Show(f)
	}
}

func (sc *Scene) showSeason(f *ui.Frame) {
	r := f.Window
	top := r.CutTop(48)
	left := r.CutLeft(280)
	right := r.CutRight(260)
	for _, panel := range []ui.Rect{top, left, right} {
		widgets.Panel(f, panel)
	}
	f.Text(r.CutBottom(30), "Every change is saved as you make it.", ui.Quiet(12).To(ui.Middle))
	if f.Primary.Pressed {
		sc.history.EndRun()
	}
	before := sc.history.Current()
	e := &edit{Frame: f, season: before.Clone(), shown: &sc.shown, problems: before.Check()}
	f.Scroll(left.Inset(12, 12), &sc.outlinePane, func(column *ui.Rect) { sc.showOutline(e, column) })
	f.Form("season", func() {
		f.Scroll(r.Centred(min(r.W, 980), r.H).Inset(18, 12), &sc.formScroll, func(column *ui.Rect) { sc.showPage(e, column) })
	})
	f.Scroll(right.Inset(12, 12), &sc.reviewPane, func(column *ui.Rect) { sc.showReview(e, column) })
	e.finish()
	if !reflect.DeepEqual(e.season, before) {
		sc.history.Add(e.run, cmp.Or(e.label, "the last change"), e.season)
		f.Redraw()
	}
	sc.showToolbar(f, top.Inset(10, 8))
}

// show opens the page of an episode or an ending, or with no id the season's.
func (sc *Scene) show(id maps.ID) {
	sc.shown = id
	sc.formScroll = ui.ScrollState{}
	sc.app.Frame.Redraw()
}

// change makes one step to undo, from outside the pages.
func (sc *Scene) change(label string, change func(*maps.Season)) {
	s := sc.history.Current().Clone()
	change(s)
	sc.history.Add("", label, s)
}

func (sc *Scene) showToolbar(f *ui.Frame, r ui.Rect) {
	next := func(width float64) ui.Rect {
		button := r.CutLeft(width)
		r.CutLeft(6)
		return button
	}
	if f.Button(next(76), ui.Button{Label: "Leave", Help: "Go to the title screen. The season is saved as you go."}) {
		sc.whenSaved(sc.app.Open.Title)
	}
	if f.Button(next(130), ui.Button{Label: "Episode editor"}) {
		sc.whenSaved(func() { sc.app.Open.Editor(store.Document{}) })
	}
	if f.Button(next(110), ui.Button{Label: "Seasons…", Help: "Start another season, or open one."}) || f.Pressed(ui.OpenFile) || f.Pressed(ui.NewFile) {
		sc.whenSaved(sc.offerSeasons)
	}
	switch undone, redone := widgets.UndoRedo(f, next(126), &sc.history); {
	case undone:
		sc.history.Undo()
	case redone:
		sc.history.Redo()
	}
	if f.Pressed(ui.Save) {
		sc.whenSaved(func() { sc.app.Notify("Saved " + sc.doc.Path) })
	}
	if f.Button(r.CutRight(110), ui.Button{Label: "Play", Main: true, Command: ui.Playtest, Help: "Begin a run of this season."}) {
		sc.whenSound("The season cannot be played yet", func(*maps.Season) { sc.app.Open.NewSeason(sc.doc.Path) })
	}
	r.CutRight(6)
	if f.Button(r.CutRight(100), ui.Button{Label: "Share…", Help: "Write the season, its episodes and their pictures as one zip."}) {
		sc.whenSound("The season cannot be shared yet", func(*maps.Season) { sc.share() })
	}
	f.Tip(r, sc.doc.Path)
	f.Text(r.Inset(12, 0), sc.caption(), ui.Strong(15).To(ui.Middle))
}
