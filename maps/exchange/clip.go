package exchange

// clipLine returns the runs of a line that lie in the box from lo to hi.
func clipLine(line []vec, lo, hi vec) [][]vec {
	var runs [][]vec
	open := false
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		enter, leave := 0.0, 1.0
		for _, depth := range sidesOf(lo, hi) {
			switch from, to := depth(a), depth(b); {
			case from < 0 && to < 0:
				leave = -1
			case from < 0:
				enter = max(enter, from/(from-to))
			case to < 0:
				leave = min(leave, from/(from-to))
			}
		}
		if enter >= leave {
			open = false
			continue
		}
		if !open || enter > 0 {
			runs = append(runs, []vec{a.lerp(b, enter)})
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], a.lerp(b, leave))
		open = leave == 1
	}
	return runs
}

// clipRing cuts a polygon down to the box from lo to hi. Parts that it leaves
// apart stay joined along the box's edge, for [untangle] to separate.
func clipRing(ring []vec, lo, hi vec) []vec {
	for _, depth := range sidesOf(lo, hi) {
		var kept []vec
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			from, to := depth(a), depth(b)
			if from >= 0 {
				kept = append(kept, a)
			}
			if from < 0 != (to < 0) {
				kept = append(kept, a.lerp(b, from/(from-to)))
			}
		}
		ring = kept
	}
	return ring
}

// sidesOf returns, for each side of a box, how far within it a point lies. What
// would round onto the side counts as on it.
func sidesOf(lo, hi vec) [4]func(vec) float64 {
	const margin = .0004
	return [4]func(vec) float64{
		func(v vec) float64 { return v.x - lo.x + margin },
		func(v vec) float64 { return v.y - lo.y + margin },
		func(v vec) float64 { return hi.x - v.x + margin },
		func(v vec) float64 { return hi.y - v.y + margin },
	}
}
