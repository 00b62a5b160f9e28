package gameui

import (
	"cmp"
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Labels draws words over a table, where they hide as little as they can.
type Labels struct {
	Camera   *render.Camera
	Animator *render.Animator
	// Favoured are the models that it matters most not to hide.
	Favoured []gamecore.ModelID
}

// LeastObscuring returns the first of the places that hides the fewest models.
func (l Labels) LeastObscuring(places ...ui.Rect) ui.Rect {
	return slices.MinFunc(places, func(a, b ui.Rect) int { return cmp.Compare(l.hides(a), l.hides(b)) })
}

func (l Labels) hides(r ui.Rect) (cost int) {
	for i := range l.Animator.Board.Models {
		m := &l.Animator.Board.Models[i]
		radius := l.Camera.Units(m.Base.Radius)
		switch {
		case !m.InPlay() && m.Posture != gamecore.Bystander:
		case !r.Inset(-radius, -radius).Contains(l.Camera.ToScreen(m.Base.At)):
		case slices.Contains(l.Favoured, m.ID):
			cost += 10
		default:
			cost++
		}
	}
	return cost
}

// ShowCaptions draws the words that float up from the table.
func (l Labels) ShowCaptions(f *ui.Frame) {
	const width = 400
	style := ui.Strong(19).To(ui.Middle)
	for _, c := range l.Animator.Captions() {
		at := l.Camera.ToScreen(c.At)
		f.Text(ui.Rect{X: at.X - width/2 + 1, Y: at.Y + 1.5, W: width}, c.Text, style.In(color.RGBA{A: c.Colour.A}))
		f.Text(ui.Rect{X: at.X - width/2, Y: at.Y, W: width}, c.Text, style.In(c.Colour))
	}
}

// ShowMarks labels the spots of a goal, clear of one another. One that is out of view is shown at the edge, with an arrow.
func (l Labels) ShowMarks(f *ui.Frame, marks []gamecore.Mark) {
	var taken []ui.Rect
	for _, mark := range marks {
		at := l.Camera.ToScreen(mark.At)
		label := withArrow(mark.Label, at, l.Camera.Viewport)
		places := l.placesBeside(TagAt(f, at, label))
		free := slices.DeleteFunc(slices.Clone(places), func(r ui.Rect) bool { return slices.ContainsFunc(taken, r.Overlaps) })
		if len(free) > 0 {
			places = free
		}
		r := l.LeastObscuring(places...)
		taken = append(taken, r)
		Tag(f, r, label, paint.Amber)
	}
}

// placesBeside lists where a tag can go, in view, without lying on its own spot.
func (l Labels) placesBeside(tag ui.Rect) (places []ui.Rect) {
	room := l.Camera.Viewport
	step := l.Camera.Units(physics.Inch*6/10) + 14
	if !room.Contains(tag.Centre()) {
		tag = ui.Within(tag, room)
		places = append(places, tag)
		step = tag.H + 3
	}
	for _, steps := range [...]float64{-1, 1, -2, 2, -3, 3} {
		places = append(places, ui.Within(ui.Rect{X: tag.X, Y: tag.Y + steps*step, W: tag.W, H: tag.H}, room))
	}
	return places
}

// withArrow points a label toward a spot that is outside some bounds.
func withArrow(label string, at ui.Vec, bounds ui.Rect) string {
	switch {
	case at.X < bounds.X:
		return "← " + label
	case at.X > bounds.Max().X:
		return label + " →"
	case at.Y < bounds.Y:
		return "↑ " + label
	case at.Y > bounds.Max().Y:
		return "↓ " + label
	}
	return label
}

// TagAt returns the place of a [Tag] whose middle is at a point.
func TagAt(f *ui.Frame, at ui.Vec, label string) ui.Rect {
	const widest = 600
	return ui.Rect{X: at.X, Y: at.Y}.Centred(min(f.Width(label, ui.Strong(13))+14, widest), 22)
}

// Tag draws a few words on a dark ground.
func Tag(f *ui.Frame, r ui.Rect, label string, colour color.RGBA) {
	f.Box(r, render.Fade(paint.Panel, 0.85))
	f.Border(r, 1, render.Fade(colour, 0.7))
	f.Text(r, label, ui.Strong(13).In(colour).To(ui.Middle))
}

// PostureName says in a word or two why a model is not standing in play.
func PostureName(p gamecore.Posture) string {
	return map[gamecore.Posture]string{
		gamecore.Waiting: "waiting", gamecore.Bystander: "yet to join", gamecore.Prone: "prone",
		gamecore.Body: "down", gamecore.Removed: "lost", gamecore.Escaped: "got away",
	}[p]
}
