package exchange

import (
	"fmt"
	"math"
	"strings"
)

// figure is an object's shape, in squares of the map.
type figure struct {
	// outline has one point if the object has no size.
	outline []vec
	closed  bool
	// spine runs down the middle of a box, ellipse or capsule, which is width across.
	spine []vec
	width float64
}

// figure places an object. A tile's alignment is its tileset's.
func (o *object) figure(offset vec, alignment string, square float64) (f figure, err error) {
	size := vec{or(o.Width, 0), or(o.Height, 0)}
	turn := or(o.Rotation, 0)
	at := vec{o.X, o.Y}.add(offset)
	switch {
	case size.x < 0 || size.y < 0:
		return f, fmt.Errorf("its width and height cannot be negative, as %g by %g is", size.x, size.y)
	case !sensible(at.x) || !sensible(at.y) || !sensible(size.x+size.y) || !sensible(turn):
		return f, fmt.Errorf("its place, size or rotation is past the limit of %g", float64(furthest))
	case o.Polygon != nil:
		f.closed = true
		f.outline, err = vecs(o.Polygon, "polygon")
	case o.Polyline != nil:
		f.outline, err = vecs(o.Polyline, "polyline")
	case !o.Point && size != (vec{}):
		f = o.boxed(size)
	}
	if len(f.outline) == 0 {
		f = figure{outline: []vec{{}}}
	}
	var anchor vec
	if o.GID != 0 {
		anchor = anchorOf(alignment, size)
	}
	place := func(v vec) vec { return v.sub(anchor).turned(turn).add(at).mul(1 / square) }
	return figure{mapped(f.outline, place), f.closed, mapped(f.spine, place), f.width / square}, err
}

// boxed returns the shape that fills a box whose top left corner is the origin.
func (o *object) boxed(size vec) figure {
	f := figure{closed: true, spine: []vec{{0, size.y / 2}, {size.x, size.y / 2}}, width: min(size.x, size.y)}
	if size.y > size.x {
		f.spine = []vec{{size.x / 2, 0}, {size.x / 2, size.y}}
	}
	switch {
	case f.width == 0:
		return figure{outline: f.spine}
	case o.Ellipse:
		f.outline = rounded(size, size.mul(.5))
	case o.Capsule:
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
		side := vec{}.toward(vec{-ahead.y, ahead.x})
		outline[i], outline[len(outline)-1-i] = p.add(side), p.sub(side)
	}
	return outline
}

// anchorOf returns the point of a tile object's box that its x and y give.
func anchorOf(alignment string, size vec) vec {
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	share := func(near, far string) float64 {
		switch {
		case strings.Contains(alignment, near):
			return 0
		case strings.Contains(alignment, far):
			return 1
		}
		return .5
	}
	return vec{size.x * share("left", "right"), size.y * share("top", "bottom")}
}

func (f figure) centre() vec {
	lo, hi := bounds(f.outline)
	return lo.lerp(hi, .5)
}
