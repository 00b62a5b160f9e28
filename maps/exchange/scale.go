package exchange

import (
	"fmt"
	"image"
	"math"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
)

const (
	// leastScale is the furthest that a map is shrunk unasked.
	leastScale = .1
	// scaleStep is how finely a playable scale is sought, in inches.
	scaleStep = .25
)

// scales returns the least and the greatest scale that gives a table within the limits.
func (s *sketch) scales() (least, most float64) {
	return maps.MinTable.Inches() / min(s.size.x, s.size.y), maps.MaxTable.Inches() / max(s.size.x, s.size.y)
}

// firstScale checks the scale asked for. If that is zero it returns one, or the nearest that the limits allow.
func (s *sketch) firstScale(asked float64) (float64, error) {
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

// widen returns the least scale at which a base passes as many of some blocked
// passages as it ever will, and the rest.
func (s *sketch) widen(blocked []passage, scale float64) (enough float64, hopeless []passage) {
	_, most := s.scales()
	most = math.Floor(most*1000) / 1000
	enough = scale
	for len(blocked) > 0 && scale < most {
		scale = min(most, (math.Floor(scale/scaleStep)+1)*scaleStep)
		b := s.at(scale)
		terrain, err := b.terrain()
		if err != nil {
			break
		}
		c := b.course(terrain)
		var left []passage
		for _, p := range blocked {
			switch {
			case scale <= p.worth() && c.passes(p):
				enough = scale
			case scale >= p.worth():
				hopeless = append(hopeless, p)
			default:
				left = append(left, p)
			}
		}
		blocked = left
	}
	return enough, append(hopeless, blocked...)
}

// distinct keeps one passage of any that lie together, and a door if it can.
func distinct(all []passage) (kept []passage) {
	taken := map[image.Point]bool{}
	for _, doors := range []bool{true, false} {
		for _, p := range all {
			cell := cellOf(p.middle(), 1)
			if p.door != doors || taken[cell] && !p.door {
				continue
			}
			kept = append(kept, p)
			for _, near := range cellsAround(cell) {
				taken[near] = true
			}
		}
	}
	return kept
}

func widenedNote(scale float64, hopeless []passage) string {
	what := "the doors and corridors"
	if len(hopeless) > 0 {
		what = "more of " + what
	}
	return fmt.Sprintf(`Made each square %g", so that a 25 mm base passes %s.`, scale, what)
}

// blockedNote says where a base is stuck, and what can be done about it.
func (b builder) blockedNote(blocked []passage, suggested float64) string {
	const listed = 3
	doors := len(slices.DeleteFunc(slices.Clone(blocked), func(p passage) bool { return !p.door }))
	var counts []string
	if doors > 0 {
		counts = append(counts, words.Count(doors, "door"))
	}
	if doors < len(blocked) {
		counts = append(counts, words.Count(len(blocked)-doors, "narrow place"))
	}
	places := mapped(blocked[:min(listed, len(blocked))], func(p passage) string {
		at := p.middle().mul(b.scale)
		return fmt.Sprintf("(%.1f, %.1f)", at.x, at.y)
	})
	if len(blocked) > listed {
		places = append(places, "elsewhere")
	}
	cure := "No scale will do, as something stands in the way: move it in the editor."
	switch _, most := b.scales(); {
	case suggested > 0:
		cure = fmt.Sprintf(`A scale of %g" to the square would make room.`, suggested)
	case slices.ContainsFunc(blocked, func(p passage) bool { return p.worth() > most }):
		cure = fmt.Sprintf("No scale will do on a table of up to %s: crop the map, or make room in the editor.", maps.MaxTable)
	}
	return fmt.Sprintf("A 25 mm base cannot pass %s, at %s. %s", words.List(counts, "and"), words.List(places, "and"), cure)
}
