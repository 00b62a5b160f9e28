package scenes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/render/task"
	"deadair/scenes/battle"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/teach"
	"deadair/scenes/internal/ui"
	"deadair/scenes/tutorial"
)

// learner is a user in the tutorial.
type learner struct {
	*user
	battle *battle.Scene
	clicks int
}

func startTutorial(t *testing.T) *learner {
	l := &learner{user: launch(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(smallScale), Density: 1})}
	l.Open.Battle = func(g *gamecore.Game) {
		l.game, l.battle = g, battle.New(l.App, g).WithCoach(tutorial.Coach(l.App, g))
		l.Show(l.battle)
	}
	l.click("Play the pilot")
	return l
}

// smallScale is a scale at which the layout is the same, and there is little to paint.
const smallScale = 0.125

// followPrompts clicks wherever the screen points, until the lessons are over.
func (l *learner) followPrompts() {
	l.t.Helper()
	var last teach.ClickPrompt
	for idle := 0; len(l.buttons("Play Break Down")) == 0; {
		l.tick()
		pointer := l.battle.ClickPrompt()
		switch {
		case idle > 5000 || l.clicks > 400:
			l.t.Fatalf("stranded after %d clicks at %+v, among %+v", l.clicks, pointer, l.Frame.Buttons())
		case pointer == (teach.ClickPrompt{}) || pointer != last: // the camera may be gliding
			last, idle = pointer, idle+1
			<-task.Idle()
			continue
		case pointer.Cancel:
			l.rightClick(pointer.At.Centre())
		case pointer.DragTo != (ui.Vec{}):
			l.drag(pointer.At.Centre(), pointer.DragTo)
		default:
			l.clickAt(pointer.At.Centre())
		}
		l.clicks, idle, last = l.clicks+1, 0, teach.ClickPrompt{}
	}
}

func TestTheTutorialIsPlayedByMouse(t *testing.T) {
	l := startTutorial(t)
	l.followPrompts()
	t.Logf("%d clicks", l.clicks)
	if len(l.buttons("Take two")) > 0 || l.clicks > 40 {
		t.Errorf("after %d clicks the buttons are %+v, want every lesson done within 40", l.clicks, l.Frame.Buttons())
	}
	if settings, err := l.Folder.Settings(); err != nil || !settings.TutorialDone {
		t.Errorf("the settings do not remember the pilot: %v", err)
	}
	l.click("Play Break Down", "Start")
	if l.game.Setup().Episode.Title != "Break Down" {
		t.Errorf("it led on to %q", l.game.Setup().Episode.Title)
	}
}

func TestTheTutorialCanBeSkipped(t *testing.T) {
	l := startTutorial(t)
	l.click("Skip the pilot", "Back")
	if l.Frame.Buttons()[1].Label != "New game" {
		t.Errorf("the title still leads with the pilot: %+v", l.Frame.Buttons())
	}
}

func TestNoOrderOfClicksStrandsTheTutorial(t *testing.T) {
	slowtest.Skip(t)
	for seed := range uint64(slowtest.Size(12, 2)) {
		l, r := startTutorial(t), rand.New(rand.NewPCG(seed, 1))
		for range 15 * seed {
			buttons, window := l.Frame.Buttons(), l.Frame.Window
			at := ui.Vec{X: r.Float64() * window.W, Y: r.Float64() * window.H}
			if r.IntN(2) == 0 {
				at = buttons[r.IntN(len(buttons))].Rect.Centre()
			}
			leaves := func(b ui.PlacedButton) bool {
				return b.Rect.Contains(at) && slices.Contains([]string{"Skip the pilot", "Play Break Down", "Take two", "Menu", "Roll the credits"}, b.Label)
			}
			if !slices.ContainsFunc(buttons, leaves) {
				l.clickAt(at)
			}
			for _, label := range []string{"Close", "Back"} { // a dialog has been opened
				if len(l.buttons(label)) > 0 {
					l.click(label)
				}
			}
		}
		l.followPrompts()
	}
}
