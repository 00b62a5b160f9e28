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

// Canopies paints what hangs over the models in an area, which is as for [Scenery.Ground].
func (s *Scenery) Canopies(area image.Rectangle, ppi float64) []Canopy {
	var all []Canopy
	for i, piece := range s.table.Pieces {
		covered, ok := piece.Overhead()
		if part := pixelsOver(covered, ppi).Intersect(area); ok && !part.Empty() {
			all = append(all, Canopy{physics.PieceID(i + 1), sprite(part, ppi, piece.Canopy)})
		}
	}
	return all
}

// Overhang is where a canopy hangs.
type Overhang struct {
	Piece physics.PieceID
	Area  physics.Box
	Roof  bool
	// Hides reports whether a spot is under it. The eaves do not count.
	Hides func(physics.Point) bool
}

// Overhangs lists the pieces that have a canopy.
func (s *Scenery) Overhangs() (all []Overhang) {
	for i, piece := range s.table.Pieces {
		if covered, ok := piece.Overhead(); ok {
			area := physics.Box{Lo: pointAt(covered.Lo), Hi: pointAt(covered.Hi)}
			hides := func(spot physics.Point) bool { return area.Holds(spot) && piece.Hides(terrain.Inches(spot)) }
			all = append(all, Overhang{physics.PieceID(i + 1), area, piece.Kind() == physics.Building, hides})
		}
	}
	return all
}

// Gate paints a door or a window in the given state, or the barricades on a
// section of fence.
func (s *Scenery) Gate(g gamecore.Gate, ppi float64) Sprite {
	piece := s.table.Pieces[g.Piece-1]
	return sprite(pixelsOver(piece.Swing(), ppi), ppi, func(p ink.Pen) { piece.Gate(p, g) })
}

// pixelsOver returns the pixels of the whole table that an area touches.
func pixelsOver(area ink.Rect, ppi float64) image.Rectangle {
	pixel := func(inches float64) int { return int(math.Floor(inches * ppi)) }
	return image.Rect(pixel(area.Lo.X), pixel(area.Lo.Y), pixel(area.Hi.X)+1, pixel(area.Hi.Y)+1)
}

// sprite paints some pixels of the whole table.
func sprite(pixels image.Rectangle, ppi float64, paint func(ink.Pen)) Sprite {
	img := image.NewRGBA(pixels)
	paint(ink.On(img, ppi))
	img.Rect = pixels.Sub(pixels.Min)
	return Sprite{img, pointAt(ink.V(float64(pixels.Min.X)/ppi, float64(pixels.Min.Y)/ppi))}
}

func pointAt(inches ink.Vec) physics.Point {
	return physics.Point{X: physics.Inches(inches.X), Y: physics.Inches(inches.Y)}
}

// centred returns a clear square that reaches the given inches each way from its
// middle, and a pen there that works in inches.
func centred(reach, ppi float64) (*image.RGBA, ink.Pen) {
	return ink.Square(2*int(math.Ceil(reach*ppi)), ppi)
}
