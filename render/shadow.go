package render

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// span is a straight line between two spots, in inches.
type span struct{ a, b Vec }

// gap returns the distance from p to the nearest spot of s.
func (s span) gap(p Vec) float64 {
	step := s.b.Sub(s.a)
	t := 0.0
	if step != (Vec{}) {
		t = clamp(p.Sub(s.a).dot(step)/step.dot(step), 0, 1)
	}
	return p.Sub(s.a.lerp(s.b, t)).Len()
}

// screen is something that stops light.
type screen struct {
	span
	// solid is set for an edge of a solid thing, which lies on the edge's clockwise
	// side. Light gets in by such an edge but not out, so the thing itself is lit.
	solid bool
}

// screensOf returns all that stops light on a table whose gates are as on the board.
func screensOf(l *maps.Layout, b *gamecore.Board) (screens []screen) {
	for i := range l.Pieces {
		id := physics.PieceID(i + 1)
		piece := &l.Pieces[i]
		var gate gamecore.Gate
		if g := b.Gate(id); g != nil {
			gate = *g
		}
		switch kind := piece.Kind; {
		case kind == physics.Rock, kind == physics.Prop && piece.Height > 0:
			screens = append(screens, edgesOf(piece.Points)...)
		case kind == physics.Wall, kind == physics.Building, kind == physics.Door && !gate.Open && !gate.Broken:
			for _, s := range l.Table.Spans(id) {
				screens = append(screens, screen{span: span{inches(s[0]), inches(s[1])}})
			}
		case (kind == physics.Window || kind == physics.Door) && gate.Barricades > 0:
			for _, s := range l.Table.Spans(id) {
				screens = append(screens, slats(span{inches(s[0]), inches(s[1])}, gate.Barricades)...)
			}
		}
	}
	return screens
}

// edgesOf returns a polygon's edges, clockwise.
func edgesOf(points []physics.Point) (edges []screen) {
	area := 0.0
	for i, p := range points {
		edge := span{inches(p), inches(points[(i+1)%len(points)])}
		edges = append(edges, screen{edge, true})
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
func slats(opening span, barricades int) (boards []screen) {
	n := float64(min(barricades, 3) + 1)
	for i := 0.0; i < n; i++ {
		boards = append(boards, screen{span: span{opening.a.lerp(opening.b, (i+0.25)/n), opening.a.lerp(opening.b, (i+0.75)/n)}})
	}
	return boards
}

// castRays returns the outline of the ground that a light reaches, as steps from
// it. The light shines over an arc of so many radians about its heading.
func castRays(l light, screens []screen) []Vec {
	const (
		rim = 32     // corners of an outline that meets nothing
		ply = 0.0005 // radians: how narrowly a ray passes a corner
	)
	var near []span
	turns := make([]float64, 0, 4*rim)
	steps := math.Ceil(rim * l.arc / fullTurn)
	for i := 0.0; i <= steps; i++ {
		turns = append(turns, l.arc*(i/steps-0.5))
	}
	for _, s := range screens {
		a, b := s.a.Sub(l.at), s.b.Sub(l.at)
		if s.solid && a.cross(b) < 0 || s.gap(l.at) >= l.radius {
			continue
		}
		near = append(near, span{a, b})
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
			reach = min(reach, s.stops(ray))
		}
		outline[i] = ray.Mul(reach)
	}
	return outline
}

// stops returns how far a ray from the origin goes before it meets s, in lengths of the ray.
func (s span) stops(ray Vec) float64 {
	step := s.b.Sub(s.a)
	across := ray.cross(step)
	if far, along := s.a.cross(step)/across, s.a.cross(ray)/across; far >= 0 && along >= 0 && along <= 1 {
		return far
	}
	return math.Inf(1)
}
