package press

import (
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
			i, spaces = len(spaces), append(spaces, blank())
		}
		s, size := spaces[i], upright
		if holds(s.Rect, upright) {
			f.Pages[s.page].Place(s.Lo.Sub(box.Lo), d)
		} else {
			size = turned
			f.Pages[s.page].PlaceTurned(s.Lo.Add(ink.V(-box.Lo.Y, box.Hi.X)), d)
		}
		corner := s.Lo.Add(size)
		beside, below := ink.Rect{Lo: ink.V(corner.X, s.Lo.Y), Hi: s.Hi}, ink.Rect{Lo: ink.V(s.Lo.X, corner.Y), Hi: s.Hi}
		// The roomier of the two keeps the corner that they share.
		if area(beside) > area(below) {
			below.Hi.X = corner.X
		} else {
			beside.Hi.Y = corner.Y
		}
		spaces = slices.Replace(spaces, i, i+1, space{s.page, beside}, space{s.page, below})
	}
	f.used = f.size.Y
}

func holds(r ink.Rect, size ink.Vec) bool { return size.X <= r.Hi.X-r.Lo.X && size.Y <= r.Hi.Y-r.Lo.Y }

func area(r ink.Rect) float64 { return (r.Hi.X - r.Lo.X) * (r.Hi.Y - r.Lo.Y) }
