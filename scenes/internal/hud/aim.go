package hud

import (
	"image/color"

	"deadair/gamecore"
	"deadair/internal/typeset"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// aim is a row of the [Objectives]: an objective or a task.
type aim struct {
	text, help string
	rule       gamecore.RuleID
	progress   gamecore.Progress
	colour     color.RGBA
	// threat is set if it is better prevented.
	done, threat bool
	// failed is set if it can no longer be done.
	failed bool
	// fatal is set for a threat that would end the game.
	fatal bool
}

func (a *aim) settled() bool { return a.done || a.failed }

func (a *aim) style() ui.Style {
	if a.settled() || a.threat {
		return ui.Quiet(11)
	}
	return ui.Strong(12)
}

func (a *aim) count() string {
	if a.failed {
		return "failed"
	}
	if a.done && !a.threat {
		return ""
	}
	return gameui.Fraction(a.progress)
}

// textWidth is the room between the sign and the count.
func (a *aim) textWidth(f *ui.Frame, width float64) float64 {
	return width - aimSign - f.Width(a.count(), ui.Strong(12)) - 6
}

func (a *aim) lines(f *ui.Frame, width float64) []string {
	lines := f.Wrap(a.text, a.textWidth(f, width), a.style())
	if len(lines) > mostAimLines {
		lines = append(lines[:mostAimLines-1], "…")
	}
	return lines
}

func (a *aim) height(f *ui.Frame, width float64) float64 {
	return float64(len(a.lines(f, width)))*(a.style().Leading()-2) + aimGap
}

func (a *aim) show(f *ui.Frame, r ui.Rect) {
	lines := a.lines(f, r.W)
	width := a.textWidth(f, r.W)
	leading := a.style().Leading() - 2
	a.showSign(f, r.CutLeft(aimSign).Min().Add(ui.Vec{X: 5, Y: leading / 2}))
	foot := r.CutBottom(aimGap)
	if a.progress.Need > 1 && !a.settled() {
		foot.CutTop(1)
		meter(f, foot.CutTop(2), a.progress.Have, a.progress.Need, a.colour)
	}
	for i, line := range lines {
		row := r.CutTop(leading)
		if i == 0 {
			cutTextRight(f, &row, a.count(), ui.Strong(12).In(a.colour), 2)
		}
		if len(lines) > 1 && typeset.RightToLeft(a.text) {
			row.W = width
			row = row.CutRight(min(f.Width(line, a.style()), width))
		}
		f.Text(row, line, a.style())
		if a.failed {
			f.Bar(ui.Rect{X: row.X, Y: row.Centre().Y, W: min(f.Width(line, a.style()), row.W), H: 1}, a.colour)
		}
	}
}

// showSign draws a diamond for what is yet to do, a tick for what is done, and a cross for a threat or a failure.
func (a *aim) showSign(f *ui.Frame, at ui.Vec) {
	switch {
	case a.threat, a.failed:
		for _, arm := range [...]ui.Vec{{X: 3.2, Y: 3.2}, {X: 3.2, Y: -3.2}} {
			f.Stroke(2, a.colour, at.Sub(arm), at.Add(arm))
		}
	case a.done:
		f.Stroke(2.2, paint.Sickly, render.Tick(at, 5)...)
	default:
		diamond(f, at, 5, a.colour)
	}
}
