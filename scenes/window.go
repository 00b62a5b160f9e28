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
	"sync"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/internal/terminal"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/cmdline"
	"deadair/scenes/crash"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/clipboard"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// Run plays until the window is closed. It reports whatever fails, and returns the exit status.
func Run(args cmdline.Args) (status int) {
	report := func(err error) {
		cmdline.Report(err)
		status = cmdline.BadInput
	}
	if err := run(args, report); err != nil {
		report(err)
	}
	return status
}

// run passes report an error that the game outlives, and returns one that ends it.
func run(args cmdline.Args, report func(error)) error {
	if ebiten.Monitor() == nil {
		return noDisplay()
	}
	folder := cmp.Or(store.Folder(args.DataDir), store.Default())
	if args.Reproduce {
		scratch, leave, err := enterScratch()
		if err != nil {
			return err
		}
		defer leave()
		folder = scratch
	}
	a := app.New(rulesets.All(), folder, sound.Open())
	a.Frame.Clipboard = clipboard.System{}
	w := &window{app: a, signals: make(chan os.Signal, 1)}
	err := w.open(args)
	if err != nil && (args.File == "" || args.Reproduce) {
		return errors.Join(err, a.Close())
	}
	signal.Notify(w.signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(w.signals)
	if err != nil { // A launcher has no terminal to show it in.
		w.guard(a.Open.Title)
		a.NotifyError("The file cannot be opened", err)
		report(err)
	}

	ebiten.SetWindowTitle("Dead Air")
	ebiten.SetWindowIcon([]image.Image{paint.Icon(16), paint.Icon(32), paint.Icon(48), paint.Icon(128)})
	a.RestoreWindow()
	ebiten.SetWindowSizeLimits(640, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	w.last = time.Now()
	err = ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "deadair", X11InstanceName: "deadair"})
	return errors.Join(err, a.Close())
}

// noDisplay says why there is nowhere to open a window.
func noDisplay() error {
	cause := "DISPLAY is not set"
	if display := os.Getenv("DISPLAY"); display != "" {
		cause = "display " + display + " does not answer"
	}
	advice := "run it on a desktop, or use deadair-cli, which needs none"
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		advice = "on Wayland the game needs XWayland, so install that or switch it on"
	}
	return errors.New("cannot open a window: " + cause + "; " + advice)
}

// window adapts the app to [ebiten.Game].
type window struct {
	app     *app.App
	devices ui.Devices
	opened  sync.Once
	size    ui.Vec
	last    time.Time
	signals chan os.Signal
	// warned is set once the player has been told that closing would lose the game.
	warned bool
	// replay is the input from a crash report that is still to be played.
	replay []app.TimedInput
}

func (w *window) open(args cmdline.Args) (err error) {
	if args.Reproduce {
		w.replay, err = reproduce(w.app, args.File)
		return err
	}
	w.guard(func() {
		err = open(w.app, args)
		if err == nil && args == (cmdline.Args{DataDir: args.DataDir}) { // it has opened on the title screen
			w.app.Open.PrepareSetup()
		}
	})
	return err
}

// guard recovers from a panic in work, shows the crash screen, and prints the panic.
func (w *window) guard(work func()) {
	if p := crash.Guard(w.app, work); p != nil {
		fmt.Fprintln(os.Stderr, "deadair: panic:", terminal.Harmless(strings.ReplaceAll(p.Error(), "\t", "    ")))
		w.replay = nil
	}
}

// tick passes the app the real input, or else a crash report's at its original pace.
func (w *window) tick() {
	in := w.devices.Poll(w.size, ebiten.Monitor().DeviceScaleFactor())
	dt := time.Since(w.last)
	if len(w.replay) > 0 {
		if dt < min(w.replay[0].After, time.Second) {
			return
		}
		in = w.replay[0].Input
		dt = w.replay[0].After
		w.replay = w.replay[1:]
		w.app.Frame.Wake()
	}
	w.last = time.Now()
	w.app.Tick(in, dt)
	w.devices.Follow(w.app.Frame)
}

func (w *window) Update() error {
	w.opened.Do(func() { go watchUncovering(w.app.Frame.Wake) })
	w.app.Speaker.SetHidden(ebiten.IsWindowMinimized() || !ebiten.IsWindowVisible())
	w.guard(w.tick)
	if ebiten.IsWindowBeingClosed() {
		w.close()
	}
	if w.app.Closing || len(w.signals) > 0 {
		w.app.SaveWindowSize()
		return ebiten.Termination
	}
	return nil
}

// close closes the window, but warns first if that would lose a game or an edit.
func (w *window) close() {
	err := errors.Join(w.app.Autosaver.Flush(), w.app.DraftSaver.Flush())
	if err == nil || w.warned {
		w.app.Closing = true
		return
	}
	w.warned = true
	w.app.NotifyError("Close the window again to leave without saving. The autosave failed", err)
	w.app.Frame.Wake()
}

func (w *window) Draw(screen *ebiten.Image) { w.guard(func() { w.app.Frame.Draw(screen) }) }

// Layout asks for one pixel of the image for each pixel of the monitor.
func (w *window) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	w.size = ui.Vec{X: math.Round(float64(width) * density), Y: math.Round(float64(height) * density)}
	return int(w.size.X), int(w.size.Y)
}
