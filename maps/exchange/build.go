package exchange

import (
	"errors"
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// The tolerances of repair, in squares.
const (
	// detail is how far an outline may move when it is simplified.
	detail = .02
	// weldGap is the widest gap at a wall's end that is taken for a slip of the hand.
	weldGap = .05
	// seatGap is how far from the face of its wall a door may have been drawn.
	seatGap = .25
)

// thinnest is the least thickness of an imported line, in inches.
const thinnest = .05

// builder makes an episode of a sketch.
type builder struct {
	*sketch
	// scale is in inches to the square.
	scale float64
	// table is the far corner, in inches.
	table vec
}

func (s *sketch) build(scale float64) (*Imported, error) {
	scale, err := s.chooseScale(scale)
	if err != nil {
		return nil, err
	}
	corner := s.size.mul(scale).point()
	b := builder{s, scale, inches(corner)}
	e := &maps.Episode{Table: maps.Table{Width: corner.X, Depth: corner.Y, Ground: maps.Grounds()[0], Picture: s.picture}}
	if s.origin != (vec{}) {
		s.notes.say(fmt.Sprintf("Moved everything so that the table starts at square (%g, %g) of the file.", s.origin.x, s.origin.y))
	}
	if e.Terrain, err = b.terrain(); err != nil {
		return nil, err
	}
	if err := b.furnish(e); err != nil {
		return nil, err
	}
	if len(e.Terrain) == 0 {
		s.notes.say("The map has no walls or other terrain.")
	}
	if err := readsBack(e); err != nil {
		return nil, err
	}
	suggested := b.suggestScale(e.Terrain)
	return &Imported{e, s.notes.sentences(), scale, suggested}, nil
}

// readsBack holds the result to every check and limit of an episode file.
func readsBack(e *maps.Episode) error {
	data, err := e.Encode()
	if err == nil {
		_, err = maps.Parse("", data)
	}
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		return fmt.Errorf("the map cannot be made a table: %s", problems[0].Cause)
	}
	return err
}

func (b builder) terrain() ([]maps.Terrain, error) {
	var lines, areas []maps.Terrain
	for _, s := range b.shapes {
		if s.Kind.IsLine() {
			lines = append(lines, b.lines(s)...)
			continue
		}
		for _, ring := range b.rings(s.outline, noun(s.Kind)) {
			s.Points = ring
			areas = append(areas, s.Terrain)
		}
		if err := withinLimits(nil, len(areas)); err != nil {
			return nil, err
		}
	}
	lines = joined(lines)
	for i := range lines {
		lines[i].Points = b.simplified(lines[i].Points)
	}
	if err := withinLimits(lines, len(lines)+len(areas)); err != nil {
		return nil, err
	}
	b.notes.add(seat(lines, slices.Concat(lines, areas), seatGap*b.scale), "Moved %s onto the line of the wall.", "opening")
	b.notes.add(weld(lines, weldGap*b.scale), "Welded %s that nearly met another line.", "line end")
	var all []maps.Terrain
	for _, t := range lines {
		all = append(all, runsOf(t)...)
	}
	return append(all, areas...), nil
}

// withinLimits refuses a huge map before the slower repairs.
func withinLimits(lines []maps.Terrain, pieces int) error {
	points := 0
	for _, t := range lines {
		points += len(t.Points)
	}
	if pieces > maps.MaxPieces || points > maps.MaxPoints {
		return fmt.Errorf("the map is more than a table can hold: the limit is %d pieces of terrain and %d points", maps.MaxPieces, maps.MaxPoints)
	}
	return nil
}

// place converts squares of the file to inches of the table.
func (b builder) place(v vec) vec { return v.sub(b.origin).mul(b.scale) }

func (b builder) holds(v vec) bool {
	p, corner := v.point(), b.table.point()
	return max(v.x, v.y, -v.x, -v.y) < 1000 && p.X >= 0 && p.Y >= 0 && p.X <= corner.X && p.Y <= corner.Y
}

// lines returns the parts of a line that are on the table.
func (b builder) lines(s shape) []maps.Terrain {
	if s.width > 0 {
		s.Thickness = physics.Inches(max(thinnest, min(s.width*b.scale, maps.MaxThickness.Inches())))
	}
	outline := slices.Compact(mapped(s.outline, b.place))
	var parts []maps.Terrain
	for _, part := range clipLine(outline, vec{}, b.table) {
		if s.Points = slices.Compact(mapped(part, vec.point)); len(s.Points) > 1 {
			parts = append(parts, s.Terrain)
		}
	}
	b.account(outline, len(parts), noun(s.Kind))
	return parts
}

// rings returns simple polygons that cover the part of an outline on the table.
func (b builder) rings(outline []vec, noun string) []physics.Polygon {
	outline = mapped(outline, b.place)
	rings := untangle(b.simplifiedRing(mapped(clipRing(outline, vec{}, b.table), vec.point)))
	rings = slices.DeleteFunc(rings, func(r physics.Polygon) bool {
		return area(mapped(r, inches)) < detail*detail*b.scale*b.scale
	})
	if len(rings) > 1 {
		b.notes.add(1, "Split %s that crossed itself or the table's edge into simple parts.", noun)
	}
	b.account(outline, len(rings), noun)
	return rings
}

// account notes what became of an outline, given how many parts of it were kept.
func (b builder) account(outline []vec, kept int, noun string) {
	switch off := slices.ContainsFunc(outline, func(v vec) bool { return !b.holds(v) }); {
	case off && kept == 0:
		b.notes.add(1, "Left out %s that lay off the table.", noun)
	case off:
		b.notes.add(1, "Cut %s at the table's edge.", noun)
	case kept == 0:
		b.notes.add(1, "Left out %s of no size.", noun)
	}
}

func noun(k physics.Kind) string {
	if k == physics.Rough || k == physics.Water {
		return string(k) + " area"
	}
	return string(k)
}
