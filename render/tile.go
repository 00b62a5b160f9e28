package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/physics"
	"deadair/render/paint"
)

const (
	// A tile has a border, which lets the filter blend across seams. With it, it fills a texture of 512 pixels.
	tileSize, tileBorder = 508, 2
	leastPPI             = 8.0
)

// ppiFor returns the resolution to paint at for a view at ppi. It rises in steps, so that
// zooming does not repaint everything at every notch of the wheel.
func ppiFor(ppi float64) float64 {
	return math.Round(leastPPI * math.Pow(1.5, math.Ceil(math.Log(max(ppi, leastPPI)/leastPPI)/math.Log(1.5)-0.1)))
}

// tile names a square of the table's picture at one resolution.
type tile struct {
	image.Point
	ppi float64
}

func (t tile) pixels() image.Rectangle {
	return image.Rect(0, 0, tileSize, tileSize).Add(t.Mul(tileSize))
}

// area is in inches.
func (t tile) area() Rect {
	return Span(vecOf(t.pixels().Min).Mul(1/t.ppi), vecOf(t.pixels().Max).Mul(1/t.ppi))
}

// tilesOver lists the tiles of one resolution that an area touches.
func tilesOver(area Rect, ppi float64) (tiles []tile) {
	const rounding = 1e-6
	squares := squaresOver(area.Inset(rounding, rounding), ppi/tileSize)
	for y := squares.Min.Y; y < squares.Max.Y && area.W > 0 && area.H > 0; y++ {
		for x := squares.Min.X; x < squares.Max.X; x++ {
			tiles = append(tiles, tile{image.Pt(x, y), ppi})
		}
	}
	return tiles
}

// painting is a part of the table as it comes from the painter.
type painting struct {
	pixels   image.Rectangle
	ppi      float64
	ground   *image.RGBA
	canopies []paint.Canopy
}

func paintPart(scenery *paint.Scenery, pixels image.Rectangle, ppi float64) painting {
	return painting{pixels, ppi, scenery.Ground(pixels, ppi), scenery.Canopies(pixels, ppi)}
}

// patch is a part of the table, ready to draw: its ground, and its share of each canopy.
type patch struct {
	ppi      float64
	ground   placed
	canopies []canopyPatch
}

type canopyPatch struct {
	piece physics.PieceID
	placed
}

func (p painting) upload() *patch {
	made := &patch{ppi: p.ppi, ground: placed{Texture(p.ground), vecOf(p.pixels.Min).Mul(1 / p.ppi)}}
	for _, c := range p.canopies {
		made.canopies = append(made.canopies, canopyPatch{c.Piece, placed{Texture(c.Image), inches(c.Origin)}})
	}
	return made
}

func (p *patch) release() {
	p.ground.picture.Deallocate()
	for _, c := range p.canopies {
		c.picture.Deallocate()
	}
}

// Texture uploads a picture. A large one is kept out of Ebiten's atlas, which doubles when it is full and never shrinks.
func Texture(picture *image.RGBA) *ebiten.Image {
	size := picture.Rect.Size()
	return ebiten.NewImageFromImageWithOptions(picture, &ebiten.NewImageFromImageOptions{Unmanaged: size.X*size.Y > 128*128})
}
