// Package raster reads PNG, JPEG and WebP pictures of any sensible size.
package raster

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/webp" // registers the decoder
)

// The limits of a picture. docs/episode-format.md states them.
const (
	// MaxFileSize is in bytes.
	MaxFileSize = 100 << 20
	maxSide     = 32_768
	// MaxPixels admits 48 by 48 squares of 256 pixels.
	MaxPixels = 160_000_000
	// KeptPixels is the most that a picture keeps once it is decoded.
	KeptPixels = 4096 * 4096
)

// ErrDimensions marks a picture that has more pixels than the limit.
var ErrDimensions = errors.New("the picture is too large")

// Header is what the first bytes of a picture say.
type Header struct {
	// Size is that of the picture as it is shown, which a camera may have stored on its side.
	Size image.Point
	// Extension suits the format, and has its dot.
	Extension   string
	orientation orientation
}

// formats is keyed by package image's names.
var formats = map[string]struct {
	extension string
	metadata  imagemeta.ImageFormat
}{"png": {".png", imagemeta.PNG}, "jpeg": {".jpg", imagemeta.JPEG}, "webp": {".webp", imagemeta.WebP}}

// Examine judges a picture by its header alone, and so costs next to nothing.
func Examine(data []byte) (Header, error) {
	if len(data) > MaxFileSize {
		return Header{}, fmt.Errorf("the picture is larger than the limit of %d MB", MaxFileSize>>20)
	}
	c, name, err := image.DecodeConfig(bytes.NewReader(data))
	format, known := formats[name]
	pixels := int64(MaxPixels)
	if c.ColorModel == color.RGBA64Model || c.ColorModel == color.NRGBA64Model {
		pixels /= 2 // each takes twice the memory
	}
	switch {
	case !known:
		return Header{}, errors.New("the picture is not a PNG, a JPEG or a WebP")
	case err != nil:
		return Header{}, damaged(err)
	case c.Width < 1 || c.Height < 1:
		return Header{}, errors.New("the picture is empty")
	case max(c.Width, c.Height) > maxSide || int64(c.Width)*int64(c.Height) > pixels:
		return Header{}, fmt.Errorf("%w: it is %d by %d pixels, and the limit is %d a side and %d million in all", ErrDimensions, c.Width, c.Height, maxSide, pixels/1e6)
	}
	o := orientationOf(data, format.metadata)
	return Header{o.shown(image.Pt(c.Width, c.Height)), format.extension, o}, nil
}

func damaged(err error) error { return fmt.Errorf("the picture is damaged or cut short: %w", err) }

// Decode returns a picture's pixels, the right way up, and shrunk if there are a great many.
func Decode(data []byte) (*image.RGBA, error) {
	h, err := Examine(data)
	if err != nil {
		return nil, err
	}
	full, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	k := 1
	for h.Size.X*h.Size.Y > KeptPixels*k*k {
		k++
	}
	return h.orientation.apply(Shrink(full, k)), nil
}

// Encode returns a JPEG, or a PNG if the picture has clear parts.
func Encode(img *image.RGBA) ([]byte, error) {
	var data bytes.Buffer
	var err error
	if img.Opaque() {
		err = jpeg.Encode(&data, img, &jpeg.Options{Quality: 90})
	} else {
		err = png.Encode(&data, img)
	}
	return data.Bytes(), err
}
