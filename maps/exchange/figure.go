package exchange

import (
	"math"

	"deadair/maps"
	"deadair/maps/exchange/internal/tiled"
	"deadair/physics"
)

// figure is an object's shape.
type figure struct {
	// outline has one point if the object has no size.
	outline []vec
	closed  bool
	// spine runs down the middle of a box, ellipse or capsule, which is width across.
	spine []vec
	width float64
}

// figureOf returns an object's shape where it lies, in pixels.
func figureOf(o *tiled.Object) figure {
	f := figure{outline: mapped(o.Points, vecOf), closed: o.Shape == tiled.Polygon}
	switch {
	case isPoint(o):
		f = figure{outline: append(f.outline, vec{})[:1]}
	case len(o.Points) == 0:
		f = boxed(vecOf(o.Size), o.Shape)
	}
	return f.placed(o.Place)
}

func isPoint(o *tiled.Object) bool {
	if o.Shape == tiled.Polygon || o.Shape == tiled.Polyline {
		return len(o.Points) < 2
	}
	return o.Shape == tiled.Dot || o.Size == tiled.Point{}
}

func vecOf(p tiled.Point) vec { return vec{p.X, p.Y} }

func (f figure) placed(by tiled.Transform) figure {
	return f.moved(func(v vec) vec { return vecOf(by.Apply(tiled.Point{X: v.x, Y: v.y})) })
}

// moved returns the figure with each point moved.
func (f figure) moved(move func(vec) vec) figure {
	if f.width > 0 {
		ahead := f.spine[0].toward(f.spine[1])
		f.width *= move(ahead.right()).dist(move(vec{}))
	}
	return figure{mapped(f.outline, move), f.closed, mapped(f.spine, move), f.width}
}

// boxed returns the shape that fills a box whose top left corner is the origin.
func boxed(size vec, shape tiled.Shape) figure {
	f := figure{closed: true, spine: []vec{{0, size.y / 2}, {size.x, size.y / 2}}, width: min(size.x, size.y)}
	if size.y > size.x {
		f.spine = []vec{{size.x / 2, 0}, {size.x / 2, size.y}}
	}
	switch {
	case f.width == 0:
		return figure{outline: f.spine}
	case shape == tiled.Ellipse:
		f.outline = rounded(size, size.mul(.5))
	case shape == tiled.Capsule:
		f.outline = rounded(size, vec{f.width / 2, f.width / 2})
	default:
		f.outline = []vec{{}, {size.x, 0}, size, {0, size.y}}
	}
	return f
}

// rounded returns a box whose corners are quarter ellipses of the given radii.
func rounded(size, radii vec) (outline []vec) {
	const steps = 8
	far := size.sub(radii)
	for quarter, centre := range []vec{far, {radii.x, far.y}, radii, {far.x, radii.y}} {
		for i := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter) + float64(i)/steps) * math.Pi / 2)
			outline = append(outline, centre.add(vec{radii.x * cos, radii.y * sin}))
		}
	}
	return outline
}

// disc gives a point a body, a little smaller than a square.
func disc(centre vec) []vec {
	radii := vec{.4, .4}
	return mapped(rounded(radii.mul(2), radii), centre.sub(radii).add)
}

// band widens a line to two squares.
func band(line []vec) []vec {
	outline := make([]vec, 2*len(line))
	for i, p := range line {
		ahead := p.toward(line[min(i+1, len(line)-1)]).sub(p.toward(line[max(i-1, 0)]))
		side := vec{}.toward(ahead.right())
		outline[i], outline[len(outline)-1-i] = p.add(side), p.sub(side)
	}
	return outline
}

func (f figure) centre() vec {
	lo, hi := bounds(f.outline)
	return lo.lerp(hi, .5)
}

// isSquat reports whether it is a box no more than twice as long as it is wide.
func (f figure) isSquat() bool { return f.width > 0 && f.spine[0].dist(f.spine[1]) < 2.01*f.width }

// likelyKind picks one for a figure, in squares, that is only known to be in the way.
func (f figure) likelyKind() physics.Kind {
	if f.closed && !flat(f.outline) {
		return physics.Rock
	}
	return physics.Wall
}

// shape suits a figure, in squares, to a piece whose kind wants a line or an area.
func (f figure) shape(piece maps.Terrain) shape {
	// widest is the most squares across that a box can be, and still be one wall.
	const widest = 1.001
	s := shape{Terrain: piece, outline: f.outline}
	switch {
	case len(f.outline) == 1:
		s.outline = disc(f.outline[0])
	case !f.closed && (s.Kind == physics.Road || s.Kind == physics.Water):
		s.outline = band(f.outline)
	case !s.Kind.IsLine():
	case len(f.spine) > 0 && (isOpening(s.Kind) || s.Kind == physics.Ladder):
		s.outline = f.spine
	case len(f.spine) > 0 && f.width <= widest:
		s.outline, s.width = f.spine, f.width
	case f.closed:
		s.outline = closed(f.outline)
	}
	return s
}
