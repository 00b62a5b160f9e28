package pdf

import (
	"cmp"
	"slices"

	"deadair/render/paint/internal/ink"
)

// Pack arranges cut-outs below what the flow holds, each in the first space that
// takes it, upright or turned. Nothing is scaled, so each must fit a blank page.
func (f *Flow) Pack(cutouts []Drawing) {
	const gap = 3
	type space struct {
		page int
		ink.Rect
	}
	blank := func() space {
		return space{len(f.Pages) - 1, Box(0, f.used, f.size.X+gap, f.size.Y-f.used+gap)}
	}
	spaces := []space{blank()}
	for _, d := range cutouts {
		box := d.Bounds()
		upright := box.Hi.Sub(box.Lo).Add(ink.V(gap, gap))
		turned := ink.V(upright.Y, upright.X)
		i := slices.IndexFunc(spaces, func(s space) bool { return holds(s.Rect, upright) || holds(s.Rect, turned) })
		if i < 0 {
			f.turnPage()
			i = len(spaces)
			spaces = append(spaces, blank())
		}
		s := spaces[i]
		size := upright
		if holds(s.Rect, upright) {
			f.Pages[s.page].Place(s.Lo.Sub(box.Lo), d)
		} else {
			size = turned
			f.Pages[s.page].PlaceTurned(s.Lo.Add(ink.V(-box.Lo.Y, box.Hi.X)), d)
		}
		var left []space
		for _, old := range spaces {
			if old.page != s.page {
				left = append(left, old)
				continue
			}
			for _, r := range around(old.Rect, ink.Rect{Lo: s.Lo, Hi: s.Lo.Add(size)}) {
				left = append(left, space{old.page, r})
			}
		}
		spaces = slices.SortedStableFunc(slices.Values(left), func(a, b space) int {
			return cmp.Or(cmp.Compare(a.page, b.page), cmp.Compare(a.Lo.Y, b.Lo.Y))
		})
	}
	f.used = f.size.Y
}

func holds(r ink.Rect, size ink.Vec) bool { return size.X <= r.Hi.X-r.Lo.X && size.Y <= r.Hi.Y-r.Lo.Y }

// around returns the largest rectangles that are left of a space once some is used.
func around(space, used ink.Rect) []ink.Rect {
	if !Overlap(space, used) {
		return []ink.Rect{space}
	}
	above, below, left, right := space, space, space, space
	above.Hi.Y, below.Lo.Y, left.Hi.X, right.Lo.X = used.Lo.Y, used.Hi.Y, used.Lo.X, used.Hi.X
	const least = 10
	return slices.DeleteFunc([]ink.Rect{above, below, left, right}, func(r ink.Rect) bool { return !holds(r, ink.V(least, least)) })
}
