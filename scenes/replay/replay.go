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
	"deadair/scenes/internal/readout"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the replay screen.
type Scene struct {
	stage *app.Stage
	back  func()
	// game never changes, so work in the background may read it.
	game  *gamecore.Game
	sides []gamecore.SideInfo
	*projector

	view    *render.View
	camera  render.Camera
	overlay render.Overlay
	// following is set while the camera goes where the action is.
	following bool
	panels    panels
	log       readout.Log
	book      *reference.Book

	// recalling finds the past, which is where the game can be taken over.
	recalling *task.Task[gamecore.Past]
	past      gamecore.Past
	takeover  *takeover
}

// New returns a replay of a game, finished or not, which it leaves as it is. It
// calls back if the player leaves without taking over.
func New(st *app.Stage, g *gamecore.Game, back func()) *Scene {
	g = g.Clone()
	s := &Scene{
		stage: st, back: back, game: g, sides: g.Rules().Sides(), projector: newProjector(g), following: true,
		book:      reference.New(g.Rules().Reference()),
		view:      render.NewView(g.Layout(), st.Frame.Wake),
		camera:    render.NewCamera(g.Layout().Table.Size()),
		recalling: task.Go(st.Frame.Wake, g.Past),
	}
	s.reel.Hear, s.reel.Watch = st.Speaker.Play, s.follow
	return s
}

// Leave implements [app.Leaver].
func (s *Scene) Leave() { s.view.Release() }

// Score implements [app.Scored].
func (s *Scene) Score() sound.Loop { return app.Ambience(s.game.Layout()) }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	if past, ok := s.recalling.Result(); ok {
		s.past, s.recalling = past, nil
		s.steps = stepsOf(s.events, past.Moments)
	}
	s.fitWindow(f)
	f.Deaf = s.takeover != nil || s.book.IsOpen()
	s.reel.Comfort = s.stage.Comfort()
	if !f.Deaf && s.run(f.Elapsed) {
		f.Again()
	}

	f.Paint(func(dst *ebiten.Image) { s.view.Draw(dst, &s.camera, s.reel, &s.overlay) })
	s.showTopBar(f)
	s.showSides(f)
	s.log.Show(f, s.panels.log, s.reel.Written())
	dice := s.panels.clear
	readout.Dice(f, dice.CutTop(readout.DiceHeight), s.reel.Throws)
	s.showPlayed(f)
	s.showBar(f)
	s.steer(f)
	s.point(f)
	if s.takeover != nil {
		s.showTakeover(f)
	} else {
		s.book.Update(f)
	}

	s.reel.Comfort = s.stage.Comfort() // a seek starts the reel afresh
	gliding := s.camera.Glide(f.Elapsed)
	if s.view.Update(&s.camera, s.reel, &s.overlay, f.Elapsed) || gliding {
		f.Again()
	}
}

// panels is where the parts of the screen lie.
type panels struct {
	top, bar, sides, log ui.Rect
	// clear is the part of the table that none of them covers.
	clear ui.Rect
}

const gutter = 8

// fitWindow lays out the panels, and tells the camera what they leave clear.
func (s *Scene) fitWindow(f *ui.Frame) {
	p := &s.panels
	r := f.Window.Inset(gutter, gutter)
	p.top = r.CutTop(46)
	p.bar = r.CutBottom(112)
	r = r.Inset(0, gutter)
	p.sides, p.log = r.CutLeft(184), r.CutRight(252)
	p.clear = r.Inset(gutter, 0)

	first := s.camera.Window == (ui.Vec{})
	s.camera.Window = f.Window.Max()
	s.camera.Scale = f.Scale
	s.camera.Clear = p.clear
	if first {
		s.frameLiving()
		s.camera.Cut()
	}
}
