// Package battle is the screen where a game is played. It knows no rule: it
// shows whatever the game asks, and turns clicks and keys into answers.
package battle

import (
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/sound"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/session"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/teach"
	"deadair/scenes/internal/ui"
	"deadair/scenes/reference"
)

// Scene is the battle screen.
type Scene struct {
	app *app.App
	parts
	panels  panels.Layout
	overlay render.Overlay
	drama   drama
	// startView is the viewpoint to move to at the first question, or zero.
	startView render.Viewpoint
	// autosaveFailing is set while autosaves fail, so that the error is shown once.
	autosaveFailing bool
}

// New returns the screen for a game, fresh or resumed.
func New(a *app.App, g *gamecore.Game) *Scene {
	s := &Scene{app: a}
	s.shown = shown.New(newSession(a, g), a.Frame.Wake)
	s.connectParts()
	s.hookParts()
	a.ResetJournal(app.Journal{Game: g.Clone()})
	s.shown.Animator.OnSound, s.shown.Animator.OnFocus = a.Speaker.Play, s.shown.Camera.Reveal
	s.cursor.On = a.Frame.SteeredByKeys()
	s.menu.Rulebook = reference.New(g.Rules().Reference())
	s.columns.StoryPanel = storyPanelFor(a, g)
	s.columns.UpdateStoryPanel()
	s.drama.ended = g.Board().Result.Over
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

// WithViewpoint makes the camera move to a viewpoint at the first question, and returns the scene.
func (s *Scene) WithViewpoint(v render.Viewpoint) *Scene {
	s.startView = v
	return s
}

// WithCoach gives the scene a coach, which may be nil, and returns it.
func (s *Scene) WithCoach(c teach.Coach) *Scene {
	s.coaching.Start(c)
	return s
}

// ClickPrompt returns the click that the screen is pointing out.
func (s *Scene) ClickPrompt() teach.ClickPrompt { return s.coaching.Prompt }

// Leave implements [app.Leaver].
func (s *Scene) Leave() {
	s.shown.Session.StopComputer()
	s.hint.Drop()
	s.shown.View.Release()
}

// Music implements [app.MusicChooser].
func (s *Scene) Music() sound.Loop { return app.Ambience(s.shown.Board()) }

// Update describes the screen and acts on the input.
func (s *Scene) Update(f *ui.Frame) {
	if s.app.InPlaytest() && f.Pressed(ui.Playtest) {
		s.menu.Leave(s.app.EndPlaytest)
		return
	}
	s.shown.Animator.Accessibility = s.app.Accessibility()
	s.cursor.On = s.cursor.On && !f.MouseUsed()
	if s.showCinema(f) {
		return
	}
	first := s.shown.Camera.Window == (ui.Vec{})
	s.fitWindow(f)
	if first {
		s.shown.FrameSide(s.shown.Board().Acting)
	}
	s.directCamera()
	if !s.paused() {
		s.advance(f)
	}
	if first {
		s.shown.Camera.Snap()
	}

	if s.shown.Handover.Waiting {
		// The table is painted meanwhile, to be ready when the player takes over.
		f.Paint(func(*ebiten.Image) { s.shown.View.StartPainting(&s.shown.Camera) })
		s.showHandover(f)
	} else {
		s.showTable(f)
	}

	s.overlay = s.marks.Overlay()
	s.moveView(f)
}

// moveView glides the camera, and asks for another frame for as long as the table is changing.
func (s *Scene) moveView(f *ui.Frame) {
	before := s.shown.Camera
	if s.shown.Animator.Accessibility.ReducedMotion {
		s.shown.Camera.Snap()
	}
	gliding := s.shown.Camera.Glide(f.Elapsed) || s.shown.Camera != before
	if s.shown.View.Update(&s.shown.Camera, s.shown.Animator, &s.overlay, f.Elapsed) || gliding || s.shown.Stale() {
		f.Redraw()
	}
}

// paused reports whether a dialog is open.
func (s *Scene) paused() bool {
	return s.menu.IsOpen() || s.menu.Rulebook.IsOpen() || s.columns.Briefing.Open || s.prompts.Standing.IsOpen()
}

// showTable describes the table and everything over it, from the bottom up.
func (s *Scene) showTable(f *ui.Frame) {
	f.Paint(func(dst *ebiten.Image) { s.shown.View.Draw(dst, &s.shown.Camera, s.shown.Animator, &s.overlay) })
	f.InputBlocked = s.paused()
	// A dialog that opens in this frame must miss the click that opened it.
	briefed := s.columns.Briefing.Open
	standing := s.prompts.Standing.IsOpen()
	if q := s.shown.Question(); q != nil && !q.TakesOrders && f.Now < s.player.AcceptKeysAt {
		f.Pressed(ui.Confirm) // consume the key, so that nothing else acts on it
	}
	s.mouse.HoveredAction = nil
	s.cursor.Apply(f, s.hint.Pending != nil)
	liftShield := s.mouse.Shield(f)
	s.marks.ShowLabels(f)
	s.showTopBar(f)
	s.columns.ShowLeft(f)
	s.drama.speech.Show(f, s.marks.Labels(), s.panels.Viewport)
	s.cursor.ShowLegend(f)
	s.prompts.Standing.ShowChip(f, s.panels.Viewport, s.app, s.shown.Game().Rules())
	s.prompts.ShowDice(f)
	s.hand.ShowCurrentCard(f)
	s.showAnnouncement(f)
	s.hand.Show(f)
	s.bar.Show(f)
	s.hand.ShowCutIn(f)
	s.hint.Show(f)
	s.columns.ShowRight(f)
	s.marks.FindCovered(f)
	liftShield()
	s.bar.Actions.ShowList(f)
	s.coaching.Show(f)
	s.handleKeys(f)
	s.controlCamera(f)
	s.mouse.Update(f, s.cursor.On)
	s.cursor.Show(f)
	s.popups.Show(f)
	s.coaching.ShowClickPrompt(f, s.coaching.Prompt)
	s.hand.ShowCloseUp(f)
	s.shown.HUD.ExplainLinks(f)
	switch {
	case s.menu.Rulebook.IsOpen():
	case briefed:
		s.columns.Briefing.Show(f, s.shown.Scoreboard())
	case standing:
		s.prompts.ShowStandingAnswers(f)
	default:
		s.menu.Show(f)
	}
	s.menu.Rulebook.Update(f)
}
