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
	app  *app.App
	back func()
	page int
	pane ui.ScrollState
	// maxScale is the largest interface that the monitor can hold.
	maxScale float64
	// rebinding is the change of key that is under way, if any.
	rebinding *rebinding
}

// New returns the settings screen, which calls back when it is left.
func New(a *app.App, back func()) *Scene { return &Scene{app: a, back: back} }

// Update describes the screen and acts on the input.
func (sc *Scene) Update(f *ui.Frame) {
	if sc.maxScale == 0 {
		sc.maxScale = sc.app.MaxScale()
	}
	sc.app.DrawBackdrop(0.5)
	r := f.Window.Centred(1120, min(f.Window.H-32, 760))
	f.Card(r)
	r = r.Inset(28, 22)
	tabs := ui.Rect{X: r.X + r.W - 520, Y: r.Y - 6, W: 520, H: 36}
	f.Heading(&r, "Settings")
	footer := r.CutBottom(44)
	r.CutBottom(14)
	pages := []func(*ui.Frame, ui.Rect, *ui.Rect){sc.showGeneral, sc.showKeys, sc.showPrompts}

	f.InputBlocked = sc.rebinding != nil
	f.Menu("settings", func() {
		page := f.Choice(tabs, sc.page, ui.Button{Label: "Picture and sound"}, ui.Button{Label: "Keys"}, ui.Button{Label: "Prompts"})
		if page != sc.page {
			sc.page, sc.pane = page, ui.ScrollState{}
		}
		done := footer.CutRight(180)
		pages[page](f, r, &footer)
		if f.Button(done, ui.Button{Label: "Done", Main: true, Command: ui.Cancel, Size: 16}) {
			sc.back()
		}
	})
	f.Text(footer, "In menus, the arrows or "+f.Keys.Name(ui.Next)+" move, and "+f.Keys.Name(ui.Confirm)+" presses. Changes are saved at once.", ui.Quiet(13))
	if f.InputBlocked {
		sc.showRebinding(f)
	}
}

// stripe shades every other row of a list.
func stripe(f *ui.Frame, r ui.Rect, i int) {
	if i%2 == 0 {
		f.Box(r, render.Mix(paint.Panel, paint.PanelLight, 0.35))
	}
}
