package editor

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// storyUser works the Story tab with made-up input.
type storyUser struct{ *formUser }

// atStory opens the Story tab on the first built-in episode, with a door, a switch and a search to name.
func atStory(t *testing.T) storyUser {
	e := maps.Builtin()[0].Episode
	e.Terrain = append(e.Terrain,
		maps.NewTerrain(physics.Wall, "brick", prefabs.Points(20, 40, 28, 40)...),
		maps.NewTerrain(physics.Door, "steel", prefabs.Points(23, 40, 25, 40)...),
	)
	e.Terrain[len(e.Terrain)-1].Name = "Side door"
	e.Switches = []maps.Switch{{ID: "alarm", Name: "Alarm", Style: "lever", At: prefabs.Points(24, 30)[0]}}
	u := storyUser{newFormUser(t, e)}
	u.click("Story")
	return u
}

// click waits for the checks first: what they find is shown in the list, and moves its buttons.
func (u storyUser) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		task.Drain(u.tick)
		u.formUser.click(label)
	}
}

func (u storyUser) tap(x, y float64) { u.clickAt(u.canvas.Camera.ToScreen(prefabs.Points(x, y)[0])) }

func (u storyUser) drag(xy ...float64) {
	for _, p := range prefabs.Points(xy...) {
		u.input.Pointer = u.canvas.Camera.ToScreen(p)
		u.tick()
		u.input.Primary = true
		u.tick()
	}
	u.input.Primary = false
	u.tick()
}

// say types into the field that has the keyboard, and presses Enter.
func (u storyUser) say(text any) {
	u.input.Typed = fmt.Sprint(text)
	u.tick()
	u.press(ebiten.KeyEnter)
}

func (u storyUser) undo() { u.press(ebiten.KeyControl, ebiten.KeyZ) }

// newTrigger adds one, and names it.
func (u storyUser) newTrigger(name string) {
	u.t.Helper()
	u.click("Triggers", "Add a trigger")
	u.write("Name", name)
}

// reads checks the sentence of a trigger.
func (u storyUser) reads(trigger int, want string) {
	u.t.Helper()
	if got := u.workspace.Names().Trigger(&u.episode().Triggers[trigger]).String(); got != want {
		u.t.Errorf("the trigger reads\n%s\nand should read\n%s", got, want)
	}
}

func (u storyUser) triggerIDs() (ids []maps.ID) {
	for _, t := range u.episode().Triggers {
		ids = append(ids, t.ID)
	}
	return ids
}

// shows reports whether a control is in view.
func (u storyUser) shows(label string) bool {
	return slices.ContainsFunc(u.app.Frame.Buttons(), func(b ui.PlacedButton) bool { return b.Label == label })
}
