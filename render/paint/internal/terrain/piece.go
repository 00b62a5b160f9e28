package terrain

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// Piece is one piece of terrain, measured in inches.
type Piece struct {
	kind  physics.Kind
	style maps.Style
	// text is what its sign says, and worded is set if an author chose that.
	text   string
	worded bool
	locked bool
	// outward is the way out through a door or a window in a building's outer wall, and else zero.
	outward   ink.Vec
	art       art
	outline   ink.Poly
	bounds    ink.Rect
	thickness float64
	// spans are the centre lines of its walls or rails, less any openings.
	spans [][2]ink.Vec
	// band is set for a road of even width.
	band   []lane
	trees  grove
	ground *soil
	// seed comes from where it stands, so that it keeps its looks when other
	// pieces are added or taken away.
	seed int
	// centre, angle and half give the least box round it that lies along its
	// longest edge.
	centre, half ink.Vec
	angle        float64
	// mirrored is set if that edge lies on the box's +y side.
	mirrored bool
}

func newPiece(l *maps.Layout, id physics.PieceID) *Piece {
	t := l.Piece(id)
	s := &Piece{kind: t.Kind, style: t.Style, text: t.Wording(), worded: t.Text != "", locked: t.Locked, thickness: max(t.Thickness.Inches(), .1)}
	if len(t.Points) < 2 {
		s.outline = ink.Poly{{}}
		return s
	}
	s.art = artOf(t.Kind, t.Style)
	s.seed = int(t.Points[0].X)*31 + int(t.Points[0].Y)*131
	for _, p := range t.Points {
		s.outline = append(s.outline, Inches(p))
	}
	s.bounds = s.outline.Bounds()
	if t.Kind.IsLine() {
		s.bounds = s.bounds.Grow(s.thickness / 2)
	}
	switch {
	case t.Kind == physics.Wall || t.Kind == physics.Building || t.Kind == physics.Obstacle:
		for _, span := range l.Table.Spans(id) {
			s.spans = append(s.spans, [2]ink.Vec{Inches(span[0]), Inches(span[1])})
		}
	case t.Kind == physics.Road:
		s.band = band(s.outline)
	case t.Kind.IsLine():
		s.spans = s.edges()[:len(s.outline)-1]
	}
	s.measure()
	return s
}

func (s *Piece) edges() [][2]ink.Vec {
	edges := make([][2]ink.Vec, len(s.outline))
	for i, a := range s.outline {
		edges[i] = [2]ink.Vec{a, s.outline[(i+1)%len(s.outline)]}
	}
	return edges
}

func (s *Piece) measure() {
	var longest, start ink.Vec
	for _, e := range s.edges() {
		// The margin gives a tie to the first edge, whatever the rounding.
		if step := e[1].Sub(e[0]); step.Len() > longest.Len()+.005 {
			longest, start = step, e[0]
		}
	}
	s.angle = longest.Angle()
	along := ink.Polar(s.angle, 1)
	local := make(ink.Poly, len(s.outline))
	for i, p := range s.outline {
		local[i] = v(p.Dot(along), p.Dot(along.Perp()))
	}
	box := local.Bounds()
	s.half = v(max(box.Half().X, .05), max(box.Half().Y, .05))
	s.centre = along.Mul(box.Centre().X).Add(along.Perp().Mul(box.Centre().Y))
	s.mirrored = start.Dot(along.Perp()) > box.Centre().Y
}

func (s *Piece) rand() *ink.Rand { return ink.Seed(s.seed) }

// frame returns a pen at the piece's centre whose x runs along its longest
// edge, and the outline as that pen sees it.
func (s *Piece) frame(p ink.Pen) (ink.Pen, ink.Poly) {
	along := ink.Polar(s.angle, 1)
	local := make(ink.Poly, len(s.outline))
	for i, at := range s.outline {
		at = at.Sub(s.centre)
		local[i] = v(at.Dot(along), at.Dot(along.Perp()))
	}
	return p.At(s.centre, s.angle), local
}

// facingIn returns a pen that runs along a stretch of the outline with +y inward, and the stretch's length.
func (s *Piece) facingIn(p ink.Pen, edge [2]ink.Vec) (ink.Pen, float64) {
	step := edge[1].Sub(edge[0])
	if inward := step.Unit().Perp().Mul(.02); s.outline.Dist(edge[0].Lerp(edge[1], .5).Add(inward)) > 0 {
		return p.At(edge[1], step.Angle()+ink.Turn/2), step.Len()
	}
	return p.At(edge[0], step.Angle()), step.Len()
}

// eachSpan calls paint for each span in view, with a pen that runs along it.
func (s *Piece) eachSpan(p ink.Pen, paint func(p ink.Pen, length float64, r *ink.Rand)) {
	for i, span := range s.spans {
		if step := span[1].Sub(span[0]); step.Len() > 0 && p.Sees(ink.Poly(span[:]).Bounds().Grow(s.thickness+1.5)) {
			paint(p.At(span[0], step.Angle()), step.Len(), ink.Seed(s.seed, i))
		}
	}
}

// alongOutline calls paint at points about a step apart round the outline, if
// they are within reach of the view.
func (s *Piece) alongOutline(p ink.Pen, step, reach float64, paint func(at ink.Vec, r *ink.Rand)) {
	r := s.rand()
	for _, e := range s.edges() {
		n := int(e[1].Sub(e[0]).Len()/step) + 1
		for i := range n {
			own := r.Fork()
			at := e[0].Lerp(e[1], (float64(i)+own.In(0, .8))/float64(n))
			if p.Sees(ink.Rect{Lo: at, Hi: at}.Grow(reach)) {
				paint(at, own)
			}
		}
	}
}

// Overhead returns the area that the piece's roof or crowns cover, if it has any.
func (s *Piece) Overhead() (ink.Rect, bool) {
	area := s.bounds.Grow(.2)
	if len(s.trees.all) > 0 {
		area = area.Join(s.trees.bounds)
	}
	return area, s.art.canopy != nil
}

// Hides reports whether a spot is under one of the piece's crowns, or inside it if it is a building.
func (s *Piece) Hides(at ink.Vec) bool {
	if s.kind == physics.Building {
		return s.outline.Dist(at) < 0
	}
	return s.trees.anyNear(at, func(t tree) bool { return t.at.Sub(at).Len() < t.radius })
}

// Canopy paints the roof or the crowns of a piece that has something [Piece.Overhead].
func (s *Piece) Canopy(p ink.Pen) { s.art.canopy(p, s) }

// Kind returns what sort of piece it is.
func (s *Piece) Kind() physics.Kind { return s.kind }
