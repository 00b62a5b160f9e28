package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // older tilesets are GIFs and BMPs
	"io"
	"strings"

	_ "golang.org/x/image/bmp" // registers the decoder

	"deadair/maps/internal/raster"
)

// mostDecoded counts the pixels of all the pictures that a map shows.
const mostDecoded = raster.MaxPixels

var errDecoded = fmt.Errorf("the map's pictures have more than the limit of %d million pixels", mostDecoded/1_000_000)

// source is a picture's name or data URL, and the colour in it that stands for clear.
type source struct{ name, key string }

// sheet is a picture's file. Its size is zero if it cannot be used.
type sheet struct {
	source
	data []byte
	size Point
	// weight is its pixels, each counted twice if it takes twice the memory.
	weight float64
	// pixels is nil until it is decoded, and is then smaller than the size by a whole factor.
	pixels *image.RGBA
	factor int
}

// sheet reads the file and the header of a picture that is named in a file of the given folder,
// and notes why if it cannot.
func (l *links) sheet(p *picture, dir string) *sheet {
	if p.sheet != nil {
		return p.sheet
	}
	from := source{p.Image, p.Key}
	if p.Image != "" && !strings.HasPrefix(p.Image, "data:") {
		from.name = within(dir, p.Image)
	}
	if l.sheets[from] == nil {
		s := &sheet{source: from}
		l.sheets[from] = s
		if err := l.examine(s); err != nil {
			l.drop(s, err)
		}
	}
	p.sheet = l.sheets[from]
	return p.sheet
}

func (l *links) drop(s *sheet, err error) {
	l.fault("Could not use the picture %.60q: %v.", s.name, err)
	*s = sheet{}
}

func (l *links) examine(s *sheet) (err error) {
	switch {
	case s.name == "":
		return nil
	case len(l.sheets) > mostFiles:
		return errFiles
	case strings.HasPrefix(s.name, "data:"):
		_, encoded, _ := strings.Cut(s.name, ",")
		s.data, err = io.ReadAll(fromBase64([]byte(encoded)))
	default:
		s.data, err = l.file(s.name)
	}
	if err != nil {
		return err
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(s.data))
	s.size = Point{float64(header.Width), float64(header.Height)}
	s.weight = s.size.X * s.size.Y
	if header.ColorModel == color.RGBA64Model || header.ColorModel == color.NRGBA64Model {
		s.weight *= 2
	}
	switch {
	case errors.Is(err, image.ErrFormat):
		return errors.New("it is not a PNG, a JPEG, a WebP, a GIF or a BMP")
	case err != nil || s.weight <= 0:
		return errDamaged
	case s.weight > mostDecoded:
		return fmt.Errorf("it is %g by %g pixels, and the limit is %d million in all", s.size.X, s.size.Y, mostDecoded/1_000_000)
	}
	return nil
}

var errDamaged = errors.New("it is damaged or cut short")

func (l *links) decode(s *sheet) {
	if s.data == nil || s.pixels != nil {
		return
	}
	full, _, err := image.Decode(bytes.NewReader(s.data))
	if err != nil {
		l.drop(s, errDamaged)
		return
	}
	s.factor = 1
	for s.size.X*s.size.Y > float64(mostPainted*s.factor*s.factor) {
		s.factor++
	}
	s.pixels = raster.Shrink(full, s.factor)
	key := colour(s.key, tint{})
	if key == (tint{}) {
		return
	}
	solid := key.pixel()
	for rest := s.pixels.Pix; len(rest) >= 4; rest = rest[4:] {
		if [4]uint8(rest) == solid {
			clear(rest[:4])
		}
	}
}
