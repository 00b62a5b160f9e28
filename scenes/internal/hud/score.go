package hud

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// ShowScore draws in the middle of room the score as it would be if the game ended now, and who would
// win. Of more than two sides it shows the viewer and the best of the rest. It reports whether it was clicked.
func ShowScore(f *ui.Frame, room ui.Rect, b *gameui.Scoreboard, viewer gamecore.Side) (clicked bool) {
	if b.Score == nil {
		return false
	}
	const figureWidth, dash = 30, 12
	name := ui.Strong(11)
	shown := contenders(b, viewer)
	verdict, colour := verdictOf(b)
	wing := 0.0
	for _, side := range shown {
		wing = max(wing, f.Width(ui.Capitals(b.Sides[side].Name), name)+figureWidth+4)
	}
	width := max(float64(len(shown))*wing+dash, f.Width(verdict, name)+1) + 2*pad
	r := room.Centred(min(width, room.W), room.H)
	Plate(f, r)
	if f.Over(r) {
		f.Border(r, 1, paint.Dim)
	}
	clicked = f.Hotspot(r, ui.Button{Label: "Score", Detail: verdict, Help: b.Summary() + " Click for the briefing."})
	r = r.Inset(pad, 3)
	f.Text(r.CutBottom(14), verdict, name.In(colour).To(ui.Middle))
	if len(shown) == 1 {
		r = r.Centred(wing, r.H)
	}
	for i, side := range shown {
		colour := paint.SideColour(b.Sides[side])
		figure := ui.Strong(20).In(colour).To(ui.Middle)
		points := strconv.Itoa(b.Score.Points(side))
		label := ui.Capitals(b.Sides[side].Name)
		if i > 0 {
			f.Text(r.CutLeft(dash), "–", ui.Quiet(14).To(ui.Middle))
			f.Text(r.CutLeft(figureWidth), points, figure)
			f.Text(r, label, name)
			continue
		}
		left := r.CutLeft((r.W - dash*float64(len(shown)-1)) / float64(len(shown)))
		f.Text(left.CutRight(figureWidth), points, figure)
		f.Text(left, label, name.To(ui.End))
	}
	return clicked
}

// contenders are the one or two sides whose points are shown, in the order of the sides.
func contenders(b *gameui.Scoreboard, viewer gamecore.Side) []gamecore.Side {
	sides := b.Scorers()
	claim := func(side gamecore.Side) []int {
		switch side {
		case viewer:
			return []int{2}
		case b.Score.Winner:
			return []int{1}
		}
		return []int{0, b.Score.Points(side)}
	}
	slices.SortStableFunc(sides, func(a, b gamecore.Side) int { return slices.Compare(claim(b), claim(a)) })
	sides = sides[:min(len(sides), 2)]
	slices.SortFunc(sides, cmp.Compare)
	return sides
}

func verdictOf(b *gameui.Scoreboard) (string, color.RGBA) {
	when := "If it ended now: "
	if b.Score.Over {
		when = "The end: "
	}
	if b.Score.Draw {
		return when + "a draw", ui.Quiet(0).Colour
	}
	winner := b.Sides[b.Score.Winner]
	return when + winner.Name + " win", paint.SideColour(winner)
}
