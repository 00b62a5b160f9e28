package exchange

import (
	"fmt"
	"math"

	"deadair/internal/words"

	"deadair/maps"
	"deadair/physics"
)

const (
	// doorway is the narrowest door that suits a 25 mm base, in inches.
	doorway = 1.2
	// jambs is what the side walls of a passage take from a door across it, in inches.
	jambs = .25
	// hatch is the width in squares below which nobody was meant to pass.
	hatch = .5
	// leastScale is the furthest that a map is shrunk unasked.
	leastScale = .1
)

// scales returns the least and the greatest scale that gives a table within the limits.
func (s *sketch) scales() (least, most float64) {
	return maps.MinTable.Inches() / min(s.size.x, s.size.y), maps.MaxTable.Inches() / max(s.size.x, s.size.y)
}

// chooseScale checks the scale asked for, or picks one if that is zero.
func (s *sketch) chooseScale(asked float64) (float64, error) {
	least, most := s.scales()
	// These are as they would be typed.
	low, high := math.Ceil(least*1000)/1000, math.Floor(most*1000)/1000
	size := fmt.Sprintf("%g by %g squares", s.size.x, s.size.y)
	limits := fmt.Sprintf("a table's sides are from %s to %s", maps.MinTable, maps.MaxTable)
	switch {
	case asked >= least && asked <= most:
		return asked, nil
	case low > high || asked == 0 && (high < leastScale || low > 1/leastScale):
		return 0, fmt.Errorf("the map is %s, and %s", size, limits)
	case asked != 0:
		return 0, fmt.Errorf("the map is %s and %s, so the scale must be from %g to %g, not %g", size, limits, low, high, asked)
	}
	scale := max(low, min(1, high))
	if scale != 1 {
		s.notes.say(fmt.Sprintf(`Made each square %g": the map is %s, and %s.`, scale, size, limits))
	}
	return scale, nil
}

// suggestScale notes the doors that are too narrow, and returns a scale that
// would cure them, or zero.
func (b builder) suggestScale(terrain []maps.Terrain) float64 {
	narrow := 0
	narrowest := math.Inf(1)
	for _, t := range terrain {
		if t.Kind != physics.Door {
			continue
		}
		width := t.Points[0].Dist(t.Points[len(t.Points)-1]).Inches()
		if width < doorway {
			narrow++
		}
		if width < doorway && width >= hatch*b.scale {
			narrowest = min(narrowest, width/b.scale)
		}
	}
	if narrow == 0 {
		return 0
	}
	trouble := fmt.Sprintf(`Found %s narrower than the %g" that suits a 25 mm base.`, words.Count(narrow, "door"), doorway)
	scale := math.Ceil((doorway+jambs)/narrowest*4) / 4
	if _, most := b.scales(); scale == 0 || scale > most {
		b.notes.say(trouble)
		return 0
	}
	b.notes.say(fmt.Sprintf(`%s A scale of %g" to the square would make room.`, trouble, scale))
	return scale
}
