// Package probe works out what a model would see from a spot, and where it could
// walk. It needs no display.
package probe

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"

	"deadair/maps"
	"deadair/physics"
)

const (
	// RingSpacing is the walking distance from one ring to the next.
	RingSpacing = 6 * physics.Inch
	// Rings is the number of rings.
	Rings = 3
	// sightRange is how far in each direction sight is painted.
	sightRange = 48 * physics.Inch
	// pictureSize is the picture's longer side, in pixels.
	pictureSize = 420
)

// Result is what can be seen and reached from one spot, with the doors shut.
type Result struct {
	From physics.Base
	// Picture darkens what is hidden, tints what is in cover, and rings the walks.
	// It covers the table from Lo to Hi.
	Picture *image.RGBA
	Lo, Hi  physics.Point

	world physics.Scene
	walks *physics.Field
}

// At probes from a 25 mm base as near a spot as it fits: on the ground, or if aloft is set,
// on any roof that is there. The episode need not be valid.
func At(e *maps.Episode, at physics.Point, aloft bool) (*Result, error) {
	bare := &maps.Episode{Table: e.Table, Terrain: make([]maps.Terrain, len(e.Terrain))}
	for i, t := range e.Terrain {
		t.ID = "" // a clash of ids makes no difference here
		bare.Terrain[i] = t
	}
	if problems := bare.Check(); len(problems) > 0 {
		return nil, errors.New("the terrain has a fault: " + problems[0].Cause)
	}
	layout := bare.Layout()
	r := &Result{world: physics.Scene{Table: layout.Table}}
	for i, piece := range layout.Pieces {
		if piece.Locked {
			r.world.Barred.Add(physics.PieceID(i + 1))
		}
	}
	r.From = r.baseAt(at, aloft)
	var ok bool
	r.From.At, ok = r.world.FreeSpot(r.From, nil)
	if !ok {
		return nil, errors.New("there is no room for a base there")
	}
	r.walks = r.world.Field(r.From, physics.Gait{}, Rings*RingSpacing+physics.Inch)
	r.paint()
	return r, nil
}

// baseAt puts a base on a spot. On a rock it can only be on top.
func (r *Result) baseAt(at physics.Point, aloft bool) physics.Base {
	b := physics.Base{At: at, Radius: physics.StandardRadius}
	table := r.world.Table
	for _, kind := range []physics.Kind{physics.Rock, physics.Building} {
		if id := table.In(at, kind); id != 0 && (aloft || kind == physics.Rock) {
			b.Level = max(b.Level, table.Piece(id).Height, 1)
		}
	}
	return b
}

// Describe describes a spot, as in `In cover, 8.1" away, 9.5" on foot`.
func (r *Result) Describe(at physics.Point) string {
	target := r.baseAt(at, r.From.Level > 0)
	sight := [...]string{physics.Hidden: "Hidden", physics.Cover: "In cover", physics.Clear: "In clear sight"}[r.world.Sight(r.From, target)]
	walk := fmt.Sprintf("no walk within %v", Rings*RingSpacing)
	if d, ok := r.walks.Distance(at); ok && d <= Rings*RingSpacing {
		walk = d.String() + " on foot"
	}
	return fmt.Sprintf("%s, %v away, %s", sight, physics.Gap(r.From, target), walk)
}

func (r *Result) paint() {
	at, size := r.From.At, r.world.Table.Size()
	r.Lo = physics.Point{X: max(at.X-sightRange, 0), Y: max(at.Y-sightRange, 0)}
	span := physics.Point{X: min(at.X+sightRange, size.X), Y: min(at.Y+sightRange, size.Y)}.Sub(r.Lo)
	pixel := max(span.X, span.Y)/pictureSize + 1
	r.Picture = image.NewRGBA(image.Rect(0, 0, int(span.X/pixel), int(span.Y/pixel)))
	r.Hi = r.Lo.Add(physics.Point{X: span.X / pixel * pixel, Y: span.Y / pixel * pixel})
	for y := range span.Y / pixel {
		for x := range span.X / pixel {
			r.Picture.SetRGBA(int(x), int(y), r.colour(r.Lo.Add(physics.Point{X: x*pixel + pixel/2, Y: y*pixel + pixel/2}), pixel))
		}
	}
}

func (r *Result) colour(at physics.Point, pixel physics.Length) color.RGBA {
	c := [...]color.RGBA{physics.Hidden: {4, 4, 14, 170}, physics.Cover: {76, 50, 8, 84}, physics.Clear: {}}[r.world.Sight(r.From, r.baseAt(at, r.From.Level > 0))]
	d, ok := r.walks.Distance(at)
	if !ok || d > Rings*RingSpacing+2*pixel {
		return c
	}
	// A faint tint over all that can be walked to, bright at each ring.
	blue := 0.1
	if d > RingSpacing/2 {
		fromRing := math.Abs(math.Remainder(float64(d), float64(RingSpacing))) / float64(pixel)
		blue = max(blue, min(1.4-fromRing, 0.9))
	}
	mix := func(under, over uint8) uint8 { return uint8(float64(under)*(1-blue) + float64(over)*blue) }
	return color.RGBA{mix(c.R, 150), mix(c.G, 210), mix(c.B, 255), mix(c.A, 255)}
}
