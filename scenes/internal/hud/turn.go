package hud

import (
	"strconv"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Turn says how far the game has got, and who is up.
type Turn struct {
	// Side gives its colour, and Head is the first line beside the slate.
	Side gamecore.SideInfo
	Head string
	// Phase, which is the Acting side's, is shown among the steps of the Primer's turn.
	Phase  string
	Acting gamecore.SideInfo
	Primer *gamecore.Primer
	// Number is zero during set-up.
	Number, Last int
}

// Show draws the turn at the left of r, and cuts its width off r.
func (t Turn) Show(f *ui.Frame, r *ui.Rect) {
	const slateWidth, narrowest = 104, 96
	colour := paint.SideColour(t.Side)
	head := ui.Strong(14).In(colour)
	rest := ui.Plain(12)
	width := max(f.Width(t.Head, head), f.Width(t.Phase, rest), narrowest) + 1
	if t.Number > 0 {
		width = max(width, t.trackWidth(f))
	}
	plate := r.CutLeft(min(slateWidth+width+3*pad, r.W))
	Plate(f, plate)
	plate = plate.Inset(4, 4)
	t.showSlate(f, plate.CutLeft(slateWidth))
	plate.CutLeft(pad)
	f.Text(plate.CutTop(17), t.Head, head)
	gameui.TurnTrack(f, plate, t.Primer, t.Phase, t.Acting)
}

// showSlate draws a clapperboard, whose stripes light up as the turns go by.
func (t Turn) showSlate(f *ui.Frame, r ui.Rect) {
	const mostStripes, slant = 12, 3
	f.Bar(r, tint(f, paint.SideColour(t.Side), 0.3))
	stick := r.CutTop(8)
	f.Bar(stick, paint.Panel)
	stick = stick.Inset(0, 1)
	stripes := max(min(t.Last, mostStripes), 1)
	pitch := (stick.W - slant) / float64(stripes)
	for i := range stripes {
		colour := ui.BorderColour()
		if i*t.Last < t.Number*stripes {
			colour = paint.Cream
		}
		left := stick.X + float64(i)*pitch
		right := left + pitch*0.68
		f.Polygon(colour, ui.Vec{X: left + slant, Y: stick.Y}, ui.Vec{X: right + slant, Y: stick.Y}, ui.Vec{X: right, Y: stick.Max().Y}, ui.Vec{X: left, Y: stick.Max().Y})
	}
	if t.Number == 0 {
		f.Text(r, "SET-UP", ui.Strong(15).To(ui.Middle))
		return
	}
	number := t.Primer.TurnName + " " + strconv.Itoa(t.Number)
	last := "of " + strconv.Itoa(t.Last)
	r = r.Centred(min(f.Width(number, ui.Strong(15))+f.Width(last, ui.Plain(12))+6, r.W-4), r.H)
	cutTextRight(f, &r, last, ui.Plain(12), 3)
	f.Text(r, number, ui.Strong(15))
}

// trackWidth is the room that [gameui.TurnTrack] needs.
func (t Turn) trackWidth(f *ui.Frame) (width float64) {
	const arrow = 12
	for _, step := range t.Primer.Steps {
		width += f.Width(step.Name, ui.Strong(12)) + 1 + arrow
	}
	return width - arrow
}
