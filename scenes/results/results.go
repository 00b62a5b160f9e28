// Package results is the screen that ends a game, which players know as the credits.
package results

import (
	"fmt"
	"image"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/internal/words"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Scene is the results screen.
type Scene struct {
	app   *app.App
	game  *gamecore.Game
	cast  []recap.Part
	luck  []recap.Luck
	score gameui.Scoreboard
	// shortfall names the objective that would have changed the result, if there is one.
	shortfall string
	// record says what the game added to the player's record.
	record recordLine
	// next offers the next episode, unless openNext is nil.
	next     ui.Button
	openNext func()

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
	standing := recap.StandingOf(g)
	e := g.Setup().Episode
	score := gameui.Scoreboard{Episode: e, Sides: sides, Objectives: standing.Objectives(e, g.Events()), Score: &standing.Score}
	c := &Scene{app: a, game: g, score: score, cast: recap.Read(sides, g.Events()).Cast(), luck: recap.Dice(len(sides), g.Events())}
	c.shortfall = recap.Shortfall(&g.Board().Result, sides, score.Objectives)
	c.record = addToRecord(a, g)
	if !a.InPlaytest() && g.Setup().Season == nil {
		c.next, c.openNext = a.Open.After(g.Setup())
	}
	return c
}

// Update describes the screen and acts on the input.
func (c *Scene) Update(f *ui.Frame) {
	episode := c.game.Setup().Episode
	result := &c.game.Board().Result
	sides := c.game.Rules().Sides()
	f.Bar(f.Window, paint.PosterBlack())
	// The picture is to one side, so that no sign in it lies under the titles.
	c.banner.Show(f, f.Window, 0.33, func(w, h int) *image.RGBA { return paint.Banner(episode, w, h, 0.85) })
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
	if c.shortfall != "" {
		f.Text(r.CutTop(26), c.shortfall, ui.Plain(15).To(ui.Middle))
	}
	c.record.show(f, &r)
	r.CutTop(12)
	footer := r.CutBottom(48)
	seed := fmt.Sprintf("Ended on turn %d · seed %d", c.game.Board().Turn, c.game.Setup().Seed)
	f.Text(r.CutBottom(32), seed, ui.Quiet(13).To(ui.Middle))
	c.showCast(f, panel(f, r.CutLeft(r.W*0.42), "Starring"))
	r.CutLeft(14)
	scored := "Victory points"
	if len(episode.Objectives) > 0 {
		scored = "Objectives and points"
	}
	c.showScore(f, panel(f, r.Cell(0, 2, 1, 14), scored))
	c.showDice(f, panel(f, r.Cell(1, 2, 1, 14), "The dice"))
	f.Menu("credits", func() { c.showExits(f, footer) })
}

func (c *Scene) showExits(f *ui.Frame, r ui.Rect) {
	a := c.app
	setup := c.game.Setup()
	const width, gap = 244, 14
	if c.openNext == nil {
		r = r.Centred(3*width+2*gap, r.H)
	} else {
		r = r.Centred(4*width+3*gap, r.H)
		if f.Button(r.CutLeft(width), c.next) {
			c.openNext()
		}
		r.CutLeft(gap)
	}
	on := r.Cell(0, 3, 1, gap)
	switch {
	case a.InPlaytest():
		if f.Button(on, ui.Button{Label: "Back to the editor", Main: true, Command: ui.Playtest, Size: 17}) || f.Pressed(ui.Cancel) {
			a.EndPlaytest()
		}
	case setup.Season != nil:
		if f.Button(on, ui.Button{Label: "On with the season", Main: true, Size: 17}) {
			a.Open.Season(setup.Season.Season)
		}
	case f.Button(on, ui.Button{Label: "Play again", Main: c.openNext == nil, Size: 17}):
		a.Open.PlayAgain(setup)
	}
	if f.Button(r.Cell(1, 3, 1, gap), ui.Button{Label: "Watch the replay", Size: 17}) {
		a.Open.Replay(c.game, func() { a.Show(c) })
	}
	if !a.InPlaytest() && f.Button(r.Cell(2, 3, 1, gap), ui.Button{Label: "Title screen", Command: ui.Cancel, Size: 17}) {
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
	f.Scroll(r, &c.awards, func(column *ui.Rect) {
		for _, side := range c.score.Scorers() {
			c.score.ShowHeading(f, column, side)
			c.score.ShowLines(f, column, side)
		}
		if secrets := len(c.score.Episode.Objectives) - len(c.score.Objectives); secrets > 0 {
			f.Paragraph(column, words.Count(secrets, "objective")+" never came to light.", ui.Quiet(13))
		}
	})
}
