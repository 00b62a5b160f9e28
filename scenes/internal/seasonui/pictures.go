// Package seasonui has the widgets and the words that the season screens share.
package seasonui

import (
	"image"
	"image/color"

	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Cover returns a stand-in episode whose poster is a season's own.
func Cover(script *maps.Season, title string) *maps.Episode {
	if script.Poster != "" {
		return &maps.Episode{Title: title, Poster: script.Poster, Night: true}
	}
	e := script.Chapters[0].Episode.Clone()
	e.Title = title
	e.Synopsis = ""
	return e
}

// Pictures keeps a picture for each episode, painted in the background. Use one for each size. The zero value is empty.
type Pictures struct {
	images map[*maps.Episode]*ui.AsyncImage
}

func (p *Pictures) of(e *maps.Episode) *ui.AsyncImage {
	if p.images == nil {
		p.images = map[*maps.Episode]*ui.AsyncImage{}
	}
	if p.images[e] == nil {
		p.images[e] = new(ui.AsyncImage)
	}
	return p.images[e]
}

// PosterShape is a poster's width over its height.
const PosterShape = 2.0 / 3

// Poster fills r with an episode's poster, at a brightness from 0 to 1.
func (p *Pictures) Poster(f *ui.Frame, r ui.Rect, e *maps.Episode, brightness float64) {
	p.of(e).Show(f, r, brightness, func(w, h int) *image.RGBA { return paint.Poster(e, w, h) })
	f.Border(r.Inset(-1, -1), 1.5, ui.BorderColour())
}

// Backdrop blacks the window out, and fills r with the picture of an episode's poster, darkened at the left for text.
func (p *Pictures) Backdrop(f *ui.Frame, r ui.Rect, e *maps.Episode, brightness float64) {
	const across = 0.8
	f.Bar(f.Window, paint.PosterBlack())
	if e == nil {
		return
	}
	p.of(e).Show(f, r, brightness, func(w, h int) *image.RGBA { return paint.Banner(e, w, h, across) })
	shade := render.Fade(paint.PosterBlack(), 0.72)
	f.Bar(r.CutLeft(f.Window.W*0.5), shade)
	f.Gradient(r.CutLeft(f.Window.W*0.2), shade, color.RGBA{})
}
