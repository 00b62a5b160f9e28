package ink

import "image"

// Stretch paints a picture from the pen's origin to size, and runs its edge
// pixels on beyond. The picture's bounds start at 0,0.
func (p Pen) Stretch(picture *image.RGBA, size Vec) {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	// between returns the two pixels either side of t, and the second one's share.
	between := func(t float64, n int) (int, int, float64) {
		t = max(0, min(t*float64(n)-.5, float64(n-1)))
		return int(t), min(int(t)+1, n-1), t - float64(int(t))
	}
	pixel := func(x, y int) Colour {
		px := picture.Pix[picture.PixOffset(x, y):][:4]
		return Colour{float64(px[0]), float64(px[1]), float64(px[2]), float64(px[3])}
	}
	p.Wash(func(at Vec) Colour {
		left, right, across := between(at.X/size.X, w)
		top, bottom, down := between(at.Y/size.Y, h)
		c := pixel(left, top).Mix(pixel(right, top), across).Mix(pixel(left, bottom).Mix(pixel(right, bottom), across), down)
		if c.A == 0 {
			return Colour{}
		}
		return Colour{c.R / c.A, c.G / c.A, c.B / c.A, c.A / 255}
	})
}
