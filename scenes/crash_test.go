package scenes

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/fault"
	"deadair/internal/release"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/crash"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// flawed is a ruleset whose referee panics when it is asked to preview a long move, such as only the pointer asks for.
type flawed struct{ gamecore.Ruleset }

func (f flawed) For(e *maps.Episode) gamecore.Ruleset { return flawed{f.Ruleset.For(e)} }

func (f flawed) Start(setup gamecore.Setup, layout *maps.Layout) gamecore.Referee {
	return &flawedReferee{f.Ruleset.Start(setup, layout)}
}

type flawedReferee struct{ gamecore.Referee }

func (f *flawedReferee) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, f.Referee) }
func (f *flawedReferee) MarshalJSON() ([]byte, error)    { return json.Marshal(f.Referee) }
func (f *flawedReferee) Clone() gamecore.Referee         { return &flawedReferee{f.Referee.Clone()} }

func (f *flawedReferee) Preview(a gamecore.Answer) gamecore.Preview {
	if a.At != (physics.Point{}) && a.At.Dist(f.Visible().Model(a.Model).Base.At) > 3*physics.Inch {
		panic(fmt.Sprintf("model %d cannot bear %v", a.Model, a.At))
	}
	return f.Referee.Preview(a)
}

func TestAPanicSavesTheGameAndItsReportRepeatsIt(t *testing.T) {
	window := ui.Input{Window: ui.MinWindow(), Density: 1}
	u, original := launch(t, store.Folder(t.TempDir()), window), played(t, "break-down", 3)
	u.Rulesets = gamecore.Rulesets{flawed{original.Rules()}}
	data, _ := original.Save()
	g, err := gamecore.Load(u.Rulesets, data)
	if err != nil {
		t.Fatal(err)
	}
	u.input.Pointer = ui.Vec{}
	u.StartGame(g)
	u.settle()
	u.press(ebiten.KeyTab)
	u.press(ebiten.KeyEqual)
	u.settle()
	u.input.Pointer = ui.Vec{X: 500, Y: 250}
	first := crash.Guard(u.App, u.tick)
	if first == nil {
		t.Fatal("the flaw was not met")
	}
	u.tick()
	u.Open.Battle = func(g *gamecore.Game) { u.game = g }
	u.click("Title screen", "Continue")
	if u.game.Digest() != original.Digest() {
		t.Error("the game that carries on is not the one that crashed")
	}

	reports, _ := filepath.Glob(filepath.Join(string(u.Folder), "reports", "*"))
	if text, _ := os.ReadFile(reports[0]); !strings.Contains(string(text), strconv.Quote(release.Version())) {
		t.Error("the report does not give the version")
	}
	again := app.New(u.Rulesets, store.Folder(t.TempDir()), nil)
	defer func() { _ = again.Close() }()
	inputs, err := reproduce(again, reports[0])
	if err != nil {
		t.Fatal(err)
	}
	second := fault.Catch(func() {
		for _, input := range inputs {
			again.Frame.Wake()
			again.Tick(input.Input, input.After)
		}
	})
	if second == nil || second.Cause != first.Cause {
		t.Errorf("the report gave %v, want %q", second, first.Cause)
	}
}

func TestAReportOfTheFirstFormatOpensWhole(t *testing.T) {
	a := app.New(rulesets.All(), store.Folder(t.TempDir()), nil)
	defer func() { _ = a.Close() }()
	inputs, err := reproduce(a, "testdata/report-format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if g := a.Journal().Game; g == nil || g.Board().Turn != 3 {
		t.Error("the table does not show the report's game at turn 3")
	}
	var keys []ebiten.Key
	for _, input := range inputs {
		keys = append(keys, input.Input.Keys...)
	}
	if len(inputs) != 12 || !slices.Equal(keys, []ebiten.Key{ebiten.KeyTab, ebiten.KeyEqual}) || inputs[11].Input.Pointer != (ui.Vec{X: 500, Y: 250}) {
		t.Errorf("the input is %+v", inputs)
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
