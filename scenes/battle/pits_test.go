package battle

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
)

func pitsOn(b *gamecore.Board) (n int) {
	for _, m := range b.Models {
		if m.Profile == "plague-pit" {
			n++
		}
	}
	return n
}

func TestAPitIsNotMarkedBeforeTheRollThatWakesIt(t *testing.T) {
	slowtest.Skip(t)
	// The game is played up to the company's last answer before a noise wakes its first pit.
	var before *gamecore.Game
	var last gamecore.Answer
	for seed := gamecore.Seed(1); before == nil; seed++ {
		g := episode(t, rulesets.All(), "plague-pits", seed, gamecore.Human, gamecore.Scripted)
		for pitsOn(g.Board()) == 0 {
			was := g.Clone()
			last = g.Script(gamecore.Scripted)
			if err := g.Answer(last); err != nil {
				t.Fatal(err)
			}
			woke := slices.ContainsFunc(g.Events()[len(was.Events()):], func(e gamecore.Event) bool { return strings.HasPrefix(e.Text, "The noise wakes") })
			if woke && was.Question().Seat == 0 {
				before = was
			}
		}
	}
	r := newRigAt(t, before, smallScale)
	r.player.Answer(last)
	r.tickUntil("the pit was marked", func() bool {
		return slices.ContainsFunc(r.shown.Goal().Marks, func(m gamecore.Mark) bool { return strings.HasPrefix(m.Label, "Pit") })
	})
	if pitsOn(r.shown.Board()) == 0 {
		t.Error("the mark came before the pit")
	}
}
