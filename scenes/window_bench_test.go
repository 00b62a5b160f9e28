package scenes

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const emptyProgram = "./testdata/empty"

// cabinFolder returns a data folder whose autosave is the Cabin, at the player's orders.
func cabinFolder(b *testing.B) string {
	folder := store.Folder(b.TempDir())
	saver := folder.Autosaver(rulesets.All(), func() {})
	saver.Save(played(b, "the-cabin-in-the-woods", 4))
	if err := saver.Close(); err != nil {
		b.Fatal(err)
	}
	return string(folder)
}

// await waits until the pixel at a place is red or white, as a main button or the empty program is.
func (d *display) await(at ui.Vec) {
	const red = 2 // the bytes run blue, green, red
	for d.row(at)[4*int(at.X)+red] < 140 {
		time.Sleep(2 * time.Millisecond)
	}
}

// Places on the title's first button, and on the battle's Fight, which is bright in that save.
var onContinue, onFight = ui.Vec{X: 440, Y: 340}, ui.Vec{X: 466, Y: 698}

// onWatch is a place on the set-up screen's Watch button.
var onWatch = ui.Vec{X: 1130, Y: 250}

// BenchmarkLaunch times the way to the title, and from there to a battle, against the launch of an empty window.
// The target for each is 3 times.
func BenchmarkLaunch(b *testing.B) {
	d, empty, game, folder := newDisplay(b), build(b, emptyProgram), build(b, "deadair"), cabinFolder(b)
	var blank, title, battle time.Duration
	timed := func(total *time.Duration, work func()) {
		began := time.Now()
		work()
		*total += time.Since(began)
	}
	for b.Loop() {
		timed(&blank, func() { d.run(empty); d.await(onContinue) })
		d.close()
		timed(&title, func() { d.run(game, "--data-dir", folder); d.await(onContinue) })
		d.mouse(xproto.MotionNotify, ui.Vec{X: 700, Y: 20})
		timed(&battle, func() { d.press(enterKey); d.await(onFight) })
		d.close()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(blank.Milliseconds())/float64(b.N), "ms/empty")
	b.ReportMetric(title.Seconds()/blank.Seconds(), "title-x-empty")
	b.ReportMetric(battle.Seconds()/blank.Seconds(), "battle-x-empty")
}

// procFields returns the fields of one of the running program's files in /proc.
func (d *display) procFields(name string) []string {
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", d.process.Pid, name))
	d.check(err)
	return strings.Fields(string(data))
}

func (d *display) number(word string) float64 {
	n, err := strconv.ParseFloat(word, 64)
	d.check(err)
	return n
}

// load returns the percentage of a core that the running program takes, once it has had time to settle.
func (d *display) load() float64 {
	const settling, span = 8 * time.Second, 10 * time.Second
	time.Sleep(settling)
	before := d.hundredths()
	time.Sleep(span)
	return (d.hundredths() - before) / span.Seconds()
}

// BenchmarkIdle compares a battle that waits for the player with an empty loop that redraws.
// The target is a quarter of its processor time.
func BenchmarkIdle(b *testing.B) {
	d, empty, game, folder := newDisplay(b), build(b, emptyProgram), build(b, "deadair"), store.Folder(cabinFolder(b))
	var blank, battle float64
	for b.Loop() {
		d.run(empty)
		blank += d.load()
		d.close()
		d.run(game, "--data-dir", string(folder), folder.Autosave())
		battle += d.load()
		d.close()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(blank/float64(b.N), "%cpu-empty")
	b.ReportMetric(battle/float64(b.N), "%cpu")
	b.ReportMetric(battle/blank, "x-empty")
}

// BenchmarkTenGames watches the Cabin ten times in one window, by way of the
// credits and the set-up screen, and compares the memory in use at the credits of the first and the last.
// The target is 1.2 times.
func BenchmarkTenGames(b *testing.B) {
	d, game := newDisplay(b), build(b, "deadair")
	for b.Loop() {
		folder := store.Folder(b.TempDir())
		over := func() bool {
			g, _ := store.Load(rulesets.All(), folder.Autosave()) // nil until there is one
			if g != nil && g.Setup().Seats[0].Level == gamecore.Human {
				b.Fatal("the click missed Watch")
			}
			return g != nil && g.Board().Result.Over
		}
		d.launch(onWatch, game, "--data-dir", string(folder), "--episode", "the-cabin-in-the-woods")
		for _, kind := range []byte{xproto.MotionNotify, xproto.ButtonPress, xproto.ButtonRelease} {
			d.mouse(kind, onWatch)
		}
		var megabytes []float64
		for range 10 {
			for d.press(enterKey); over(); { // Start
				d.frames(1)
			}
			for !over() {
				d.press(spaceKey)
			}
			d.press(spaceKey)
			d.press(enterKey) // Roll the credits
			time.Sleep(3 * time.Second)
			megabytes = append(megabytes, d.number(d.procFields("statm")[1])*float64(os.Getpagesize())/1e6)
			d.press(tabKey)
			d.press(enterKey) // Play again
		}
		d.close()
		b.Logf("resident after each game: %.0f MB", megabytes)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(megabytes[9]/megabytes[0], "x-first")
	}
}

// hugeWood is an episode on a 180" table that is all one wood.
const hugeWood = `format = 1
title = "The Forest"
rules = "zombietv"
night = true
table = { width = 180, depth = 180 }
zone = [{ id = "middle", at = [90, 90], within = 4 }, { id = "edge", near = ["north"], within = 3 }]
side = [
	{ id = "survivors", deploy.zones = ["middle"], model = [{ profile = "survivor", count = 3 }] },
	{ id = "zombies", deploy.zones = ["edge"], model = [{ profile = "zombie", count = 20 }] },
]
terrain = [{ kind = "wood", points = [[0, 0], [180, 0], [180, 180], [0, 180]] }]
end.turns = 6
`

// BenchmarkHugeWood compares the most memory that a battle takes in a huge wood and in the Cabin. Each is seen whole, and then close up.
// The target is 2 times.
func BenchmarkHugeWood(b *testing.B) {
	d, game := newDisplay(b), build(b, "deadair")
	peak := func(episode ...string) float64 {
		d.run(game, append(episode, "--data-dir", b.TempDir(), "--mode", "solo", "--seed", "1")...)
		d.mouse(xproto.MotionNotify, ui.MinWindow().Mul(0.5))
		for _, key := range []xproto.Keycode{spaceKey, spaceKey, overviewKey, zoomInKey, zoomInKey, zoomInKey, zoomInKey, zoomInKey, zoomInKey} {
			d.press(key)
			d.awaitRest()
		}
		status := d.procFields("status")
		d.close()
		return d.number(status[slices.Index(status, "VmHWM:")+1]) / 1024
	}
	for b.Loop() {
		cabin, wood := peak("--episode", "the-cabin-in-the-woods"), peak(putFile(b, b.TempDir(), "forest.toml", hugeWood))
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(wood, "MB")
		b.ReportMetric(wood/cabin, "x-cabin")
	}
}

// awaitRest waits until the running program takes less than a fifth of a core.
func (d *display) awaitRest() {
	for before := -100.0; d.hundredths()-before > 20; time.Sleep(time.Second) {
		before = d.hundredths()
	}
}

// hundredths returns the processor time that the running program has taken, in hundredths of a second.
func (d *display) hundredths() float64 {
	stat := d.procFields("stat")
	return d.number(stat[13]) + d.number(stat[14])
}
