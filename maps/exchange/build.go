package exchange

import (
	"errors"
	"fmt"
	"slices"

	"deadair/maps"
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
	return &Imported{Episode: e, Notes: s.notes.sentences(), Scale: scale, Suggested: suggested}, nil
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

var errTooMuch = fmt.Errorf("the map is more than a table can hold: the limit is %d pieces of terrain and %d points", maps.MaxPieces, maps.MaxPoints)

// terrain refuses a huge map as soon as it can, before the slower repairs.
func (b builder) terrain() ([]maps.Terrain, error) {
	var lines, areas []maps.Terrain
	points := 0
	for _, s := range b.shapes {
		if s.Kind.IsLine() {
			lines = append(lines, b.lines(s)...)
		} else {
			for _, s.Points = range b.rings(s.outline, noun(s.Kind)) {
				areas = append(areas, s.Terrain)
				points += len(s.Points)
			}
		}
		if points+len(lines) > maps.MaxPoints {
			return nil, errTooMuch
		}
	}
	lines = joined(lines)
	for i := range lines {
		lines[i].Points = b.simplified(lines[i].Points)
		points += len(lines[i].Points)
	}
	if points > maps.MaxPoints || len(lines)+len(areas) > maps.MaxPieces {
		return nil, errTooMuch
	}
	b.notes.add(seat(lines, slices.Concat(lines, areas), b.scale), "Moved %s onto the line of the wall.", "opening")
	b.notes.add(weld(lines, weldGap*b.scale), "Welded %s that nearly met another line.", "line end")
	var all []maps.Terrain
	for _, t := range lines {
		all = append(all, runsOf(t)...)
	}
	return append(all, areas...), nil
}
