// Package castpreview draws the figures of a cast in a row.
package castpreview

import (
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// Member is one entry of a cast.
type Member struct {
	Model      gamecore.Model
	Name, Role string
	Count      int
}

// Of lists the members of a cast.
func Of(priced *lineup.PricedCast) (members []Member) {
	for i, m := range priced.Members {
		members = append(members, Member{m.Model, priced.Name(i), m.Sheet.Role, priced.Cast.Models[i].Count})
	}
	return members
}

// Show draws the figures, with their names if there is room.
func Show(f *ui.Frame, r ui.Rect, members []Member, undead bool) {
	const least, widest = 40, 100
	if len(members) == 1 && members[0].Count > 1 {
		showCrowd(f, r, members[0], undead)
		return
	}
	places := min(len(members), int(r.W/least))
	width := min(r.W/float64(max(places, 1)), widest)
	r = r.Centred(width*float64(places), min(r.H, 104))
	for i, p := range members[:places] {
		cell := r.CutLeft(width)
		if rest := len(members) - i; i == places-1 && rest > 1 {
			f.Text(cell, fmt.Sprintf("+%d", rest), ui.Strong(15).To(ui.Middle))
			break
		}
		f.Tip(cell, p.Name+" · "+p.Role)
		size := min(width-16, cell.H-38)
		figure := cell.CutTop(size + 6)
		gameui.Portrait(f, figure.Centred(size, size), p.Model, undead, 1)
		if p.Count > 1 {
			f.Text(cell.CutTop(16), fmt.Sprintf("× %d", p.Count), ui.Strong(14).In(paint.Amber).To(ui.Middle))
		}
		if width >= 50 {
			showName(f, cell.Inset(1, 0), p)
		}
	}
}

// showName draws a name under its figure, on two lines if it is long and no count is in the way.
func showName(f *ui.Frame, r ui.Rect, p Member) {
	name := p.Name
	style := ui.Plain(11).To(ui.Middle)
	if first, rest, ok := strings.Cut(name, " "); ok && p.Count == 1 && f.Width(name, style) > r.W-8 {
		f.Text(r.CutTop(14), first, style)
		name = rest
	}
	f.Text(r.CutTop(14), name, style)
}

// showCrowd draws a cast of identical models in two rows, as many as fit.
func showCrowd(f *ui.Frame, r ui.Rect, p Member, undead bool) {
	size := min(r.H/2-10, 40)
	stride := size * 1.25
	r = r.Centred(r.W, 2*size+12)
	label := r.CutRight(84).Centred(84, 64)
	f.Text(label.CutTop(42), fmt.Sprintf("× %d", p.Count), ui.Strong(26).In(paint.Amber).To(ui.End))
	f.Text(label.CutTop(14), p.Name, ui.Plain(13).To(ui.End))
	for i := range min(p.Count, int(2*r.W/stride)-1) {
		at := ui.Rect{X: r.X + 2 + float64(i)*stride/2, Y: r.Y + 3 + float64(i%2)*(size+6), W: size, H: size}
		p.Model.ID = gamecore.ModelID(i + 1) // so that no two look alike
		gameui.Portrait(f, at, p.Model, undead, 1)
	}
}
