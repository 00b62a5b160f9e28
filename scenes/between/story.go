package between

import (
	"cmp"
	"image/color"
	"slices"

	"deadair/gamecore/recap"
	"deadair/gamecore/record"
	"deadair/gamecore/season"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// showLines draws what is said, with the speakers' faces, and cuts its height off column.
func (sc *Scene) showLines(f *ui.Frame, column *ui.Rect, lines []season.Line) {
	const face, gap, nameHeight = 52, 12, 18
	for _, line := range lines {
		speaker := sc.company.member(line.Speaker)
		if speaker == nil {
			f.Paragraph(column, line.Text, seasonui.Slanted(17))
			column.CutTop(gap)
			continue
		}
		style := ui.Plain(17)
		height := nameHeight + f.Height(line.Text, column.W-face-gap, style)
		row := column.CutTop(max(height, face))
		speaker.ShowFace(f, row.CutLeft(face).Centred(face, face), 1)
		row.CutLeft(gap)
		row = row.Centred(row.W, height)
		f.Text(row.CutTop(nameHeight), speaker.Name, ui.Strong(13).In(paint.Amber))
		f.Paragraph(&row, line.Text, style)
		column.CutTop(gap - 4)
	}
}

func (sc *Scene) episodeOf(o *season.Outcome) *maps.Episode {
	return sc.season().Script.Chapter(o.Chapter).Episode
}

// verdict returns the word for how an episode went, and its colour.
func (sc *Scene) verdict(o *season.Outcome) (string, color.RGBA) {
	switch sc.season().Verdict(o) {
	case maps.Victory:
		return "Won", paint.Sickly
	case maps.Defeat:
		return "Lost", ui.ErrorColour()
	default:
		return "Drawn", paint.Cream
	}
}

// shortfall names the objective for want of which the cast did not win, if there is one.
func (sc *Scene) shortfall(o *season.Outcome) string {
	if sc.season().Verdict(o) == maps.Victory {
		return ""
	}
	var missed []recap.Objective
	for _, objective := range sc.episodeOf(o).Objectives {
		if len(objective.Shown) == 0 && !slices.Contains(o.Won, objective.ID) {
			missed = append(missed, recap.Objective{Objective: &objective})
		}
	}
	return recap.Shortfall(&o.Result, sc.season().Rules().Sides(), missed)
}

// showOptional ticks off the cast's optional objectives in an episode, and cuts their height off column. A secret stays one until it is won.
func (sc *Scene) showOptional(f *ui.Frame, column *ui.Rect, o *season.Outcome, size float64) {
	rules := sc.season().Rules()
	for _, objective := range record.Optional(sc.episodeOf(o)) {
		if objective.Side != rules.Sides()[rules.CastSide()].ID {
			continue
		}
		won := slices.Contains(o.Won, objective.ID)
		text := cmp.Or(objective.Text, objective.ID.InWords())
		style := ui.Plain(size)
		if !won {
			style = ui.Quiet(size)
		}
		if !won && len(objective.Shown) > 0 {
			text = "A secret objective"
		}
		row := column.CutTop(f.Height(text, column.W-gameui.CheckWidth, style))
		first := row
		first.H = style.Leading()
		gameui.Check(f, &first, won)
		row.CutLeft(gameui.CheckWidth)
		f.Paragraph(&row, text, style)
		column.CutTop(2)
	}
}
