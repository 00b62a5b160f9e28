package battle

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// rulesOf lists the rules behind some rolls and their modifiers.
func rulesOf(rolls ...gamecore.Roll) (rules []gamecore.RuleID) {
	for i := range rolls {
		for _, term := range rolls[i].Line() {
			rules = append(rules, term.Rule)
		}
	}
	return rules
}

// paragraph is a paragraph of the forecast.
type paragraph struct {
	text  string
	style ui.Style
}

func forecastOf(p *gamecore.Preview) forecast {
	var below []paragraph
	above := []paragraph{{p.Title, ui.Strong(14)}, {string(p.Refusal), ui.Plain(13).In(ui.ErrorColour())}}
	for i := range p.Rolls {
		above = append(above, paragraph{p.Rolls[i].Line().String(), ui.Quiet(12)})
	}
	if n := len(p.Sees); n > 0 {
		above = append(above, paragraph{fmt.Sprintf("Would see %d of the enemy", n), ui.Quiet(12)})
	}
	if len(p.Counted) > 0 {
		below = append(below, paragraph{"The odds count " + words.List(p.Counted, "and") + ".", ui.Quiet(12)})
	}
	if p.Assumes != "" {
		below = append(below, paragraph{p.Assumes, ui.Quiet(12)})
	}
	for _, warning := range p.Warnings {
		below = append(below, paragraph{warning, ui.Plain(12).In(paint.Amber)})
	}
	return forecast{above, below, p.Odds}
}

// forecast is the text and odds of a preview, laid out as a card.
type forecast struct {
	above, below []paragraph
	odds         []gamecore.Chance
}

const oddsRow = 19

func (c *forecast) height(f *ui.Frame, width float64) float64 {
	height := oddsRow * float64(len(c.odds))
	for _, p := range slices.Concat(c.above, c.below) {
		height += f.Height(p.text, width, p.style)
	}
	return height
}

func (c *forecast) show(f *ui.Frame, r ui.Rect) {
	for _, p := range c.above {
		f.Paragraph(&r, p.text, p.style)
	}
	for _, chance := range c.odds {
		showChance(f, r.CutTop(oddsRow), chance)
	}
	for _, p := range c.below {
		f.Paragraph(&r, p.text, p.style)
	}
}

// showForecast shows beside the pointer what a click would do.
func (s *Scene) showForecast(f *ui.Frame, in *intent) {
	const widest, pad, offset = 236, 9, 30
	if in.menu != nil {
		// The pointer that rests on its last target must not bury the prompt for that attack.
		if s.openOffer() == nil || !f.PointerIdle() || s.mouse.cardWasUp {
			s.showSubjectCard(f, in)
		}
		return
	}
	p := &in.preview
	c := forecastOf(p)
	gameui.SetTopic(f, append([]gamecore.RuleID{in.rule}, rulesOf(p.Rolls...)...)...)
	if len(p.Rolls) > 0 {
		c.below = append(c.below, paragraph{f.RuleHint(), ui.Quiet(11)})
	}
	width := 0.0
	if len(p.Odds) > 0 {
		width = widest
	}
	for _, p := range slices.Concat(c.above, c.below) {
		width = min(max(width, f.Width(p.text, p.style)+1), widest)
	}
	gap := float64(offset)
	if p.Template != nil {
		gap = s.camera.Units(p.Template.Radius) + pad
	}
	r := s.placeBesidePointer(ui.Rect{W: width + 2*pad, H: c.height(f, width) + 2*pad}, f.Pointer, gap, in)
	f.Card(r)
	c.show(f, r.Inset(pad, pad))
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
