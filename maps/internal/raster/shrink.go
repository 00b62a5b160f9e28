package raster

import (
	"image"
	"image/draw"
)

// Shrink averages each block of k by k pixels. It works a strip at a time, where
// the scalers of x/image would need 32 bytes for each pixel of a huge picture.
func Shrink(src image.Image, k int) *image.RGBA {
	from := src.Bounds()
	dst := image.NewRGBA(image.Rect(0, 0, (from.Dx()+k-1)/k, (from.Dy()+k-1)/k))
	if k == 1 {
		draw.Draw(dst, dst.Rect, src, from.Min, draw.Src)
		return dst
	}
	strip := image.NewRGBA(image.Rect(0, 0, from.Dx(), k))
	for y := range dst.Rect.Dy() {
		draw.Draw(strip, strip.Rect, src, from.Min.Add(image.Pt(0, y*k)), draw.Src)
		rows := min(k, from.Dy()-y*k)
		for x := range dst.Rect.Dx() {
			average(dst.Pix[dst.PixOffset(x, y):], strip, image.Rect(x*k, 0, min(x*k+k, from.Dx()), rows))
		}
	}
	return dst
}

func average(pixel []uint8, src *image.RGBA, block image.Rectangle) {
	var r, g, b, a int
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for row := src.Pix[src.PixOffset(block.Min.X, y):src.PixOffset(block.Max.X, y)]; len(row) >= 4; row = row[4:] {
			r, g, b, a = r+int(row[0]), g+int(row[1]), b+int(row[2]), a+int(row[3])
		}
	}
	n := block.Dx() * block.Dy()
	pixel[0] = uint8((r + n/2) / n)
	pixel[1] = uint8((g + n/2) / n)
	pixel[2] = uint8((b + n/2) / n)
	pixel[3] = uint8((a + n/2) / n)
}
