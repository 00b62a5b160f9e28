package editor

import (
	"fmt"
	"image/color"

	"deadair/internal/words"

	"deadair/gamecore/ai"
	"deadair/gamecore/balance"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// balancePage fills the Balance tab.
func (s *Scene) balancePage(f *ui.Frame, r ui.Rect) {
	b := &s.balance
	r.W += 10 // the scroll bar hangs in the margin
	f.Form("balance", func() {
		f.Scroll(r, &b.pane, func(column *ui.Rect) {
			s.showRunControls(f, column)
			if b.weighing == nil {
				f.Paragraph(column, "The computer plays every side by its rules of thumb, and shows who wins, where models fall, "+
					"and what budget would even the odds. People may fare differently. An edit stops the games.", ui.Quiet(13))
				return
			}
			p := b.latest.Load()
			s.showStatus(f, column, p)
			if p.odds.Games == 0 {
				return
			}
			s.showOdds(f, column, p.odds)
			if b.episode == s.episode() {
				s.showLayers(f, column)
				s.showAdvice(f, column, p)
			}
		})
	})
}

func (s *Scene) showRunControls(f *ui.Frame, column *ui.Rect) {
	b := &s.balance
	row := column.CutTop(34)
	column.CutTop(10)
	var sizes []ui.Button
	for _, n := range runSizes() {
		sizes = append(sizes, ui.Button{Label: fmt.Sprint(n), Help: fmt.Sprintf("Play %d games. More take longer, and narrow the intervals.", n)})
	}
	if at := row.CutLeft(160); b.running() {
		if f.Button(at, ui.Button{Label: "Stop"}) {
			s.Leave()
		}
	} else if f.Button(at, ui.Button{Label: "Play the games", Main: true, Refusal: s.unplayable()}) {
		s.weigh()
	}
	row.CutLeft(10)
	b.size = f.Choice(row, b.size, sizes...)
}

func (s *Scene) showStatus(f *ui.Frame, column *ui.Rect, p *progress) {
	b := &s.balance
	style := ui.Quiet(13)
	status := fmt.Sprintf("%s, of %.1f turns on average.", words.Count(p.odds.Games, "game"), p.odds.Turns/float64(max(p.odds.Games, 1)))
	switch {
	case p.err != nil:
		status = "The games cannot be played: " + p.err.Error() + "."
		style = style.In(ui.ErrorColour())
	case b.episode != s.episode():
		status = fmt.Sprintf("Out of date: the episode has changed since these %d games.", p.odds.Games)
		style = style.In(paint.Amber)
	case b.stopped:
		status = fmt.Sprintf("Stopped after %s.", words.Count(p.odds.Games, "game"))
	case p.odds.Games < b.scales.Games:
		status = fmt.Sprintf("Played %d of %d…", p.odds.Games, b.scales.Games)
	}
	f.Paragraph(column, status, style)
	column.CutTop(8)
}

// showOdds gives each outcome a meter.
func (s *Scene) showOdds(f *ui.Frame, column *ui.Rect, odds balance.Odds) {
	for i, side := range s.balance.scales.Rules.Sides() {
		meter(f, column, side.Name+" win", odds.Wins[i], odds.Games, app.SideColour(side))
	}
	meter(f, column, "Drawn", odds.Draws, odds.Games, paint.Dim)
	if odds.Unfinished > 0 {
		meter(f, column, "Never ended", odds.Unfinished, odds.Games, paint.Amber)
	}
}

// meter shows a rate as a bar, with a whisker across its 95% interval.
func meter(f *ui.Frame, column *ui.Rect, name string, count, games int, c color.RGBA) {
	rate := float64(count) / float64(games)
	low, high := ai.Interval(count, games)
	r := column.CutTop(38)
	f.Tip(r, fmt.Sprintf("%d of %d games. With 95%% confidence the true rate is from %.0f%% to %.0f%%.", count, games, 100*low, 100*high))
	words := r.CutTop(20)
	f.Text(words.CutRight(84), fmt.Sprintf("%.0f–%.0f%%", 100*low, 100*high), ui.Quiet(13).To(ui.End))
	f.Text(words.CutRight(50), fmt.Sprintf("%.0f%%", 100*rate), ui.Strong(15).To(ui.End))
	f.Text(words, name, ui.Strong(14).In(c))
	bar := r.CutTop(10)
	span := func(from, to, height float64) ui.Rect {
		part := ui.Rect{X: bar.X + from*bar.W, Y: bar.Y, W: (to - from) * bar.W, H: bar.H}
		return part.Centred(max(part.W, 1.5), height)
	}
	f.Bar(bar, paint.PanelLight)
	f.Bar(span(0, rate, bar.H), render.Fade(c, 0.75))
	f.Bar(span(low, high, 1.5), paint.Cream)
	f.Bar(span(low, low, 8), paint.Cream)
	f.Bar(span(high, high, 8), paint.Cream)
}

func (s *Scene) showLayers(f *ui.Frame, column *ui.Rect) {
	var layers []ui.Button
	for _, side := range s.balance.scales.Rules.Sides() {
		layers = append(layers, ui.Button{Label: side.Name, Help: "The brighter the spot, the more of them fell there."})
	}
	f.Section(column, "Where they fall")
	s.balance.layer = f.Choice(column.CutTop(30), min(s.balance.layer, len(layers)), append(layers, ui.Button{Label: "Hide"})...)
}

func (s *Scene) showAdvice(f *ui.Frame, column *ui.Rect, p *progress) {
	b := &s.balance
	style := ui.Plain(13)
	sides := b.scales.Rules.Sides()
	switch {
	case b.running() && p.trying != nil:
		f.Section(column, "Even odds")
		f.Paragraph(column, fmt.Sprintf("Trying %v for the %s…", *p.trying, sides[p.trying.Side].Name), style)
	case p.advice != nil:
		f.Section(column, "Even odds")
		s.showBudget(f, column, *p.advice)
	case p.done && p.err == nil && s.balance.scales.Rules.Vocabulary().Leagues:
		f.Section(column, "Even odds")
		f.Paragraph(column, "These rules give the zombies no budget. Change the table, the cast or the last turn.", style)
	case p.done && p.err == nil:
		f.Section(column, "Even odds")
		f.Paragraph(column, "No side is ahead by more than luck would explain. More games would show a smaller edge.", style)
	}
}

func (s *Scene) showBudget(f *ui.Frame, column *ui.Rect, a balance.Advice) {
	rules := s.balance.scales.Rules
	name := rules.Sides()[a.Budget.Side].Name
	words := fmt.Sprintf("Give the %s %v, in place of %v.", name, a.Budget, a.Was)
	if _, uneven := a.Odds.Favourite(); uneven {
		words = fmt.Sprintf("No budget that was tried evens the odds. The nearest was %v for the %s.", a.Budget, name)
	}
	f.Paragraph(column, fmt.Sprintf("%s In %d more games, that gave:", words, a.Odds.Games), ui.Plain(13))
	column.CutTop(6)
	s.showOdds(f, column, a.Odds)
	apply := ui.Button{Label: "Apply this budget", Help: "The cast is cut from its end, or filled out, to suit. This can be undone."}
	if a.Budget == a.Was {
		apply.Refusal = "That is the budget already."
	}
	if f.Button(column.CutTop(34), apply) {
		s.draft.Edit("even the odds", func(e *maps.Episode) { a.Budget.Apply(rules, e) })
		s.weigh()
	}
}
