package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/castpreview"
	"deadair/scenes/internal/ui"
)

// narrow is the width below which a side's panel says less.
const narrow = 300

// showSide shows a side's goal, who plays it, and its cast.
func (sc *Scene) showSide(f *ui.Frame, r ui.Rect, side gamecore.Side) {
	info := sc.sides[side]
	f.Box(r, render.Mix(paint.Panel, app.SideColour(info), 0.05))
	f.Border(r, 1, render.Mix(paint.Panel, app.SideColour(info), 0.35))
	r = r.Inset(min(16, r.W/16), 12)
	sc.showGoal(f, r.CutTop(72), side)
	sc.showPlayer(f, r.CutTop(42), side)
	r.CutTop(8)
	switch {
	case info.Uncast:
		role := sc.lineup.Cast(side).Roles[0]
		foot := r.CutBottom(40)
		f.Paragraph(&foot, "They have no cast, and keep coming.", ui.Quiet(13))
		castpreview.Show(f, r, []castpreview.Member{{Model: role.Model, Name: role.Name, Role: role.Sheet.Role, Count: 1}}, info.Undead)
	case slices.Contains(fixedCastSides(sc.seats()), side):
		sc.showFixedCast(f, r, side)
	default:
		sc.showCast(f, r, side)
	}
}

func (sc *Scene) showPlayer(f *ui.Frame, r ui.Rect, side gamecore.Side) {
	if len(sc.playable()) > 2 {
		sc.showLevels(f, r, side, append([]gamecore.Level{gamecore.Human}, sc.sides[side].ComputerLevels()...))
		return
	}
	if sc.seats()[side].Level == gamecore.Human || sc.sides[side].Automatic {
		words := "You play this side"
		if sc.sides[side].Automatic {
			words = "The rules move this side"
		} else if sc.mode == app.Hotseat {
			words = fmt.Sprintf("Player %d plays this side", slices.Index(sc.shown(), side)+1)
		}
		f.Box(r, render.Mix(paint.Panel, app.SideColour(sc.sides[side]), 0.14))
		f.Text(r, words, ui.Strong(15).To(ui.Middle))
		return
	}
	sc.showLevels(f, r, side, sc.sides[side].ComputerLevels())
}

func (sc *Scene) showLevels(f *ui.Frame, r ui.Rect, side gamecore.Side, levels []gamecore.Level) {
	buttons := make([]ui.Button, len(levels))
	for i, level := range levels {
		buttons[i] = app.LevelButton(level)
		if level == gamecore.Level(sc.episode.Solo.Opponent) {
			buttons[i].Detail = "the author's pick"
			buttons[i].Help += " The episode was made to be played against this."
		}
		if best := sc.bestAgainst(side, level); best != nil {
			buttons[i].Detail = app.Scoreline(best)
			buttons[i].Help += " Your best against it: " + strings.ToLower(app.Scoreline(best)) + "."
		}
	}
	was, now := slices.Index(levels, sc.seats()[side].Level), 0
	if r.W < narrow {
		now = f.Dropdown(r, ui.Button{Label: "Who plays the " + sc.sides[side].Name}, was, buttons...)
	} else {
		now = f.Choice(r, was, buttons...)
	}
	if now != was {
		sc.seatAt(side, levels[now])
	}
}

func (sc *Scene) showCast(f *ui.Frame, r ui.Rect, side gamecore.Side) {
	priced := sc.lineup.Cast(side)
	foot := r.CutBottom(40)
	r.CutBottom(8)
	change := ui.Button{Label: "Change cast", Help: "Hire, equip and name the " + string(priced.Side) + "."}
	width := 130.0
	size := words.Count(priced.Models, "model") + " · "
	if r.W < narrow {
		change.Label = "Change"
		change.Size = 13
		width = 66
		size = ""
	}
	if priced.Currency == "" {
		size = ""
	}
	if f.Button(foot.CutRight(width), change) {
		sc.app.Open.Cast(sc.lineup, side, func() {
			sc.previewBoard = nil
			sc.app.Show(sc)
		})
	}
	foot.CutRight(10)
	title := "The ready cast"
	cost := ui.Quiet(13)
	if foot.W < 90 {
		title = "Cast"
	}
	if priced.Custom {
		title = cmp.Or(priced.Title, "Your own cast")
	}
	if !priced.Legal() {
		cost.Colour = ui.ErrorColour()
	}
	f.Text(foot.CutTop(21), title, ui.Strong(15))
	f.Text(foot, size+priced.Cost(), cost)
	if !priced.Legal() {
		f.Scroll(r, &sc.reasons[side], func(column *ui.Rect) {
			f.Paragraph(column, "Cannot play: "+words.Count(len(priced.AllProblems()), "broken limit"), ui.Strong(14).In(ui.ErrorColour()))
			for _, reason := range priced.AllProblems() {
				column.CutTop(2)
				f.Paragraph(column, reason, ui.Plain(13))
			}
		})
		return
	}
	castpreview.Show(f, r, castpreview.Of(priced), sc.sides[side].Undead)
}

// showFixedCast shows the models that the solo rules would use.
func (sc *Scene) showFixedCast(f *ui.Frame, r ui.Rect, side gamecore.Side) {
	foot := r.CutBottom(40)
	priced := sc.lineup.Cast(side)
	r.CutBottom(8)
	advice := "Choose another level to cast this side yourself."
	if priced.Custom {
		advice = "Your own cast is kept, and plays at the other levels."
	}
	f.Text(foot.CutTop(21), "This cast is fixed by the solo rules", ui.Strong(15))
	f.Text(foot, advice, ui.Quiet(13))
	if sc.previewBoard == nil {
		g, err := sc.newGame()
		if err != nil {
			f.Text(r, "It is drawn up once the game can start.", ui.Quiet(13).To(ui.Middle))
			return
		}
		sc.previewBoard = g.Board()
	}
	var players []castpreview.Member
	for _, role := range priced.Roles {
		p := castpreview.Member{Model: role.Model, Name: role.Name, Role: role.Sheet.Role}
		for _, m := range sc.previewBoard.Models {
			if m.Side == side && m.Profile == role.Profile {
				p.Count++
			}
		}
		if p.Count > 0 {
			players = append(players, p)
		}
	}
	castpreview.Show(f, r, players, sc.sides[side].Undead)
}
