package exchange

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"slices"
)

// smallPNG encodes an opaque picture with a palette of its own, which takes a fraction of
// the bytes of full colour. The standard library has no quantiser, and its search of a palette is slow.
func smallPNG(picture *image.RGBA) ([]byte, error) {
	shades := make([]shade, 1<<(3*shadeBits))
	for y := range picture.Rect.Dy() {
		for row := rowOf(picture, y); len(row) > 0; row = row[4:] {
			shades[shadeOf(row)].add(shade{[3]float64{float64(row[0]), float64(row[1]), float64(row[2])}, 1})
		}
	}
	palette := paletteOf(shades)
	nearest := make([]uint8, len(shades))
	for i, s := range shades {
		if s.weight > 0 {
			nearest[i] = uint8(palette.Index(s.colour()))
		}
	}
	small := image.NewPaletted(image.Rectangle{Max: picture.Rect.Size()}, palette)
	for y := range picture.Rect.Dy() {
		row := rowOf(picture, y)
		last := nearest[shadeOf(row)]
		for x := range picture.Rect.Dx() {
			// Runs of one colour pack well, so a faint grain is left out.
			if !looksLike(row[4*x:], palette[last].(color.RGBA)) {
				last = nearest[shadeOf(row[4*x:])]
			}
			small.Pix[y*small.Stride+x] = last
		}
	}
	var data bytes.Buffer
	err := png.Encode(&data, small)
	return data.Bytes(), err
}

func rowOf(picture *image.RGBA, y int) []uint8 {
	return picture.Pix[y*picture.Stride:][:4*picture.Rect.Dx()]
}

func looksLike(pixel []uint8, c color.RGBA) bool {
	const faint = 11
	r, g, b := int(pixel[0])-int(c.R), int(pixel[1])-int(c.G), int(pixel[2])-int(c.B)
	return r*r+g*g+b*b <= faint*faint
}

// shadeBits is how many bits of each channel tell colours apart.
const shadeBits = 5

func shadeOf(pixel []uint8) int {
	const dropped = 8 - shadeBits
	return int(pixel[0]>>dropped)<<(2*shadeBits) | int(pixel[1]>>dropped)<<shadeBits | int(pixel[2]>>dropped)
}

// shade is a weighted sum of colours.
type shade struct {
	sum    [3]float64
	weight float64
}

func (s *shade) add(t shade) {
	for channel := range s.sum {
		s.sum[channel] += t.sum[channel]
	}
	s.weight += t.weight
}

func (s shade) mean(channel int) float64 { return s.sum[channel] / s.weight }

func (s shade) colour() color.Color {
	return color.RGBA{uint8(s.mean(0) + .5), uint8(s.mean(1) + .5), uint8(s.mean(2) + .5), 255}
}

// cluster is the shades that one entry of a palette stands for.
type cluster struct {
	shades []shade
	total  shade
	// widest is the channel in which they differ most, and spread is by how much.
	widest int
	spread float64
}

// clusterOf counts each shade once, however common, so that a small bright thing keeps
// its colour and the grain of a wide lawn, which is what costs bytes, gets few.
func clusterOf(shades []shade) cluster {
	c := cluster{shades: shades}
	for _, s := range shades {
		c.total.add(s)
	}
	for channel := range 3 {
		spread := 0.0
		for _, s := range shades {
			off := s.mean(channel) - c.total.mean(channel)
			spread += off * off
		}
		if spread > c.spread {
			c.widest = channel
			c.spread = spread
		}
	}
	return c
}

// paletteOf is a median cut: it halves the widest cluster until the palette is full.
func paletteOf(shades []shade) color.Palette {
	const colours = 256
	clusters := []cluster{clusterOf(slices.DeleteFunc(slices.Clone(shades), func(s shade) bool { return s.weight == 0 }))}
	for len(clusters) < colours {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		c := clusters[0]
		if len(c.shades) < 2 {
			break
		}
		slices.SortStableFunc(c.shades, func(a, b shade) int { return cmp.Compare(a.mean(c.widest), b.mean(c.widest)) })
		half := len(c.shades) / 2
		clusters = append(clusters[1:], clusterOf(c.shades[:half]), clusterOf(c.shades[half:]))
	}
	return mapped(clusters, func(c cluster) color.Color { return c.total.colour() })
}
