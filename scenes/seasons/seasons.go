// Package seasons has the screens that start a season, and list those that the player has begun.
package seasons

import (
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// Scene lists the seasons that can be begun, or those that have been. It reads them all in the background.
type Scene struct {
	app *app.App
	// showingRuns is set for the player's own list.
	showingRuns bool
	offers      offerList
	runs        runList
	question    *ui.Question
	// backdrop holds the picture of backdropOf, and no other.
	backdrop   seasonui.Pictures
	backdropOf *maps.Episode
}

// List returns the seasons that the player has begun, or with none those that can be.
func List(a *app.App) *Scene {
	sc := Offer(a, "")
	sc.showingRuns = len(sc.runs.runs) > 0
	return sc
}

// Offer returns the seasons that can be begun, at a built-in one or a file. With neither it is at the first.
func Offer(a *app.App, idOrPath string) *Scene {
	_ = a.Autosaver.Flush() // a failure was shown when it happened
	return &Scene{app: a, offers: listOffers(a, idOrPath), runs: listRuns(a)}
}

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	asking := sc.question
	f.InputBlocked = asking != nil
	runs := sc.showingRuns
	if runs {
		sc.showBackdrop(f, sc.runs.picture())
	} else {
		sc.showBackdrop(f, sc.offers.picture())
	}
	r, footer := seasonui.Page(f)
	side := r.CutLeft(280)
	r.CutLeft(16)
	head := side.CutTop(38)
	side.CutTop(10)
	f.Menu(map[bool]string{false: "offers", true: "runs"}[runs], func() {
		back := footer.CutLeft(268)
		footer.CutLeft(28)
		if runs {
			sc.runs.show(sc, f, side, r, footer)
		} else {
			sc.offers.show(sc, f, side, r, footer)
		}
		sc.showTabs(f, head)
		if f.Button(back, ui.Button{Label: "Back", Command: ui.Cancel}) {
			sc.app.Open.Title()
		}
	})
	if asking != nil {
		f.Ask(asking, func() { sc.question = nil })
	}
	if path, ok := f.Dropped(); ok {
		sc.app.Open.File(path)
	}
}

func (sc *Scene) showBackdrop(f *ui.Frame, e *maps.Episode) {
	if e != sc.backdropOf {
		sc.backdrop = seasonui.Pictures{}
		sc.backdropOf = e
	}
	// The list pushes the text to the right, so the picture gives way.
	r := f.Window
	r.X += 40
	sc.backdrop.Backdrop(f, r, e, 0.9)
}

func (sc *Scene) showTabs(f *ui.Frame, r ui.Rect) {
	r.CutRight(12) // as the list's scroll bar does
	if f.Button(r.Cell(0, 2, 1, 6), ui.Button{Label: "New season", On: !sc.showingRuns, Command: ui.Slot(0)}) {
		sc.showingRuns = false
	}
	yours := ui.Button{Label: "Your seasons", On: sc.showingRuns, Command: ui.Slot(1)}
	if len(sc.runs.runs) == 0 {
		yours.Refusal = "You have not begun one yet."
	}
	if f.Button(r.Cell(1, 2, 1, 6), yours) {
		sc.showingRuns = true
	}
}

// showRow draws a row of either list, and reports whether it was used.
func showRow(f *ui.Frame, column *ui.Rect, label, detail string, chosen bool) bool {
	used := f.Button(column.CutTop(52), ui.Button{Label: label, Detail: detail, On: chosen, AlignLeft: true, Size: 15})
	column.CutTop(4)
	return used
}

func showFault(f *ui.Frame, column *ui.Rect, title string, err error) {
	seasonui.Headline(f, column, title)
	column.CutTop(8)
	f.Paragraph(column, err.Error(), ui.Plain(15))
}
