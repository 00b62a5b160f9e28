package gameui

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	// arrowLength is that of the arrow to a mark that is out of view.
	arrowLength = 16
	// markReach is about how far a mark's label lies from its spot.
	markReach = 30
)

// inView returns where a mark is shown: at its spot, or where the way to that leaves the view.
func (l Labels) inView(mark gamecore.Mark) ui.Vec {
	view := l.Camera.Viewport
	way := l.Camera.ToScreen(mark.At).Sub(view.Centre())
	beyond := max(2*max(way.X, -way.X)/view.W, 2*max(way.Y, -way.Y)/view.H, 1)
	return view.Centre().Add(way.Mul(1 / beyond))
}

// ShowMarks labels the spots of a goal, clear of one another. One that is out of view is
// shown at the edge, with an arrow that points to it. It returns the places of the labels.
func (l Labels) ShowMarks(f *ui.Frame, marks []gamecore.Mark) (taken []ui.Rect) {
	l.Marks = nil
	l.Prompt = ui.Rect{} // it is the prompt that makes way for these
	for _, mark := range marks {
		at := l.inView(mark)
		seen := l.Camera.Viewport.Contains(l.Camera.ToScreen(mark.At))
		places := l.placesBeside(TagAt(f, at, mark.Label), seen)
		free := slices.DeleteFunc(slices.Clone(places), func(r ui.Rect) bool { return slices.ContainsFunc(taken, r.Overlaps) })
		if len(free) > 0 {
			places = free
		}
		r := l.LeastObscuring(places...)
		taken = append(taken, r)
		if seen {
			showPointer(f, r, at, 7)
		} else {
			showPointer(f, r, l.Camera.ToScreen(mark.At), arrowLength)
		}
		Tag(f, r, mark.Label, paint.Amber)
	}
	return taken
}

// placesBeside lists where a tag can go, in view, without lying on its own spot.
func (l Labels) placesBeside(tag ui.Rect, seen bool) (places []ui.Rect) {
	room := l.Camera.Viewport
	step := l.Camera.Units(physics.Inch*6/10) + 18
	if !seen {
		room = room.Inset(arrowLength+2, arrowLength+2)
		tag = ui.Within(tag, room)
		places = append(places, tag)
		step = tag.H + 3
	}
	for _, steps := range [...]float64{-1, 1, -2, 2, -3, 3} {
		places = append(places, ui.Within(ui.Rect{X: tag.X, Y: tag.Y + steps*step, W: tag.W, H: tag.H}, room))
	}
	return places
}

// showPointer draws an arrowhead from a tag's edge toward a spot.
func showPointer(f *ui.Frame, tag ui.Rect, to ui.Vec, length float64) {
	root := ui.Within(ui.Rect{X: to.X, Y: to.Y}, tag.Inset(-2, -2)).Min()
	way := to.Sub(root)
	if way.Len() < 1 {
		return
	}
	way = way.Mul(length / way.Len())
	across := ui.Vec{X: -way.Y, Y: way.X}.Mul(0.55)
	corners := []ui.Vec{root.Add(across), root.Add(way), root.Sub(across)}
	f.Stroke(3, paint.Panel, corners...)
	f.Polygon(paint.Amber, corners...)
}
