// Package popup draws the cards that say beside the pointer what a click would do.
package popup

import (
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/forecast"
	"deadair/scenes/battle/internal/marks"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/player"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Popups draws what follows the pointer: the forecast of a click, the ruler and the selection box.
type Popups struct {
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Clicks    *clicks.Reader
	Player    *player.Player
	Mouse     *pointer.Mouse
	Prompts   *prompts.Prompts
	Marks     *marks.Marker
}

// Show draws whatever follows the pointer.
func (pp *Popups) Show(f *ui.Frame) {
	if pp.Marks.ShowsIntent() && pp.Shown.Question() != nil {
		pp.Marks.ShowWay(f, pp.Mouse.Intent)
	}
	switch m := pp.Mouse; {
	case len(m.Ruler) == 2:
		gameui.Tag(f, ui.Within(gameui.TagAt(f, f.Pointer.Sub(ui.Vec{Y: 26}), pp.Mouse.RulerText()), f.Window), pp.Mouse.RulerText(), paint.Cream)
	case m.Drag == pointer.Boxing:
		box := render.Span(pp.Shown.Camera.ToScreen(m.Anchor), f.Pointer)
		if box.W > 2 && box.H > 2 {
			f.Bar(box, render.Fade(paint.Cream, 0.1))
			f.Border(box, 1.5, paint.Cream)
		}
	case pp.Shown.Question() != nil && orders.AttackAsked(pp.Shown.Question()) != 0:
		pp.showSubjectCard(f, pp.Clicks.IntentOn(orders.Subject{Model: orders.AttackAsked(pp.Shown.Question())}))
	case pp.Marks.ShowsIntent() && pp.Shown.Question() != nil && m.Drag != pointer.Turning:
		pp.showForecast(f, m.Intent)
	}
}

// showForecast shows beside the pointer what a click would do.
func (pp *Popups) showForecast(f *ui.Frame, in *orders.Intent) {
	const widest, pad, offset = 236, 9, 30
	if in.Menu != nil {
		// The pointer that rests on its last target must not bury the prompt for that attack.
		if pp.Shown.OpenOffer() == nil || !f.PointerIdle() || pp.Mouse.CardWasUp {
			pp.showSubjectCard(f, in)
		}
		return
	}
	p := &in.Preview
	c := forecast.Of(p)
	gameui.SetTopic(f, append([]gamecore.RuleID{in.Rule}, forecast.RulesOf(p.Rolls...)...)...)
	if len(p.Rolls) > 0 {
		c.Below = append(c.Below, forecast.Paragraph{Text: f.RuleHint(), Style: ui.Quiet(11)})
	}
	width := 0.0
	if len(p.Odds) > 0 {
		width = widest
	}
	for _, p := range slices.Concat(c.Above, c.Below) {
		width = min(max(width, f.Width(p.Text, p.Style)+1), widest)
	}
	gap := float64(offset)
	if p.Template != nil {
		gap = pp.Shown.Camera.Units(p.Template.Radius) + pad
	}
	r := pp.PlaceBesidePointer(ui.Rect{W: width + 2*pad, H: c.Height(f, width) + 2*pad}, f.Pointer, gap, in)
	f.Card(r)
	c.Show(f, r.Inset(pad, pad))
}

// PlaceBesidePointer places an intent's card a gap from the pointer, or further if it would
// hide a prompt or what the intent affects. It prefers the side away from the selected model.
func (pp *Popups) PlaceBesidePointer(card ui.Rect, pointer ui.Vec, gap float64, in *orders.Intent) ui.Rect {
	const stride = 40
	away := ui.Vec{X: 1, Y: 1}
	if spots := pp.Shown.SpotsOf(pp.Selection.Models); len(spots) > 0 {
		from := pointer.Sub(pp.Shown.Camera.ToScreen(spots[0]))
		away = ui.Vec{X: math.Copysign(1, from.X), Y: math.Copysign(1, from.Y)}
	}
	trace := pp.Shown.SpotsAffected(in)
	best := []ui.Rect{ui.Within(card, pp.Panels.Viewport)}
	least := math.MaxInt
	for off := gap; least > 0 && off < pp.Panels.Viewport.W/2; off += stride {
		x, y := away.X*(off+card.W/2), away.Y*(off+card.H/2)
		half := away.Y * card.H / 2
		nearer := least
		for _, by := range []ui.Vec{{X: x, Y: half}, {X: x, Y: -half}, {X: -x, Y: half}, {X: -x, Y: -half}, {Y: y}, {Y: -y}} {
			r := ui.Within(ui.Rect{X: pointer.X + by.X, Y: pointer.Y + by.Y}.Centred(card.W, card.H), pp.Panels.Viewport)
			n := pp.Shown.CountCovered(r, trace)
			if pp.hidesPrompt(r) {
				n += thePrompt
			}
			switch {
			case r.Inset(-gap/2, -gap/2).Contains(pointer):
			case n < least:
				best = []ui.Rect{r}
				least = n
			case n == least && n < nearer:
				best = append(best, r)
			}
		}
	}
	return pp.Marks.Labels().LeastObscuring(best...)
}

// thePrompt is what it costs a card to hide the prompt, where a model costs 1.
const thePrompt = 1000

func (pp *Popups) hidesPrompt(card ui.Rect) bool {
	return pp.Shown.OpenOffer() != nil && card.Overlaps(pp.Prompts.Tray.Rect)
}
