package scenes

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/scenes/battle"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
	"deadair/scenes/tutorial"
)

// pupil is a visitor in the pilot.
type pupil struct {
	*visitor
	battle *battle.Scene
	clicks int
}

func enrol(t *testing.T) *pupil {
	p := &pupil{visitor: enter(t, store.Folder(t.TempDir()), ui.Input{Window: ui.MinWindow().Mul(thumbnail), Density: 1})}
	p.Open.Battle = func(g *gamecore.Game) {
		p.game, p.battle = g, battle.New(p.App, g).WithCoach(tutorial.Coach(p.App, g))
		p.Show(p.battle)
	}
	p.click("Play the pilot")
	return p
}

// thumbnail is a scale at which the layout is the same, and there is little to paint.
const thumbnail = 0.125

// obey clicks wherever the screen points, until the lessons are over.
func (p *pupil) obey() {
	p.t.Helper()
	var last battle.ClickPrompt
	for idle := 0; len(p.buttons("Play Break Down")) == 0; {
		p.tick()
		pointer := p.battle.ClickPrompt()
		switch {
		case idle > 5000 || p.clicks > 400:
			p.t.Fatalf("stranded after %d clicks at %+v, among %+v", p.clicks, pointer, p.Frame.Buttons())
		case pointer == (battle.ClickPrompt{}) || pointer != last: // the camera may be gliding
			last, idle = pointer, idle+1
			if busy() {
				time.Sleep(time.Millisecond)
			}
			continue
		case pointer.Cancel:
			p.rightClick(pointer.At.Centre())
		default:
			p.clickAt(pointer.At.Centre())
		}
		p.clicks, idle, last = p.clicks+1, 0, battle.ClickPrompt{}
	}
}

func TestThePilotIsPlayedByMouse(t *testing.T) {
	p := enrol(t)
	p.obey()
	t.Logf("%d clicks", p.clicks)
	if len(p.buttons("Take two")) > 0 || p.clicks > 40 {
		t.Errorf("after %d clicks the buttons are %+v, want every lesson done within 40", p.clicks, p.Frame.Buttons())
	}
	if settings, err := p.Folder.Settings(); err != nil || !settings.TutorialDone {
		t.Errorf("the settings do not remember the pilot: %v", err)
	}
	p.click("Play Break Down", "Start")
	if p.game.Setup().Episode.Title != "Break Down" {
		t.Errorf("it led on to %q", p.game.Setup().Episode.Title)
	}
}

func TestThePilotCanBeSkipped(t *testing.T) {
	p := enrol(t)
	p.click("Skip the pilot", "Back")
	if p.Frame.Buttons()[1].Label != "New game" {
		t.Errorf("the title still leads with the pilot: %+v", p.Frame.Buttons())
	}
}

func TestNoOrderOfClicksStrandsThePilot(t *testing.T) {
	for seed := range uint64(12) {
		p, r := enrol(t), rand.New(rand.NewPCG(seed, 1))
		for range 15 * seed {
			buttons, window := p.Frame.Buttons(), p.Frame.Window
			at := ui.Vec{X: r.Float64() * window.W, Y: r.Float64() * window.H}
			if r.IntN(2) == 0 {
				at = buttons[r.IntN(len(buttons))].Rect.Centre()
			}
			leaves := func(b ui.PlacedButton) bool {
				return b.Rect.Contains(at) && slices.Contains([]string{"Skip the pilot", "Play Break Down", "Take two", "Menu", "Roll the credits"}, b.Label)
			}
			if !slices.ContainsFunc(buttons, leaves) {
				p.clickAt(at)
			}
			if len(p.buttons("Close")) > 0 { // a rule has been opened
				p.click("Close")
			}
		}
		p.obey()
	}
}
