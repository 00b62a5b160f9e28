package popup

import (
	"cmp"
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/forecast"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
)

const cardPad, cardTitle = 7, 20

// roomForRisk is the most that a move's forecast grows by, once it is picked and has the chance of a wound.
const roomForRisk = 90

// showSubjectCard lists what can be done to an intent's subject, above the forecast of the pick.
func (pp *Popups) showSubjectCard(f *ui.Frame, in *orders.Intent) {
	menu := in.Menu
	details := detailsOf(f, menu, &in.Preview)
	gameui.SetTopic(f, append([]gamecore.RuleID{in.Rule}, forecast.RulesOf(in.Preview.Rolls...)...)...)

	// It is placed for its tallest pick, so that the rows stay still.
	above := 2*cardPad + cardTitle + menu.RowsHeight()
	tallest := details.Height(f, orders.MenuWidth)
	trace := in
	for _, row := range menu.Rows {
		for _, c := range row.Choices {
			other := detailsOf(f, menu, c.Preview)
			height := other.Height(f, orders.MenuWidth)
			if orders.GoesTo(c.Option) {
				height += roomForRisk
			}
			tallest = max(tallest, height)
		}
	}
	if len(menu.Rows) > 0 {
		// Of two orders, such as aiming and then shooting, only the second need name the subject.
		first := &menu.Rows[0].Choices[0]
		trace = &orders.Intent{Answer: *cmp.Or(first.Sequel, &first.Option.Answer), Preview: *first.Preview, On: in.On}
	}
	card := pp.placeSubjectCard(ui.Rect{W: orders.MenuWidth + 2*cardPad, H: above + tallest}, trace)
	card.Area.H = above + details.Height(f, orders.MenuWidth)
	pp.Mouse.Card = card

	f.Box(card.Area, paint.Panel)
	f.Card(card.Area)
	r := card.Area.Inset(cardPad, cardPad)
	f.Text(r.CutTop(cardTitle), menu.Title, ui.Strong(14))
	clicked := menu.ShowRows(f, r.CutTop(menu.RowsHeight()))
	details.Show(f, r)
	if clicked && pp.Shown.Question() != nil {
		pp.Player.Give(pp.Clicks.IntentOn(card.On))
	}
}

// detailsOf is what stands under a menu's rows: the forecast of a pick, and the orders that are refused.
func detailsOf(f *ui.Frame, menu *orders.Menu, pick *gamecore.Preview) forecast.Card {
	p := *pick
	if len(menu.Refused) > 0 {
		p.Refusal = ""
	}
	details := forecast.Of(&p)
	details.Above[0] = forecast.Paragraph{Text: pick.Title, Style: ui.Quiet(12)}
	style := ui.Quiet(12)
	if len(menu.Rows) == 0 {
		style = ui.Plain(13).In(ui.ErrorColour())
	}
	for _, o := range menu.Refused {
		if len(menu.Rows) == 0 && len(menu.Refused) == 1 {
			details.Below = append(details.Below, forecast.Paragraph{Text: string(o.Refusal), Style: style})
		} else {
			details.Below = append(details.Below, forecast.Paragraph{Text: o.Label + ": " + string(o.Refusal), Style: style})
		}
	}
	if menu.HasAlternatives() {
		keys := f.Keys.Name(ui.TurnLeft) + " and " + f.Keys.Name(ui.TurnRight) + " choose another row."
		if slices.ContainsFunc(menu.Rows, func(r orders.Row) bool { return len(r.Choices) > 1 }) {
			keys += " With Shift they switch its extras."
		}
		details.Below = append(details.Below, forecast.Paragraph{Text: keys, Style: ui.Quiet(11)})
	}
	return details
}

// placeSubjectCard stands a card to the left or the right of an intent's subject, where it hides least.
func (pp *Popups) placeSubjectCard(size ui.Rect, in *orders.Intent) (best pointer.SubjectCard) {
	const gap, rowsAbove, bridge = 10, 44, 30
	// What it costs to hide each thing, where any other model costs 1.
	const aPath, aPanel, theActor, theSubject = 4, 10, 30, 10 * thePrompt
	on := in.On
	at, radius := pp.anchorOf(on)
	trace := pp.Shown.SpotsAffected(in)
	models := pp.Shown.SpotsOf(pp.Shown.ModelsWhere((*gamecore.Model).InPlay))
	room := render.Span(ui.Vec{X: hud.Gutter, Y: pp.Panels.Viewport.Y}, ui.Vec{X: pp.Shown.Camera.Window.X - hud.Gutter, Y: pp.Panels.Bar.Y - hud.Gutter})
	least := math.MaxInt
	for _, x := range []float64{at.X + radius + gap, at.X - radius - gap - size.W} {
		for _, y := range []float64{at.Y - rowsAbove, at.Y + rowsAbove - size.H} {
			r := ui.Within(ui.Rect{X: x, Y: y, W: size.W, H: size.H}, room)
			hidden := theActor*pp.Shown.CountCovered(r, pp.Shown.SpotsOf(pp.Selection.Models)) + aPath*pp.Shown.CountCovered(r, trace) + pp.Shown.CountCovered(r, models)
			if r.X < pp.Panels.Viewport.X || r.Max().X > pp.Panels.Viewport.Max().X {
				hidden += aPanel
			}
			if pp.hidesPrompt(r) {
				hidden += thePrompt
			}
			if r.Inset(-radius, -radius).Contains(at) {
				hidden += theSubject
			}
			if hidden < least {
				least = hidden
				best = pointer.SubjectCard{On: on, Area: r}
			}
		}
	}
	best.Bridge = render.Span(ui.Vec{X: at.X, Y: min(at.Y-radius-bridge, best.Area.Y)}, ui.Vec{X: best.Area.Centre().X, Y: at.Y + radius + bridge})
	return best
}

// anchorOf returns where a subject is on the screen, and how far round it a click is for it.
func (pp *Popups) anchorOf(on orders.Subject) (at ui.Vec, radius float64) {
	switch b := pp.Shown.Board(); {
	case on.Model != 0:
		base := b.Model(on.Model).Base
		return pp.Shown.Camera.ToScreen(base.At), pp.Shown.Camera.Units(base.Radius)
	case on.Item != 0:
		return pp.Shown.Camera.ToScreen(b.Item(on.Item).At), pp.Shown.Camera.Units(gamecore.ItemRadius) + 2*clicks.Slack
	}
	at = pp.Shown.Camera.ToScreen(pp.Shown.MiddleOf(on.Piece))
	for _, corner := range pp.Shown.Game().FirstLayout().Piece(on.Piece).Points {
		radius = max(radius, math.Abs(pp.Shown.Camera.ToScreen(corner).X-at.X))
	}
	return at, radius + 2*clicks.Slack
}
