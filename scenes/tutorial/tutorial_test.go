package tutorial

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/scenes/internal/store"
)

// followCoach plays as the coach says, with the usual standing answers, until every lesson is done.
func followCoach(t *testing.T, seed gamecore.Seed) (g *gamecore.Game, decisions int) {
	g, err := open(rulesets.All(), seed)
	var settings store.Settings
	for err == nil && g.Question() != nil && len(progressOf(g.Events()).missing()) > 0 {
		q, habits := g.Question(), g.Rules().Habits()
		a, standing := g.Script(gamecore.Scripted), seats()[q.Seat].Level != gamecore.Human
		if !standing {
			a, standing = q.Standing(func(id gamecore.HabitID) gamecore.Policy {
				return settings.Policy(g.Rules().ID(), habits[slices.IndexFunc(habits, func(h gamecore.Habit) bool { return h.ID == id })])
			})
		}
		if !standing {
			a, decisions = *advise(g, progressOf(g.Events())).answer, decisions+1
		}
		err = g.Answer(a)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g, decisions
}

func rose(e gamecore.Event) bool {
	return e.Kind == gamecore.Rolled && e.Roll.Rule == bodyRule && e.Roll.Success
}

// If a change to the rules fails this, the tutorial needs another seed.
func TestTheSeedTellsAShortStoryInWhichABodyGetsUp(t *testing.T) {
	g, decisions := followCoach(t, seed)
	if g.Question() == nil || decisions > 18 || !slices.ContainsFunc(g.Events(), rose) {
		t.Errorf("the lessons took %d decisions and %d turns, and a body rose: %v", decisions, g.Board().Turn, slices.ContainsFunc(g.Events(), rose))
	}
}
