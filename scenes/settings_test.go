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
	v := visit(t, folder)
	v.click("Settings", "Colour-blind palette", "Reduced motion", "Reduced gore", "Fast", "25", "75%")
	v.click("Keys", "H")
	v.press(ebiten.KeyR) // the ruler's
	v.click("Take R", "Done")

	v = visit(t, folder)
	if s := v.Settings; v.Accessibility() != (render.Accessibility{ColourBlind: true, ReducedMotion: true, ReducedGore: true}) || s.Speed != 2 || s.Volume != 0.25 {
		t.Errorf("the settings are %+v", s)
	}
	if f := v.Frame; f.Scale != 0.75 || !f.ColourBlind || f.Keys.Name(ui.Hint) != "R" || f.Keys.Name(ui.Ruler) != "H" {
		t.Errorf("the scale is %v, the hint is on %s and the ruler on %s", f.Scale, f.Keys.Name(ui.Hint), f.Keys.Name(ui.Ruler))
	}
}
