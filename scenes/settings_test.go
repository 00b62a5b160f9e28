package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func TestSettingsAreRememberedBetweenRuns(t *testing.T) {
	folder := store.Folder(t.TempDir())
	u := launchMenus(t, folder)
	u.click("Settings", "Colour-blind palette", "Reduced motion", "Reduced gore", "Fast", "25", "75%")
	u.click("Keys", "H")
	u.press(ebiten.KeyR) // the ruler's
	u.click("Take R", "Done")

	u = launchMenus(t, folder)
	if s := u.Settings; u.Accessibility() != (render.Accessibility{ColourBlind: true, ReducedMotion: true, ReducedGore: true}) || s.Speed != 2 || s.Volume != 0.25 {
		t.Errorf("the settings are %+v", s)
	}
	if f := u.Frame; f.Scale != 0.75 || !f.ColourBlind || f.Keys.Name(ui.Hint) != "R" || f.Keys.Name(ui.Ruler) != "H" {
		t.Errorf("the scale is %v, the hint is on %s and the ruler on %s", f.Scale, f.Keys.Name(ui.Hint), f.Keys.Name(ui.Ruler))
	}
}
