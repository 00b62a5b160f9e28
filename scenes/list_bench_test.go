package scenes

import (
	"fmt"
	"testing"
	"time"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/render/task"
	"deadair/scenes/cmdline"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// BenchmarkLongList times the set-up screen with a hundred of the player's own episodes. It draws nothing.
func BenchmarkLongList(b *testing.B) {
	folder := store.Folder(b.TempDir())
	builtin := maps.Builtin()
	for i := range 100 {
		putFile(b, folder.Episodes(), fmt.Sprint(i, ".toml"), string(builtin[i%len(builtin)].Source()))
	}
	in := ui.Input{Window: ui.MinWindow(), Density: 1, Pointer: ui.Vec{X: 150, Y: 300}}
	var first, all, scroll time.Duration
	for b.Loop() {
		a := app.New(rulesets.All(), folder, nil)
		if err := open(a, cmdline.Args{}); err != nil {
			b.Fatal(err)
		}
		tick := func() { a.Tick(in, time.Second/60) }
		start := time.Now()
		a.Open.NewGame()
		tick()
		first += time.Since(start)
		task.Drain(tick)
		all += time.Since(start)
		start = time.Now()
		in.Wheel = -1
		for range 100 {
			tick()
		}
		in.Wheel = 0
		scroll += time.Since(start) / 100
		if err := a.Close(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, total := range map[string]time.Duration{"ms-to-open": first, "ms-to-read-all": all, "ms-a-notch": scroll} {
		b.ReportMetric(total.Seconds()*1000/float64(b.N), unit)
	}
}
