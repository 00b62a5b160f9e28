package orders

import (
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// MenuWidth is the width that a menu's rows need.
const MenuWidth = 262

const rowHeight, tweaksHeight, rowGap = 36, 22, 3

func (r *Row) height() float64 {
	if len(r.Tweaks()) > 0 {
		return rowHeight + tweaksHeight
	}
	return rowHeight
}

// RowsHeight is the height of [Menu.ShowRows].
func (m *Menu) RowsHeight() (height float64) {
	for i := range m.Rows {
		height += m.Rows[i].height() + rowGap
	}
	return height
}

// ShowRows draws a button for each row, and reports whether one has been clicked.
// To point at a row picks it.
func (m *Menu) ShowRows(f *ui.Frame, r ui.Rect) (clicked bool) {
	for i := range m.Rows {
		row := &m.Rows[i]
		cell := r.CutTop(row.height())
		r.CutTop(rowGap)
		if f.Over(cell) && m.picked != i && !f.PointerIdle() {
			m.picked = i
			f.Redraw()
		}
		if row.show(f, cell, i == m.picked) {
			m.picked = i
			clicked = true
		}
	}
	return clicked
}

func (r *Row) show(f *ui.Frame, cell ui.Rect, picked bool) (clicked bool) {
	c := r.Choice()
	fill, edge := paint.PanelLight, ui.BorderColour()
	if picked {
		fill, edge = render.Mix(paint.PanelLight, paint.Amber, 0.2), paint.Amber
	}
	f.Box(cell, fill)
	f.Border(cell, 1, edge)
	face := cell.CutTop(rowHeight)
	clicked = f.Hotspot(face, ui.Button{Label: r.Name, Detail: Odds(c.Preview), On: picked})

	face = face.Inset(5, 2)
	if c.Option.Kind != 0 {
		gameui.ActionIcon(f, face.CutLeft(26), c.Option.Kind, 1)
		face.CutLeft(5)
	}
	name := face
	if chance, found := c.Preview.Headline(); found {
		colour := paint.Sickly
		if chance.Bad {
			colour = ui.ErrorColour()
		}
		name = face.CutTop(17)
		f.Text(name.CutRight(42), Percent(chance.P), ui.Strong(15).In(colour).To(ui.End))
		outcome := ui.Quiet(11).To(ui.End)
		f.Text(face.CutRight(f.Width(chance.Label, outcome)+6), chance.Label, outcome)
		style := ui.Plain(11).In(paint.Amber)
		f.Text(face, costs(c.Preview, func(cost string) bool { return f.Width(cost, style) < face.W }), style)
	}
	f.Text(name, r.Name, ui.Strong(13))
	r.showTweaks(f, cell.Inset(5, 0))
	return clicked
}

func (r *Row) showTweaks(f *ui.Frame, strip ui.Rect) {
	strip.CutBottom(4)
	tweaks := r.Tweaks()
	for i, tweak := range tweaks {
		if f.Button(strip.Cell(i, max(len(tweaks), 3), 1, 3), ui.Button{Label: tweak, On: r.Choice().has(tweak), Size: 11}) {
			r.Toggle(tweak)
		}
	}
}
