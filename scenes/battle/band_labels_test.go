package battle

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/internal/ui"
)

func TestFromFarOffNoBandLabelCoversAModel(t *testing.T) {
	r := rigAtOrders(t, episode(t, rulesets.All(), "plague-pits", 1, gamecore.Human), anyOrders)
	r.press(ui.Overview)
	r.await()
	onModel := r.shown.SpotsOf(r.selection.Models)[0]
	open := physics.Point{X: onModel.X, Y: r.shown.Game().Layout().Table.Size().Y / 2}
	for _, c := range []struct {
		spots []physics.Point
		shown bool
	}{{[]physics.Point{onModel}, false}, {[]physics.Point{onModel, open}, true}} {
		l := r.marks.BandLabels(r.app.Frame)
		before := len(l.Taken)
		l.Show(r.app.Frame, render.Legend{Text: "No shot", Spots: c.spots})
		labels := l.Taken[before:]
		covers := slices.ContainsFunc(labels, func(label ui.Rect) bool { return label.Contains(r.shown.Camera.ToScreen(onModel)) })
		if covers || len(labels) > 0 != c.shown {
			t.Errorf("given %v, the labels are at %v", c.spots, labels)
		}
	}
}
