package checks_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/checks"
	"deadair/gamecore/rulesets"
)

// randomStory has some triggers about the depot, its keys, a lever and a clerk.
func randomStory(r *rand.Rand, count int) story {
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	who := func() string { return pick("survivors", "survivors", "zombies", "clerk", "EXTRA") }
	zone := func() string { return pick("start", "yard", "vault", "cell", "horde") }
	var condition func(depth int) string
	condition = func(depth int) string {
		switch n := r.IntN(10); {
		case n < 2 && depth < 3:
			return "{ not = " + condition(depth+1) + " }"
		case n == 2 && depth < 3:
			return fmt.Sprintf("{ %s = [%s, %s] }", pick("any", "all"), condition(depth+1), condition(depth+1))
		}
		return pick(
			fmt.Sprintf(`{ turn = %d }`, 1+r.IntN(11)),
			fmt.Sprintf(`{ fired = "t%d", ago = %d }`, r.IntN(count), r.IntN(3)),
			fmt.Sprintf(`{ counter = "c%d", at_least = %d }`, r.IntN(3), r.IntN(6)-1),
			fmt.Sprintf(`{ who = %q, in = %q }`, who(), zone()),
			fmt.Sprintf(`{ who = %q, %s = %q, within = %d }`, who(), pick("near", "sees"), who(), 2+r.IntN(12)),
			fmt.Sprintf(`{ %s = %q }`, pick("lost", "wounded", "escaped"), who()),
			fmt.Sprintf(`{ who = %q, holds = "keys" }`, who()),
			fmt.Sprintf(`{ item = "keys", in = %q }`, zone()),
			pick(`{ used = "lever" }`, `{ broken = "door" }`, `{ broken = "crate" }`, `{ searched = "b" }`, `{ searched = "c" }`),
		)
	}
	each := make([]string, count)
	for i := range each {
		add := fmt.Sprintf(`{ add = %d, counter = "c%d" }`, r.IntN(4)-1, r.IntN(3))
		action := pick(add, add, add, add, `{ say = "Well." }`, pick(`{ unlock = "door" }`, `{ clear = "crate" }`, `{ lock = "door" }`, `{ join = "clerk" }`,
			fmt.Sprintf(`{ give = "keys", to = %q }`, who()), fmt.Sprintf(`{ spawn = "EXTRA", zone = %q }`, zone()), `{ raise = "clerk" }`))
		each[i] = fmt.Sprintf(`{ id = "t%d", %s when = [%s], do = [%s] }`, i, pick("", "", "", "repeat = true,", "chance = 3,"), pick(condition(0), condition(0)+", "+condition(0)), action)
	}
	return story{
		posts: pick(clerkInTheYard, clerkInVault),
		text:  pick(keysInTheYard, keysInTheVault) + threeSearches + `switch = [{ id = "lever", at = [43, 43] }]` + "\n" + triggers(each...),
	}
}

func TestNoTriggerThatIsRuledOutEverFires(t *testing.T) {
	stories := uint64(40)
	if testing.Short() {
		stories = 2
	}
	ruledOut, fired := 0, 0
	for seed := range stories {
		s := randomStory(rand.New(rand.NewPCG(seed, 2)), 16)
		s.rules = rulesets.All()[int(seed)%len(rulesets.All())].ID()
		r, e := s.parse(t)
		seats := gamecore.Seats(gamecore.Scripted, gamecore.Scripted)
		tally, err := ai.Simulate(t.Context(), ai.Batch{Rules: r, Setup: gamecore.Setup{Episode: e, Seats: seats}, Games: 2})
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		findings := fmt.Sprint(checks.Episode(r, e))
		for i, trigger := range e.Triggers {
			never := strings.Contains(findings, fmt.Sprintf("%q can never fire", trigger.ID))
			if never && tally.Triggers[i].Games > 0 {
				t.Errorf("seed %d: %s fired, in spite of %s\n%s", seed, trigger.ID, findings, s.text)
			}
			if never {
				ruledOut++
			}
			fired += min(tally.Triggers[i].Games, 1)
		}
	}
	if least := 2 * int(stories); ruledOut < least || fired < least {
		t.Errorf("%d were ruled out and %d fired, which tests little", ruledOut, fired)
	}
}

// BenchmarkStory checks 1,000 triggers: at random, and in a chain that the file lists in no order.
func BenchmarkStory(b *testing.B) {
	const count = 1000
	r := rand.New(rand.NewPCG(1, 2))
	chain := []string{`{ id = "t0", when = [{ turn = 3 }] }`}
	for _, i := range r.Perm(count - 1) {
		chain = append(chain, fmt.Sprintf(`{ id = "t%d", when = [{ who = "survivors", in = "yard" }, { fired = "t%d" }] }`, i+1, i))
	}
	for name, s := range map[string]story{"random": randomStory(r, count), "chain": {text: triggers(chain...)}} {
		rules, e := s.parse(b)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if found := checks.Episode(rules, e); len(found) > 0 && found[0].Blocking {
					b.Fatal(found[0])
				}
			}
		})
	}
}
