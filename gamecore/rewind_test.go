package gamecore_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
)

// recorded plays some turns, and returns the game and its save at every nth question.
func (t trial) recorded(level gamecore.Level, nth int) (*gamecore.Game, map[int][]byte) {
	g, saves := t.lasting(3).start(level, 21), map[int][]byte{}
	for g.Question() != nil {
		if g.Answered()%nth == 0 {
			saves[g.Answered()] = t.save(g)
		}
		// A decision that is taken back must leave no trace.
		if trial := g.Clone(); trial.Answer(next(g)) == nil && trial.CanUndo() == "" {
			t.give(g, next(g))
			if err := g.Undo(); err != nil {
				t.Fatal(err)
			}
		}
		a := medley(g)
		a.ChosenPlan = gamecore.ChosenPlan{Turn: g.Answered() % 3}
		t.give(g, a)
	}
	return g, saves
}

func (t trial) rewind(g *gamecore.Game, answered int) *gamecore.Game {
	t.Helper()
	again, err := g.Rewind(answered)
	if err != nil {
		t.Fatalf("answer %d: %v", answered, err)
	}
	return again
}

func TestARewoundGameIsTheGameAsItStood(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g, saves := t.recorded(gamecore.Book, 7)
		whole := t.save(g)
		g = t.load(whole)
		past := g.Past()
		if past.Gap != "" || len(past.Moments) != g.Answered() {
			t.Fatalf("%d moments of %d: %s", len(past.Moments), g.Answered(), past.Gap)
		}
		for answered, want := range saves {
			again := t.rewind(g, answered)
			if !bytes.Equal(t.save(again), want) || past.Moments[answered].Events != len(again.Events()) {
				t.Errorf("after %d answers it is another game", answered)
			}
		}
		if _, refusal := past.At(len(g.Events())); refusal == "" {
			t.Error("play resumes after the end")
		}
		if !bytes.Equal(t.save(g), whole) {
			t.Error("rewinding changed the original")
		}
	})
}

func TestAGameThatWasPlayedOutCanBeRewound(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.lasting(3).start(gamecore.Scripted, 22)
		t.playOut(g, medley)
		again := t.rewind(g, g.Answered()/2)
		t.playOut(again, medley)
		if !bytes.Equal(t.save(again), t.save(g)) {
			t.Error("the same answers from half way gave another game")
		}
	})
}

func TestAReseatedGameKeepsItsRulesThroughSavesAndRewinds(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g, _ := t.recorded(gamecore.Book, 1000)
		half := g.Answered() / 2
		taken, want := t.rewind(g, half), t.rewind(g, half)
		people := slices.Repeat([]gamecore.Level{gamecore.Human}, len(g.Setup().Seats))
		if taken.Reseat(people[1:]) == nil || taken.Reseat(slices.Repeat([]gamecore.Level{"nobody"}, len(people))) == nil {
			t.Error("it takes players who cannot play")
		}
		if err := taken.Reseat(people); err != nil {
			t.Fatal(err)
		}
		taken = t.load(t.save(taken))
		for want.Question() != nil {
			a := medley(want)
			t.give(want, a)
			t.give(taken, a)
		}
		if taken.Digest() != want.Digest() || taken.Setup().Seats[0].Level != gamecore.Human || g.Setup().Seats[0].Level == gamecore.Human {
			t.Error("more changed than the players, or less")
		}
		if t.rewind(taken, half/2).Digest() != t.rewind(g, half/2).Digest() {
			t.Error("it has another past")
		}
	})
}

func TestASaveWithoutDecisionsResumesOnlyAtItsEnds(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g, _ := t.recorded(gamecore.Scripted, 1000)
		g = t.rewind(g, g.Answered()/2)
		old := t.load(t.reseal(t.save(g), "decisions", "null"))
		t.give(g, next(g))
		t.give(old, next(old))
		past, all := old.Past(), g.Past().Moments
		if want := []gamecore.Moment{all[0], all[len(all)-1]}; !reflect.DeepEqual(past.Moments, want) {
			t.Fatalf("its moments are %v, want %v", past.Moments, want)
		}
		for _, m := range past.Moments {
			if at, _ := past.At(m.Events); at != m || t.rewind(old, m.Answered).Digest() != t.rewind(g, m.Answered).Digest() {
				t.Errorf("it cannot be had back at %+v", m)
			}
		}
		if _, refusal := past.At(len(g.Events()) - 1); !strings.Contains(string(refusal), "without its decisions") {
			t.Errorf("in between, the refusal is %q", refusal)
		}
	})
}

func TestAGameThatWasSavedWithOtherNamesIsStillRewound(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t = t.lasting(3)
		first := &t.episode.Side(t.rules.Sides()[0].ID).Models[0]
		first.Name, first.Count = "Hick 1", 1
		g, _ := t.recorded(gamecore.Scripted, 1000)
		// The episode stays as it is, so the rules now give that model another name than the save's.
		save := bytes.ReplaceAll(t.save(g), []byte(`"name":"Hick 1"`), []byte(`"name":"Hick 2"`))
		old := t.load(t.reseal(save, "rules_revision", "1"))
		if !slices.ContainsFunc(old.Board().Models, func(m gamecore.Model) bool { return m.Name == "Hick 2" }) {
			t.Fatal("nobody was renamed")
		}
		if gap := old.Past().Gap; gap != "" {
			t.Error(gap)
		}
	})
}

func TestAHistoryThatTheRulesNoLongerGiveStopsARewindThere(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g, _ := t.recorded(gamecore.Scripted, 1000)
		events, first := slices.Clone(g.Events()), g.Past().Moments[1].Events
		changed := first + slices.IndexFunc(events[first:], func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan })
		events[changed].Rule = "repealed"
		history, err := json.Marshal(events)
		if err != nil {
			t.Fatal(err)
		}
		old := t.load(t.reseal(t.save(g), "events", string(history)))
		past := old.Past()
		if _, refusal := past.At(first); refusal != "" {
			t.Errorf("before the change: %s", refusal)
		}
		if _, refusal := past.At(changed + 1); !strings.Contains(string(refusal), "rules have changed") {
			t.Errorf("after the change, the refusal is %q", refusal)
		}
		if _, err := old.Rewind(old.Answered() - 1); err == nil {
			t.Error("it is rewound to a point that never was")
		}
	})
}
