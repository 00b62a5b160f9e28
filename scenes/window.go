// Package scenes opens the game's window and leads from one screen to the next.
// Each screen is a package below it.
package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/internal/terminal"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/crash"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/preflight"
)

// Run plays until the window is closed.
func Run(args preflight.Args) error {
	folder := cmp.Or(store.Folder(args.DataDir), store.Default())
	if args.Reproduce {
		scratch, leave, err := enterScratch()
		if err != nil {
			return err
		}
		defer leave()
		folder = scratch
	}
	s := app.New(rulesets.All(), folder, sound.Open())
	w := &window{stage: s, last: time.Now(), signals: make(chan os.Signal, 1)}
	if err := w.open(args); err != nil {
		return errors.Join(err, s.Close())
	}
	signal.Notify(w.signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(w.signals)

	ebiten.SetWindowTitle("Dead Air")
	ebiten.SetWindowIcon([]image.Image{paint.Icon(16), paint.Icon(32), paint.Icon(48), paint.Icon(128)})
	s.RecallWindow(firstSize())
	ebiten.SetWindowSizeLimits(640, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "deadair", X11InstanceName: "deadair"})
	return errors.Join(err, s.Close())
}

// firstSize fills most of a large monitor, and no more than all of a small one.
func firstSize() (w, h int) {
	w, h = ebiten.Monitor().Size()
	least := ui.Smallest()
	fit := min(float64(w)/least.X, float64(h)/least.Y)
	k := min(fit, max(1, fit*5/6))
	return int(least.X * k), int(least.Y * k)
}

// window is the stage as Ebiten sees it.
type window struct {
	stage   *app.Stage
	size    ui.Vec
	last    time.Time
	signals chan os.Signal
	// warned is set once the player has been told that closing would lose the game.
	warned bool
	// rerun is the input that is still to be repeated from a crash report.
	rerun []app.Beat
}

func (w *window) open(args preflight.Args) (err error) {
	if args.Reproduce {
		w.rerun, err = reproduce(w.stage, args.File)
		return err
	}
	w.guard(func() { err = open(w.stage, args) })
	return err
}

// guard outlives a panic, and tells the terminal of it too.
func (w *window) guard(work func()) {
	if p := crash.Guard(w.stage, work); p != nil {
		fmt.Fprintln(os.Stderr, "deadair: panic:", terminal.Harmless(strings.ReplaceAll(p.Error(), "\t", "    ")))
		w.rerun = nil
	}
}

// tick gives the stage the devices' input, or else a report's at the pace that it was given.
func (w *window) tick() {
	in := ui.Poll(w.size, ebiten.Monitor().DeviceScaleFactor())
	dt := time.Since(w.last)
	if len(w.rerun) > 0 {
		if dt < min(w.rerun[0].After, time.Second) {
			return
		}
		in = w.rerun[0].Input
		dt = w.rerun[0].After
		w.rerun = w.rerun[1:]
		w.stage.Frame.Wake()
	}
	w.last = time.Now()
	w.stage.Tick(in, dt)
}

func (w *window) Update() error {
	w.guard(w.tick)
	if ebiten.IsWindowBeingClosed() {
		w.close()
	}
	if w.stage.Closing || len(w.signals) > 0 {
		w.stage.RememberWindow()
		return ebiten.Termination
	}
	return nil
}

// close lets the window go, unless that would lose a game or an edit without warning.
func (w *window) close() {
	err := errors.Join(w.stage.Autosaver.Flush(), w.stage.Drafter.Flush())
	if err == nil || w.warned {
		w.stage.Closing = true
		return
	}
	w.warned = true
	w.stage.Fail("Close the window again to leave without saving. The autosave failed", err)
	w.stage.Frame.Wake()
}

func (w *window) Draw(screen *ebiten.Image) { w.guard(func() { w.stage.Frame.Draw(screen) }) }

// Layout asks for one pixel of the picture to each of the monitor's.
func (w *window) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	w.size = ui.Vec{X: math.Ceil(float64(width) * density), Y: math.Ceil(float64(height) * density)}
	return int(w.size.X), int(w.size.Y)
}
