package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/internal/typeset"
)

// glyphCache has a picture of each glyph that was drawn lately. When it is full it starts again.
type glyphCache map[glyphKey]glyphPicture

type glyphKey struct {
	outline *typeset.Outline
	// size is pixels to the em, and shift the part of a pixel by which the glyph lies to the right.
	size, shift float32
}

type glyphPicture struct {
	image  *ebiten.Image
	corner image.Point
}

// draw draws a line with the left end of its baseline at x, y, and size pixels to the em.
func (c glyphCache) draw(dst *ebiten.Image, line *typeset.Line, x, y, size float64, colour color.RGBA) {
	// The larger that letters are, the fewer places within a pixel they need.
	steps := 8.0
	for limit := 17.5; size > limit && steps > 1; limit *= 2 {
		steps /= 2
	}
	var op ebiten.DrawImageOptions
	op.ColorScale.ScaleWithColor(colour)
	for _, g := range line.Glyphs {
		if g.Blank() {
			continue
		}
		exact := math.Floor((x+g.X*size)*steps) / steps
		whole := math.Floor(exact)
		picture := c.picture(glyphKey{g.Outline, float32(size), float32(exact - whole)})
		op.GeoM.Reset()
		op.GeoM.Translate(whole+float64(picture.corner.X), math.Round(y+g.Y*size)+float64(picture.corner.Y))
		dst.DrawImage(picture.image, &op)
	}
}

func (c glyphCache) picture(key glyphKey) glyphPicture {
	const most = 16384
	picture, ok := c[key]
	if ok {
		return picture
	}
	if len(c) == most {
		clear(c)
	}
	mask := key.outline.Mask(float64(key.shift), 0, float64(key.size))
	if mask.Rect.Empty() {
		mask = image.NewAlpha(image.Rect(0, 0, 1, 1))
	}
	c[key] = glyphPicture{ebiten.NewImageFromImage(mask), mask.Rect.Min}
	return c[key]
}
