package setup

import (
	"fmt"
	"image"
	"image/color"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// nightLift brightens a night scene, which has no models to light it.
const nightLift = 1.3

// pictures are an episode's poster, large and small, and its table.
type pictures struct{ poster, thumbnail, table ui.Painting }

func (ft *feature) showPoster(f *ui.Frame, r ui.Rect) {
	episode := ft.episode
	ft.pictures.poster.Show(f, r, 1, func(w, h int) *image.RGBA { return paint.Poster(episode, w, h) })
	f.Border(r.Inset(-2, -2), 2, ui.Edge())
}

func (ft *feature) showThumbnail(f *ui.Frame, r ui.Rect, brightness float64) {
	episode := ft.episode
	ft.pictures.thumbnail.Show(f, r, brightness, func(w, h int) *image.RGBA { return paint.Banner(episode, w, h, 0.5) })
}

// showTable draws the table as large as fits in a square.
func (ft *feature) showTable(f *ui.Frame, r ui.Rect) {
	f.Box(r, color.RGBA{A: 110})
	layout := ft.layout
	brightness := 1.0
	if layout == nil {
		return
	}
	if layout.Night {
		brightness = nightLift
	}
	ft.pictures.table.Show(f, r, brightness, func(w, _ int) *image.RGBA {
		size := layout.Table.Size()
		return paint.Still(layout, nil, nil, float64(w)/max(size.X, size.Y).Inches())
	})
	f.Border(r.Inset(-2, -2), 2, ui.Edge())
}

// billing gives the table's size and the length of the game.
func (ft *feature) billing() string {
	if ft.episode.Table.Width == 0 {
		return ""
	}
	hour := "By day"
	if ft.episode.Night {
		hour = "By night"
	}
	billing := fmt.Sprintf("%s · %v by %v", hour, ft.episode.Table.Width, ft.episode.Table.Depth)
	if ft.lineup != nil {
		billing = ft.lineup.Rules.Vocabulary().Name + " · " + billing
	}
	if !ft.episode.IsMap() {
		billing += fmt.Sprintf(" · up to %d turns", ft.episode.End.Turns)
	}
	if ft.origin != "" {
		billing += " · " + ft.origin
	}
	return billing
}
