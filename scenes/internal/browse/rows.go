package browse

import (
	"image/color"
	"path/filepath"
	"time"

	"deadair/internal/words"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const (
	rowHeight   = 28
	doubleClick = 300 * time.Millisecond
)

func (b *Browser) showRows(f *ui.Frame, r ui.Rect) {
	f.Box(r, color.RGBA{A: 110})
	if len(b.rows) == 0 {
		f.Text(r, "This folder has no "+words.List(b.Extensions, "or")+" files.", ui.Quiet(15).To(ui.Middle))
		return
	}
	r = r.Inset(6, 6)
	b.movePick(f, r.H)
	rows := b.rows
	f.Scroll(r, &b.pane, func(column *ui.Rect) {
		for _, row := range rows {
			if at := column.CutTop(rowHeight); at.Y+at.H > r.Y && at.Y < r.Y+r.H {
				b.showRow(f, at, row)
			}
		}
	})
}

// movePick moves the pick with the arrow keys.
func (b *Browser) movePick(f *ui.Frame, height float64) {
	i := b.picked()
	switch {
	case f.Pressed(ui.Down):
		i = min(i+1, len(b.rows)-1)
	case f.Pressed(ui.Up):
		i = max(i-1, 0)
	default:
		return
	}
	b.pick(f, b.rows[i])
	b.pane.Reveal(float64(i)*rowHeight, rowHeight, height)
}

func (b *Browser) pick(f *ui.Frame, row row) {
	b.name, b.problem = row.name, ""
	f.Edit("File name")
}

func (b *Browser) showRow(f *ui.Frame, r ui.Rect, row row) {
	path := filepath.Join(b.Dir, row.name)
	switch {
	case !f.Hotspot(r, ui.Button{Label: row.name}):
	case f.Now < b.ignoreClicksUntil: // the second half of a double click on a folder
	case row.dir:
		b.enter(path)
		b.ignoreClicksUntil = f.Now + doubleClick
	case row.name == b.name:
		b.submit()
	default:
		b.pick(f, row)
	}
	if row.name == b.name {
		f.Box(r, render.Mix(paint.PanelLight, paint.Amber, 0.25))
	} else if f.Over(r) {
		f.Box(r, paint.PanelLight)
	}
	r = r.Inset(8, 0)
	icon := r.CutLeft(28)
	if row.dir {
		shape := icon.Centred(18, 12)
		f.Bar(ui.Rect{X: shape.X - 4, Y: shape.Y - 2, W: 8, H: 4}, paint.Amber)
		f.Bar(ui.Rect{X: shape.X - 4, Y: shape.Y + 1, W: shape.W, H: shape.H}, paint.Amber)
	} else {
		shape := icon.Centred(12, 16)
		shape.X -= 4
		f.Bar(shape, paint.Dim)
		size, written := sizeAndDate(path)
		f.Text(r.CutRight(140), written, ui.Quiet(12).To(ui.End))
		f.Text(r.CutRight(70), size, ui.Quiet(12).To(ui.End))
	}
	f.Text(r, row.name, ui.Plain(14))
}
