package gameui

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Scoreboard is what each side is after, and what it has scored.
type Scoreboard struct {
	Episode *maps.Episode
	Sides   []gamecore.SideInfo
	// Objectives are those that are no secret. Score is nil if it is not known, as before a game.
	Objectives []recap.Objective
	Score      *gamecore.Result
	// Tasks has each side's, while a game goes on.
	Tasks [][]gamecore.Task
}

// ByPoints reports whether there are points to show.
func (b *Scoreboard) ByPoints() bool {
	return b.Score != nil && (b.Episode.ByPoints() || len(b.Score.Awards) > 0)
}

// Scorers lists the sides that have a score. One that the rules move has none, unless the episode gives it something.
func (b *Scoreboard) Scorers() (sides []gamecore.Side) {
	for i, info := range b.Sides {
		side := gamecore.Side(i)
		if !info.Automatic || len(b.awardsOf(side)) > 0 || len(ObjectivesOf(info, b.Objectives)) > 0 {
			sides = append(sides, side)
		}
	}
	return sides
}

func (b *Scoreboard) awardsOf(side gamecore.Side) []gamecore.Award {
	if b.Score == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(b.Score.Awards), func(a gamecore.Award) bool { return a.Side != side })
}

// Verdict says who has won, or who would if time ran out now.
func (b *Scoreboard) Verdict() string {
	if b.Score == nil {
		return ""
	}
	verdict := "a draw"
	if !b.Score.Draw {
		verdict = "the " + b.Sides[b.Score.Winner].Name + " win"
	}
	if !b.Score.Draw && b.Score.Level != "" {
		verdict += " (" + b.Score.Level + ")"
	}
	if b.Score.Over {
		return "The game is over: " + verdict + "."
	}
	return "If it ended now: " + verdict + "."
}

// Summary is the verdict, and the first few things that each side has scored for.
func (b *Scoreboard) Summary() string {
	const most = 4
	summary := b.Verdict()
	for _, side := range b.Scorers() {
		awards := b.awardsOf(side)
		var parts []string
		for _, a := range awards[:min(len(awards), most)] {
			parts = append(parts, fmt.Sprintf("%s (%d)", a.For, a.Points))
		}
		if len(awards) > most {
			parts = append(parts, fmt.Sprintf("and %d more", len(awards)-most))
		}
		if len(parts) > 0 {
			summary += " " + b.Sides[side].Name + ": " + strings.Join(parts, ", ") + "."
		}
	}
	return summary
}

// ShowHeading draws a side's name and its points, and cuts their height off a column.
func (b *Scoreboard) ShowHeading(f *ui.Frame, column *ui.Rect, side gamecore.Side) {
	style := ui.Strong(20).In(paint.SideColour(b.Sides[side]))
	row := column.CutTop(32)
	if b.ByPoints() {
		f.Text(row.CutRight(2*figureWidth), strconv.Itoa(b.Score.Points(side)), style.To(ui.End))
	}
	f.Text(row, b.Sides[side].Name, style)
	f.Gradient(column.CutTop(1), ui.BorderColour(), color.RGBA{})
	column.CutTop(4)
}

// ShowLines lists a side's objectives and whatever else it has scored for, and cuts their height off a column.
func (b *Scoreboard) ShowLines(f *ui.Frame, column *ui.Rect, side gamecore.Side) {
	awards := b.awardsOf(side)
	for _, o := range ObjectivesOf(b.Sides[side], b.Objectives) {
		points := ""
		if i := slices.Index(awards, gamecore.Award{Side: side, Points: o.Points, For: o.Title()}); i >= 0 {
			awards = slices.Delete(awards, i, i+1)
			points = strconv.Itoa(o.Points)
		}
		top := ui.Rect{X: column.X, Y: column.Y, W: column.W, H: ui.Plain(14).Leading()}
		checkObjective(f, &top, o)
		showScoreLine(f, column, CheckWidth, o.Title(), TermsOf(o), points)
	}
	for i := 0; int(side) < len(b.Tasks) && i < len(b.Tasks[side]); i++ {
		task := &b.Tasks[side][i]
		top := ui.Rect{X: column.X, Y: column.Y, W: column.W, H: ui.Plain(14).Leading()}
		Check(f, &top, task.Done())
		showScoreLine(f, column, CheckWidth, task.Text, strings.TrimPrefix(Fraction(task.Progress)+" so far. ", " so far. ")+task.Detail, "")
	}
	for _, a := range awards {
		showScoreLine(f, column, 0, a.For, "", strconv.Itoa(a.Points))
	}
	column.CutTop(12)
}

const figureWidth = 44

func showScoreLine(f *ui.Frame, column *ui.Rect, indent float64, text, detail, points string) {
	style := ui.Plain(14)
	r := *column
	r.CutLeft(indent)
	figure := r.CutRight(figureWidth)
	f.Text(figure.CutTop(style.Leading()), points, style.To(ui.End))
	f.Paragraph(&r, text, style)
	f.Paragraph(&r, detail, ui.Quiet(12))
	column.CutTop(r.Y - column.Y + 4)
}
