package battle

import (
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/internal/ui"
)

var episodeOfEachRuleset = []maps.ID{"break-down", "scavenge", "escape-from-innswich", "until-daybreak", "plague-pits"}

func (r *rig) playOpening() {
	r.app.Settings.Titles = true
	r.PlayOpening()
	r.app.Frame.Redraw()
	r.tick()
}

// playOn goes on from an offer, or else answers by the script, with no input.
func (r *rig) playOn() {
	if o := r.shown.OpenOffer(); o != nil {
		r.player.Take(o.Usual)
	} else {
		r.player.Answer(r.scripted())
	}
	r.app.Frame.Wake()
}

func TestEveryOpeningPlaysOutWholeAndHoldsTheGameUp(t *testing.T) {
	for _, id := range episodeOfEachRuleset {
		r := newRigAt(t, episode(t, rulesets.All(), id, 1, gamecore.Human), smallScale)
		r.playOpening()
		start, shown := r.app.Frame.Now, r.shown.Animator.Progress()
		r.tickUntil("the opening ended", func() bool {
			if cut := r.app.Frame.Truncated(); r.drama.opening != nil && (len(cut) > 0 || r.shown.Animator.Progress() != shown) {
				t.Fatalf("%s: %q is cut short, or the game has gone on behind the opening", id, cut)
			}
			return r.drama.opening == nil
		})
		if length := r.app.Frame.Now - start; length < 10*time.Second || length > 15*time.Second {
			t.Errorf("%s: the opening took %v", id, length)
		}
	}
}

func TestAClickOrSpaceSkipsTheOpeningAndDoesNothingElse(t *testing.T) {
	for name, skip := range map[string]func(*rig){
		"Space":   func(r *rig) { r.press(ui.Skip) },
		"Enter":   func(r *rig) { r.press(ui.Confirm) },
		"a click": func(r *rig) { r.click(r.panels.Viewport.Centre()) },
	} {
		r := newRigAt(t, breakDown(t, rulesets.All(), 1, gamecore.Human), smallScale)
		r.acting(living)
		answered := r.shown.Game().Answered()
		r.playOpening()
		skip(r)
		r.tick()
		if r.drama.opening != nil || r.shown.Game().Answered() != answered {
			t.Errorf("%s: the opening is %v, and %d answers were given", name, r.drama.opening, r.shown.Game().Answered()-answered)
		}
	}
}

func TestEveryGameEndsWithASceneUnlessItWasOverWhenOpened(t *testing.T) {
	slowtest.Skip(t)
	for _, id := range episodeOfEachRuleset {
		r := newRigAt(t, episode(t, rulesets.All(), id, 1), smallScale)
		r.app.Settings.Titles = true
		r.tickUntil("the ending began", func() bool {
			r.waitForComputer()
			r.shown.SkipAhead()
			return r.drama.ending != nil
		})
		r.press(ui.Skip)
		r.wait(time.Second)
		r.clickButton("See the table")
		r.tick()
		if r.drama.ending != nil || r.results != nil {
			t.Errorf("%s: the table did not come back", id)
		}
		r.clickButton("Roll the credits")

		again := newRigAt(t, r.results, smallScale)
		again.app.Settings.Titles = true
		again.wait(time.Second)
		if !again.drama.ended || again.drama.ending != nil {
			t.Errorf("%s: the ending was shown again", id)
		}
	}
}

func TestOneSpaceEndsTheHordesWholePhase(t *testing.T) {
	slowtest.Skip(t)
	r := newRigAt(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", 1, gamecore.Human, gamecore.Book), smallScale)
	board := r.shown.Board()
	hordePlays := func() bool { return board.Acting == horde && board.Phase == "Action phase" }
	phases, skipped, revision := 0, 0, 0
	r.tickUntil("turn 8 began", func() bool {
		r.waitForComputer()
		o := r.shown.OpenOffer()
		justPlayed := revision != r.shown.Session.Revision()
		revision = r.shown.Session.Revision()
		switch {
		case hordePlays() && !r.shown.CaughtUp() && skipped == board.Turn:
			if !justPlayed {
				t.Fatalf("turn %d: the horde is still being shown after Space", board.Turn)
			}
		case hordePlays() && !r.shown.CaughtUp():
			phases++
			skipped = board.Turn
			r.press(ui.Skip)
		case o != nil && o.Lapses() && !r.shown.Session.Ahead():
			if hordePlays() && skipped == board.Turn {
				t.Fatalf("turn %d: %q waits after Space", board.Turn, o.Prompt)
			}
		case r.shown.Question() != nil:
			if hordePlays() && o == nil {
				skipped = 0 // a person wants to see what comes of their answer
			}
			r.playOn()
		}
		return board.Turn == 8 || board.Result.Over
	})
	if phases < 6 {
		t.Errorf("only %d phases were skipped", phases)
	}
}

func TestInEveryRulesetTheCameraComesCloseAndIsBackWhenAPersonIsAsked(t *testing.T) {
	slowtest.Skip(t)
	const closeUp = 60 // units to the inch
	for _, id := range episodeOfEachRuleset {
		r := newRigAt(t, episode(t, rulesets.All(), id, 1, gamecore.Human), smallScale)
		closeFrames := 0
		r.tickUntil("some close-ups had been shown", func() bool {
			r.waitForComputer()
			near := r.shown.Camera.Viewpoint().Zoom > closeUp
			if near {
				closeFrames++
			}
			if r.shown.Question() != nil {
				if near {
					t.Fatalf("%s: %q is asked in a close-up", id, r.shown.Question().Prompt)
				}
				r.playOn()
			}
			return closeFrames >= 30 || r.shown.Board().Result.Over
		})
		if closeFrames == 0 {
			t.Errorf("%s: the camera never came close", id)
		}
	}
}

// Unlike render's measure, this one counts the offers that lapse while the player only watches.
func TestOnTheScreenTheCabinsHordeTakesUnderEightSeconds(t *testing.T) {
	slowtest.Skip(t)
	var phases []time.Duration
	for seed := range gamecore.Seed(2) {
		r := newRigAt(t, episode(t, rulesets.All(), "the-cabin-in-the-woods", seed+1, gamecore.Human, gamecore.Book), smallScale)
		board, byTurn, last := r.shown.Board(), map[int]time.Duration{}, r.app.Frame.Now
		r.tickUntil("the game ended", func() bool {
			r.waitForComputer()
			watching := board.Acting == horde && board.Phase == "Action phase"
			if watching {
				byTurn[board.Turn] += r.app.Frame.Now - last
			}
			last = r.app.Frame.Now
			switch o := r.shown.OpenOffer(); {
			case watching && o != nil && r.prompts.Lapses(o):
			case r.shown.Question() != nil:
				r.playOn()
			case board.Acting == living:
				r.shown.SkipAhead()
			}
			return board.Result.Over
		})
		for _, length := range byTurn {
			phases = append(phases, length)
		}
	}
	slices.Sort(phases)
	median := phases[len(phases)/2]
	t.Logf("%d phases: median %v, worst %v", len(phases), median, phases[len(phases)-1])
	if median >= 8*time.Second {
		t.Errorf("the median is %v", median)
	}
}
