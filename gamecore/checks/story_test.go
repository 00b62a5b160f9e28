package checks_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/checks"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// depot has a vault in the north-east with a locked door, and a cell in the south-east that a crate stops up.
// The rest is open, but for a shed one storey high. Its "_" marks are where a test can add to a list.
const depot = `format = 2
rules = "RULES"
table = { width = 48, depth = 48 }
end.turns = 10
terrain = [
  { kind = "wall", points = [[36, 0], [36, 12], [48, 12]] },
  { kind = "door", id = "door", locked = true, points = [[36, 5], [36, 7]] },
  { kind = "wall", points = [[36, 48], [36, 43]] },
  { kind = "wall", points = [[36, 41], [36, 36], [48, 36]] },
  { kind = "prop", id = "crate", points = [[35, 40.9], [37, 40.9], [37, 43.1], [35, 43.1]] },
  { kind = "building", id = "shed", height = 1, points = [[10, 4], [16, 4], [16, 10], [10, 10]] },
  { kind = "door", id = "shed-door", points = [[12, 10], [14, 10]] },
  { kind = "road", points = [[22, 0], [26, 0], [26, 48], [22, 48]] },
  _terrain
]
zone = [
  { id = "start", at = [18, 42], within = 5 },
  { id = "horde", points = [[0, 0], [34, 0], [34, 24], [0, 24]] },
  { id = "yard", at = [20, 30], within = 2 },
  { id = "vault", points = [[40, 2], [46, 2], [46, 8], [40, 8]] },
  { id = "cell", points = [[40, 40], [46, 40], [46, 46], [40, 46]] },
]
`

// story is what a test adds to the depot.
type story struct {
	// rules is 7ombieTV by default.
	rules maps.RulesID
	// text has keys of the file, and terrain and posts have entries of those lists.
	text, terrain, posts string
}

func (s story) parse(t testing.TB) (gamecore.Ruleset, *maps.Episode) {
	t.Helper()
	r, err := rulesets.All().Find(cmp.Or(s.rules, "zombietv"))
	if err != nil {
		t.Fatal(err)
	}
	usual := r.Vocabulary().Usual
	sides := fmt.Sprintf(`side = [{ id = "survivors", post = [%s] }, { id = "zombies" }]`+"\n", s.posts)
	text := strings.NewReplacer("RULES", string(r.ID()), "_terrain", s.terrain, "EXTRA", string(usual.Extra)).Replace(depot + sides + s.text)
	file, err := maps.Parse("depot", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	e := file.Episode
	posts := e.Sides[0].Posts
	e.Sides = slices.Clone(usual.Sides)
	e.Sides[0].Posts = posts
	e.Sides[0].Deploy.Zones = []maps.ID{"start"}
	if r.ID() != "pulp" {
		e.Sides[1].Deploy.Zones = []maps.ID{"horde"}
	} else {
		e.Items = append(e.Items, maps.Item{ID: "clue", Style: "crate", At: at(24, 24)})
	}
	if e.Scores == nil {
		e.Scores = []maps.Score{{Side: "survivors", For: maps.Lasted, Every: 1, Points: 1}, {Side: "zombies", For: maps.Eliminated, Points: 1}}
	}
	return r.For(e), e
}

// expect wants one finding for each of some phrases, in order.
func (s story) expect(t *testing.T, want ...string) []checks.Finding {
	t.Helper()
	got := checks.Episode(s.parse(t))
	if len(got) != len(want) {
		t.Fatalf("found %q, want %q", got, want)
	}
	for i, f := range got {
		if !strings.Contains(f.Error(), want[i]) || f.Blocking {
			t.Errorf("found %q (blocking %v), want %q", f.Error(), f.Blocking, want[i])
		}
	}
	return got
}

const (
	keysInTheYard  = `item = [{ id = "keys", kind = "carried", at = [20, 30] }]` + "\n"
	keysInTheVault = `item = [{ id = "keys", kind = "carried", at = [43, 5] }]` + "\n"
	keysOpenDoor   = `{ id = "open", when = [{ who = "survivors", holds = "keys" }], do = [{ unlock = "door" }] }`
	exitInTheVault = `exit = [{ id = "out", side = "survivors", zone = "vault" }]` + "\n"
	clerkInVault   = `{ id = "clerk", name = "The clerk", profile = "EXTRA", at = [43, 5], waits = true }`
	clerkInTheYard = `{ id = "clerk", name = "The clerk", profile = "EXTRA", at = [20, 30], waits = true }`
	threeSearches  = `search = [{ id = "a", in = "shed" }, { id = "b", in = "yard" }, { id = "c", in = "vault" }]` + "\n"
)

func triggers(each ...string) string { return "trigger = [" + strings.Join(each, ",\n") + "]\n" }

func objective(when string) string {
	return `objective = [{ id = "goal", side = "survivors", points = 1, when = [` + when + "] }]\n"
}

func TestSoundStoriesHaveNoFindings(t *testing.T) {
	for name, s := range map[string]story{
		"keys that open the way to the exit": {text: keysInTheYard + exitInTheVault + triggers(keysOpenDoor) + objective(`{ escaped = "survivors", count = 2 }`)},
		"a switch that clears a crate": {text: `switch = [{ id = "lever", at = [20, 30] }]` + "\n" + objective(`{ who = "survivors", in = "cell" }`) +
			triggers(`{ id = "lift", when = [{ used = "lever" }], do = [{ clear = "crate" }] }`)},
		"one room that opens the next": {text: keysInTheVault + objective(`{ item = "keys", in = "yard" }`) + triggers(
			`{ id = "open", when = [{ who = "survivors", in = "cell" }], do = [{ unlock = "door" }] }`,
			`{ id = "lift", when = [{ turn = 3 }], do = [{ clear = "crate" }] }`)},
		"double doors that are each too narrow": {
			terrain: `{ kind = "door", id = "left", locked = true, points = [[41, 12], [41.8, 12]] }, { kind = "door", id = "right", locked = true, points = [[41.8, 12], [42.6, 12]] }`,
			text:    exitInTheVault + triggers(`{ id = "open", when = [{ turn = 2 }], do = [{ unlock = "left" }, { unlock = "right" }] }`),
		},
		"a door that can be smashed": {text: objective(`{ broken = "shed-door" }`)},
		"a post that joins": {posts: clerkInTheYard, text: `exit = [{ id = "out", side = "survivors", zone = "start" }]` + "\n" + objective(`{ escaped = "clerk" }`) +
			triggers(`{ id = "met", when = [{ who = "survivors", near = "clerk" }], do = [{ join = "clerk" }] }`)},
		"a post who has the keys to his own cell": {posts: clerkInVault, text: keysInTheVault + triggers(keysOpenDoor, `{ id = "wake", when = [{ turn = 2 }], do = [{ join = "clerk" }] }`)},
		"a post who is heard through the wall": {posts: `{ id = "clerk", profile = "EXTRA", at = [37, 9], waits = true }`,
			text: triggers(`{ id = "met", when = [{ who = "clerk", near = "survivors" }], do = [{ unlock = "door" }] }`)},
		"a post who is seen through a window": {posts: clerkInVault, terrain: `{ kind = "window", locked = true, points = [[42, 12], [44, 12]] }`,
			text: triggers(`{ id = "met", when = [{ who = "survivors", sees = "clerk" }], do = [{ unlock = "door" }] }`)},
		"a post who never joins, and is taken away": {posts: clerkInVault, text: objective(`{ lost = "clerk" }`) + triggers(`{ id = "go", when = [{ who = "clerk", in = "vault" }], do = [{ remove = "clerk" }] }`)},
		"a counter that a repeating trigger feeds": {text: objective(`{ counter = "held", at_least = 10 }`) +
			triggers(`{ id = "hold", repeat = true, when = [{ who = "survivors", in = "yard" }], do = [{ add = 1, counter = "held" }] }`)},
		"a clock that winds itself": {text: triggers(`{ id = "start", do = [{ add = 1, counter = "c" }] }`, `{ id = "tick", repeat = true, when = [{ counter = "c" }], do = [{ add = 1, counter = "c" }] }`)},
		"two triggers that take turns": {text: triggers(`{ id = "start", do = [{ add = 1, counter = "a" }] }`,
			`{ id = "a", repeat = true, when = [{ counter = "a" }], do = [{ add = -1, counter = "a" }, { add = 1, counter = "b" }] }`,
			`{ id = "b", repeat = true, when = [{ counter = "b" }], do = [{ add = -1, counter = "b" }, { add = 1, counter = "a" }] }`)},
		"a ring with a way in":           {text: triggers(`{ id = "a", when = [{ any = [{ fired = "b" }, { turn = 4 }] }] }`, `{ id = "b", when = [{ fired = "a", ago = 6 }] }`)},
		"two that rule each other out":   {text: triggers(`{ id = "a", chance = 4, when = [{ not = { fired = "b" } }] }`, `{ id = "b", when = [{ turn = 3 }, { not = { fired = "a" } }] }`)},
		"a last turn that is rolled for": {text: triggers(`{ id = "dawn", chance = 4, when = [{ turn = 2 }], do = [{ end = true }] }`, `{ id = "late", when = [{ turn = 10 }] }`)},
		"keys in one of two places":      {text: threeSearches + exitInTheVault + `item = [{ id = "keys", hidden_in = ["a", "b"] }]` + "\n" + triggers(keysOpenDoor)},
		"keys that a trigger hands over": {text: keysInTheVault + triggers(keysOpenDoor, `{ id = "gift", when = [{ turn = 2 }], do = [{ give = "keys", to = "survivors" }] }`)},
		"a radio on a roof":              {text: `switch = [{ id = "radio", at = [13, 7], level = 1 }]` + "\n" + objective(`{ used = "radio" }`)},
		"an exit on a roof":              {text: `exit = [{ id = "chopper", side = "survivors", zone = "horde", level = 1, when = [{ turn = 8 }] }]` + "\n" + objective(`{ escaped = "survivors" }`)},
		"a boss whom a trigger brings":   {text: objective(`{ lost = "tank" }`) + triggers(`{ id = "boss", when = [{ turn = 3 }], do = [{ spawn = "tank", zone = "yard" }] }`)},
		"a wave that is let out":         {text: triggers(`{ id = "wave", do = [{ spawn = "zombie", count = 4, zone = "vault" }] }`, `{ id = "open", when = [{ turn = 4 }], do = [{ unlock = "door" }] }`)},
		"points that only the story gives": {text: "score = []\n" + objective(`{ turn = 5 }`) +
			triggers(`{ id = "bite", when = [{ wounded = "survivors" }], do = [{ score = 1, side = "zombies" }] }`)},
	} {
		t.Run(name, func(t *testing.T) { s.expect(t) })
	}
}

func TestWhatCanNeverHappenIsFound(t *testing.T) {
	when := func(conditions string) string { return `{ id = "it", when = [` + conditions + `] }` }
	const never = `the trigger "it" can never fire: `
	for name, c := range map[string]struct {
		story
		want []string
	}{
		"a turn after the last": {story{text: triggers(when(`{ turn = 2 }, { turn = 11 }`))}, []string{"trigger[0].when[1]: " + never + "it waits for turn 11, and the game ends with turn 10"}},
		"a turn after the story's end": {story{text: triggers(when(`{ turn = 6 }`), `{ id = "stop", when = [{ turn = 5 }], do = [{ end = true }] }`)},
			[]string{`the trigger "stop" always ends the game by turn 5`}},
		"too long a delay": {story{text: triggers(when(`{ fired = "bite", ago = 3 }`), `{ id = "bite", when = [{ turn = 8 }] }`)}, []string{"which cannot fire before turn 8"}},
		"a misspelt counter": {story{text: triggers(when(`{ counter = "cams" }`), `{ id = "can", do = [{ add = 1, counter = "cans" }] }`)},
			[]string{`no trigger adds to it (did you mean "cans"?)`}},
		"too few turns to count": {story{text: triggers(when(`{ counter = "c", at_least = 9 }`), `{ id = "tick", repeat = true, when = [{ turn = 7 }], do = [{ add = 2, counter = "c" }] }`)},
			[]string{"to reach 9, and that never passes 8"}},
		"a window that has closed":    {story{text: triggers(when(`{ not = { turn = 3 } }, { turn = 5 }`))}, []string{"it cannot be so both that it is turn 5 or later and that it is before turn 3"}},
		"a deadline that comes first": {story{text: triggers(when(`{ not = { turn = 3 } }, { fired = "a" }`), `{ id = "a", when = [{ turn = 4 }] }`)}, []string{"when[0]: " + never + "it is never so that it is before turn 3, by the time"}},
		"what has surely happened":    {story{text: triggers(when(`{ turn = 3 }, { not = { fired = "start" } }`), `{ id = "start" }`)}, []string{never + "it is never so that “Start” has not happened"}},
		"none of several":             {story{text: triggers(when(`{ any = [{ turn = 20 }, { all = [{ turn = 2 }, { counter = "c" }] }] }`))}, []string{"ends with turn 10; and it waits for the counter"}},
		"a sealed room":               {story{text: triggers(when(`{ who = "survivors", in = "vault" }`))}, []string{`the survivors cannot get to the zone "vault", as no way leads there`}},
		"a locked door to break":      {story{text: triggers(when(`{ broken = "door" }`))}, []string{"no model can break what stays locked"}},
		"a crate to break":            {story{text: triggers(when(`{ broken = "crate" }`))}, []string{"no model can break a prop"}},
		"a door under gentler rules":  {story{rules: "innswich", text: triggers(when(`{ broken = "shed-door" }`))}, []string{"under these rules no model can break a door"}},
		"somebody who is not there":   {story{text: triggers(when(`{ lost = "tank" }`))}, []string{"none is in the ready cast or ever arrives"}},
		"a rare one whom no spawn buys": {story{text: `profile = [{ id = "boss", like = "zombie", rare = true }]` + "\n" +
			`spawn = [{ id = "more", side = "zombies", zones = ["horde"], ratings = [5, 5, 5, 5, 5, 5] }]` + "\n" + triggers(when(`{ lost = "boss" }`))}, []string{"none is in the ready cast"}},
		"more than there are":          {story{text: objective(`{ who = "survivors", in = "yard", count = 30 }`)}, []string{`the objective "goal" cannot be won: it needs 30 of the survivors`}},
		"a post who never joins":       {story{posts: clerkInTheYard, text: objective(`{ escaped = "clerk" }`)}, []string{"it needs the clerk, who waits to join and never does"}},
		"a post who cannot be seen":    {story{posts: clerkInVault, text: triggers(when(`{ who = "survivors", sees = "clerk", within = 4 }`))}, []string{`cannot get to the post "The clerk"`}},
		"an escape with no exit":       {story{text: objective(`{ escaped = "survivors" }`)}, []string{"there is no exit for the survivors"}},
		"a zombie with the keys":       {story{text: keysInTheYard + triggers(when(`{ who = "zombies", holds = "keys" }`))}, []string{"the horde neither picks things up"}},
		"a wave that is never let out": {story{text: triggers(`{ id = "wave", do = [{ spawn = "zombie", zone = "vault" }] }`)}, []string{`trigger[0].do[0]: the zone "vault", where the trigger "wave" brings models on, is sealed off`}},
		"a roof with no ladder": {story{rules: "mordheim", text: `switch = [{ id = "radio", at = [13, 7], level = 1 }]` + "\n" + objective(`{ used = "radio" }`)},
			[]string{`the living cannot get to the switch "radio"`, `switch[0]: the switch "radio" is out of reach`}},
		"an exit that opens too late": {story{text: `exit = [{ id = "bus", side = "survivors", zone = "yard", when = [{ turn = 12 }] }]` + "\n" + objective(`{ escaped = "survivors" }`)},
			[]string{`exit[0].when[0]: the exit "bus" can never open`, `cannot be won: it waits for the exit "bus", which can never open`}},
		"a door whose trigger never fires": {story{text: exitInTheVault + triggers(`{ id = "it", when = [{ turn = 11 }], do = [{ unlock = "door" }] }`)}, []string{never, `the exit "out" is sealed`}},
		"one of two doors": {story{
			terrain: `{ kind = "door", id = "left", locked = true, points = [[41, 12], [41.8, 12]] }, { kind = "door", id = "right", locked = true, points = [[41.8, 12], [42.6, 12]] }`,
			text:    exitInTheVault + triggers(`{ id = "it", when = [{ turn = 11 }], do = [{ unlock = "left" }] }`, `{ id = "half", do = [{ unlock = "right" }] }`),
		}, []string{never, `the exit "out" is sealed`}},
		"a secret that is never told": {story{text: `objective = [{ id = "goal", side = "survivors", when = [{ turn = 2 }], shown = [{ counter = "c" }] }]`}, []string{"objective[0].shown[0]: the objective \"goal\" stays a secret"}},
		"points that cannot be had": {story{text: `score = [{ side = "zombies", for = "eliminated", points = 1 }]` + "\n" + objective(`{ turn = 11 }`)},
			[]string{"cannot be won", "the survivors cannot win"}},
		"the cause before what follows": {story{text: triggers(when(`{ fired = "late" }`), `{ id = "late", when = [{ turn = 11 }] }`)},
			[]string{`"late" can never fire`, never + `it waits for the trigger "late", which can never fire`}},
	} {
		t.Run(name, func(t *testing.T) { c.expect(t, c.want...) })
	}
}

func TestAKeyBehindItsOwnDoorIsFoundUnderEveryRuleset(t *testing.T) {
	for _, r := range rulesets.All() {
		t.Run(string(r.ID()), func(t *testing.T) {
			story{rules: r.ID(), text: keysInTheYard + exitInTheVault + triggers(keysOpenDoor)}.expect(t)
			got := story{rules: r.ID(), text: keysInTheVault + triggers(keysOpenDoor)}.expect(t,
				`item[0]: the item "keys" is locked behind its own door: the way through the door is opened by the trigger "open"`,
				`trigger[0].when[0]: the trigger "open" can never fire`)
			if *got[0].At != at(43, 5) || *got[1].At != at(43, 5) {
				t.Errorf("it is marked at %v and %v", got[0].At, got[1].At)
			}
		})
	}
}

func TestOtherThingsCanBeBehindTheirOwnDoors(t *testing.T) {
	const own, never = "is locked behind its own door", "can never fire"
	story{text: `switch = [{ id = "lever", at = [43, 43] }]` + "\n" + triggers(
		`{ id = "pull", when = [{ used = "lever" }], do = [{ add = 1, counter = "power" }] }`,
		`{ id = "lift", when = [{ counter = "power" }], do = [{ clear = "crate" }] }`,
	)}.expect(t, `the switch "lever" `+own, never, never)
	story{posts: clerkInVault, text: triggers(`{ id = "met", when = [{ who = "survivors", near = "clerk" }], do = [{ unlock = "door" }] }`)}.
		expect(t, `side[0].post[0]: the post "The clerk" `+own, never)
	story{text: keysInTheVault + triggers(
		`{ id = "lift", when = [{ who = "survivors", holds = "keys" }], do = [{ clear = "crate" }] }`,
		`{ id = "open", when = [{ who = "survivors", in = "cell" }], do = [{ unlock = "door" }] }`,
	)}.expect(t, `"keys" `+own, `the zone "cell" `+own, never, never)
}

func TestKeysThatAreOnlySometimesBehindTheirOwnDoorAreFound(t *testing.T) {
	got := story{text: threeSearches + `item = [{ id = "keys", hidden_in = ["a", "b", "c"] }]` + "\n" + triggers(keysOpenDoor)}.
		expect(t, `item[0].hidden_in: the item "keys" may be locked behind its own door: it can be hidden in the place to search "c"`)
	if *got[0].At != at(43, 5) {
		t.Errorf("it is marked at %v", got[0].At)
	}
	story{text: threeSearches + `item = [{ id = "keys", hidden_in = ["a", "b", "c"] }]` + "\n" +
		triggers(keysOpenDoor, `{ id = "timer", when = [{ turn = 5 }], do = [{ unlock = "door" }] }`)}.expect(t)
}

func TestTriggersThatFeedEachOtherAreFound(t *testing.T) {
	const both = `the trigger "a" and the trigger "b" feed each other: `
	story{text: triggers(`{ id = "a", when = [{ fired = "b" }], do = [{ add = 1, counter = "c" }] }`, `{ id = "b", when = [{ counter = "c" }] }`, `{ id = "after", when = [{ fired = "b" }] }`)}.
		expect(t, "trigger[0].when[0]: "+both+"each waits for another", `"after" can never fire`)
	story{text: triggers(`{ id = "a", when = [{ fired = "a" }] }`)}.expect(t, `the trigger "a" can never fire: it waits for itself`)
	story{text: triggers(`{ id = "start", do = [{ add = 1, counter = "a" }] }`,
		`{ id = "a", repeat = true, when = [{ counter = "a" }], do = [{ add = 1, counter = "b" }] }`,
		`{ id = "b", repeat = true, when = [{ counter = "b" }], do = [{ add = 1, counter = "a" }] }`)}.expect(t, "trigger[1]: "+both+"they repeat")
	story{text: triggers(
		`{ id = "a", repeat = true, when = [{ who = "zombies", in = "yard" }], do = [{ spawn = "zombie", zone = "horde" }] }`,
		`{ id = "b", repeat = true, when = [{ who = "zombie", in = "horde" }], do = [{ spawn = "zombie", zone = "yard" }] }`)}.expect(t, both+"they repeat")
}

func TestALadderLeadsToARoofUnderEveryRuleset(t *testing.T) {
	for _, r := range rulesets.All() {
		story{rules: r.ID(), terrain: `{ kind = "ladder", points = [[16, 7], [17, 7]] }`, text: `switch = [{ id = "radio", at = [13, 7], level = 1 }]` + "\n" + objective(`{ used = "radio" }`)}.expect(t)
	}
}

func TestTheRulesOwnWaysOutCanBeScoredFor(t *testing.T) {
	const scores = `score = [{ side = "survivors", for = "escaped", points = 1 }, { side = "zombies", for = "won", points = 1 }]`
	story{rules: "mordheim", text: scores}.expect(t)
	story{rules: "sbg", text: scores}.expect(t, "they have no exit", "the survivors cannot win")
}
