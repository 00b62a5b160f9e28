package poster

import (
	"image"

	"deadair/render/paint/internal/ink"
)

// pixel returns the pixel that a point lies in, or the nearest on the image.
func (pic picture) pixel(at ink.Vec) image.Point {
	at = at.Sub(pic.view.Lo).Mul(1 / pic.Pixel())
	return image.Pt(max(0, min(int(at.X), pic.img.Rect.Dx()-1)), max(0, min(int(at.Y), pic.img.Rect.Dy()-1)))
}

// above returns the picture's pen, clipped to paint nothing below a height.
func (pic picture) above(y float64) ink.Pen {
	part := pic.img.SubImage(image.Rect(0, 0, pic.img.Rect.Dx(), pic.pixel(v(0, y)).Y)).(*image.RGBA)
	return ink.On(part, 1/pic.Pixel()).At(pic.view.Lo.Mul(-1), 0)
}

// water mirrors, in ripples, all that has been painted above the shore.
func (pic picture) water(shore float64) {
	pic.Shade(ink.Box(v(0, shore+5-pic.Pixel()), 99, 5, 0), func(at ink.Vec, _ float64) ink.Colour {
		below := max(at.Y-shore, 0)
		ripple := ink.Streak(v(at.X*2, at.Y), 130)
		seen := pic.pixel(v(at.X+ripple*(.006+below*.14), shore-.02-below*1.5))
		c := pic.img.RGBAAt(seen.X, seen.Y)
		return ink.Colour{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255, A: 1}.Mix(pic.high, .3+.15*ripple)
	})
}
