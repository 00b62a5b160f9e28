package setup

import (
	"cmp"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/internal/words"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// scoreboard returns the objectives that are known before the game.
func (sc *Scene) scoreboard() *gameui.Scoreboard {
	return &gameui.Scoreboard{Episode: sc.episode, Sides: sc.sides, Objectives: new(recap.Standing).Objectives(sc.episode, nil)}
}

// showGoal names a side and says what it is after. If it has objectives, a button opens the briefing.
func (sc *Scene) showGoal(f *ui.Frame, r ui.Rect, side gamecore.Side) {
	info := sc.sides[side]
	head := r.CutTop(26)
	goal := sc.lineup.EpisodeSide(side).Goal
	if objectives := gameui.ObjectivesOf(info, sc.scoreboard().Objectives); len(objectives) > 0 {
		var titles []string
		for _, o := range objectives {
			titles = append(titles, o.Title())
		}
		list := strings.Join(titles, " · ")
		goal = cmp.Or(goal, list)
		b := ui.Button{Label: words.Count(len(objectives), "objective"), Help: list, Size: 13}
		if f.Button(head.CutRight(min(112, head.W/2)).Inset(0, 1), b) {
			sc.briefing.Open = true
		}
	}
	f.Text(head, info.Name, ui.Strong(20).In(app.SideColour(info)))
	style := ui.Plain(14)
	if r.W < narrow {
		style.Size = 12
	}
	for style.Size > 11 && f.Height(goal, r.W, style) > r.H {
		style.Size--
	}
	f.Paragraph(&r, goal, style)
}
