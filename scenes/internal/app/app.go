// Package app holds the state that all scenes share, and shows one scene at a time.
package app

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/internal/fault"
	"deadair/internal/words"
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

// MusicChooser is a scene that plays something other than the title music.
type MusicChooser interface{ Music() sound.Loop }

// Routes opens the scenes, so that they need not import one another.
type Routes struct {
	Title, NewGame func()
	// QuickGame sets up a game on a generated table.
	QuickGame func()
	// PrepareSetup starts on the slow work of the set-up screen, so that it opens at once.
	PrepareSetup func()
	// PlayAgain opens the set-up screen with the choices of an earlier game.
	PlayAgain func(gamecore.Setup)
	// After returns a button for the episode to play after a game, and what opens it. That is nil if there is none.
	After func(gamecore.Setup) (ui.Button, func())
	// Cast opens the builder on one side's cast, and calls back when the player has done.
	Cast func(l *lineup.Lineup, side gamecore.Side, back func())
	// Load lists the saves, and calls back if none is chosen.
	Load    func(back func())
	Battle  func(*gamecore.Game)
	Results func(*gamecore.Game)
	// Primer explains a game's rules in brief, and calls done when the player has read it.
	Primer func(g *gamecore.Game, done func())
	// Tutorial starts the episode that teaches the game.
	Tutorial func()
	// Seasons lists those that the player has begun, and Season shows one between its episodes.
	Seasons func()
	Season  func(gamecore.SeasonID)
	// NewSeason offers to begin a built-in season or a season's file, or with neither the serial.
	NewSeason func(idOrPath string)
	// Replay shows a game from its start, and Settings the preferences. Each calls back when it is left.
	Replay   func(g *gamecore.Game, back func())
	Settings func(back func())
	// Editor opens the editor on a document, or on an empty table if that has no episode.
	Editor func(store.Document)
	// SeasonEditor opens the editor on a season's file, or with no path asks for one.
	SeasonEditor func(path string)
	// File opens a file on the screen that suits it, or says why it cannot.
	File func(path string)
}

// App is the state that outlives any one scene.
type App struct {
	Frame      *ui.Frame
	Open       Routes
	Rulesets   gamecore.Rulesets
	Folder     store.Folder
	Autosaver  *store.Autosaver
	DraftSaver *store.DraftSaver
	Settings   store.Settings
	Speaker    *sound.Speaker
	// Collect, unless it is nil, takes in work that belongs to no scene. It is called before each is updated.
	Collect func()
	// Closing is set once the player has asked to leave.
	Closing bool

	scene   Scene
	notice  notice
	journal Journal
	// lastRecorded is the time of the journal's last input.
	lastRecorded time.Duration
	backdrop     ui.AsyncImage
	freeTimer    *time.Timer
	// openedSize is the size that the window opened at.
	openedSize store.Size
	// playtestFrom is the scene to return to. It is nil outside a playtest.
	playtestFrom Scene
}

// notice is a message that shows for a while, over any scene.
type notice struct {
	text    string
	isError bool
	until   time.Duration
}

// New returns an app with no scene yet. The speaker may be nil.
func New(rulesets gamecore.Rulesets, folder store.Folder, speaker *sound.Speaker) *App {
	a := &App{Frame: ui.NewFrame(), Rulesets: rulesets, Folder: folder, Speaker: speaker}
	a.Frame.OnClick = func() { speaker.Play(sound.Click) }
	a.Frame.OnNotice = a.NotifyLong
	a.Frame.OnPaste = a.recordPaste
	folder.RemoveTempFiles()
	a.Autosaver = folder.Autosaver(rulesets, a.Frame.Wake)
	a.DraftSaver = folder.DraftSaver(a.Frame.Wake)
	a.readSettings()
	return a
}

// Show changes the scene.
func (a *App) Show(scene Scene) {
	a.leave()
	a.scene = scene
	music := sound.Theme
	if scored, ok := scene.(MusicChooser); ok {
		music = scored.Music()
	}
	a.Speaker.Loop(music)
	a.freeMemorySoon()
	a.Frame.Redraw()
}

// ShowCrash is [App.Show] after a panic, when neither the old scene nor the frame can be trusted.
func (a *App) ShowCrash(scene Scene) {
	_ = fault.Catch(a.leave)
	a.scene, a.playtestFrom = nil, nil
	a.Frame.Reset()
	a.Show(scene)
}

// StartGame plays a game other than the one in the autosave. Rules that are new to the player are explained first.
func (a *App) StartGame(g *gamecore.Game) { a.start(g, func() {}) }

// Opener is a scene that has an opening to show for a new game.
type Opener interface{ PlayOpening() }

// StartEpisode is [App.StartGame] for a game that has just been set up, which opens with its title.
func (a *App) StartEpisode(g *gamecore.Game) {
	a.start(g, func() {
		if scene, ok := a.scene.(Opener); ok {
			scene.PlayOpening()
		}
	})
}

func (a *App) start(g *gamecore.Game, then func()) {
	play := func() {
		a.Autosaver.NewGame()
		a.Open.Battle(g)
		then()
	}
	rules := g.Rules()
	if rules.Primer().Tutorial || slices.Contains(a.Settings.Explained, rules.ID()) || ModeOf(g.Setup().Seats) == Watch {
		play()
		return
	}
	a.Open.Primer(g, play)
}

// Tick passes the scene one frame's input, dt after the last.
func (a *App) Tick(in ui.Input, dt time.Duration) {
	noted := false
	a.Frame.Tick(in, dt, func() {
		if !noted { // a click runs this function twice
			a.recordInput(in)
			noted = true
		}
		if a.Frame.Pressed(ui.FullScreen) {
			a.SetFullScreen(!ebiten.IsFullscreen())
		}
		if a.Collect != nil {
			a.Collect()
		}
		a.scene.Update(a.Frame)
		a.takeDrop()
		a.showNotice()
	})
}

// Close stops the scene, and writes out whatever is still to be saved.
func (a *App) Close() error {
	a.leave()
	var draft, game error
	if err := a.DraftSaver.Close(); err != nil {
		draft = fmt.Errorf("the editor's unsaved work could not be kept: %w", err)
	}
	if err := a.Autosaver.Close(); err != nil {
		game = fmt.Errorf("the game could not be autosaved: %w", err)
	}
	return errors.Join(draft, game)
}

func (a *App) leave() {
	if last, ok := a.scene.(Leaver); ok {
		last.Leave()
	}
}

// Notify shows a message for a moment.
func (a *App) Notify(text string) {
	a.notice = notice{text: text, until: a.Frame.Now + 3*time.Second}
}

// NotifyLong shows a message that takes longer to read.
func (a *App) NotifyLong(text string) {
	a.notice = notice{text: text, until: a.Frame.Now + 9*time.Second}
}

// NotifyError shows what went wrong, for long enough to read it. Of a long list of problems, it shows the first.
func (a *App) NotifyError(what string, err error) {
	const most = 3
	text := err.Error()
	if problems := strings.Split(text, "\n"); len(problems) > most {
		text = problems[0] + " (and " + words.Count(len(problems)-1, "more problem") + ")"
	}
	a.notice = notice{what + ": " + text, true, a.Frame.Now + 12*time.Second}
}

func (a *App) showNotice() {
	f := a.Frame
	if !f.Until(a.notice.until) {
		return
	}
	style := ui.Plain(15).To(ui.Middle)
	edge := paint.Amber
	if a.notice.isError {
		edge = f.DisplayColour(ui.ErrorColour())
	}
	size := a.notice.size(f, style)
	r := f.Window.Centred(size.X+40, size.Y+24)
	r.Y = 132
	f.Box(r, render.Mix(paint.Panel, edge, 0.12))
	f.Border(r, 1.5, edge)
	r = r.Inset(20, 12)
	for line := range strings.Lines(a.notice.text) {
		f.Paragraph(&r, line, style)
	}
}

// size measures a notice, in which each line is a paragraph.
func (n notice) size(f *ui.Frame, style ui.Style) (size ui.Vec) {
	const widest, tallest = 640, 240
	for line := range strings.Lines(n.text) {
		width := min(f.Width(strings.TrimSpace(line), style)+1, widest)
		size.X = max(size.X, width)
		size.Y = min(size.Y+f.Height(line, width, style), tallest)
	}
	return size
}
