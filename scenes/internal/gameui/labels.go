package gameui

import (
	"cmp"
	"image/color"
	"slices"

	"deadair/gamecore"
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
	// Marks are the spots of the goal, which matter as much.
	Marks []gamecore.Mark
	// Prompt is the place of any prompt that is open, which matters more than all else.
	Prompt ui.Rect
}

// LeastObscuring returns the first of the places that hides the fewest models.
func (l Labels) LeastObscuring(places ...ui.Rect) ui.Rect {
	return slices.MinFunc(places, func(a, b ui.Rect) int { return cmp.Compare(l.hides(a), l.hides(b)) })
}

func (l Labels) hides(r ui.Rect) (cost int) {
	if l.Prompt.W > 0 && r.Overlaps(l.Prompt) {
		cost += 1000
	}
	for _, mark := range l.Marks {
		if r.Inset(-markReach, -markReach).Contains(l.inView(mark)) {
			cost += 10
		}
	}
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
