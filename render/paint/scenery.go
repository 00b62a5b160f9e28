package paint

import (
	"image"
	"math"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/terrain"
)

// Scenery paints one layout, in daylight, at any scale.
type Scenery struct{ table *terrain.Table }

// Sprite is a picture that has a place on the table. Its bounds start at 0,0.
type Sprite struct {
	Image *image.RGBA
	// Origin is where its top left corner lies.
	Origin physics.Point
}

// Canopy is a roof, or the crowns of a wood or a tree.
type Canopy struct {
	Piece physics.PieceID
	Sprite
}

// NewScenery prepares a layout for painting. Later changes to it are not seen.
func NewScenery(l *maps.Layout) *Scenery { return &Scenery{terrain.New(l)} }

// Ground paints everything under the models, except doors and windows. The area is in pixels
// of the whole table at ppi, and tiles join exactly. The image's bounds start at 0,0.
func (s *Scenery) Ground(area image.Rectangle, ppi float64) *image.RGBA {
	img := image.NewRGBA(area.Canon())
	s.table.Ground(ink.On(img, ppi))
	img.Rect = img.Rect.Sub(img.Rect.Min)
	return img
}

// Canopies paints what hangs over the models.
func (s *Scenery) Canopies(ppi float64) []Canopy {
	var all []Canopy
	for i, piece := range s.table.Pieces {
		if area, ok := piece.Overhead(); ok {
			all = append(all, Canopy{physics.PieceID(i + 1), sprite(area, ppi, piece.Canopy)})
		}
	}
	return all
}

// Gate paints a door or a window in the given state, or the barricades on a
// section of fence.
func (s *Scenery) Gate(g gamecore.Gate, ppi float64) Sprite {
	piece := s.table.Pieces[g.Piece-1]
	return sprite(piece.Swing(), ppi, func(p ink.Pen) { piece.Gate(p, g) })
}

// sprite paints an area of the table on the same grid of pixels as the ground.
func sprite(area ink.Rect, ppi float64, paint func(ink.Pen)) Sprite {
	pixel := func(inches float64) int { return int(math.Floor(inches * ppi)) }
	corner := image.Pt(pixel(area.Lo.X), pixel(area.Lo.Y))
	img := image.NewRGBA(image.Rect(corner.X, corner.Y, pixel(area.Hi.X)+1, pixel(area.Hi.Y)+1))
	paint(ink.On(img, ppi))
	img.Rect = img.Rect.Sub(corner)
	return Sprite{img, physics.Point{X: physics.Inches(float64(corner.X) / ppi), Y: physics.Inches(float64(corner.Y) / ppi)}}
}

// centred returns a clear square that reaches the given inches each way from its
// middle, and a pen there that works in inches.
func centred(reach, ppi float64) (*image.RGBA, ink.Pen) {
	return ink.Square(2*int(math.Ceil(reach*ppi)), ppi)
}
