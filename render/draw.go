package render

import "github.com/hajimehoshi/ebiten/v2"

// onTable returns the part of dst that the table fills.
func (c *Camera) onTable(dst *ebiten.Image) *ebiten.Image { return c.partOf(dst, Span(Vec{}, c.table)) }

// drawAt draws a picture of ppi pixels to the inch with its corner on origin.
func (c *Camera) drawAt(dst, picture *ebiten.Image, origin Vec, ppi float64, tint ebiten.ColorScale) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, ColorScale: tint}
	at := c.at(origin).Mul(c.Scale)
	op.GeoM.Scale(c.ppi()/ppi, c.ppi()/ppi)
	op.GeoM.Translate(at.X, at.Y)
	dst.DrawImage(picture, &op)
}

// drawCentred draws a picture of ppi pixels to the inch, turned about its centre on spot.
func (c *Camera) drawCentred(dst, picture *ebiten.Image, spot Vec, angle, ppi float64, tint ebiten.ColorScale) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, ColorScale: tint}
	size := picture.Bounds().Size()
	at := c.at(spot).Mul(c.Scale)
	op.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	op.GeoM.Rotate(angle)
	op.GeoM.Scale(c.ppi()/ppi, c.ppi()/ppi)
	op.GeoM.Translate(at.X, at.Y)
	dst.DrawImage(picture, &op)
}

// dimmed returns the tint that dims a picture to a brightness and an opacity.
func dimmed(brightness, alpha float64) (tint ebiten.ColorScale) {
	b := float32(brightness * alpha)
	tint.Scale(b, b, b, float32(alpha))
	return tint
}
