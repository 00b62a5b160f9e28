// Package app holds what every scene shares, and shows one scene at a time.
package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/fault"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Scene is one screen.
type Scene interface {
	// Update describes the scene and acts on the input.
	Update(*ui.Frame)
}

// Leaver is a scene with work in the background, which it stops when it is left.
type Leaver interface{ Leave() }

// Scored is a scene that has other music than the theme.
type Scored interface{ Score() sound.Loop }

// Routes opens the scenes, so that they need not import one another.
type Routes struct {
	Title, NewGame func()
	// QuickGame sets up a game on a table that has just been generated.
	QuickGame func()
	// Again offers a game that was set up like an earlier one.
	Again func(gamecore.Setup)
	// Cast opens the builder on one side's cast, and calls back when the player has done.
	Cast func(l *lineup.Lineup, side gamecore.Side, back func())
	// Load lists the saves, and calls back if none is chosen.
	Load    func(back func())
	Battle  func(*gamecore.Game)
	Credits func(*gamecore.Game)
	// Pilot starts the episode that teaches the game.
	Pilot func()
	// Season lists the seasons, at one of them or else at the latest.
	Season func(gamecore.SeasonID)
	// Replay shows a game from its start, and Settings the preferences. Each calls back when it is left.
	Replay   func(g *gamecore.Game, back func())
	Settings func(back func())
	// Editor opens the editor on a document, or on an empty table if that has no episode.
	Editor func(store.Document)
	// File opens a file on the screen that suits it, or says why it cannot.
	File func(path string)
}

// Stage is the window's state outside any scene.
type Stage struct {
	Frame     *ui.Frame
	Open      Routes
	Rulesets  gamecore.Rulesets
	Folder    store.Folder
	Autosaver *store.Autosaver
	Drafter   *store.Drafter
	Settings  store.Settings
	Speaker   *sound.Speaker
	// Closing is set once the player has asked to leave.
	Closing bool

	scene   Scene
	notice  notice
	journal Journal
	// noted is the time of the journal's last beat.
	noted    time.Duration
	backdrop ui.Painting
	sweeper  *time.Timer
	// opened is the size that the window opened at.
	opened store.Size
	// rehearser is the scene to go back to, while a game is only being tried out.
	rehearser Scene
}

// notice is a message that shows for a while, over any scene.
type notice struct {
	text  string
	bad   bool
	until time.Duration
}

// New returns a stage with no scene yet. The speaker may be nil.
func New(rulesets gamecore.Rulesets, folder store.Folder, speaker *sound.Speaker) *Stage {
	s := &Stage{Frame: ui.NewFrame(), Rulesets: rulesets, Folder: folder, Speaker: speaker}
	s.Frame.OnClick = func() { speaker.Play(sound.Click) }
	folder.Sweep()
	s.Autosaver = folder.Autosaver(rulesets, s.Frame.Wake)
	s.Drafter = folder.Drafter(s.Frame.Wake)
	s.readSettings()
	return s
}

// Show changes the scene.
func (s *Stage) Show(scene Scene) {
	s.leave()
	s.scene = scene
	music := sound.Theme
	if scored, ok := scene.(Scored); ok {
		music = scored.Score()
	}
	s.Speaker.Loop(music)
	s.sweepSoon()
	s.Frame.Again()
}

// Strike is [Arrange.Show] after a panic, when neither the scene nor the frame can be trusted.
func (s *Stage) Strike(scene Scene) {
	_ = fault.Catch(s.leave)
	s.scene, s.rehearser = nil, nil
	s.Frame.Abandon()
	s.Show(scene)
}

// Start plays a game that is not the one in the autosave.
func (s *Stage) Start(g *gamecore.Game) {
	s.Autosaver.NewGame()
	s.Open.Battle(g)
}

// Tick gives the scene the input of a moment dt after the last.
func (s *Stage) Tick(in ui.Input, dt time.Duration) {
	noted := false
	s.Frame.Tick(in, dt, func() {
		if !noted { // a click is described twice
			s.note(in)
			noted = true
		}
		if s.Frame.Pressed(ui.Fill) {
			s.SetFullScreen(!ebiten.IsFullscreen())
		}
		s.scene.Update(s.Frame)
		s.showNotice()
	})
}

// Close stops the scene, and writes out whatever is still to be saved.
func (s *Stage) Close() error {
	s.leave()
	var draft, game error
	if err := s.Drafter.Close(); err != nil {
		draft = fmt.Errorf("the editor's unsaved work could not be kept: %w", err)
	}
	if err := s.Autosaver.Close(); err != nil {
		game = fmt.Errorf("the game could not be autosaved: %w", err)
	}
	return errors.Join(draft, game)
}

func (s *Stage) leave() {
	if last, ok := s.scene.(Leaver); ok {
		last.Leave()
	}
}

// Say shows a message for a moment.
func (s *Stage) Say(text string) {
	s.notice = notice{text: text, until: s.Frame.Now + 3*time.Second}
}

// Tell shows a message that takes longer to read.
func (s *Stage) Tell(text string) {
	s.notice = notice{text: text, until: s.Frame.Now + 9*time.Second}
}

// Fail shows what went wrong, for long enough to read it.
func (s *Stage) Fail(what string, err error) {
	s.notice = notice{what + ": " + err.Error(), true, s.Frame.Now + 12*time.Second}
}

func (s *Stage) showNotice() {
	f := s.Frame
	if !f.Until(s.notice.until) {
		return
	}
	style := ui.Plain(15).To(ui.Middle)
	edge := paint.Amber
	if s.notice.bad {
		edge = f.Ink(ui.Alarm())
	}
	w := min(f.Width(s.notice.text, style)+1, 640)
	r := f.Window.Middle(w+40, min(f.Height(s.notice.text, w, style), 240)+24)
	r.Y = 132
	f.Box(r, render.Mix(paint.Panel, edge, 0.12))
	f.Border(r, 1.5, edge)
	r = r.Inset(20, 12)
	f.Paragraph(&r, s.notice.text, style)
}
