// Package replay is the screen that shows a game again from its history, and
// starts a new one from any point of it.
package replay

import (
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/sound"
	"deadair/render/task"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the replay screen.
type Scene struct {
	app  *app.App
	back func()
	// game never changes, so work in the background may read it.
	game  *gamecore.Game
	sides []gamecore.SideInfo
	*playback

	view    *render.View
	camera  render.Camera
	overlay render.Overlay
	// following is set while the camera goes where the action is.
	following bool
	panels    panels
	// shown is the game as the panels see it.
	shown    hud.Game
	roster   ui.ScrollState
	log      hud.Log
	rulebook *reference.Book
	speech   gameui.Speech
	briefing gameui.Briefing

	// pastTask finds the decisions at which the game can be taken over, and how it stood at each.
	pastTask *task.Task[retraced]
	past     retraced
	takeover *takeover
}

// New returns a replay of a game, finished or not, which it leaves as it is. It
// calls back if the player leaves without taking over.
func New(a *app.App, g *gamecore.Game, back func()) *Scene {
	g = g.Clone()
	s := &Scene{
		app: a, back: back, game: g, sides: g.Rules().Sides(), playback: newPlayback(g), following: true,
		rulebook: reference.New(g.Rules().Reference()),
		view:     render.NewView(g.FirstLayout(), a.Frame.Wake),
		camera:   render.NewCamera(g.Layout().Table.Size()),
		pastTask: task.Go(a.Frame.Wake, func() retraced { return retrace(g) }),
	}
	s.shown = hud.Watch(g.Rules(), s.animator)
	s.animator.OnSound, s.animator.OnFocus = a.Speaker.Play, s.follow
	return s
}

// Leave implements [app.Leaver].
func (s *Scene) Leave() { s.view.Release() }

// Music implements [app.MusicChooser].
func (s *Scene) Music() sound.Loop { return app.Ambience(&s.animator.Board) }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	if past, ok := s.pastTask.Result(); ok {
		s.past, s.pastTask = past, nil
		s.steps = stepsOf(s.events, past.Moments)
	}
	s.fitWindow(f)
	briefed := s.briefing.Open
	f.InputBlocked = s.takeover != nil || s.rulebook.IsOpen() || briefed
	s.animator.Accessibility = s.app.Accessibility()
	s.animator.UseCloseUps(&s.camera, s.app.Settings.CloseUps && s.following)
	if !f.InputBlocked && s.advance(f.Elapsed) {
		f.Redraw()
	}
	s.app.Speaker.Loop(s.Music())

	f.Paint(func(dst *ebiten.Image) { s.view.Draw(dst, &s.camera, s.animator, &s.overlay) })
	labels := gameui.Labels{Camera: &s.camera, Animator: s.animator}
	labels.ShowMarks(f, s.marks())
	labels.ShowCaptions(f)
	s.speech.Show(f, labels, s.panels.viewport)
	s.showTopBar(f)
	s.showColumns(f)
	dice := s.panels.viewport
	gameui.Dice{Board: &s.animator.Board}.ShowRow(f, dice.CutTop(gameui.DiceHeight), s.animator.Rolls)
	s.showCard(f)
	labels.ShowAnnouncement(f, s.panels.viewport, s.sides)
	s.showBar(f)
	s.controlCamera(f)
	s.hover(f)
	s.shown.ExplainLinks(f)
	s.overlay.Marks = s.marks()
	switch {
	case s.takeover != nil:
		s.showTakeover(f)
	case briefed:
		s.briefing.Show(f, s.scoreboard())
	default:
		s.rulebook.Update(f)
	}

	s.animator.Accessibility = s.app.Accessibility() // a seek resets the animator
	gliding := s.camera.Glide(f.Elapsed)
	if s.view.Update(&s.camera, s.animator, &s.overlay, f.Elapsed) || gliding {
		f.Redraw()
	}
}

// panels is where the parts of the screen lie.
type panels struct {
	top, bar, roster, plan, log ui.Rect
	objectives                  hud.Objectives
	// viewport is the part of the table that none of them covers.
	viewport ui.Rect
}

// fitWindow lays out the panels, and tells the camera what they leave clear.
func (s *Scene) fitWindow(f *ui.Frame) {
	const gutter, barHeight, objectivesShare = hud.Gutter, 118, 0.25
	p := &s.panels
	r := f.Window.Inset(gutter, gutter)
	p.top = r.CutTop(hud.TopHeight)
	p.bar = r.CutBottom(barHeight)
	p.plan = p.bar.CutLeft(barHeight)
	p.bar.CutLeft(gutter)
	r = r.Inset(0, gutter)
	p.roster = r.CutLeft(hud.RosterWidth)
	p.log = r.CutRight(hud.SheetWidth)
	p.viewport = r.Inset(gutter, 0)
	score := s.scoreboard()
	p.objectives = hud.NewObjectives(score, 0, "", score.Objectives)
	p.objectives.LayOut(f, &p.log, objectivesShare*f.Window.H)

	first := s.camera.Window == (ui.Vec{})
	s.camera.Window = f.Window.Max()
	s.camera.Scale = f.Scale
	s.camera.Viewport = p.viewport
	if first {
		s.frameLiving()
		s.camera.Snap()
	}
}
