package raster

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

// orientation is EXIF's number, from 1 to 8, for how a camera stored a picture's rows.
type orientation uint16

const upright orientation = 1

// orientationOf takes a picture for upright unless sound metadata says otherwise.
func orientationOf(data []byte, format imagemeta.ImageFormat) orientation {
	found := upright
	_, _ = imagemeta.Decode(imagemeta.Options{ // damaged metadata does not spoil the pixels
		R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if n, ok := tag.Value.(uint16); ok && n >= 1 && n <= 8 {
				found = orientation(n)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// shown swaps the parts of a stored size or place, if the rows are shown as columns.
func (o orientation) shown(p image.Point) image.Point {
	if o >= 5 {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// apply returns a stored picture as it is meant to be seen.
func (o orientation) apply(src *image.RGBA) *image.RGBA {
	if o == upright {
		return src
	}
	dst := image.NewRGBA(image.Rectangle{Max: o.shown(src.Rect.Size())})
	fromRight := o == 2 || o == 3 || o == 6 || o == 7
	fromBottom := o == 3 || o == 4 || o == 7 || o == 8
	for y := range src.Rect.Dy() {
		for x := range src.Rect.Dx() {
			to := o.shown(image.Pt(x, y))
			if fromRight {
				to.X = dst.Rect.Dx() - 1 - to.X
			}
			if fromBottom {
				to.Y = dst.Rect.Dy() - 1 - to.Y
			}
			dst.SetRGBA(to.X, to.Y, src.RGBAAt(x, y))
		}
	}
	return dst
}

// exif returns metadata that gives the orientation and nothing else, or nil if none is needed.
func (o orientation) exif() []byte {
	if o == upright {
		return nil
	}
	return []byte{
		'M', 'M', 0, 42, 0, 0, 0, 8, // a big-endian TIFF, whose directory comes next
		0, 1, // with one entry:
		0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, byte(o), 0, 0, // Orientation, one short
		0, 0, 0, 0, // and no directory after it
	}
}
