package kit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func rulesOf(e *maps.Episode) gamecore.Ruleset {
	rules, _ := rulesets.All().For(e) // a map may have none
	return rules
}

func builtin(id string) *kit {
	e := must(maps.Open(id)).Episode
	return must(newKit(rulesOf(e), e, Options{Paper: A4}))
}

// awkward is an episode with the longest texts allowed and over a hundred models.
func awkward(width, depth int) *maps.Episode {
	long := strings.Repeat("Ωμέγα Жуткий Ångström 🧟 ", 8)
	text := fmt.Sprintf(`format = 1
title = %[1]q
synopsis = %[2]q
rules = "zombietv"
table = { width = %[3]d, depth = %[4]d }
terrain = [{ kind = "wood", id = "copse", name = %[1]q, points = [[0, 0], [2, 0], [2, 2], [0, 2]] }]
zone = [{ id = "near", near = "copse", within = 30 }, { id = "far", near = ["east", "south"], within = 40 }]
item = [{ id = "key", name = %[5]q, at = [1, 1] }]
exit = [{ id = "out", name = %[1]q, side = "survivors", zone = "far", needs = "key" }]
side = [
  { id = "survivors", goal = %[2]q, deploy.zones = "near", model = [{ profile = "cop", name = %[1]q }, { profile = "survivor", name = %[5]q, count = 3 }] },
  { id = "zombies", deploy.zones = "far", model = [{ profile = "zombie", count = 100 }, { profile = "tank", count = 6 }] },
]`, long, strings.Repeat(long, 25), width, depth, strings.Repeat("W", 200))
	return must(maps.Parse("awkward.toml", []byte(text))).Episode
}

func write(w io.Writer, rules gamecore.Ruleset, e *maps.Episode, options Options) error {
	_, err := Write(w, rules, e, options)
	return err
}

// wording joins all the text on some pages.
func wording(pages []pdf.Drawing) string {
	var words []string
	for _, page := range pages {
		for e := range page.Extents() {
			words = append(words, strings.Fields(e.Text)...)
		}
	}
	return strings.Join(words, " ")
}

func TestNothingLeavesThePageAndNoTextOverlaps(t *testing.T) {
	episodes := map[string]*maps.Episode{"huge": awkward(240, 240), "wide": awkward(240, 2), "deep": awkward(2, 240), "depot": depot("zombietv"), "saga": saga()}
	for _, entry := range maps.Builtin() {
		episodes[string(entry.ID)] = must(maps.Open(string(entry.ID))).Episode
	}
	if testing.Short() {
		episodes = map[string]*maps.Episode{"wide": episodes["wide"]}
	}
	for name, e := range episodes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := must(newKit(rulesOf(e), e, Options{Paper: A4}))
			if testing.Short() {
				k.Sections = []Section{Sheet, Map, Casts}
			}
			for _, k.Paper = range []Paper{A4, Letter} {
				for i, page := range k.pages() {
					checkPage(t, fmt.Sprintf("%s page %d", k.Paper, i+1), page.Drawing, ink.Rect{Hi: k.Paper.size()}.Grow(-8))
				}
			}
		})
	}
}

func checkPage(t *testing.T, name string, page pdf.Drawing, printable ink.Rect) {
	t.Helper()
	var texts []pdf.Extent
	for e := range page.Extents() {
		if printable.Join(e.Rect) != printable {
			t.Errorf("%s: %q lies in the margin, at %.1f", name, e.Text, e.Rect)
		}
		if e.Text == "" {
			continue
		}
		if i := slices.IndexFunc(texts, func(o pdf.Extent) bool { return pdf.Overlap(o.Rect, e.Grow(-.05)) }); i >= 0 {
			t.Errorf("%s: %q overlaps %q", name, e.Text, texts[i].Text)
		}
		texts = append(texts, e)
	}
}

func TestEqualInputGivesEqualBytes(t *testing.T) {
	slowtest.Skip(t)
	t.Parallel()
	e := must(maps.Open("break-down")).Episode
	var first, second bytes.Buffer
	if err := errors.Join(write(&first, rulesOf(e), e, Options{Paper: Letter}), write(&second, rulesOf(e), e, Options{Paper: Letter})); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(first.Bytes(), second.Bytes()) || !bytes.Contains(first.Bytes(), []byte("/MediaBox [0 0 612.00 792.00]")) {
		t.Error("the two files differ, or are not on Letter paper")
	}
}

func TestTheSheetPutsTheEpisodeInWords(t *testing.T) {
	for id, phrases := range map[string][]string{
		"break-down":             {"From 2 to 5 models", `within 4" of the car`, "leave by the car", "1 point per starting Hit"},
		"no-escape":              {"Up to 75%", "It keeps zone E", "Leave it out if the enemy starts in zone B", "5–6 Any Scavenge card", "3–4 10 ratings", "−1 to hit"},
		"the-dead-will-rise":     {"Deploy the Zombies, then the Survivors", "touching any gravestone", `An exit 4" wide`},
		"the-cabin-in-the-woods": {"Turn 12 is over", "for every 2 turns", "Totally unprepared", "1–4 Nothing"},
	} {
		k := builtin(id)
		var page pdf.Drawing
		page.Stack(ink.Vec{}, k.briefing(bodyWidth, 9))
		for _, phrase := range phrases {
			if !strings.Contains(wording([]pdf.Drawing{page}), phrase) {
				t.Errorf("%s does not say %q", id, phrase)
			}
		}
	}
}

func TestCastListsHaveTheModelsThatAGameStartsWith(t *testing.T) {
	for _, entry := range maps.Builtin() {
		k := builtin(string(entry.ID))
		seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Human}, len(k.Sides))...)
		g := must(gamecore.New(k.rules, gamecore.Setup{Episode: k.Episode, Seats: seats, Seed: 1}))
		for g.Board().Turn == 0 {
			if err := g.Answer(g.Script(gamecore.Human)); err != nil {
				t.Fatal(err)
			}
		}
		hits := map[maps.ProfileID]int{}
		// The story may bring more on as turn 1 begins.
		opens := slices.IndexFunc(g.Events(), func(e gamecore.Event) bool { return e.Kind == gamecore.PhaseBegan && e.Value == 1 })
		for _, m := range gamecore.Replay(g.Events()[:opens]).Models {
			if !k.rules.Sides()[m.Side].Uncast {
				hits[m.Profile] += m.MaxHits
			}
		}
		for _, side := range k.Sides {
			for _, entry := range k.cast(side) {
				var boxes pdf.Drawing
				boxes.Stack(ink.Vec{}, hitBoxes(entry.models, entry.Model.MaxHits, 80))
				for e := range boxes.Extents() {
					if e.Text == "" {
						hits[entry.Model.Profile]--
					}
				}
			}
		}
		for profile, left := range hits {
			if left != 0 {
				t.Errorf("%s: %s lacks %d boxes", entry.ID, profile, left)
			}
		}
	}
}

func TestDecksHaveTheirRealNumbersOfCopies(t *testing.T) {
	text := wording(builtin("break-down").cards())
	for phrase, want := range map[string]int{"EVENT ·": 9, "SCAVENGE ·": 27, "Box of Shells": 2, "Katana": 1} {
		if got := strings.Count(text, phrase); got != want {
			t.Errorf("%q is on %d cards, not %d", phrase, got, want)
		}
	}
}

func TestCutoutsAreTrueToScale(t *testing.T) {
	k := builtin("break-down")
	templates := k.templates()
	blocker := 2 * onPaper(2*physics.Inch+physics.StandardRadius)
	for i, want := range []float64{127, blocker, 76.2, 203.2} {
		if got := 2 * templates[i].Bounds().Half().X; math.Abs(got-want) > .01 {
			t.Errorf("template %d is %.2f mm across, not %.2f", i, got, want)
		}
	}
	for _, token := range k.tokens() {
		if got := token.Bounds().Half().Mul(2); got != ink.V(25, 25) {
			t.Errorf("a token is %.2f mm", got)
		}
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	e := must(maps.Open("break-down")).Episode
	rules := rulesOf(e)
	if write(io.Discard, rules, e, Options{Paper: "a5"}) == nil || write(io.Discard, nil, e, Options{Paper: A4}) == nil {
		t.Error("an unknown paper, or an episode without rules, was printed")
	}
	e.Sides[0].Models[0].Profile = "nobody"
	if _, ok := errors.AsType[maps.Problems](write(io.Discard, rules, e, Options{Paper: A4})); !ok {
		t.Error("an unknown profile was not reported as a problem")
	}
}

func TestAKitSpeaksInItsOwnRulesetsTerms(t *testing.T) {
	k := builtin("until-daybreak")
	if got := k.castTerms(k.Sides[0]) + k.castTerms(k.Sides[1]) + k.deployment(k.Sides[0]); got != "Up to 300 crowns. The ready cast has 4 models, for 300 crowns.None: the rules bring its models on.As under Setting up." {
		t.Errorf("the terms are %q", got)
	}
}
