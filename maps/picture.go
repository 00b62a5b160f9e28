package maps

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"strings"
	"sync"

	"deadair/maps/internal/form"
	"deadair/maps/internal/raster"
)

// Picture is a PNG, JPEG or WebP that is stretched over the table as its ground.
// It never changes, so copies of an episode share it. One that comes from
// [Parse] has only its name, until [Episode.LoadPicture].
type Picture struct {
	name   string
	data   []byte
	size   image.Point
	sum    PictureSum
	decode func() (pixels, error)
}

// pixels is a decoded picture.
type pixels struct {
	// levels has the whole picture, and then each halving of it.
	levels []*image.RGBA
	opaque bool
}

// PictureSum is the SHA-256 of a picture's file, in hexadecimal.
type PictureSum string

// NewPicture makes a ground of a picture file's contents, shrunk if it is huge.
// Its name comes from its contents, and so is no other picture's.
func NewPicture(data []byte) (*Picture, error) {
	header, err := raster.Examine(data)
	if err != nil {
		return nil, err
	}
	img, err := raster.Decode(data)
	if err != nil {
		return nil, err
	}
	if img.Rect.Size() != header.Size {
		if data, err = raster.Encode(img); err != nil {
			return nil, err
		}
	}
	p, err := pictureOf("", data)
	if err != nil {
		return nil, err
	}
	p.name = p.ownName()
	return p, nil
}

// pictureOf drops the file's metadata, so that no copy of it can pass that on. It
// leaves the decoding until the picture is first painted.
func pictureOf(name string, data []byte) (*Picture, error) {
	header, err := raster.Examine(data)
	if err != nil {
		return nil, err
	}
	data = raster.WithoutMetadata(data, header)
	decode := sync.OnceValues(func() (pixels, error) {
		img, err := raster.Decode(data)
		if err != nil {
			return pixels{}, err
		}
		levels := []*image.RGBA{img}
		for max(img.Rect.Dx(), img.Rect.Dy()) > 64 {
			img = raster.Shrink(img, 2)
			levels = append(levels, img)
		}
		return pixels{levels, levels[0].Opaque()}, nil
	})
	return &Picture{name, data, header.Size, sumOf(data), decode}, nil
}

func sumOf(data []byte) PictureSum {
	sum := sha256.Sum256(data)
	return PictureSum(hex.EncodeToString(sum[:]))
}

func (p *Picture) ownName() string {
	header, _ := raster.Examine(p.data) // it passed when the picture was made
	return fmt.Sprintf("ground-%.12s%s", p.sum, header.Extension)
}

// Name returns the name of the picture's file, in the episode's folder.
func (p *Picture) Name() string { return p.name }

// File returns the contents of the picture's file, read-only.
func (p *Picture) File() []byte { return p.data }

// Size returns the width and height in pixels, or zero if it is not loaded.
func (p *Picture) Size() image.Point { return p.size }

// Sum returns the fingerprint of the picture, or "" if there is none loaded.
func (p *Picture) Sum() PictureSum {
	if p == nil {
		return ""
	}
	return p.sum
}

// Equal reports whether two pictures have the same name and contents.
func (p *Picture) Equal(q *Picture) bool {
	return p == q || p != nil && q != nil && p.name == q.name && p.sum == q.sum
}

// Image returns the pixels, halved for as long as they stay the given width.
// They must not be changed. The first call decodes them, which may take seconds.
func (p *Picture) Image(width int) (*image.RGBA, error) {
	if p.decode == nil {
		return nil, errors.New("the picture is not loaded")
	}
	decoded, err := p.decode()
	if err != nil {
		return nil, err
	}
	levels := decoded.levels
	for len(levels) > 1 && levels[1].Rect.Dx() >= width {
		levels = levels[1:]
	}
	return levels[0], nil
}

// Opaque reports whether the picture can be decoded, and has no clear parts.
func (p *Picture) Opaque() bool {
	if p.decode == nil {
		return false
	}
	decoded, _ := p.decode()
	return decoded.opaque
}

// PictureExtensions lists the endings of the names of pictures.
func PictureExtensions() []string { return []string{".png", ".jpg", ".jpeg", ".webp"} }

// IsPictureName reports whether a file's name ends as a picture's does.
func IsPictureName(name string) bool {
	return slices.Contains(PictureExtensions(), strings.ToLower(path.Ext(name)))
}

// pictureName is a bare file name. The ending keeps a shared episode from
// planting any other kind of file in a folder that it is saved to.
func pictureName() form.Type[*Picture] {
	text := bareName("the episode's own folder")
	return form.Type[*Picture]{
		Shape: text.Shape,
		Read: func(r *form.Reader, n *form.Node) *Picture {
			faults := len(r.Faults)
			switch name := text.Read(r, n); {
			case len(r.Faults) > faults:
			case !IsPictureName(name):
				r.Expect(n, "a name that ends in .png, .jpg, .jpeg or .webp")
			default:
				return &Picture{name: name}
			}
			return nil
		},
		Write: func(p *Picture) string { return text.Write(p.name) },
	}
}
