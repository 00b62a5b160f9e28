package hud

import (
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// showLikeness draws a model's face, or the figure of a thing that has none.
func (g Game) showLikeness(f *ui.Frame, r ui.Rect, m *gamecore.Model, brightness float64) {
	if g.Glossary.IsFixture(m) {
		g.showFigure(f, r, m)
		return
	}
	gameui.Face(f, r, g.Animator.Face(m), brightness)
}

// showFigure draws a model as it looks on the table.
func (g Game) showFigure(f *ui.Frame, r ui.Rect, m *gamecore.Model) {
	gameui.Portrait(f, r.Inset(1, 1), *m, g.Animator.Undead(m), 1)
}

// showHits draws a pip for each of a model's Hits at one end of r, and cuts their width off it. Many are given in figures.
func showHits(f *ui.Frame, r *ui.Rect, m *gamecore.Model, end ui.Align) {
	const pitch, mostPips = 9, 4
	cut := r.CutLeft
	if end == ui.End {
		cut = r.CutRight
	}
	cell := cut(pitch*float64(min(m.MaxHits, mostPips)) + 2)
	if f.Over(cell) {
		f.Tip(cell, fmt.Sprintf("%d of %d left. It falls when it has lost them all.", m.Hits, m.MaxHits))
	}
	if m.MaxHits > mostPips {
		f.Text(cell, fmt.Sprintf("%d/%d", m.Hits, m.MaxHits), ui.Strong(11).In(ui.ErrorColour()))
		return
	}
	for hit := range m.MaxHits {
		if at := cell.CutLeft(pitch).Centre(); hit < m.Hits {
			f.Dot(at, 3.4, ui.ErrorColour())
		} else {
			f.Ring(at, 2.8, 1, ui.Quiet(0).Colour)
		}
	}
}

// fitted drops words from the end of a name until it can be shrunk to a width. The sheet has the name in full.
func fitted(f *ui.Frame, name string, width float64, style ui.Style) string {
	const mostShrinkage = 0.85
	whole := name
	for f.Width(name, style)*mostShrinkage > width {
		cut := strings.LastIndex(whole, " ")
		if cut <= 0 {
			break
		}
		whole = whole[:cut]
		name = whole + "…"
	}
	return name
}
