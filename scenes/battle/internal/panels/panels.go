// Package panels says where the parts of the battle screen lie.
package panels

import (
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

// Layout is where the parts of the screen lie. They float on the table, which fills the window.
type Layout struct {
	// These are the most room that each may take. They shrink to what they hold.
	Top, Roster, Minimap, Sheet, Log ui.Rect
	// Bar holds the actions. It may grow upward for a question or an open list.
	Bar ui.Rect
	// Cards is the strip above the bar where the hand stands.
	Cards ui.Rect
	// CutIn is the place of the button that stops play out of turn. It is at the end of that strip.
	CutIn ui.Rect
	// Legend is the strip below the top bar that names the keys, while the keyboard cursor is active.
	Legend ui.Rect
	// StoryTabs is above the sheet, in a playtest of a story.
	StoryTabs ui.Rect
	// Objectives head the right column.
	Objectives hud.Objectives
	// Viewport is the part of the table that none of them covers.
	Viewport ui.Rect
}

// LegendHeight is that of the strip that names the keys.
const LegendHeight = 26

// MainWidth is the width of the bar's right column, which holds the main button.
const MainWidth = 156

// CardTopHeight is how much of a card in the hand shows above the bar.
const CardTopHeight = 40

// AnswerList returns the panel of a long list of answers, and the place of each.
func (p *Layout) AnswerList(answers int) (panel ui.Rect, cells []ui.Rect) {
	const columns, tallest, pad = 4, 84, 8
	rows := (answers + columns - 1) / columns
	room := p.Viewport
	panel = room.CutBottom(min(room.H, float64(rows)*tallest+2*pad))
	for i := range answers {
		cells = append(cells, panel.Inset(pad, pad).Cell(i, columns, rows, 4))
	}
	return panel, cells
}
