package setup

import (
	"fmt"
	"image"
	"image/color"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// nightBrightness brightens a night table, which has no models to light it.
const nightBrightness = 1.3

// pictures are an episode's poster, large and small, and its table.
type pictures struct{ poster, thumbnail, table ui.AsyncImage }

func (item *listing) showPoster(f *ui.Frame, r ui.Rect) {
	episode := item.episode
	item.pictures.poster.Show(f, r, 1, func(w, h int) *image.RGBA { return paint.Poster(episode, w, h) })
	f.Border(r.Inset(-2, -2), 2, ui.BorderColour())
}

func (item *listing) showThumbnail(f *ui.Frame, r ui.Rect, brightness float64) {
	episode := item.episode
	item.pictures.thumbnail.Show(f, r, brightness, func(w, h int) *image.RGBA { return paint.Banner(episode, w, h, 0.5) })
}

// showTable draws the table as large as fits in a square.
func (item *listing) showTable(f *ui.Frame, r ui.Rect) {
	f.Box(r, color.RGBA{A: 110})
	layout := item.layout
	brightness := 1.0
	if layout == nil {
		return
	}
	if layout.Night {
		brightness = nightBrightness
	}
	item.pictures.table.Show(f, r, brightness, func(w, _ int) *image.RGBA {
		size := layout.Table.Size()
		return paint.Still(layout, nil, nil, float64(w)/max(size.X, size.Y).Inches())
	})
	f.Border(r.Inset(-2, -2), 2, ui.BorderColour())
}

// summary gives the rules, the time of day, the table's size and the length of the game.
func (item *listing) summary() string {
	if item.episode.Table.Width == 0 {
		return ""
	}
	hour := "By day"
	if item.episode.Night {
		hour = "By night"
	}
	heading := fmt.Sprintf("%s · %v by %v", hour, item.episode.Table.Width, item.episode.Table.Depth)
	if item.lineup != nil {
		heading = item.lineup.Rules.Vocabulary().Name + " · " + heading
	}
	if !item.episode.IsMap() {
		heading += fmt.Sprintf(" · up to %d turns", item.episode.End.Turns)
	}
	if item.origin != "" {
		heading += " · " + item.origin
	}
	return heading
}
