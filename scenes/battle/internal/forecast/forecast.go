// Package forecast lays out a preview's words and odds as a card.
package forecast

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// Paragraph is a paragraph of the forecast.
type Paragraph struct {
	Text  string
	Style ui.Style
}

// Card is the text and odds of a preview, laid out as a card.
type Card struct {
	Above, Below []Paragraph
	odds         []gamecore.Chance
}

// Of lays out a preview.
func Of(p *gamecore.Preview) Card {
	var below []Paragraph
	above := []Paragraph{{p.Title, ui.Strong(14)}, {string(p.Refusal), ui.Plain(13).In(ui.ErrorColour())}}
	for i := range p.Rolls {
		above = append(above, Paragraph{p.Rolls[i].Line().String(), ui.Quiet(12)})
	}
	if n := len(p.Sees); n > 0 {
		above = append(above, Paragraph{fmt.Sprintf("Would see %d of the enemy", n), ui.Quiet(12)})
	}
	if len(p.Counted) > 0 {
		below = append(below, Paragraph{"The odds count " + words.List(p.Counted, "and") + ".", ui.Quiet(12)})
	}
	if p.Assumes != "" {
		below = append(below, Paragraph{p.Assumes, ui.Quiet(12)})
	}
	for _, warning := range p.Warnings {
		below = append(below, Paragraph{warning, ui.Plain(12).In(paint.Amber)})
	}
	return Card{above, below, p.Odds}
}

const oddsRow = 19

// Height returns that of the card at a width.
func (c *Card) Height(f *ui.Frame, width float64) float64 {
	height := oddsRow * float64(len(c.odds))
	for _, p := range slices.Concat(c.Above, c.Below) {
		height += f.Height(p.Text, width, p.Style)
	}
	return height
}

// Show fills r with the card.
func (c *Card) Show(f *ui.Frame, r ui.Rect) {
	for _, p := range c.Above {
		f.Paragraph(&r, p.Text, p.Style)
	}
	for _, chance := range c.odds {
		showChance(f, r.CutTop(oddsRow), chance)
	}
	for _, p := range c.Below {
		f.Paragraph(&r, p.Text, p.Style)
	}
}

func showChance(f *ui.Frame, r ui.Rect, c gamecore.Chance) {
	r = r.Inset(0, 2)
	colour := paint.Sickly
	if c.Bad {
		colour = ui.ErrorColour()
	}
	f.Bar(r, paint.PanelLight)
	f.Bar(ui.Rect{X: r.X, Y: r.Y, W: r.W * c.P, H: r.H}, render.Mix(paint.PanelLight, f.DisplayColour(colour), 0.45))
	r = r.Inset(5, 0)
	f.Text(r.CutRight(42), orders.Percent(c.P), ui.Strong(13).To(ui.End))
	f.Text(r, c.Label, ui.Plain(12))
}

// RulesOf lists the rules behind some rolls and their modifiers.
func RulesOf(rolls ...gamecore.Roll) (rules []gamecore.RuleID) {
	for i := range rolls {
		for _, term := range rolls[i].Line() {
			rules = append(rules, term.Rule)
		}
	}
	return rules
}
