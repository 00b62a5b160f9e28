package setup

import (
	"image"
	"image/color"
	"slices"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	// nightBrightness brightens a night table, which has no models to light it.
	nightBrightness = 1.3
	// keptPosters is the number of episodes whose large pictures are kept.
	keptPosters = 6
)

// pictures are an episode's poster, large and small, and its table.
type pictures struct{ poster, thumbnail, table ui.AsyncImage }

// gallery paints the pictures that are in view, a few at a time, so that racing through the list leaves no backlog.
type gallery struct {
	posters, thumbnails, tables ui.PaintQueue
	// recent are the episodes that may have large pictures, the latest first.
	recent []*listing
}

// keep makes room for an episode's large pictures.
func (g *gallery) keep(item *listing) {
	g.recent = slices.Insert(slices.DeleteFunc(g.recent, func(old *listing) bool { return old == item }), 0, item)
	if len(g.recent) > keptPosters {
		oldest := &g.recent[keptPosters].pictures
		oldest.poster, oldest.table = ui.AsyncImage{}, ui.AsyncImage{}
		g.recent = g.recent[:keptPosters]
	}
}

func (g *gallery) showPoster(f *ui.Frame, r ui.Rect, item *listing) {
	episode := item.episode
	item.pictures.poster.In(&g.posters).Show(f, r, 1, func(w, h int) *image.RGBA { return paint.Poster(episode, w, h) })
	f.Border(r.Inset(-2, -2), 2, ui.BorderColour())
}

func (g *gallery) showThumbnail(f *ui.Frame, r ui.Rect, item *listing, brightness float64) {
	episode := item.episode
	if item.unread {
		f.Box(r, color.RGBA{A: 110})
		return
	}
	item.pictures.thumbnail.In(&g.thumbnails).Show(f, r, brightness, func(w, h int) *image.RGBA { return paint.Banner(episode, w, h, 0.5) })
}

// showTable draws the table as large as fits in a square.
func (g *gallery) showTable(f *ui.Frame, r ui.Rect, item *listing) {
	f.Box(r, color.RGBA{A: 110})
	layout := item.layout
	brightness := 1.0
	if layout == nil {
		return
	}
	if layout.Night {
		brightness = nightBrightness
	}
	item.pictures.table.In(&g.tables).Show(f, r, brightness, func(w, _ int) *image.RGBA {
		size := layout.Table.Size()
		return paint.Still(layout, nil, nil, float64(w)/max(size.X, size.Y).Inches())
	})
	f.Border(r.Inset(-2, -2), 2, ui.BorderColour())
}
