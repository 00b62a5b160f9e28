package hud

import (
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/glossary"
	"deadair/gamecore/recap"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Reporter tells a player what happened since their last order, until they give the next.
type Reporter struct {
	report recap.Report
	// orders has, for each side, the last two times that it was asked for one.
	orders map[gamecore.Side]asked
}

// asked is two lengths of a game's history.
type asked struct{ before, last int }

// mostLines is the most that a report shows. The worst news comes first.
const mostLines = 4

// Update is called whenever a person is asked a question.
func (r *Reporter) Update(g *gamecore.Game, words *glossary.Glossary, side gamecore.Side) {
	events := g.Events()
	q := g.Question()
	if q.Aside || g.Board().Acting != side || !q.TakesOrders && q.Pick == nil {
		return
	}
	now := len(events)
	at, known := r.orders[side]
	if !known || at.last > now { // the game has just been opened, or an order undone
		at = asked{now, now}
	}
	since := at.last
	switch {
	case at.last == now:
		since = at.before
	case q.TakesOrders:
		at = asked{at.last, now}
	}
	if r.orders == nil {
		r.orders = map[gamecore.Side]asked{}
	}
	r.orders[side] = at
	r.Dismiss()
	phase := slices.IndexFunc(events[since:], func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan })
	if phase >= 0 {
		r.report = recap.Audience{Side: side, Layout: g.FirstLayout(), IsFixture: words.IsFixture}.Report(events, since+phase)
	}
}

// Dismiss takes the report away.
func (r *Reporter) Dismiss() { r.report = recap.Report{} }

// Growth is about how much taller the report is than the small log that it stands in for.
func (r *Reporter) Growth() float64 {
	return ui.Plain(12).Leading() * float64(min(max(len(r.report.News)-1, 0), mostLines-1))
}

// News returns the lines of the report.
func (r *Reporter) News() []recap.News { return r.report.News }

// Show draws the report at the foot of room, and returns a line that has just been clicked.
func (r *Reporter) Show(f *ui.Frame, room ui.Rect, g Game) (clicked recap.News) {
	const head, bullet = 17, 11
	style := ui.Plain(12)
	title := "Meanwhile"
	colour := paint.Amber
	if !r.report.Several {
		title = "What the " + g.Sides[r.report.Enemy].Name + " did"
		colour = g.colour(r.report.Enemy)
	}
	width := room.W - 2*logPad - bullet
	news := r.report.News
	height := 0.0
	for i, n := range news {
		need := f.Height(n.Text, width, style)
		if i > 0 && height+need > mostLines*style.Leading() {
			news = news[:i]
			break
		}
		height += need
	}
	plate := room.CutBottom(height + head + 2*logPad - 2)
	Plate(f, plate)
	f.Border(plate, 1, colour)
	plate = plate.Inset(logPad, logPad-2)
	heading := plate.CutTop(head)
	shut := heading.CutRight(head)
	if f.Hotspot(shut, ui.Button{Label: "Put the report away", Help: "Put this away. The log has the rest."}) {
		r.Dismiss()
		f.Redraw()
	}
	f.Text(shut, "×", ui.Quiet(14).To(ui.Middle))
	f.Text(heading, ui.Capitals(title), ui.Strong(11).In(colour))
	for _, n := range news {
		row := plate.CutTop(f.Height(n.Text, width, style))
		if len(n.Spots) > 0 && f.Hotspot(row, ui.Button{Label: n.Text, Help: "Click to look there."}) {
			clicked = n
		}
		f.Dot(row.CutLeft(bullet).Min().Add(ui.Vec{X: 4, Y: style.Leading() / 2}), 2.5, topicColour(n.Topic))
		f.Paragraph(&row, n.Text, style)
	}
	return clicked
}

func topicColour(t recap.Topic) color.RGBA {
	switch t {
	case recap.Falls, recap.Wounds:
		return ui.ErrorColour()
	case recap.Breaches, recap.Cards, recap.Arrivals:
		return paint.Amber
	default:
		return paint.Dim
	}
}
