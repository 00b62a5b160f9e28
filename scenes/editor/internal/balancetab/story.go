package balancetab

import (
	"fmt"
	"image/color"

	"deadair/gamecore/ai"
	"deadair/gamecore/balance"
	"deadair/gamecore/sentence"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showStory says how often each objective was won, and each trigger fired.
func (t *Tab) showStory(f *ui.Frame, column *ui.Rect, odds balance.Odds) {
	showBeats(f, column, "Objectives won, as it stands", t.run.objectives, odds.Objectives, odds.Games, paint.Sickly)
	showBeats(f, column, "Triggers fired, as it stands", t.run.triggers, odds.Triggers, odds.Games, paint.Cream)
}

func showBeats(f *ui.Frame, column *ui.Rect, heading string, things []sentence.Thing, beats []ai.Beat, games int, c color.RGBA) {
	if len(beats) > 0 {
		f.Section(column, heading)
	}
	for i, beat := range beats {
		showBeat(f, column.CutTop(30), things[i].Name, beat, games, c)
	}
}

func showBeat(f *ui.Frame, r ui.Rect, name string, beat ai.Beat, games int, c color.RGBA) {
	rate := float64(beat.Games) / float64(games)
	words := r.CutTop(20)
	if beat.Games == 0 {
		f.Tip(words, fmt.Sprintf("%s: in none of %d games.", name, games))
		f.Text(words.CutRight(60), "never", ui.Strong(13).In(paint.Amber).To(ui.End))
	} else {
		f.Tip(words, fmt.Sprintf("%s: in %d of %d games, and on average in turn %.1f.", name, beat.Games, games, beat.MeanTurn()))
		f.Text(words.CutRight(64), fmt.Sprintf("turn %.1f", beat.MeanTurn()), ui.Quiet(13).To(ui.End))
		f.Text(words.CutRight(46), fmt.Sprintf("%.0f%%", 100*rate), ui.Strong(13).To(ui.End))
	}
	f.Text(words, name, ui.Plain(13))
	bar := r.CutTop(4)
	f.Bar(bar, paint.PanelLight)
	f.Bar(bar.CutLeft(rate*bar.W), render.Fade(c, 0.75))
}
