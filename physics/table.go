package physics

import (
	"slices"
	"sync"
)

// Table is the terrain of one game. It never changes, and is safe to share
// among goroutines.
type Table struct {
	size      Point
	pieces    []Piece
	parts     []parts // by piece
	index     index
	hulls     int32
	intricate bool
	// thickestHurdle is the thickness of the thickest obstacle or window.
	thickestHurdle Length
	// searches keeps the working memory of path searches for reuse.
	searches sync.Pool
	// roadmaps are built on first use, one for each size of base.
	roadmaps     []*Roadmap
	roadmapsLock sync.Mutex
}

// parts is what a piece is made of.
type parts struct {
	// bounds holds its points.
	bounds Box
	spans  [][2]Point
	solids []*solid
	// rim is the way round the inside of a roof.
	rim *hull
}

// NewTable builds a table from its terrain. PieceID i+1 is pieces[i].
func NewTable(width, depth Length, pieces []Piece) *Table {
	t := &Table{
		size:   Point{max(width, 0), max(depth, 0)},
		pieces: slices.Clone(pieces),
		parts:  make([]parts, len(pieces)),
	}
	for i := range t.pieces {
		t.pieces[i].Points = slices.Clone(pieces[i].Points)
		t.parts[i].bounds = Around(pieces[i].Points...)
	}
	t.build()
	return t
}

// Size returns the table's width and depth.
func (t *Table) Size() Point { return t.size }

// Len returns the number of pieces.
func (t *Table) Len() int { return len(t.pieces) }

// Piece returns a piece as it was given. Its points must not be changed.
func (t *Table) Piece(id PieceID) Piece { return t.pieces[id-1] }

// Spans returns the centre lines of a line, or of a building's outline, less
// what doors and windows cut from a wall. They must not be changed.
func (t *Table) Spans(id PieceID) [][2]Point { return t.parts[id-1].spans }

// Nearest returns the point of a piece's outline, thickness included, that is
// nearest to p. For a piece of which nothing is left, it uses the centre line.
func (t *Table) Nearest(p Point, id PieceID) Point {
	solids := t.parts[id-1].solids
	if len(solids) == 0 {
		if points := t.Piece(id).Points; len(points) > 0 {
			return Polygon(points).nearest(p)
		}
		return p
	}
	best := solids[0].shape[0]
	for _, s := range solids {
		if s.bounds.Clamp(p).dist2(p) >= best.dist2(p) {
			continue
		}
		if q := s.shape.nearest(p); q.dist2(p) < best.dist2(p) {
			best = q
		}
	}
	return best
}

// GapTo returns the distance in plan from b's rim to a piece. It is zero if b
// is on or in the piece.
func (t *Table) GapTo(b Base, id PieceID) Length {
	for _, s := range t.parts[id-1].solids {
		if s.bounds.Holds(b.At) && s.shape.Contains(b.At) {
			return 0
		}
	}
	return max(0, t.Nearest(b.At, id).Dist(b.At)-b.Radius)
}

// In returns the last polygon of the given kind that holds p, or zero.
func (t *Table) In(p Point, kind Kind) PieceID {
	var found PieceID
	wanted := kind.role()
	for _, e := range t.index.at(p) {
		if s := e.solid; e.role == wanted && e.bounds.Holds(p) && t.pieces[s.piece-1].Kind == kind && s.shape.Contains(p) {
			found = s.piece
		}
	}
	return found
}

// Under lists the wanted areas of ground that hold p.
func (t *Table) Under(p Point, wanted func(PieceID) bool) (found []PieceID) {
	for s := range t.index.around(p, 0, roleRough|roleHill|roleFloor|roleRoad) {
		if wanted(s.piece) && s.shape.Contains(p) {
			found = append(found, s.piece)
		}
	}
	return found
}

// Footing returns the height of the hill or roof that b stands on. A roof on a
// hill has the height of both.
func (t *Table) Footing(b Base) Storeys { return t.hillAt(b.At) + b.Level }

// Scatter returns the point d from a spot in some direction, or the point
// where that line leaves the table.
func (t *Table) Scatter(from Point, direction Point, d Length) Point {
	from = t.Area().Clamp(from)
	step := direction.heading().times(d)
	if x := min(max(from.X+step.X, 0), t.size.X) - from.X; x != step.X {
		step = Point{x, share(step.Y, int64(x), int64(step.X))}
	}
	if y := min(max(from.Y+step.Y, 0), t.size.Y) - from.Y; y != step.Y {
		step = Point{share(step.X, int64(y), int64(step.Y)), y}
	}
	return from.Add(step)
}

// holds reports whether a disc lies wholly on the table.
func (t *Table) holds(at Point, r Length) bool {
	return at.X >= r && at.Y >= r && at.X <= t.size.X-r && at.Y <= t.size.Y-r
}

// tallest returns the tallest solid in the given roles that holds p, or nil.
func (t *Table) tallest(p Point, roles role) *solid {
	var found *solid
	for s := range t.index.around(p, 0, roles) {
		if (found == nil || s.height > found.height) && s.shape.Contains(p) {
			found = s
		}
	}
	return found
}

// roof returns the building or rock that b stands on top of, or nil.
func (t *Table) roof(b Base) *solid {
	if b.Level == 0 {
		return nil
	}
	if s := t.tallest(b.At, roleRoof); s != nil && s.height == b.Level {
		return s
	}
	return nil
}

// IsIntricate reports whether a long search is dear: there are walls enough for a maze, or very many things to go round.
func (t *Table) IsIntricate() bool { return t.intricate }

// Hinders reports whether any rough ground, obstacle or window may lie in an area.
func (t *Table) Hinders(area Box) bool {
	var room [16]*solid
	return len(t.index.within(room[:0], area, roleRough|roleHurdle)) > 0
}
