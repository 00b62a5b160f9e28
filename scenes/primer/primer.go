// Package primer is the screen that explains a ruleset's turn before its first game.
package primer

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

const gap = 14

// Scene shows the steps of a turn, how to win, and one warning.
type Scene struct {
	app    *app.App
	game   *gamecore.Game
	primer *gamecore.Primer
	// sides are those whose advice can be shown, and shown indexes them.
	sides []gamecore.Side
	shown int
	done  func()

	banner   ui.AsyncImage
	rulebook *reference.Book
}

// New returns the primer for a game's rules. It calls done when the player has read it.
func New(a *app.App, g *gamecore.Game, done func()) *Scene {
	return &Scene{app: a, game: g, primer: g.Rules().Primer().In(g.Setup().Episode), sides: advisedSides(g), done: done, rulebook: reference.New(g.Rules().Reference())}
}

// advisedSides lists the first living and the first undead side that people play. If nobody plays, it is the first side.
func advisedSides(g *gamecore.Game) (advised []gamecore.Side) {
	sides := g.Rules().Sides()
	for _, seat := range g.Setup().Seats {
		info := sides[seat.Side]
		alike := func(other gamecore.Side) bool { return sides[other].Undead == info.Undead }
		if seat.Level == gamecore.Human && !info.Automatic && !slices.ContainsFunc(advised, alike) {
			advised = append(advised, seat.Side)
		}
	}
	if len(advised) == 0 {
		return []gamecore.Side{0}
	}
	return advised
}

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	episode := s.game.Setup().Episode
	f.InputBlocked = s.rulebook.IsOpen()
	f.Bar(f.Window, paint.PosterBlack())
	s.banner.Show(f, f.Window, 0.45, func(w, h int) *image.RGBA { return paint.Banner(episode, w, h, 0.72) })
	r := f.Window.Centred(min(f.Window.W-80, 1120), 660)
	f.Text(r.CutTop(22), ui.Spaced("How to play")+"  ·  "+s.game.Rules().Vocabulary().Name, ui.Strong(13).In(paint.Amber))
	f.Text(r.CutTop(50), episode.Title, ui.Strong(40))
	f.Text(r.CutTop(28), s.primer.Premise, ui.Style{Font: ui.Italic, Size: 17, Colour: paint.Cream})
	r.CutTop(4)
	footer := r.CutBottom(46)
	r.CutBottom(gap)
	s.showAdvice(f, r.CutBottom(150))
	r.CutBottom(gap)
	f.Section(&r, "Each "+strings.ToLower(s.primer.TurnName))
	r.CutTop(4)
	for i := range s.primer.Steps {
		showStep(f, r.Cell(i, len(s.primer.Steps), 1, gap), i+1, &s.primer.Steps[i])
	}
	f.Menu("primer", func() { s.showButtons(f, footer) })
	s.rulebook.Update(f)
}

func showStep(f *ui.Frame, r ui.Rect, number int, step *gamecore.TurnStep) {
	f.Card(r)
	r = r.Inset(8, 8)
	gameui.Illustration(f, r.CutTop(r.H-146), step.Picture)
	r = r.Inset(8, 0)
	r.CutTop(8)
	head := r.CutTop(30)
	badge := head.CutLeft(24)
	f.Dot(badge.Centre(), 12, paint.Amber)
	f.Text(badge, strconv.Itoa(number), ui.Strong(15).In(paint.Panel).To(ui.Middle))
	head.CutLeft(10)
	f.Text(head, step.Name, ui.Strong(20))
	r.CutTop(6)
	f.Paragraph(&r, step.Text, ui.Plain(15))
}

func (s *Scene) showAdvice(f *ui.Frame, r ui.Rect) {
	side := s.sides[s.shown]
	advice := s.primer.For(s.game.Rules().Sides()[side])
	if s.game.Setup().Episode.ByPoints() {
		advice.Winning = "The side with most points wins. In the game, a click on the score says what they are for."
	}
	win := adviceCard{Label: "How you win", Headline: s.game.Guide().Goal(side).Text, Text: advice.Winning, Colour: paint.Sickly}
	win.show(f, r.Cell(0, 2, 1, gap))
	warning := adviceCard{Label: "Watch out", Headline: advice.Warning + ".", Text: advice.Detail, Colour: ui.ErrorColour()}
	warning.show(f, r.Cell(1, 2, 1, gap))
}

func (s *Scene) showButtons(f *ui.Frame, r ui.Rect) {
	leave := ui.Button{Label: "Play", Main: true, Size: 18}
	if f.Button(r.CutRight(220), leave) || f.Pressed(ui.Cancel) {
		s.app.Settings.MarkExplained(s.game.Rules().ID())
		s.app.SaveSettings()
		s.done()
	}
	r.CutRight(8)
	if f.Button(r.CutRight(170), ui.Button{Label: "All the rules", Command: ui.Rules}) {
		s.rulebook.Open("")
	}
	if len(s.sides) == 1 {
		f.Text(r, "To see this again, choose How to play in the game's menu.", ui.Quiet(13))
		return
	}
	var tabs []ui.Button
	for _, side := range s.sides {
		tabs = append(tabs, ui.Button{Label: "For the " + s.game.Rules().Sides()[side].Name})
	}
	s.shown = f.Choice(r.CutLeft(400), s.shown, tabs...)
}
