package editor

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/battle"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/store"
	"deadair/scenes/results"
)

// alley is a short, valid episode that two zombies seldom win.
const alley = `
format = 1
rules = "zombietv"
table = { width = 24, depth = 12 }
terrain = [{ kind = "wall", points = [[12, 0], [12, 12]] }, { kind = "door", points = [[12, 5], [12, 7]] }]
zone = [{ id = "start", near = ["west"], within = 2 }, { id = "horde", points = [[6, 0], [10, 0], [10, 12], [6, 12]] }]
side = [
  { id = "survivors", deploy.zones = ["start"], model = [{ profile = "survivor", count = 6 }] },
  { id = "zombies", deploy.zones = ["horde"], model = [{ profile = "zombie", count = 2 }] },
]
end.turns = 5
score = [{ side = "survivors", for = "lasted", every = 5, points = 9 }, { side = "zombies", for = "eliminated", points = 1 }]
`

func inTheAlley(t *testing.T) *user {
	u := newUser(t, store.Folder(t.TempDir()))
	t.Cleanup(u.Leave)
	u.app.Open.Battle = func(g *gamecore.Game) { u.app.Show(battle.New(u.app, g)) }
	u.app.Open.Results = func(g *gamecore.Game) { u.app.Show(results.New(u.app, g)) }
	u.drop(u.put("alley.toml", alley))
	u.await("Checks (0)")
	return u
}

func (u *user) pointAt(x, y physics.Length) {
	u.input.Pointer = u.canvas.Camera.ToScreen(physics.Point{X: x * physics.Inch, Y: y * physics.Inch})
	u.tick()
}

func TestFindingsFollowEditsAndLeadToTheirPlace(t *testing.T) {
	u := inTheAlley(t)
	u.edit(func(e *maps.Episode) { e.Terrain[1].Points[1].Y, e.Scores = 5800, e.Scores[:1] })
	u.click("Checks (2)")
	u.pointAt(1, 1)
	for range 6 {
		u.input.Wheel = 4
		u.app.Tick(u.input, time.Second/10)
	}
	door := physics.Point{X: 12_000, Y: 5400}
	u.input.Wheel = 0
	if u.canvas.Camera.InView(door) {
		t.Fatal("the door is in view already")
	}
	u.click(`This door is too narrow for a 25 mm base: it is 0.80" wide, and needs 1.00".`)
	if !slices.Equal(u.selected(), []draft.Ref{{List: draft.Terrain, Index: 1}}) || !u.canvas.Camera.InView(door) {
		t.Errorf("the click selected %v, and the door is in view: %v", u.selected(), u.canvas.Camera.InView(door))
	}
	u.click("The zombies cannot win: they have no way to earn victory points.")
	if u.tabs.current != u.tabs.episode {
		t.Errorf("a finding about the scores led to the %s tab", u.tabs.current.Button().Label)
	}
	u.ctrl(ebiten.KeyZ)
	u.await("Checks (0)")
}

func TestTheProbeFollowsClicksAndEdits(t *testing.T) {
	u := inTheAlley(t)
	says := func(words string) {
		t.Helper()
		u.drain()
		if prompt := u.tools.Prompt(); !strings.HasPrefix(prompt, words) {
			t.Errorf("the probe says %q, want %q", prompt, words)
		}
	}
	u.press(ebiten.KeyP)
	u.pointAt(9, 2)
	for _, u.input.Primary = range []bool{true, false} {
		u.tick()
	}
	u.pointAt(15, 2)
	says(`Hidden, 5" away, 9.`)
	u.edit(func(e *maps.Episode) { e.Terrain = nil })
	says(`In clear sight, 5" away, 6" on foot`)
	u.press(ebiten.KeyP)
	if !u.tools.Selecting() {
		t.Error("the probe is still in hand")
	}
}

func TestAPlaytestComesBackToTheSameEdit(t *testing.T) {
	u := inTheAlley(t)
	const kept = "the player's own game"
	if err := store.Replace(u.app.Folder.Autosave(), []byte(kept)); err != nil {
		t.Fatal(err)
	}
	u.retitle("Tried")
	u.tools.Select(draft.Ref{List: draft.Terrain, Index: 1})
	for name, comeBack := range map[string]func(){
		"the key":  func() { u.press(ebiten.KeyF5) },
		"the menu": func() { u.press(ebiten.KeyEscape); u.click("Back to the editor") },
	} {
		u.press(ebiten.KeyF5)
		u.deploy()
		comeBack()
		if _, ok := u.find("Playtest"); !ok || u.app.InPlaytest() || len(u.selected()) != 1 {
			t.Fatalf("%s did not come back to the selection", name)
		}
	}
	u.click("Checks (0)", "Playtest as", "Nobody: just watch", "Playtest")
	u.until("the game is over", func() bool {
		u.press(ebiten.KeySpace)
		_, over := u.find("Roll the credits")
		return over
	})
	u.click("Roll the credits", "Back to the editor")
	u.expect("Tried", true)
	u.ctrl(ebiten.KeyZ)
	u.expect("", false)
	err := u.app.Autosaver.Flush()
	if data, _ := os.ReadFile(u.app.Folder.Autosave()); err != nil || string(data) != kept {
		t.Errorf("the autosave was written over: %v", err)
	}
}

func TestAPlaytestOfABrokenEpisodeLeadsToTheChecks(t *testing.T) {
	u := inTheAlley(t)
	u.edit(func(e *maps.Episode) { e.Zones = e.Zones[:1] })
	u.await("Checks (1)")
	if b, _ := u.find("Playtest"); !strings.Contains(b.Refusal, `"horde"`) {
		t.Errorf("the button says %q", b.Refusal)
	}
	u.press(ebiten.KeyF5)
	if u.app.InPlaytest() || u.tabs.current != u.tabs.checks {
		t.Error("the key did not open the checks")
	}
}
