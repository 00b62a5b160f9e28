package crash

import (
	"errors"
	"image/color"

	"deadair/internal/fault"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// screen is shown after a panic.
type screen struct {
	app *app.App
	// message says what became of the player's work, and of the report.
	cause, message string
}

// Guard runs a part of a frame. If that panics it saves the player's work, writes a
// report, shows a screen that says so, and returns the panic.
func Guard(a *app.App, work func()) *fault.Panic {
	p := fault.Catch(work)
	if p == nil {
		return nil
	}
	news := "Your game is saved as it stood before the fault, and so is any work in the editor."
	if err := errors.Join(a.Autosaver.Flush(), a.DraftSaver.Flush()); err != nil {
		news = "Your latest work could not be saved: " + err.Error() + "."
	}
	if path, err := write(a, p); err != nil {
		news += " No report could be written: " + err.Error() + "."
	} else {
		news += " This report lets the fault be repeated and mended: " + path
	}
	a.ShowCrash(&screen{a, p.Cause, news})
	return p
}

// Update describes the screen and acts on the input.
func (s *screen) Update(f *ui.Frame) {
	f.Bar(f.Window, paint.Panel)
	// The colour bars of a test card.
	bars := []color.RGBA{paint.Cream, paint.Amber, render.HintColour(), paint.Sickly, paint.Dim, paint.BloodRed, paint.PanelLight}
	for i, colour := range bars {
		f.Bar(f.Window.Cell(i, len(bars), 1, 0), colour)
	}
	r := f.Dialog("Please stand by: the game has hit a fault", 760, 320)
	footer := r.CutBottom(44)
	cause := r.CutTop(56)
	f.Paragraph(&cause, s.cause, ui.Plain(14).In(ui.ErrorColour()))
	f.Paragraph(&r, s.message, ui.Plain(15))
	f.Menu("standby", func() {
		if f.Button(footer.Cell(0, 2, 1, 8), ui.Button{Label: "Title screen", Main: true}) {
			s.app.Open.Title()
		}
		if f.Button(footer.Cell(1, 2, 1, 8), ui.Button{Label: "Quit"}) {
			s.app.Closing = true
		}
	})
}
