package scenes

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/fault"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/task"
	"deadair/scenes/crash"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// flawed is a ruleset whose referee panics when it is asked to preview a move.
type flawed struct{ gamecore.Ruleset }

func (f flawed) For(e *maps.Episode) gamecore.Ruleset { return flawed{f.Ruleset.For(e)} }

func (f flawed) Start(setup gamecore.Setup, layout *maps.Layout) (gamecore.Referee, error) {
	referee, err := f.Ruleset.Start(setup, layout)
	return &flawedReferee{referee}, err
}

type flawedReferee struct{ gamecore.Referee }

func (f *flawedReferee) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, f.Referee) }
func (f *flawedReferee) MarshalJSON() ([]byte, error)    { return json.Marshal(f.Referee) }
func (f *flawedReferee) Clone() gamecore.Referee         { return &flawedReferee{f.Referee.Clone()} }

func (f *flawedReferee) Preview(a gamecore.Answer) gamecore.Preview {
	if a.At != (physics.Point{}) {
		panic(fmt.Sprintf("model %d cannot bear %v", a.Model, a.At))
	}
	return f.Referee.Preview(a)
}

func TestAPanicSavesTheGameAndItsReportRepeatsIt(t *testing.T) {
	window := ui.Input{Window: ui.MinWindow(), Density: 1}
	v, sound := enter(t, store.Folder(t.TempDir()), window), played(t, "break-down", 3)
	v.Rulesets = gamecore.Rulesets{flawed{sound.Rules()}}
	data, _ := sound.Save()
	g, err := gamecore.Load(v.Rulesets, data)
	if err != nil {
		t.Fatal(err)
	}
	v.input.Pointer = ui.Vec{}
	v.StartGame(g)
	v.settle()
	v.press(ebiten.KeyTab)
	v.press(ebiten.KeyEqual)
	v.settle()
	v.input.Pointer = ui.Vec{X: 500, Y: 250}
	first := crash.Guard(v.App, v.tick)
	if first == nil {
		t.Fatal("the flaw was not met")
	}
	v.tick()
	v.Open.Battle = func(g *gamecore.Game) { v.game = g }
	v.click("Title screen", "Continue")
	if v.game.Digest() != sound.Digest() {
		t.Error("the game that carries on is not the one that crashed")
	}

	reports, _ := filepath.Glob(filepath.Join(string(v.Folder), "reports", "*"))
	again := app.New(v.Rulesets, store.Folder(t.TempDir()), nil)
	defer func() { _ = again.Close() }()
	beats, err := reproduce(again, reports[0])
	if err != nil {
		t.Fatal(err)
	}
	second := fault.Catch(func() {
		for _, beat := range beats {
			again.Frame.Wake()
			again.Tick(beat.Input, beat.After)
		}
	})
	if second == nil || second.Cause != first.Cause {
		t.Errorf("the report gave %v, want %q", second, first.Cause)
	}
}

func TestAReportOfTheFirstFormatOpensWhole(t *testing.T) {
	a := app.New(rulesets.All(), store.Folder(t.TempDir()), nil)
	defer func() { _ = a.Close() }()
	beats, err := reproduce(a, "testdata/report-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if g := a.Journal().Game; g == nil || g.Board().Turn != 3 {
		t.Error("the table does not show the report's game at turn 3")
	}
	var keys []ebiten.Key
	for _, beat := range beats {
		keys = append(keys, beat.Input.Keys...)
	}
	if len(beats) != 12 || !slices.Equal(keys, []ebiten.Key{ebiten.KeyTab, ebiten.KeyEqual}) || beats[11].Input.Pointer != (ui.Vec{X: 500, Y: 250}) {
		t.Errorf("the input is %+v", beats)
	}
}

func TestAPanicInTheBackgroundReachesTheWindow(t *testing.T) {
	done := make(chan struct{})
	job := task.Go(func() { close(done) }, func() int { panic("deep") })
	<-done
	if p := fault.Catch(func() { job.Result() }); p == nil || p.Cause != "deep" || !strings.Contains(p.Stack, "TestAPanicInTheBackground") {
		t.Errorf("got %v", p)
	}
}

func FuzzReport(f *testing.F) {
	save, _ := played(f, "break-down", 1).Save()
	episode, _ := maps.Builtin()[0].Episode.Encode()
	for _, report := range []crash.Report{{}, {Save: string(save)}, {Episode: string(episode)}} {
		report.Kind, report.Format = "deadair-report", 1
		report.Settings.Scale = 1000
		report.Inputs = []app.TimedInput{{Input: ui.Input{Window: ui.MinWindow(), Density: 1}}}
		data, _ := json.Marshal(report)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		path := filepath.Join(t.TempDir(), "report.json")
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		a := app.New(rulesets.All(), store.Folder(t.TempDir()), nil)
		defer func() { _ = a.Close() }()
		if _, err := reproduce(a, path); err != nil && !strings.Contains(err.Error(), path) {
			t.Errorf("%q does not name the file", err)
		}
		if a.Settings.Scale > store.MaxScale {
			t.Errorf("the scale is %v", a.Settings.Scale)
		}
	})
}
