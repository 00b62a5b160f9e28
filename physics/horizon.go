package physics

// cluttered is the number of groups from which a search gains by horizons.
const cluttered = 48

// horizon returns a length that no clear leg from a reached corner exceeds.
// Without it, every corner of a maze would try a leg to corners all over it.
//
// The legs that leave a corner fan out by 23 degrees at most. A base of half the
// size is swept along rays so close that the whole base, on any leg between
// them, would cover the nearest. If every ray is blocked then so is every leg.
func (s *search) horizon(n node) Length {
	if len(s.groups) < cluttered {
		return unlimited
	}
	slim := *s.walker
	r := slim.mover.Radius
	slim.mover.Radius = r/2 - tangentSlack - 2
	if slim.roof != nil || n.onward == (heading{}) || slim.mover.Radius <= 0 {
		return unlimited
	}
	first, last := n.onward, n.after.right()
	if first.cos(last) < 0 {
		last = last.back()
	}
	for rays := Length(4); rays <= 16; rays *= 2 {
		length := 2 * rays * r
		a, b := n.at.Add(first.times(length)), n.at.Add(last.times(length))
		ray := Length(0)
		for ; ray < rays; ray++ {
			if _, open := s.try(&slim, n.at, a.Toward(b, a.Dist(b)*(2*ray+1)/(2*rays))); open {
				break
			}
		}
		if ray == rays {
			return length
		}
	}
	return unlimited
}
