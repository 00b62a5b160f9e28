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

// alley is a short, sound episode that two zombies seldom win.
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

func inTheAlley(t *testing.T) *clerk {
	c := newClerk(t, store.Folder(t.TempDir()))
	t.Cleanup(c.Leave)
	c.app.Open.Battle = func(g *gamecore.Game) { c.app.Show(battle.New(c.app, g)) }
	c.app.Open.Results = func(g *gamecore.Game) { c.app.Show(results.New(c.app, g)) }
	c.drop(c.put("alley.toml", alley))
	c.await("Checks (0)")
	return c
}

// until runs frames until something has come about.
func (c *clerk) until(what string, done func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		c.tick()
		if time.Now().After(deadline) {
			c.t.Fatalf("it never came about that %s", what)
		}
	}
}

func (c *clerk) pointAt(x, y physics.Length) {
	c.input.Pointer = c.camera.ToScreen(physics.Point{X: x * physics.Inch, Y: y * physics.Inch})
	c.tick()
}

func TestFindingsFollowEditsAndLeadToTheirPlace(t *testing.T) {
	c := inTheAlley(t)
	c.edit(func(e *maps.Episode) { e.Terrain[1].Points[1].Y, e.Scores = 5800, e.Scores[:1] })
	c.click("Checks (2)")
	c.pointAt(1, 1)
	for range 6 {
		c.input.Wheel = 4
		c.app.Tick(c.input, time.Second/10)
	}
	door := physics.Point{X: 12_000, Y: 5400}
	c.input.Wheel = 0
	if c.camera.InView(door) {
		t.Fatal("the door is in view already")
	}
	c.click(`This door is too narrow for a 25 mm base: it is 0.80" wide, and needs 1.00".`)
	if !slices.Equal(c.selected, []draft.Ref{{List: draft.Terrain, Index: 1}}) || !c.camera.InView(door) {
		t.Errorf("the click selected %v, and the door is in view: %v", c.selected, c.camera.InView(door))
	}
	c.click("The zombies cannot win: they have no way to earn victory points.")
	if c.tab != episodeTab {
		t.Errorf("a finding about the scores led to tab %d", c.tab)
	}
	c.ctrl(ebiten.KeyZ)
	c.await("Checks (0)")
}

func TestTheProbeFollowsClicksAndEdits(t *testing.T) {
	c := inTheAlley(t)
	says := func(words string) {
		c.until("the probe says "+words, func() bool { return strings.HasPrefix(c.tool.prompt(c.Scene), words) })
	}
	c.press(ebiten.KeyP)
	c.pointAt(9, 2)
	for _, c.input.Primary = range []bool{true, false} {
		c.tick()
	}
	c.pointAt(15, 2)
	says(`Hidden, 5" away, 9.`)
	c.edit(func(e *maps.Episode) { e.Terrain = nil })
	says(`In clear sight, 5" away, 6" on foot`)
	c.press(ebiten.KeyP)
	if c.tool != nil {
		t.Error("the probe is still in hand")
	}
}

func TestAPlaytestComesBackToTheSameEdit(t *testing.T) {
	c := inTheAlley(t)
	const kept = "the player's own game"
	if err := store.Replace(c.app.Folder.Autosave(), []byte(kept)); err != nil {
		t.Fatal(err)
	}
	c.retitle("Tried")
	c.show(draft.Ref{List: draft.Terrain, Index: 1})
	for name, comeBack := range map[string]func(){
		"the key":  func() { c.press(ebiten.KeyF5) },
		"the menu": func() { c.press(ebiten.KeyEscape); c.click("Back to the editor") },
	} {
		c.press(ebiten.KeyF5)
		c.click("Ready")
		comeBack()
		if _, ok := c.find("Playtest"); !ok || c.app.InPlaytest() || len(c.selected) != 1 {
			t.Fatalf("%s did not come back to the selection", name)
		}
	}
	c.click("Checks (0)", "Playtest as", "Nobody: just watch", "Playtest")
	c.until("the game is over", func() bool {
		c.press(ebiten.KeySpace)
		_, over := c.find("Roll the credits")
		return over
	})
	c.click("Roll the credits", "Back to the editor")
	c.expect("Tried", true)
	c.ctrl(ebiten.KeyZ)
	c.expect("", false)
	err := c.app.Autosaver.Flush()
	if data, _ := os.ReadFile(c.app.Folder.Autosave()); err != nil || string(data) != kept {
		t.Errorf("the autosave was written over: %v", err)
	}
}

func TestAPlaytestOfABrokenEpisodeLeadsToTheChecks(t *testing.T) {
	c := inTheAlley(t)
	c.edit(func(e *maps.Episode) { e.Zones = e.Zones[:1] })
	c.await("Checks (1)")
	if b, _ := c.find("Playtest"); !strings.Contains(b.Refusal, `"horde"`) {
		t.Errorf("the button says %q", b.Refusal)
	}
	c.press(ebiten.KeyF5)
	if c.app.InPlaytest() || c.tab != checksTab {
		t.Error("the key did not open the checks")
	}
}
