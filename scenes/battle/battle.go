// Package battle is the screen where a game is played. It knows no rule: it
// shows whatever the game asks, and turns clicks and keys into answers.
package battle

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/sound"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/readout"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the battle screen.
type Scene struct {
	stage *app.Stage
	sides []gamecore.SideInfo
	*session

	reel    *render.Reel
	view    *render.View
	camera  render.Camera
	overlay render.Overlay
	panels  panels
	// recalled is a vantage to take at the first question, or zero.
	recalled render.Vantage
	// framed is set once the camera has had some models to turn on.
	framed bool

	// shown is the revision of the game that the controls were made for.
	shown int
	// viewer is the side whose goal is on show.
	viewer   gamecore.Side
	notes    notes
	underWay underWay
	choice
	hand    hand
	cursor  cursor
	hint    hint
	closeUp closeUp
	// enlarged is the card that was last shown close up.
	enlarged gamecore.CardID
	// waryUntil is when Enter starts to answer a prompt.
	waryUntil time.Duration

	book *reference.Book
	menu menuPage
	// exit is where the player was going when the autosave was found to have failed.
	exit     func()
	handover handover
	log      readout.Log
	// diceUntil is when the last roll leaves the screen.
	diceUntil time.Duration
	// unsaved is set while autosaves are failing.
	unsaved bool

	coaching coaching
}

// New returns the screen for a game, fresh or resumed.
func New(st *app.Stage, g *gamecore.Game) *Scene {
	s := &Scene{
		stage: st, sides: g.Rules().Sides(), session: newSession(st, g), shown: -1,
		book:   reference.New(g.Rules().Reference()),
		view:   render.NewView(g.Layout(), st.Frame.Wake),
		camera: render.NewCamera(g.Layout().Table.Size()),
	}
	st.Mark(app.Journal{Game: g.Clone()})
	s.reel = render.NewReel(s.sides)
	s.reel.Hear, s.reel.Watch = st.Speaker.Play, s.camera.Reveal
	s.reel.Seats = g.Setup().Seats
	s.reel.Rewind(s.game.Events())
	for _, seat := range g.Setup().Seats {
		if seat.Level == gamecore.Human {
			s.viewer = seat.Side
			break
		}
	}
	return s
}

// Leave implements [app.Leaver].
func (s *Scene) Leave() {
	s.abandon()
	s.dropHint()
	s.view.Release()
}

// Score implements [app.Scored].
func (s *Scene) Score() sound.Loop { return app.Ambience(s.game.Layout()) }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	if s.stage.Rehearsing() && f.Pressed(ui.Playtest) {
		s.leave(s.stage.EndRehearsal)
		return
	}
	s.reel.Comfort = s.stage.Comfort()
	first := s.camera.Window == (ui.Vec{})
	s.cursor.on = (s.cursor.on || first && f.Keyed()) && !f.Handled()
	s.fitWindow(f)
	if first {
		s.frameSide(s.reel.Board.Acting)
	}
	if s.menu == closed && !s.book.IsOpen() {
		s.play(f)
	}
	if first {
		s.camera.Cut()
	}

	if s.handover.waiting {
		s.showHandover(f)
	} else {
		s.showTable(f)
	}

	s.overlay = s.marks()
	before := s.camera
	if s.reel.Comfort.ReducedMotion {
		s.camera.Cut()
	}
	gliding := s.camera.Glide(f.Elapsed) || s.camera != before
	if s.view.Update(&s.camera, s.reel, &s.overlay, f.Elapsed) || gliding || s.shown != s.revision {
		f.Again()
	}
}

// showTable describes the table and all that lies over it, from the bottom up.
func (s *Scene) showTable(f *ui.Frame) {
	f.Paint(func(dst *ebiten.Image) { s.view.Draw(dst, &s.camera, s.reel, &s.overlay) })
	f.Deaf = s.menu != closed || s.book.IsOpen()
	if q := s.asking(); q != nil && !q.TakesOrders && f.Now < s.waryUntil {
		f.Pressed(ui.Confirm) // and so nothing else hears it
	}
	s.hand.spotlight = nil
	s.lendCursor(f)
	s.showLabels(f)
	s.showTopBar(f)
	s.showRoster(f)
	s.showPlan(f)
	s.showLegend(f)
	s.showDice(f)
	s.showFeatured(f)
	s.showCards(f)
	s.showBar(f)
	s.showCutIn(f)
	s.showHint(f)
	s.showSheet(f)
	s.log.Show(f, s.panels.log, s.reel.Written())
	s.showCoach(f)
	s.takeKeys(f)
	s.steer(f)
	s.takeMouse(f)
	s.showCursor(f)
	s.showAtPointer(f)
	s.showCloseUp(f)
	if !s.book.IsOpen() {
		s.showMenu(f)
	}
	s.book.Update(f)
}
