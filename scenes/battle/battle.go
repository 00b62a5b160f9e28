// Package battle is the screen where a game is played. It knows no rule: it
// shows whatever the game asks, and turns clicks and keys into answers.
package battle

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/recap"
	"deadair/render"
	"deadair/render/sound"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/storypanel"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the battle screen.
type Scene struct {
	app     *app.App
	sides   []gamecore.SideInfo
	session *session.Session
	// thinkingSince is when the computer last started to play.
	thinkingSince time.Duration

	animator *render.Animator
	view     *render.View
	camera   render.Camera
	overlay  render.Overlay
	panels   panels
	// startView is the viewpoint to move to at the first question, or zero.
	startView render.Viewpoint
	// framed is set once the camera has been pointed at some models.
	framed bool
	// covered are the viewer's models that lie under a panel.
	covered []gamecore.ModelID

	// shownRevision is the revision of the game that the controls were made for.
	shownRevision int
	// viewer is the side whose goal and cards are shown.
	viewer gamecore.Side
	// standing is the score and the goals as far as the screen has got.
	standing recap.ShownStanding
	cache    guideCache
	acting   stillActingCache
	answerState
	passed passedOver
	// sequel is the answer that was chosen together with the last order, until its question comes.
	sequel  *gamecore.Answer
	mouse   mouseState
	cursor  cursor
	hint    hint
	closeUp closeUp
	// enlarged is the card that was last shown close up.
	enlarged gamecore.CardID
	// acceptKeysAt is when Enter starts to answer a new prompt.
	acceptKeysAt time.Duration
	// acceptClicksAt is when a click on the table starts to count again, after an announcement.
	acceptClicksAt time.Duration

	rulebook *reference.Book
	briefing gameui.Briefing
	// storyPanel is nil outside a playtest.
	storyPanel *storypanel.Panel
	menu       menuPage
	// exit is where the player was going when the autosave was found to have failed.
	exit     func()
	handover handover
	dash     dashboard
	prompts  prompts
	// autosaveFailing is set while autosaves fail, so that the error is shown once.
	autosaveFailing bool

	coaching coaching
	drama    drama
}

// New returns the screen for a game, fresh or resumed.
func New(a *app.App, g *gamecore.Game) *Scene {
	s := &Scene{
		app: a, sides: g.Rules().Sides(), session: newSession(a, g), shownRevision: -1,
		rulebook: reference.New(g.Rules().Reference()),
		view:     render.NewView(g.FirstLayout(), a.Frame.Wake),
		camera:   render.NewCamera(g.Layout().Table.Size()),
		cursor:   cursor{on: a.Frame.KeyboardUsedLast()},
	}
	a.ResetJournal(app.Journal{Game: g.Clone()})
	s.animator = render.NewAnimator(s.sides, g.FirstLayout())
	s.animator.OnSound, s.animator.OnFocus = a.Speaker.Play, s.camera.Reveal
	s.dash.Game = hud.Watch(g.Rules(), s.animator)
	s.animator.Seats = g.Setup().Seats
	s.animator.LetSpeak(g.Setup().Seed)
	s.drama.ended = g.Board().Result.Over
	s.animator.Rewind(s.game().Events()[:opening(s.session.Actual())])
	s.storyPanel = storyPanelFor(a, g)
	s.standing.Follow(s.game(), s.session.Revision(), len(s.game().Events()))
	s.updateStoryPanel()
	for _, seat := range g.Setup().Seats {
		if seat.Level == gamecore.Human {
			s.viewer = seat.Side
			break
		}
	}
	return s
}

// newSession connects a game to the player's settings and the autosave.
func newSession(a *app.App, g *gamecore.Game) *session.Session {
	return session.New(g, session.Host{
		Policy: a.Settings.Policy,
		Wake:   a.Frame.Wake,
		Save: func(g *gamecore.Game) {
			if !a.InPlaytest() {
				a.Autosaver.Save(g)
			}
		},
	})
}

func (s *Scene) game() *gamecore.Game { return s.session.Game() }

// Leave implements [app.Leaver].
func (s *Scene) Leave() {
	s.session.StopComputer()
	s.dropHint()
	s.view.Release()
}

// Music implements [app.MusicChooser].
func (s *Scene) Music() sound.Loop { return app.Ambience(&s.animator.Board) }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	if s.app.InPlaytest() && f.Pressed(ui.Playtest) {
		s.leave(s.app.EndPlaytest)
		return
	}
	s.animator.Accessibility = s.app.Accessibility()
	s.cursor.on = s.cursor.on && !f.MouseUsed()
	if s.showCinema(f) {
		return
	}
	first := s.camera.Window == (ui.Vec{})
	s.fitWindow(f)
	if first {
		s.frameSide(s.animator.Board.Acting)
	}
	s.directCamera()
	if !s.paused() {
		s.advance(f)
	}
	if first {
		s.camera.Snap()
	}

	if s.handover.waiting {
		// The table is painted meanwhile, to be ready when the player takes over.
		f.Paint(func(*ebiten.Image) { s.view.StartPainting(&s.camera) })
		s.showHandover(f)
	} else {
		s.showTable(f)
	}

	s.overlay = s.buildOverlay()
	s.markTopic(&s.overlay)
	before := s.camera
	if s.animator.Accessibility.ReducedMotion {
		s.camera.Snap()
	}
	gliding := s.camera.Glide(f.Elapsed) || s.camera != before
	if s.view.Update(&s.camera, s.animator, &s.overlay, f.Elapsed) || gliding || s.shownRevision != s.session.Revision() {
		f.Redraw()
	}
}

// paused reports whether a dialog is open.
func (s *Scene) paused() bool {
	return s.menu != menuClosed || s.rulebook.IsOpen() || s.briefing.Open || s.prompts.standing.IsOpen()
}

// showTable describes the table and everything over it, from the bottom up.
func (s *Scene) showTable(f *ui.Frame) {
	f.Paint(func(dst *ebiten.Image) { s.view.Draw(dst, &s.camera, s.animator, &s.overlay) })
	f.InputBlocked = s.paused()
	// A dialog that opens in this frame must miss the click that opened it.
	briefed := s.briefing.Open
	standing := s.prompts.standing.IsOpen()
	if q := s.question(); q != nil && !q.TakesOrders && f.Now < s.acceptKeysAt {
		f.Pressed(ui.Confirm) // consume the key, so that nothing else acts on it
	}
	s.mouse.hoveredAction = nil
	s.applyCursor(f)
	liftShield := s.shield(f)
	s.showLabels(f)
	s.drama.speech.Show(f, s.labels(), s.panels.viewport)
	s.showTopBar(f)
	s.showLeftColumn(f)
	s.showLegend(f)
	s.prompts.standing.ShowChip(f, s.panels.viewport, s.app, s.game().Rules())
	s.showDice(f)
	s.showCurrentCard(f)
	s.showAnnouncement(f)
	s.showCards(f)
	s.showBar(f)
	s.showCutIn(f)
	s.showHint(f)
	s.showRightColumn(f)
	s.findCovered(f)
	liftShield()
	s.showList(f)
	s.showCoach(f)
	s.handleKeys(f)
	s.controlCamera(f)
	s.handleMouse(f)
	s.showCursor(f)
	s.showAtPointer(f)
	s.showClickPrompt(f, s.coaching.prompt)
	s.showCloseUp(f)
	s.dash.ExplainLinks(f)
	switch {
	case s.rulebook.IsOpen():
	case briefed:
		s.briefing.Show(f, s.scoreboard())
	case standing:
		s.showStandingAnswers(f)
	default:
		s.showMenu(f)
	}
	s.rulebook.Update(f)
}
