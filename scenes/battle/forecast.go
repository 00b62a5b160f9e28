package battle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// percent never rounds a chance to a certainty.
func percent(p float64) string {
	const noise = 1e-9
	switch {
	case p > noise && p < 0.01:
		return "<1%"
	case p > 0.99 && p < 1-noise:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}

// briefOdds lists as many of the odds as fit on a line.
func briefOdds(odds []gamecore.Chance, fits func(string) bool) (line string) {
	for i, c := range odds {
		longer := strings.TrimPrefix(line+" · "+c.Label+" "+percent(c.P), " · ")
		if i > 0 && !fits(longer) {
			break
		}
		line = longer
	}
	return line
}

// explain adds a preview's odds and warnings to a tooltip.
func explain(help string, p *gamecore.Preview) string {
	parts := []string{help}
	for _, c := range p.Odds {
		parts = append(parts, c.Label+" "+percent(c.P)+".")
	}
	return strings.TrimSpace(strings.Join(append(parts, p.Warnings...), " "))
}

// rulesOf lists the rules behind some rolls and their modifiers.
func rulesOf(rolls ...gamecore.Roll) (rules []gamecore.RuleID) {
	for i := range rolls {
		for _, term := range rolls[i].Line() {
			rules = append(rules, term.Rule)
		}
	}
	return rules
}

// remark is a paragraph of the forecast.
type remark struct {
	text  string
	style ui.Style
}

func (s *Scene) remarks(p *gamecore.Preview) (above, below []remark) {
	above = []remark{{p.Title, ui.Strong(14)}, {string(p.Refusal), ui.Plain(13).In(ui.Alarm())}}
	for i := range p.Rolls {
		above = append(above, remark{p.Rolls[i].Line().String(), ui.Quiet(12)})
	}
	if n := len(p.Sees); n > 0 {
		above = append(above, remark{fmt.Sprintf("Would see %d of the enemy", n), ui.Quiet(12)})
	}
	for _, warning := range p.Warnings {
		below = append(below, remark{warning, ui.Plain(12).In(paint.Amber)})
	}
	return above, below
}

// showForecast sets beside the pointer what a click would do.
func (s *Scene) showForecast(f *ui.Frame, in *intent) {
	const widest, pad, oddsRow, offset = 236, 9, 21, 30
	p := &in.preview
	above, below := s.remarks(p)
	f.Topic(append([]gamecore.RuleID{in.rule}, rulesOf(p.Rolls...)...)...)
	if len(p.Rolls) > 0 {
		below = append(below, remark{f.RuleHint(), ui.Quiet(11)})
	}
	width := 0.0
	if len(p.Odds) > 0 {
		width = widest
	}
	all := slices.Concat(above, below)
	for _, remark := range all {
		width = min(max(width, f.Width(remark.text, remark.style)+1), widest)
	}
	r := ui.Rect{W: width + 2*pad, H: 2*pad + oddsRow*float64(len(p.Odds))}
	for _, remark := range all {
		r.H += f.Height(remark.text, width, remark.style)
	}
	gap := float64(offset)
	if p.Template != nil {
		gap = s.camera.Units(p.Template.Radius) + pad
	}
	r = s.beside(r, f.Pointer, gap)
	f.Card(r)
	r = r.Inset(pad, pad)
	for _, remark := range above {
		f.Paragraph(&r, remark.text, remark.style)
	}
	for _, c := range p.Odds {
		showChance(f, r.CutTop(oddsRow), c)
	}
	for _, remark := range below {
		f.Paragraph(&r, remark.text, remark.style)
	}
}

// beside places a card a gap from the pointer, where it hides least. It prefers
// the side away from the selected model, which keeps the path or the shot in view.
func (s *Scene) beside(card ui.Rect, pointer ui.Vec, gap float64) ui.Rect {
	away := ui.Vec{X: 1, Y: 1}
	if spots := s.spotsOf(s.selected); len(spots) > 0 {
		from := pointer.Sub(s.camera.Screen(spots[0]))
		away = ui.Vec{X: math.Copysign(1, from.X), Y: math.Copysign(1, from.Y)}
	}
	var places []ui.Rect
	for _, way := range []ui.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		centre := ui.Rect{X: pointer.X + way.X*away.X*(gap+card.W/2), Y: pointer.Y + way.Y*away.Y*card.H/2}
		if r := ui.Within(centre.Middle(card.W, card.H), s.panels.clear); !r.Inset(-gap/2, -gap/2).Holds(pointer) {
			places = append(places, r)
		}
	}
	if len(places) == 0 {
		return ui.Within(card, s.panels.clear)
	}
	return s.clearest(places...)
}

func showChance(f *ui.Frame, r ui.Rect, c gamecore.Chance) {
	r = r.Inset(0, 2)
	colour := paint.Sickly
	if c.Bad {
		colour = ui.Alarm()
	}
	f.Bar(r, paint.PanelLight)
	f.Bar(ui.Rect{X: r.X, Y: r.Y, W: r.W * c.P, H: r.H}, render.Mix(paint.PanelLight, colour, 0.45))
	r = r.Inset(5, 0)
	f.Text(r.CutRight(42), percent(c.P), ui.Strong(13).To(ui.End))
	f.Text(r, c.Label, ui.Plain(12))
}
