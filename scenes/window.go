// Package scenes opens the game's window and leads from one screen to the next.
// Each screen is a package below it.
package scenes

import (
	"cmp"
	"errors"
	"image"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/rulesets"
	"deadair/render/paint"
	"deadair/render/sound"
	"deadair/scenes/internal/stage"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/preflight"
)

// Run plays until the window is closed.
func Run(args preflight.Args) error {
	s := stage.New(rulesets.All(), cmp.Or(store.Folder(args.DataDir), store.Default()), sound.Open())
	if err := open(s, args); err != nil {
		return err
	}
	w := &window{stage: s, last: time.Now(), signals: make(chan os.Signal, 1)}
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
	stage   *stage.Stage
	size    ui.Vec
	last    time.Time
	signals chan os.Signal
	// warned is set once the player has been told that closing would lose the game.
	warned bool
}

func (w *window) Update() error {
	now := time.Now()
	w.stage.Tick(ui.Poll(w.size, ebiten.Monitor().DeviceScaleFactor()), now.Sub(w.last))
	w.last = now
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

func (w *window) Draw(screen *ebiten.Image) { w.stage.Frame.Draw(screen) }

// Layout asks for one pixel of the picture to each of the monitor's.
func (w *window) Layout(width, height int) (int, int) {
	density := ebiten.Monitor().DeviceScaleFactor()
	w.size = ui.Vec{X: math.Ceil(float64(width) * density), Y: math.Ceil(float64(height) * density)}
	return int(w.size.X), int(w.size.Y)
}
