package maps

import (
	"cmp"
	"slices"
	"sync"

	"deadair/physics"
)

// sectionLength is the stretch of a fortifiable obstacle that one barricade holds.
const sectionLength = 2 * physics.Inch

// Layout is an episode's table, built for play. It is read-only, and safe on
// many goroutines.
type Layout struct {
	Table  *physics.Table
	Ground Ground
	// Picture is nil unless the episode has one.
	Picture *Picture
	Night   bool
	// Pieces[id-1] describes a piece of Table. Each section of a fortifiable
	// obstacle is a piece of its own.
	Pieces []Terrain

	byID    map[ID][]physics.PieceID
	byStyle map[Style][]physics.PieceID
	zones   map[ID]*Region

	ladders   []physics.PieceID
	clearings *clearings
	names     func() []string
}

// Layout builds the table of an episode that passes [Episode.Check]. It fills in
// any missing style or thickness, but a height of zero stays zero: see [NewTerrain].
func (e *Episode) Layout() *Layout {
	l := &Layout{
		Ground: cmp.Or(e.Table.Ground, Grounds()[0]), Picture: e.Table.Picture, Night: e.Night,
		byID: map[ID][]physics.PieceID{}, byStyle: map[Style][]physics.PieceID{}, zones: map[ID]*Region{}, clearings: new(clearings),
	}
	for _, t := range e.Terrain {
		t.Points = slices.Clone(t.Points)
		t.complete()
		l.Pieces = append(l.Pieces, t.sections()...)
	}
	for i, t := range l.Pieces {
		l.byStyle[t.Style] = append(l.byStyle[t.Style], physics.PieceID(i+1))
		if t.ID != "" {
			l.byID[t.ID] = append(l.byID[t.ID], physics.PieceID(i+1))
		}
	}
	l.buildTable(physics.Point{X: e.Table.Width, Y: e.Table.Depth})
	l.names = sync.OnceValue(l.nameAll)
	for _, z := range e.Zones {
		l.zones[z.ID] = l.region(z)
	}
	return l
}

func (l *Layout) buildTable(size physics.Point) {
	pieces := make([]physics.Piece, len(l.Pieces))
	l.ladders = nil
	for i := range l.Pieces {
		pieces[i] = l.Pieces[i].Piece
		if pieces[i].Kind == physics.Ladder {
			l.ladders = append(l.ladders, physics.PieceID(i+1))
		}
	}
	l.Table = physics.NewTable(size.X, size.Y, pieces)
}

// sections cuts each straight run of a fortifiable obstacle into equal parts.
// Any other piece is its own one section.
func (t Terrain) sections() []Terrain {
	if !t.Fortifiable {
		return []Terrain{t}
	}
	var sections []Terrain
	for i := 1; i < len(t.Points); i++ {
		from, step := t.Points[i-1], t.Points[i].Sub(t.Points[i-1])
		n := sectionsIn(from, t.Points[i])
		cut := func(k physics.Length) physics.Point {
			return from.Add(physics.Point{X: step.X * k / n, Y: step.Y * k / n})
		}
		for k := range n {
			section := t
			section.Points = []physics.Point{cut(k), cut(k + 1)}
			sections = append(sections, section)
		}
	}
	return sections
}

func sectionsIn(from, to physics.Point) physics.Length {
	return max(1, (from.Dist(to)+sectionLength/2)/sectionLength)
}

// Piece describes the piece with the given id, which must exist.
func (l *Layout) Piece(id physics.PieceID) *Terrain { return &l.Pieces[id-1] }

// Find returns the piece that the episode calls id, or its first section, or 0.
func (l *Layout) Find(id ID) physics.PieceID {
	if pieces := l.byID[id]; len(pieces) > 0 {
		return pieces[0]
	}
	return 0
}

// Ladders lists them all, read-only.
func (l *Layout) Ladders() []physics.PieceID { return l.ladders }

// Sections returns the pieces that the episode calls id, read-only.
func (l *Layout) Sections(id ID) []physics.PieceID { return l.byID[id] }

// Zone returns the zone with the given id, or nil.
func (l *Layout) Zone(id ID) *Region { return l.zones[id] }

// SearchArea returns the outline of the piece that a search is made in, or nil if it is made in a zone.
func (l *Layout) SearchArea(s *Search) physics.Polygon {
	if piece := l.Find(s.In); piece != 0 {
		return l.Piece(piece).Points
	}
	return nil
}

// SearchSpot returns the middle of the place where a search is made.
func (l *Layout) SearchSpot(s *Search) physics.Point {
	if area := l.SearchArea(s); area != nil {
		return area.Centre()
	}
	return l.Zone(s.In).Centre()
}
