package scenario_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
)

// author makes stories up.
type author struct {
	*rand.Rand
	triggers int
}

func (a author) oneOf(words ...string) string { return words[a.IntN(len(words))] }

func (a author) who() string {
	return a.oneOf("survivors", "zombies", "ann", "clerk", "zombie", "PERSON")
}

func (a author) zone() string { return a.oneOf("yard", "mat", "lawn", "by-ann", "roof", "fields") }

func (a author) condition(depth int) string {
	forms := []string{
		fmt.Sprintf("turn = %d", 1+a.IntN(6)),
		fmt.Sprintf("who = %q, in = %q, count = %d", a.who(), a.zone(), 1+a.IntN(2)),
		fmt.Sprintf("who = %q, near = %q, within = %d", a.who(), a.who(), 1+a.IntN(12)),
		fmt.Sprintf("who = %q, sees = %q, within = %d", a.who(), a.who(), 1+a.IntN(20)),
		fmt.Sprintf(`who = %q, holds = "keys"`, a.who()),
		fmt.Sprintf(`item = "keys", in = %q`, a.zone()),
		fmt.Sprintf("%s = %q", a.oneOf("lost", "wounded", "escaped"), a.who()),
		a.oneOf(`used = "lever"`, `searched = "mat"`, `broken = "screen"`, `broken = "shed-door"`),
		fmt.Sprintf(`fired = "t%d", ago = %d`, a.IntN(a.triggers), a.IntN(3)),
		fmt.Sprintf(`counter = "n", at_least = %d`, 1+a.IntN(3)),
	}
	if depth > 0 {
		forms = append(forms, "not = "+a.condition(depth-1), fmt.Sprintf("%s = [%s, %s]", a.oneOf("any", "all"), a.condition(depth-1), a.condition(depth-1)))
	}
	return "{ " + a.oneOf(forms...) + " }"
}

func (a author) action() string {
	return "{ " + a.oneOf(
		fmt.Sprintf(`say = "Hush.", by = %q`, a.who()),
		fmt.Sprintf(`spawn = %q, count = %d, zone = %q`, a.oneOf("zombie", "zombie", "PERSON"), 1+a.IntN(3), a.zone()),
		a.oneOf(`join = "clerk"`, `unlock = "shed-door"`, `lock = "shed-door"`, `night = true`, `night = false`),
		fmt.Sprintf("clear = %q", a.oneOf("screen", "shed-door", "ladder")),
		fmt.Sprintf(`give = "keys", to = %q`, a.who()),
		fmt.Sprintf(`add = %d, counter = "n"`, a.IntN(4)-1),
		fmt.Sprintf(`score = 1, side = %q`, a.oneOf("survivors", "zombies")),
		fmt.Sprintf("blast = 5, zone = %q", a.zone()),
		fmt.Sprintf("%s = %q, zone = %q", a.oneOf("remove", "raise"), a.who(), a.zone()),
	) + " }"
}

func (a author) story() string {
	var story strings.Builder
	story.WriteString(hiddenKeys + "[[switch]]\nid = \"lever\"\nat = [12, 42]\n[[exit]]\nid = \"gate\"\nside = \"survivors\"\nzone = \"mat\"\nwhen = [{ turn = 3 }]\n")
	for i := range a.triggers {
		when := a.condition(2) + a.oneOf("", ", "+a.condition(1))
		story.WriteString(trigger(fmt.Sprintf("t%d", i), when, a.action()+", "+a.action(), a.oneOf("", "", "", "", "repeat = true", "chance = 4")))
	}
	return story.String() + objective("Do it", a.condition(1), "points = 1", "shown = ["+a.condition(1)+"]")
}

// A game that is answered one question at a time judges every trigger afresh at every
// step, and one that is played out judges only those that a change concerns.
func TestAnyStoryEndsAndIsTheSameHoweverItIsPlayed(t *testing.T) {
	seeds := gamecore.Seed(12)
	if testing.Short() {
		seeds = 2
	}
	for _, f := range fittings {
		t.Run(f.rules, func(t *testing.T) {
			t.Parallel()
			for seed := range seeds {
				story := author{rand.New(rand.NewPCG(uint64(seed), 0)), 12}.story()
				e, rules := f.episode(t, story)
				level := []gamecore.Level{gamecore.Random, gamecore.Scripted}[seed%2]
				var levels []gamecore.Level
				for _, side := range rules.Sides() {
					levels = append(levels, map[bool]gamecore.Level{false: level, true: side.Levels[0]}[side.Automatic])
				}
				g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: seed})
				if err != nil {
					t.Fatal(err)
				}
				playBothWays(t, g, fmt.Sprintf("seed %d:\n%s", seed, story))
			}
		})
	}
}

func playBothWays(t *testing.T, g *gamecore.Game, context string) {
	t.Helper()
	players := ai.Players(g.Setup().Seats)
	whole := g.Clone()
	if err := whole.PlayOut(gamecore.Playout{Players: players, Limit: 20_000}); err != nil || !whole.Board().Result.Over {
		t.Fatalf("it did not end (%v), %s", err, context)
	}
	for q := g.Question(); q != nil; q = g.Question() {
		if err := g.Answer(players[q.Seat](g)); err != nil {
			t.Fatalf("%v, %s", err, context)
		}
	}
	for i, beat := range g.Guide().Story().Triggers {
		if !g.Setup().Episode.Triggers[i].AtTurnsEnd() && beat.Times == 0 && !slices.ContainsFunc(beat.When, func(p gamecore.Progress) bool { return !p.Holds() }) {
			t.Errorf("t%d holds and has not fired, %s", i, context)
		}
	}
	if g.Digest() != whole.Digest() || len(g.Events()) != len(whole.Events()) {
		t.Errorf("the two games differ, %s", context)
	}
}
