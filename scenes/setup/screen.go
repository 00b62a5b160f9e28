package setup

import (
	"math"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	sc.collectTable()
	sc.collectScan()
	sc.catalogue.readOn(sc.list.inView, f.Wake)
	sc.app.DrawBackdrop(0.5)
	r := f.Window.Centred(min(f.Window.W-40, 1440), min(f.Window.H-32, 810))
	f.Card(r)
	r = r.Inset(22, 20)
	footer := r.CutBottom(46)
	r.CutBottom(14)
	list := r.CutLeft(r.W * 0.22)
	r.CutLeft(12)
	sides := r.CutBottom(max(282, r.H*0.48))
	r.CutBottom(16)
	f.InputBlocked = sc.variantsOpen || sc.briefing.Open || sc.record.open || sc.awaitsTable
	search := list.CutTop(32)
	search.CutRight(12)
	list.CutTop(8)
	f.Menu("setup", func() {
		sc.showStart(f, footer.CutRight(260))
		sc.pick(sc.list.showSearch(f, search, sc.listing))
		sc.catalogue.gallery.showPoster(f, r.CutLeft(math.Round(r.H*2/3)), sc.listing)
		r.CutLeft(22)
		sc.showEpisode(f, r)
		if sc.err != nil {
			sc.showError(f, sides)
		}
		shown := sc.shown()
		for i, side := range shown {
			sc.showSide(f, sides.Cell(i, len(shown), 1, min(14, 48/float64(len(shown)))), side)
		}
		back := footer.CutLeft(list.W - 12)
		footer.CutLeft(24)
		sc.showSeed(f, footer.CutLeft((sides.W-14)/2))
		footer.CutLeft(14)
		footer.CutRight(8)
		sc.showEdit(f, footer.CutRight(min(footer.W, 160)))
		if f.Button(back, ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.app.Open.Title()
		}
	})
	sc.pick(sc.list.showRows(f, list, sc.listing))
	switch {
	case !f.InputBlocked:
	case sc.awaitsTable:
		sc.showWait(f)
	case sc.record.open:
		sc.showRecord(f)
	case sc.variantsOpen:
		sc.showVariants(f)
	default:
		sc.briefing.Show(f, sc.scoreboard())
	}
	if path, ok := f.Dropped(); ok {
		sc.app.Open.File(path)
	}
}

// pick chooses an episode, if it is another.
func (sc *Scene) pick(item *listing) {
	if item != sc.listing {
		sc.choose(item)
		sc.app.Frame.Redraw()
	}
}

func (sc *Scene) showEdit(f *ui.Frame, r ui.Rect) {
	edit := ui.Button{Label: "Edit", Help: "Open a copy of this episode in the editor."}
	if sc.file.Path != "" {
		edit.Help = "Open " + sc.file.Path + " in the editor."
	}
	if f.Button(r, edit) {
		sc.edit()
	}
}

// showError says why the episode cannot be played, where its sides would be.
func (sc *Scene) showError(f *ui.Frame, r ui.Rect) {
	f.Box(r, render.Mix(paint.Panel, ui.ErrorColour(), 0.05))
	f.Border(r, 1, render.Mix(paint.Panel, ui.ErrorColour(), 0.35))
	r = r.Inset(16, 12)
	f.Text(r.CutTop(26), "This cannot be played yet", ui.Strong(20).In(ui.ErrorColour()))
	f.Text(r.CutTop(24), sc.file.Path, ui.Quiet(12))
	r.CutTop(6)
	f.Scroll(r, &sc.errorScroll, func(column *ui.Rect) {
		for line := range strings.Lines(sc.shortError(sc.err)) {
			f.Paragraph(column, line, ui.Plain(14))
			column.CutTop(4)
		}
	})
}

func (sc *Scene) showStart(f *ui.Frame, r ui.Rect) {
	start := ui.Button{Label: "Start", Main: true, Size: 19}
	if err := sc.refusal(); err != nil {
		start.Refusal, _, _ = strings.Cut(sc.shortError(err), "\n")
	}
	if f.Button(r, start) {
		if err := sc.Start(); err != nil {
			sc.app.NotifyError("The game could not start", err)
		}
	}
}

// labelled draws a row's label, and returns the space for its buttons.
func labelled(f *ui.Frame, r ui.Rect, label string) ui.Rect {
	f.Text(r.CutLeft(76), label, ui.Quiet(15))
	return r
}

func (sc *Scene) showSeed(f *ui.Frame, r ui.Rect) {
	r = r.Inset(0, 3)
	f.Text(r.CutLeft(50), "Seed", ui.Quiet(15))
	if f.Button(r.CutRight(100), ui.Button{Label: "Shuffle"}) {
		sc.seed, sc.typed = app.RandomSeed(), false
	}
	r.CutRight(6)
	switch digit, ok := f.Digit(); { // a seed can be typed without entering its field
	case !ok:
	case digit < 0:
		sc.seed, sc.typed = sc.seed/10, true
	case !sc.typed:
		sc.seed, sc.typed = gamecore.Seed(digit), true
	case sc.seed < math.MaxUint64/10:
		sc.seed = sc.seed*10 + gamecore.Seed(digit)
	}
	field := ui.Field{Name: "Seed", Numeric: true, MaxLength: 20}
	f.Entry(r, strconv.FormatUint(uint64(sc.seed), 10), field, "The same seed and the same choices give the same game.", sc.takeSeed)
}

// takeSeed sets the seed from its field, or says why it cannot.
func (sc *Scene) takeSeed(text string) (refusal string) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return "A seed is a whole number, such as 1974."
	}
	sc.seed, sc.typed = gamecore.Seed(seed), true
	sc.app.Frame.Redraw()
	return ""
}
