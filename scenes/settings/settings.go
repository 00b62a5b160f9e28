// Package settings is the screen of the player's preferences. Each takes effect
// and is saved as it is changed.
package settings

import (
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Scene is the settings screen.
type Scene struct {
	stage *app.Stage
	back  func()
	page  int
	pane  ui.Pane
	// mostScale is the largest interface that the monitor can hold.
	mostScale float64
	// rebinding is the change of key that is under way, if any.
	rebinding *rebinding
}

// New returns the settings screen, which calls back when it is left.
func New(s *app.Stage, back func()) *Scene { return &Scene{stage: s, back: back} }

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	if sc.mostScale == 0 {
		sc.mostScale = sc.stage.MostScale()
	}
	sc.stage.Backdrop(0.5)
	r := f.Window.Middle(1120, min(f.Window.H-32, 760))
	f.Card(r)
	r = r.Inset(28, 22)
	tabs := ui.Rect{X: r.X + r.W - 520, Y: r.Y - 6, W: 520, H: 36}
	f.Heading(&r, "Settings")
	footer := r.CutBottom(44)
	r.CutBottom(14)
	pages := []func(*ui.Frame, ui.Rect, *ui.Rect){sc.showGeneral, sc.showKeys, sc.showPrompts}

	f.Deaf = sc.rebinding != nil
	f.Menu("settings", func() {
		page := f.Choice(tabs, sc.page, ui.Button{Label: "Picture and sound"}, ui.Button{Label: "Keys"}, ui.Button{Label: "Prompts"})
		if page != sc.page {
			sc.page, sc.pane = page, ui.Pane{}
		}
		done := footer.CutRight(180)
		pages[page](f, r, &footer)
		if f.Button(done, ui.Button{Label: "Done", Main: true, Command: ui.Cancel, Size: 16}) {
			sc.back()
		}
	})
	f.Text(footer, "In menus, the arrows or "+f.Keys.Name(ui.Next)+" move, and "+f.Keys.Name(ui.Confirm)+" presses. Changes are saved at once.", ui.Quiet(13))
	if f.Deaf {
		sc.showRebinding(f)
	}
}

// stripe shades every other row of a list.
func stripe(f *ui.Frame, r ui.Rect, i int) {
	if i%2 == 0 {
		f.Box(r, render.Mix(paint.Panel, paint.PanelLight, 0.35))
	}
}
