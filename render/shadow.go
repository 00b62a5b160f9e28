package render

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// segment is a straight line between two spots, in inches.
type segment struct{ a, b Vec }

// gap returns the distance from p to the nearest spot of s.
func (s segment) gap(p Vec) float64 {
	step := s.b.Sub(s.a)
	t := 0.0
	if step != (Vec{}) {
		t = clamp(p.Sub(s.a).dot(step)/step.dot(step), 0, 1)
	}
	return p.Sub(s.a.lerp(s.b, t)).Len()
}

// occluder is something that blocks light.
type occluder struct {
	segment
	// solid is set for an edge of a solid shape, which lies on the edge's clockwise side. Light
	// passes in through such an edge but not out, so the shape itself is lit.
	solid bool
}

// occludersOf returns everything that blocks light on a table, given the state of its gates.
func occludersOf(l *maps.Layout, b *gamecore.Board) (occluders []occluder) {
	for i := range l.Pieces {
		id := physics.PieceID(i + 1)
		piece := &l.Pieces[i]
		var gate gamecore.Gate
		if g := b.Gate(id); g != nil {
			gate = *g
		}
		switch kind := piece.Kind; {
		case kind == physics.Rock, kind == physics.Prop && piece.Height > 0:
			occluders = append(occluders, edgesOf(piece.Points)...)
		case kind == physics.Wall, kind == physics.Building, kind == physics.Door && !gate.Open && !gate.Broken:
			for _, s := range l.Table.Spans(id) {
				occluders = append(occluders, occluder{segment: segment{inches(s[0]), inches(s[1])}})
			}
		case (kind == physics.Window || kind == physics.Door) && gate.Barricades > 0:
			for _, s := range l.Table.Spans(id) {
				occluders = append(occluders, slats(segment{inches(s[0]), inches(s[1])}, gate.Barricades)...)
			}
		}
	}
	return occluders
}

// edgesOf returns a polygon's edges, clockwise.
func edgesOf(points []physics.Point) (edges []occluder) {
	area := 0.0
	for i, p := range points {
		edge := segment{inches(p), inches(points[(i+1)%len(points)])}
		edges = append(edges, occluder{edge, true})
		area += edge.a.cross(edge.b)
	}
	if area < 0 {
		for i := range edges {
			edges[i].a, edges[i].b = edges[i].b, edges[i].a
		}
	}
	return edges
}

// slats returns the boards across an opening, with chinks between them.
func slats(opening segment, barricades int) (boards []occluder) {
	n := float64(min(barricades, 3) + 1)
	for i := 0.0; i < n; i++ {
		boards = append(boards, occluder{segment: segment{opening.a.lerp(opening.b, (i+0.25)/n), opening.a.lerp(opening.b, (i+0.75)/n)}})
	}
	return boards
}

// ply is how narrowly a ray passes a corner, in radians.
const ply = 0.0005

// castRays returns the outline of the ground that a light reaches, as offsets from the light.
func castRays(l light, occluders []occluder) []Vec {
	const rim = 32 // corners of an outline that meets nothing
	var near []segment
	turns := make([]float64, 0, 4*rim)
	steps := math.Ceil(rim * l.arc / fullTurn)
	for i := 0.0; i <= steps; i++ {
		turns = append(turns, l.arc*(i/steps-0.5))
	}
	for _, s := range occluders {
		a, b := s.a.Sub(l.at), s.b.Sub(l.at)
		if s.solid && a.cross(b) < 0 || s.gap(l.at) >= l.radius {
			continue
		}
		near = append(near, segment{a, b})
		for _, corner := range [...]Vec{a, b} {
			if turn := math.Remainder(corner.angle()-l.heading, fullTurn); math.Abs(turn) < l.arc/2-ply {
				turns = append(turns, turn-ply, turn+ply)
			}
		}
	}
	slices.Sort(turns)
	outline := make([]Vec, len(turns))
	for i, turn := range turns {
		ray := polar(l.heading+turn, 1)
		reach := l.radius
		for _, s := range near {
			reach = min(reach, s.rayDistance(ray))
		}
		outline[i] = ray.Mul(reach)
	}
	return outline
}

// penumbra finds whether two neighbours of an outline are the edge of a shadow. If so it returns the
// triangle in which the light dies away: the corner that casts it, and its far ends in the light and in the dark.
func penumbra(from, to Vec) (corner, lit, dark Vec, ok bool) {
	const softness = 0.09 // inches aside, for each inch past the corner
	corner, lit = from, to
	side := -softness
	if from.Len() > to.Len() {
		corner, lit = to, from
		side = softness
	}
	edge := lit.Sub(corner)
	return corner, lit, lit.Add(edge.normal().Mul(side)), from.unit().cross(to.unit()) < 3*ply && edge.Len() > 0.3
}

// rayDistance returns how far a ray from the origin goes before it meets s, in lengths of the ray.
func (s segment) rayDistance(ray Vec) float64 {
	step := s.b.Sub(s.a)
	across := ray.cross(step)
	if far, along := s.a.cross(step)/across, s.a.cross(ray)/across; far >= 0 && along >= 0 && along <= 1 {
		return far
	}
	return math.Inf(1)
}
