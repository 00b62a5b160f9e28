// Package credits is the screen that ends a game.
package credits

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/ui"
)

// Scene is the end credits.
type Scene struct {
	stage *stage.Stage
	game  *gamecore.Game
	cast  []part

	parts, awards ui.Pane
}

// New returns the credits of a game that is over.
func New(s *stage.Stage, g *gamecore.Game) *Scene {
	s.Speaker.Play(sound.Sting)
	return &Scene{stage: s, game: g, cast: castOf(g)}
}

// Update describes the screen and acts on the input.
func (c *Scene) Update(f *ui.Frame) {
	c.stage.Backdrop(0.3)
	result, sides := &c.game.Board().Result, c.game.Rules().Sides()
	r := f.Window.Middle(1080, min(f.Window.H-48, 780, c.height()))
	f.Text(r.CutTop(24), ui.Spaced(c.game.Setup().Episode.Title), ui.Strong(14).In(paint.Amber).To(ui.Middle))
	verdict, colour := "A draw", paint.Cream
	if !result.Draw {
		verdict, colour = sides[result.Winner].Name+" win", stage.Colour(sides[result.Winner])
	}
	f.Text(r.CutTop(76), verdict, ui.Strong(64).In(colour).To(ui.Middle))
	f.Text(r.CutTop(30), result.Level, ui.Strong(22).To(ui.Middle))
	f.Text(r.CutTop(30), result.Reason, ui.Style{Font: ui.Italic, Size: 16, Colour: paint.Cream, Align: ui.Middle})
	r.CutTop(14)
	footer := r.CutBottom(48).Middle(500, 48)
	seed := fmt.Sprintf("Ended on turn %d · seed %d", c.game.Board().Turn, c.game.Setup().Seed)
	f.Text(r.CutBottom(36), seed, ui.Quiet(13).To(ui.Middle))
	c.showCast(f, panel(f, r.Cell(0, 2, 1, 20), "Starring"))
	c.showScore(f, panel(f, r.Cell(1, 2, 1, 20), "Victory points"))
	f.Menu("credits", func() {
		if c.stage.Rehearsing() {
			if f.Button(footer.Middle(280, 48), ui.Button{Label: "Back to the editor", Main: true, Command: ui.Playtest, Size: 17}) || f.Pressed(ui.Cancel) {
				c.stage.EndRehearsal()
			}
			return
		}
		if f.Button(footer.Cell(0, 2, 1, 20), ui.Button{Label: "Play again", Main: true, Size: 17}) {
			c.stage.Open.Again(c.game.Setup())
		}
		if f.Button(footer.Cell(1, 2, 1, 20), ui.Button{Label: "Title screen", Command: ui.Cancel, Size: 17}) {
			c.stage.Open.Title()
		}
	})
}

// height is that of the credits when every part and award has its full room.
func (c *Scene) height() float64 {
	const frame = 330 // the verdict, the buttons and the panels' headings
	score := len(c.game.Rules().Sides())*48 + len(c.game.Board().Result.Awards)*26
	return float64(frame + max(len(c.cast)*60, score, 180))
}

func panel(f *ui.Frame, r ui.Rect, title string) ui.Rect {
	f.Panel(r)
	r = r.Inset(24, 16)
	f.Text(r.CutTop(22), ui.Spaced(title), ui.Quiet(12))
	r.CutTop(8)
	r.W += 12 // a scroll bar may use the margin
	return r
}

// showCast gives each part as much room as there is, and scrolls a large cast.
func (c *Scene) showCast(f *ui.Frame, r ui.Rect) {
	height := min(max(math.Floor(r.H/float64(max(len(c.cast), 1))), 40), 60)
	f.Scroll(r, &c.parts, func(column *ui.Rect) {
		for _, p := range c.cast {
			row, size := column.CutTop(height), min(height-8, 48)
			brightness, fate := 1.0, paint.Cream
			if p.lost {
				brightness, fate = 0.6, ui.Alarm()
			}
			f.Portrait(row.CutLeft(size).Middle(size, size), p.model, false, brightness)
			row.CutLeft(20)
			f.Text(row.CutRight(row.W*0.5), p.fate, ui.Plain(14).In(fate).To(ui.End))
			row = row.Middle(row.W, 36)
			f.Text(row.CutBottom(16), p.role, ui.Quiet(12))
			f.Text(row, p.model.Name, ui.Strong(16))
		}
	})
}

func (c *Scene) showScore(f *ui.Frame, r ui.Rect) {
	result, sides := &c.game.Board().Result, c.game.Rules().Sides()
	height := max(min(26, math.Floor((r.H-float64(len(sides))*48)/float64(max(len(result.Awards), 1)))), 19)
	f.Scroll(r, &c.awards, func(column *ui.Rect) {
		line := func(h float64, text string, points int, style ui.Style) {
			row := column.CutTop(h)
			f.Text(row.CutRight(50), strconv.Itoa(points), style.To(ui.End))
			f.Text(row, text, style)
		}
		for i, side := range sides {
			if side.Automatic {
				continue
			}
			line(32, side.Name, result.Points(gamecore.Side(i)), ui.Strong(20).In(stage.Colour(side)))
			f.Wash(column.CutTop(1), ui.Edge(), color.RGBA{})
			for _, a := range result.Awards {
				if a.Side == gamecore.Side(i) {
					line(height, a.For, a.Points, ui.Plain(14))
				}
			}
			column.CutTop(15)
		}
	})
}
