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

// builder makes an episode of a sketch.
type builder struct {
	*sketch
	// scale is in inches to the square.
	scale float64
	// table is the far corner, in inches.
	table vec
}

// at returns a builder for one scale, which has its own copy of the notes.
func (s sketch) at(scale float64) builder {
	s.notes.all = slices.Clone(s.notes.all)
	return builder{&s, scale, inches(s.size.mul(scale).point())}
}

// build makes the table at the scale asked for or, if that is zero, at the least that is playable.
func (s *sketch) build(asked float64) (*Imported, error) {
	scale, err := s.firstScale(asked)
	if err != nil {
		return nil, err
	}
	if s.origin != (vec{}) {
		s.notes.say(fmt.Sprintf("Moved everything so that the table starts at square (%g, %g) of the file.", s.origin.x, s.origin.y))
	}
	b := s.at(scale)
	terrain, err := b.terrain()
	if err != nil {
		return nil, err
	}
	blocked := b.blocked(terrain)
	playable, hopeless := s.widen(blocked, scale)
	var advice []string
	if asked == 0 && !s.inInches && playable > scale {
		b = s.at(playable)
		if terrain, err = b.terrain(); err != nil {
			return nil, err
		}
		blocked = hopeless
		advice = append(advice, widenedNote(playable, hopeless))
	}
	imported, err := b.finish(terrain)
	if err != nil {
		return nil, err
	}
	if playable > b.scale {
		imported.Suggested = playable
	}
	blocked = distinct(blocked)
	if len(blocked) > 0 {
		imported.Blocked = mapped(blocked, func(p passage) physics.Point { return p.middle().mul(b.scale).point() })
		advice = append(advice, b.blockedNote(blocked, imported.Suggested))
	}
	imported.Notes = append(advice, imported.Notes...)
	return imported, nil
}

// finish makes an episode of the terrain and the rest of the sketch.
func (b builder) finish(terrain []maps.Terrain) (*Imported, error) {
	corner := b.table.point()
	e := &maps.Episode{Table: maps.Table{Width: corner.X, Depth: corner.Y, Ground: maps.Grounds()[0], Picture: b.picture}, Terrain: terrain}
	if err := b.furnish(e); err != nil {
		return nil, err
	}
	if len(terrain) == 0 {
		b.notes.say("The map has no walls or other terrain.")
	}
	if err := readsBack(e); err != nil {
		return nil, err
	}
	return &Imported{Episode: e, Notes: b.notes.sentences(), Scale: b.scale}, nil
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
	lay := func(shapes []shape) error {
		for _, s := range shapes {
			if s.Kind.IsLine() {
				lines = append(lines, b.lines(s)...)
			} else {
				for _, s.Points = range b.rings(s.outline, noun(s.Kind)) {
					areas = append(areas, s.Terrain)
					points += len(s.Points)
				}
			}
			if points+len(lines) > maps.MaxPoints {
				return errTooMuch
			}
		}
		return nil
	}
	if err := lay(b.shapes); err != nil {
		return nil, err
	}
	lines = joined(lines)
	if err := lay(b.sortObjects(lines)); err != nil {
		return nil, err
	}
	for i := range lines {
		lines[i].Points = b.simplified(lines[i].Points)
		points += len(lines[i].Points)
	}
	if points > maps.MaxPoints || len(lines)+len(areas) > maps.MaxPieces {
		return nil, errTooMuch
	}
	b.notes.add(pinch(lines, areas, b.scale), "Cut %s through a wall that is curved or has two faces.", "opening")
	b.notes.add(seat(lines, slices.Concat(lines, areas), b.scale), "Moved %s onto the line of the wall.", "opening")
	b.notes.add(weld(lines, weldGap*b.scale), "Welded %s that nearly met another line.", "line end")
	var all []maps.Terrain
	for _, t := range lines {
		all = append(all, runsOf(t)...)
	}
	return append(all, areas...), nil
}
