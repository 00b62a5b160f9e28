// Package results is the screen that ends a game, which players know as the credits.
package results

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Scene is the results screen.
type Scene struct {
	app  *app.App
	game *gamecore.Game
	cast []recap.Part
	luck []recap.Luck

	banner                   ui.AsyncImage
	castScroll, awards, dice ui.ScrollState
}

// New returns the results of a finished game, and records them in its season if it has one.
func New(a *app.App, g *gamecore.Game) *Scene {
	a.Speaker.Play(sound.Sting)
	_ = a.Autosaver.Flush() // a failure was shown when it happened
	if err := a.Folder.Record(a.Rulesets, g); err != nil {
		a.NotifyError("The season could not be brought up to date", err)
	}
	sides := g.Rules().Sides()
	return &Scene{app: a, game: g, cast: recap.Read(sides, g.Events()).Cast(), luck: recap.Dice(len(sides), g.Events())}
}

// Update describes the screen and acts on the input.
func (c *Scene) Update(f *ui.Frame) {
	episode := c.game.Setup().Episode
	result := &c.game.Board().Result
	sides := c.game.Rules().Sides()
	f.Bar(f.Window, paint.PosterBlack())
	c.banner.Show(f, f.Window, 0.33, func(w, h int) *image.RGBA { return paint.Banner(episode, w, h, 0.5) })
	r := f.Window.Centred(min(f.Window.W-48, 1360), min(f.Window.H-40, 780))
	f.Text(r.CutTop(24), ui.Spaced(episode.Title), ui.Strong(14).In(paint.Amber).To(ui.Middle))
	status := "A draw"
	colour := paint.Cream
	if !result.Draw {
		status = sides[result.Winner].Name + " win"
		colour = app.SideColour(sides[result.Winner])
	}
	f.Text(r.CutTop(70), status, ui.Strong(60).In(colour).To(ui.Middle))
	if result.Level != "" {
		f.Text(r.CutTop(28), result.Level, ui.Strong(20).To(ui.Middle))
	}
	f.Text(r.CutTop(28), result.Reason, ui.Style{Font: ui.Italic, Size: 16, Colour: paint.Cream, Align: ui.Middle})
	r.CutTop(12)
	footer := r.CutBottom(48).Centred(760, 48)
	seed := fmt.Sprintf("Ended on turn %d · seed %d", c.game.Board().Turn, c.game.Setup().Seed)
	f.Text(r.CutBottom(32), seed, ui.Quiet(13).To(ui.Middle))
	c.showCast(f, panel(f, r.CutLeft(r.W*0.42), "Starring"))
	r.CutLeft(14)
	c.showScore(f, panel(f, r.Cell(0, 2, 1, 14), "Victory points"))
	c.showDice(f, panel(f, r.Cell(1, 2, 1, 14), "The dice"))
	f.Menu("credits", func() { c.showExits(f, footer) })
}

func (c *Scene) showExits(f *ui.Frame, r ui.Rect) {
	a := c.app
	setup := c.game.Setup()
	on := r.Cell(0, 3, 1, 14)
	switch {
	case a.InPlaytest():
		if f.Button(on, ui.Button{Label: "Back to the editor", Main: true, Command: ui.Playtest, Size: 17}) || f.Pressed(ui.Cancel) {
			a.EndPlaytest()
		}
	case setup.Season != nil:
		if f.Button(on, ui.Button{Label: "On with the season", Main: true, Size: 17}) {
			a.Open.Season(setup.Season.Season)
		}
	case f.Button(on, ui.Button{Label: "Play again", Main: true, Size: 17}):
		a.Open.PlayAgain(setup)
	}
	if f.Button(r.Cell(1, 3, 1, 14), ui.Button{Label: "Watch the replay", Size: 17}) {
		a.Open.Replay(c.game, func() { a.Show(c) })
	}
	if !a.InPlaytest() && f.Button(r.Cell(2, 3, 1, 14), ui.Button{Label: "Title screen", Command: ui.Cancel, Size: 17}) {
		a.Open.Title()
	}
}

func panel(f *ui.Frame, r ui.Rect, title string) ui.Rect {
	f.Panel(r)
	r = r.Inset(20, 16)
	f.Text(r.CutTop(22), ui.Spaced(title), ui.Quiet(12))
	r.CutTop(8)
	r.W += 12 // a scroll bar may use the margin
	return r
}

func (c *Scene) showScore(f *ui.Frame, r ui.Rect) {
	result := &c.game.Board().Result
	sides := c.game.Rules().Sides()
	height := max(min(26, math.Floor((r.H-float64(len(sides))*48)/float64(max(len(result.Awards), 1)))), 19)
	f.Scroll(r, &c.awards, func(column *ui.Rect) {
		line := func(h float64, text string, points int, style ui.Style) {
			const figure = 36
			words := f.Height(text, column.W-figure, style)
			row := column.CutTop(h+words-style.Leading()).Centred(column.W, words)
			f.Text(row.CutRight(figure), strconv.Itoa(points), style.To(ui.End))
			f.Paragraph(&row, text, style)
		}
		for i, side := range sides {
			if side.Automatic {
				continue
			}
			line(32, side.Name, result.Points(gamecore.Side(i)), ui.Strong(20).In(app.SideColour(side)))
			f.Gradient(column.CutTop(1), ui.BorderColour(), color.RGBA{})
			for _, a := range result.Awards {
				if a.Side == gamecore.Side(i) {
					line(height, a.For, a.Points, ui.Plain(14))
				}
			}
			column.CutTop(15)
		}
	})
}
