package sentence_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore/sentence"
	"deadair/gamecore/zombietv"
	"deadair/maps"
)

const mall = `format = 2
rules = "zombietv"
table = { width = 24, depth = 24 }
terrain = [
  { kind = "door", id = "front", name = "Front doors", points = [[1, 1], [3, 1]] },
  { kind = "door", id = "a", name = "Shutter", points = [[1, 3], [3, 3]] },
  { kind = "door", id = "b", name = "Shutter", points = [[1, 5], [3, 5]] },
]
zone = [{ id = "car-park", at = [4, 4], within = 3 }]
item = [{ id = "keys", name = "Keys", at = [2, 2] }]
switch = [{ id = "s", name = "Walt's radio", at = [2, 2] }]
search = [{ id = "shop", name = "The toy shop", in = "car-park" }]
side = [
  { id = "survivors", post = [{ id = "clerk", name = "The clerk", profile = "survivor", at = [5, 5], waits = true }], model = [{ id = "dot", name = "Dot", profile = "cop" }] },
  { id = "zombies" },
]
`

func open(t *testing.T, more string) (*sentence.Writer, *maps.Episode) {
	t.Helper()
	f, err := maps.ParseDraft("mall", []byte(mall+more))
	if err != nil {
		t.Fatal(err)
	}
	return sentence.New(zombietv.Rules(), f.Episode), f.Episode
}

func TestTriggersReadAsSentences(t *testing.T) {
	for keys, want := range map[string]string{
		`when = [{ who = "survivors", near = "clerk" }], do = [{ say = "At last!", by = "clerk" }, { join = "clerk" }]`: `When a survivor comes within 2" of the clerk: the clerk says “At last!”, and joins.`,
		`when = [{ turn = 4 }], do = [{ unlock = "front" }, { spawn = "zombie", count = 6, zone = "car-park" }]`:        `When turn 4 begins: the front doors are unlocked, and 6 Zombies arrive in the car park.`,
		`do = [{ say = "Dusk." }]`: `At the start: a caption reads “Dusk.”`,
		`repeat = true, when = [{ not = { who = "zombies", in = "car-park" } }], do = [{ add = 1, counter = "quiet-turns" }]`: `At the end of every turn when no zombie is in the car park: the count of quiet turns rises by 1.`,
		`chance = 5, when = [{ any = [{ turn = 6 }, { used = "s" }] }], do = [{ end = true }]`:                                `At the end of the first turn when (it is turn 6 or later or Walt's radio has been worked) and a D6 shows 5 or more: the game ends.`,
		`when = [{ not = { any = [{ broken = "b" }, { who = "dot", holds = "keys" }] } }], do = [{ lock = "a" }]`:             `When the shutter (2) has not been broken and Dot does not carry the keys: the shutter is shut and locked.`,
		`when = [{ lost = "star", count = 2 }, { fired = "t", ago = 1 }], do = [{ raise = "survivor", zone = "car-park" }]`:   `When 2 Stars are lost and 1 turn has passed since “T”: the plain Survivors in the car park turn into zombies.`,
		`when = [{ searched = "shop" }], do = [{ give = "gone", to = "cop" }, { score = -1, side = "zombies" }]`:              `When the toy shop is searched: a Cop gets (missing: gone), and the zombies lose 1 point.`,
	} {
		w, e := open(t, `trigger = [{ id = "t", `+keys+` }]`)
		if got := w.Trigger(&e.Triggers[0]).String(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAnObjectiveSaysWhatWinsIt(t *testing.T) {
	w, e := open(t, `objective = [{ id = "o", side = "survivors", points = 3, ends = true, when = [{ escaped = "clerk" }], shown = [{ turn = 2 }] }]`)
	want := "The survivors score 3 points when the clerk has escaped, and the game ends. It is a secret until it is turn 2 or later."
	if got := w.Objective(&e.Objectives[0]).String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEverySlotHasAPartAndEveryBlankSaysChoose(t *testing.T) {
	w, _ := open(t, "")
	check := func(s sentence.Sentence, slots []maps.Slot) {
		for _, slot := range slots {
			i := slices.IndexFunc(s, func(p sentence.Part) bool { return p.Slot != nil && *p.Slot == slot })
			if slot.Key == "end" { // it can only be true
				continue
			}
			if i < 0 {
				t.Errorf("%q has no part for %s", s, slot.Key)
			} else if slot.ID != nil && !slot.Optional && (!s[i].Unset || !strings.HasPrefix(s[i].Text, "(choose ")) {
				t.Errorf("%q does not ask for %s", s, slot.Key)
			}
		}
	}
	for _, kind := range maps.ConditionKinds() {
		c := maps.NewCondition(kind)
		check(w.Condition(&c), c.Slots())
	}
	for _, kind := range maps.ActionKinds() {
		a := maps.NewAction(kind)
		if kind == maps.DoSay {
			a.Who = "clerk" // a caption has no use for "otherwise"
		}
		check(w.Action(&a), a.Slots())
	}
}

func TestNoTwoThingsInAListHaveOneName(t *testing.T) {
	_, e := open(t, "")
	e.Terrain[0].Name = "Shutter (2)"
	var got []string
	for _, thing := range sentence.New(nil, e).Things(maps.ATerrain) {
		got = append(got, thing.Name)
	}
	if want := []string{"Shutter (2)", "Shutter", "Shutter (3)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
