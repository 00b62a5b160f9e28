package render

import (
	"cmp"
	"math"
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
)

// drawZone outlines a zone in dashes. Where it only hugs some terrain, or lies round more than a prop, that is its own outline.
func (v *View) drawZone(c *Camera, zone *maps.Region) {
	switch {
	case len(zone.Points) > 0:
		v.drawDashedOutline(c.path(zone.Points))
	case zone.At != nil:
		v.drawDashedRing(c.ToScreen(*zone.At), c.Units(zone.Within))
	}
	for _, id := range zone.Pieces() {
		if piece := v.first.Table.Piece(id); piece.Kind == physics.Prop && zone.Within >= physics.Inch/2 {
			v.drawDashedOutline(c.path(surround(piece.Points, zone.Within)))
		}
	}
	for _, strip := range zone.Strips() {
		v.drawDashedOutline(c.path([]physics.Point{strip.Lo, {X: strip.Hi.X, Y: strip.Lo.Y}, strip.Hi, {X: strip.Lo.X, Y: strip.Hi.Y}}))
	}
}

// surround returns the outline of all that lies within some distance of a convex shape.
func surround(corners []physics.Point, distance physics.Length) (points []physics.Point) {
	const steps = 20
	for i := range steps {
		y, x := math.Sincos(fullTurn * float64(i) / steps)
		along := func(p physics.Point) float64 { return x*float64(p.X) + y*float64(p.Y) }
		farthest := slices.MaxFunc(corners, func(a, b physics.Point) int { return cmp.Compare(along(a), along(b)) })
		points = append(points, farthest.Add(physics.Point{X: physics.Length(x * float64(distance)), Y: physics.Length(y * float64(distance))}))
	}
	return points
}

func (v *View) drawDashedOutline(points []Vec) {
	v.pen.Stroke(points, true, 4, Fade(outline(), 0.5))
	for i, from := range points {
		v.pen.Dashes(from, points[(i+1)%len(points)], 2, paint.Amber)
	}
}

func (v *View) drawDashedRing(at Vec, radius float64) {
	const pitch = 14
	v.pen.Ring(at, radius, 4, Fade(outline(), 0.5))
	dashes := max(math.Round(fullTurn*radius/pitch), 6)
	for i := range int(dashes) {
		v.pen.Stroke(arc(at, radius, float64(i)*fullTurn/dashes, 0.55*fullTurn/dashes, 1), false, 2, paint.Amber)
	}
}
