package balancetab

import (
	"fmt"
	"image/color"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/balance"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Show fills the tab.
func (t *Tab) Show(f *ui.Frame, r ui.Rect) {
	r.W += 10 // the scroll bar hangs in the margin
	f.Form("balance", func() {
		f.Scroll(r, &t.pane, func(column *ui.Rect) {
			t.showRunControls(f, column)
			if t.run == nil {
				f.Paragraph(column, "The computer plays every side, and shows who wins, how far the story gets, where models fall, "+
					"and what budget would even the odds. People may fare differently. An edit stops the games.", ui.Quiet(13))
				column.CutTop(8)
				f.Paragraph(column, opponents(t.workspace.Rules(), t.workspace.Episode()), ui.Quiet(13))
				return
			}
			p := t.run.latest.Load()
			t.showStatus(f, column, p)
			if p.odds.Games == 0 {
				return
			}
			t.showOdds(f, column, p.odds)
			t.showTricks(f, column, p)
			if t.run.episode == t.workspace.Episode() {
				t.showLayers(f, column)
				t.showAdvice(f, column, p)
			}
			t.showStory(f, column, p.odds)
		})
	})
}

func (t *Tab) showRunControls(f *ui.Frame, column *ui.Rect) {
	row := column.CutTop(34)
	column.CutTop(10)
	var sizes []ui.Button
	for _, n := range runSizes() {
		sizes = append(sizes, ui.Button{Label: fmt.Sprint(n), Help: fmt.Sprintf("Play %d games. More take longer, and narrow the intervals.", n)})
	}
	if at := row.CutLeft(160); t.run.Running() {
		if f.Button(at, ui.Button{Label: "Stop"}) {
			t.Stop()
		}
	} else if f.Button(at, ui.Button{Label: "Play the games", Main: true, Refusal: t.unplayable()}) {
		t.start(f)
	}
	row.CutLeft(10)
	t.size = f.Choice(row, t.size, sizes...)
}

func (t *Tab) showStatus(f *ui.Frame, column *ui.Rect, p *progress) {
	style := ui.Quiet(13)
	status := fmt.Sprintf("%s, of %.1f turns on average.", words.Count(p.odds.Games, "game"), p.odds.Turns/float64(max(p.odds.Games, 1)))
	switch {
	case p.err != nil:
		status = "The games cannot be played: " + p.err.Error() + "."
		style = style.In(ui.ErrorColour())
	case t.run.episode != t.workspace.Episode():
		status = fmt.Sprintf("Out of date: the episode has changed since these %d games.", p.odds.Games)
		style = style.In(paint.Amber)
	case t.run.stopped:
		status = fmt.Sprintf("Stopped after %s.", words.Count(p.odds.Games, "game"))
	case p.odds.Games < t.run.meter.Games:
		status = fmt.Sprintf("Played %d of %d…", p.odds.Games, t.run.meter.Games)
	}
	f.Paragraph(column, status, style)
	f.Paragraph(column, opponents(t.run.meter.Rules, t.run.episode), ui.Quiet(13))
	column.CutTop(8)
}

// opponents says whom the first side is measured against.
func opponents(rules gamecore.Ruleset, e *maps.Episode) string {
	if e.IsMap() {
		return ""
	}
	sides := rules.Sides()
	for i, level := range balance.Levels(rules, e) {
		if i > 0 && !sides[i].Automatic {
			return fmt.Sprintf("The opponent is “%s”, as it will be for anyone who plays this alone.", app.LevelButton(level).Label)
		}
	}
	return "The rules move the zombies, as they will for anyone who plays this."
}

// showOdds draws a bar for each outcome.
func (t *Tab) showOdds(f *ui.Frame, column *ui.Rect, odds balance.Odds) {
	for i, side := range t.run.meter.Rules.Sides() {
		showRate(f, column, side.Name+" win", odds.Wins[i], odds.Games, app.SideColour(side))
	}
	showRate(f, column, "Drawn", odds.Draws, odds.Games, paint.Dim)
	if odds.Unfinished > 0 {
		showRate(f, column, "Never ended", odds.Unfinished, odds.Games, paint.Amber)
	}
}

func (t *Tab) showTricks(f *ui.Frame, column *ui.Rect, p *progress) {
	for _, trick := range p.tricks {
		how := "giving no orders"
		if trick.Level == gamecore.Beeline {
			how = "going straight for the objective"
		}
		name := t.run.meter.Rules.Sides()[0].Name
		warning := fmt.Sprintf("Skill counts for little: the %s win %d%% just by %s, and %d%% by real play.",
			name, 100*trick.Wins/trick.Games, how, 100*p.odds.Wins[0]/p.odds.Games)
		f.Paragraph(column, warning, ui.Plain(13).In(paint.Amber))
		column.CutTop(6)
	}
}

// showRate shows a rate as a bar, with a whisker across its 95% interval.
func showRate(f *ui.Frame, column *ui.Rect, name string, count, games int, c color.RGBA) {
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

func (t *Tab) showLayers(f *ui.Frame, column *ui.Rect) {
	var layers []ui.Button
	for _, side := range t.run.meter.Rules.Sides() {
		layers = append(layers, ui.Button{Label: side.Name, Help: "The brighter the spot, the more of them fell there."})
	}
	f.Section(column, "Where they fall")
	t.layer = f.Choice(column.CutTop(30), min(t.layer, len(layers)), append(layers, ui.Button{Label: "Hide"})...)
}

func (t *Tab) showAdvice(f *ui.Frame, column *ui.Rect, p *progress) {
	style := ui.Plain(13)
	sides := t.run.meter.Rules.Sides()
	switch {
	case t.run.Running() && p.trying != nil:
		f.Section(column, "Even odds")
		f.Paragraph(column, fmt.Sprintf("Trying %v for the %s…", *p.trying, sides[p.trying.Side].Name), style)
	case p.advice != nil:
		f.Section(column, "Even odds")
		t.showBudget(f, column, *p.advice)
	case p.done && p.err == nil && !gamecore.HiresHorde(t.run.meter.Rules):
		f.Section(column, "Even odds")
		f.Paragraph(column, "These rules give the zombies no budget. Change the table, the cast or the last turn.", style)
	case p.done && p.err == nil && !balance.PlaysOwnHorde(t.run.meter.Rules, t.run.episode):
		f.Section(column, "Even odds")
		f.Paragraph(column, "The printed solo rules choose their own zombies. To balance your horde, choose another opponent in the Episode tab.", style)
	case p.done && p.err == nil:
		f.Section(column, "Even odds")
		f.Paragraph(column, "No side is ahead by more than luck would explain. More games would show a smaller edge.", style)
	}
}

func (t *Tab) showBudget(f *ui.Frame, column *ui.Rect, a balance.Advice) {
	rules := t.run.meter.Rules
	name := rules.Sides()[a.Budget.Side].Name
	words := fmt.Sprintf("Give the %s %v, in place of %v.", name, a.Budget, a.Was)
	if _, uneven := a.Odds.Favourite(); uneven {
		words = fmt.Sprintf("No budget that was tried evens the odds. The nearest was %v for the %s.", a.Budget, name)
	}
	f.Paragraph(column, fmt.Sprintf("%s In %d more games, that gave:", words, a.Odds.Games), ui.Plain(13))
	column.CutTop(6)
	t.showOdds(f, column, a.Odds)
	apply := ui.Button{Label: "Apply this budget", Help: "The cast is cut from its end, or filled out, to suit. This can be undone."}
	if a.Budget == a.Was {
		apply.Refusal = "That is the budget already."
	}
	if f.Button(column.CutTop(34), apply) {
		t.workspace.Draft.Edit("even the odds", func(e *maps.Episode) { a.Budget.Apply(rules, e) })
		t.start(f)
	}
}
