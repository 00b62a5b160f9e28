package physics

import (
	"cmp"
	"slices"
)

// across returns how far p lies to the right of the corridor's centre line.
func (v *view) across(p Point) Length { return v.ahead.right().along(p.Sub(v.from.At)) }

// offset returns how far line k lies to the right of the centre line. Looking
// the other way gives exactly the same lines.
func (v *view) offset(k int) Length { return v.half * Length(2*k+1-lines) / lines }

// line returns line k, from one base's diameter to the other's.
func (v *view) line(k int) (a, b Point) {
	off := v.ahead.right().times(v.offset(k))
	return v.from.At.Add(off), v.to.At.Add(off)
}

// farLine returns the part of line k that is beyond the first base's own cover.
func (v *view) farLine(k int) (a, b Point, ok bool) {
	a, b = v.line(k)
	skip := root(square(v.from.Radius+ownCover) - square(v.offset(k)))
	return a.Add(v.ahead.times(skip)), b, skip < v.length
}

// meeting returns the first and last of the lines that hit something convex,
// which spans the given offsets. All those between them hit it too.
func (v *view) meeting(left, right Length, hit func(a, b Point) bool) (first, last int) {
	const rounding = 3
	left, right = max(left-rounding, -v.half), min(right+rounding, v.half)
	if left > right {
		return 0, -1
	}
	first = int((left + v.half) * lines / (2 * v.half))
	last = min(int((right+v.half)*lines/(2*v.half)), lines-1)
	for first <= last && !hit(v.line(first)) {
		first++
	}
	for last > first && !hit(v.line(last)) {
		last--
	}
	return first, last
}

func linesFrom(first, last int) lineSet { return lineSet(1)<<(last+1) - lineSet(1)<<first }

// cover marks those of some lines that hit something on their far part.
func (v *view) cover(first, last int, hit func(a, b Point) bool) {
	for k := first; k <= last; k++ {
		if v.covered&(1<<k) != 0 {
			continue
		}
		if a, b, ok := v.farLine(k); ok && hit(a, b) {
			v.covered |= 1 << k
		}
	}
}

// crossSolid marks and returns the lines that cross an outline. It blocks those of them that are in tall.
func (v *view) crossSolid(p Polygon, tall lineSet) (crossed lineSet) {
	at := v.from.At
	own := v.from.Radius + ownCover
	for i := range p {
		c, d := p.edge(i)
		cAhead, dAhead := v.ahead.along(c.Sub(at)), v.ahead.along(d.Sub(at))
		if max(cAhead, dAhead) < -2 || min(cAhead, dAhead) > v.length+2 {
			continue
		}
		hit := func(a, b Point) bool { return touches(a, b, c, d) }
		left, right := v.across(c), v.across(d)
		first, last := v.meeting(min(left, right), max(left, right), hit)
		if first > last {
			continue
		}
		crossed |= linesFrom(first, last)
		if stopped := linesFrom(first, last) & tall; stopped != 0 {
			v.blocked |= stopped
			if v.settled() {
				break
			}
			v.stopAtEdge(stopped, c, d)
		}
		isOwn := func(k int) bool { a, b := v.line(k); return closer(at, crossing(a, b, c, d), own) }
		switch {
		case !near(c, d, at, own):
			v.covered |= linesFrom(first, last)
		case !isOwn(first) || !isOwn(last):
			v.cover(first, last, hit)
		}
	}
	return crossed
}

// crossBody marks the lines that cross a base, and reports whether any do.
func (v *view) crossBody(body Base, blocks bool) bool {
	hit := func(a, b Point) bool { return near(a, b, body.At, body.Radius) }
	middle := v.across(body.At)
	first, last := v.meeting(middle-body.Radius, middle+body.Radius, hit)
	if first > last {
		return false
	}
	if blocks {
		v.blocked |= linesFrom(first, last)
		v.stopAtBody(first, last, body)
	}
	own := v.from.Radius + ownCover
	switch {
	case v.settled():
	case !closer(v.from.At, body.At, own+body.Radius):
		v.covered |= linesFrom(first, last)
	case !noFurther(v.from.At, body.At, own-body.Radius):
		v.cover(first, last, hit)
	}
	return true
}

// skirtWood marks the lines that run inside a wood without ever leaving it,
// which matters when the second base stands just outside.
func (v *view) skirtWood(o *solid) {
	b := v.to.At
	if (!v.inCover || v.notes != nil) && o.bounds.Grown(v.half).Holds(b) && o.shape.overlaps(b, v.half) {
		v.cover(0, lines-1, func(_, end Point) bool { return o.shape.Contains(end) })
	}
}

// stretch is a part of the centre line, as distances along it.
type stretch struct{ from, to Length }

// through appends the stretches of the centre line, from rim to rim, that lie
// inside p. It measures from the same end whichever base is looking.
func (v *view) through(stretches []stretch, p Polygon) []stretch {
	a := v.from
	b := v.to
	ahead := v.ahead
	if cmp.Or(cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Y, b.At.Y)) > 0 {
		a, b, ahead = b, a, ahead.back()
	}
	var room [8]Length
	cuts := room[:0]
	for i := range p {
		if c, d := p.edge(i); (side(a.At, b.At, c) > 0) != (side(a.At, b.At, d) > 0) {
			cuts = append(cuts, ahead.along(crossing(a.At, b.At, c, d).Sub(a.At)))
		}
	}
	slices.Sort(cuts)
	for i := 1; i < len(cuts); i += 2 {
		if s := (stretch{max(cuts[i-1], a.Radius), min(cuts[i], v.length-b.Radius)}); s.from < s.to {
			stretches = append(stretches, s)
		}
	}
	return stretches
}

// total returns the length that some stretches cover, counting overlaps once.
func total(stretches []stretch) Length {
	slices.SortFunc(stretches, func(a, b stretch) int { return cmp.Compare(a.from, b.from) })
	var sum, end Length
	for _, s := range stretches {
		sum += max(0, s.to-max(s.from, end))
		end = max(end, s.to)
	}
	return sum
}
