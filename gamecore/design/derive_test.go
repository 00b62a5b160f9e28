package design_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/toy"
	"deadair/maps"
)

// withToy adds a ruleset that states no terms to those that players are offered.
func withToy() gamecore.Rulesets { return append(rulesets.All(), toy.Rules()) }

func rulesCalled(t *testing.T, id maps.RulesID) gamecore.Ruleset {
	t.Helper()
	rules, err := withToy().Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestAMistakeInABookGetsItsLineAndItsCause(t *testing.T) {
	const zombie, gun = "[[profile]]\nid = 'brute'\nlike = 'zombie'\n", "[[weapon]]\nid = 'gun'\nlike = 'pistol'\n"
	for _, c := range []struct {
		rules      maps.RulesID
		text, want string
	}{
		{"zombietv", "[[profile]]\nid = 'brute'\nlike = 'tnak'", `is called "tnak" (did you mean "tank"?)`},
		{"zombietv", "[[weapon]]\nid = 'gun'\nlike = 'pistle'", `(did you mean "pistol"?)`},
		{"zombietv", "[[profile]]\nlike = 'zombie'\nid = 'tank'", `have a profile called "tank" already`},
		{"zombietv", "[[profile]]\nlike = 'zombie'\nid = 'extra'", `a side or a rank is called "extra"`},
		{"zombietv", "[[profile]]\nlike = 'zombie'\nid = 'zombie'\nrare = true", "cannot be rare"},
		{"zombietv", zombie + "stats = { hitz = 2 }", `Brute has no stat "hitz" (did you mean "hits"?)`},
		{"zombietv", zombie + "[profile.stats]\nstr = 3\nhits = 9999", "hits must be from 1 to 12, not 9999"},
		{"zombietv", zombie + "str = 3\nhits = 0", "hits must be from 1 to 12, not 0"},
		{"zombietv", zombie + "stats = { hits = '2d6' }", "hits must be from 1 to 12, not 2d6"},
		{"zombietv", zombie + "stats = { hits = 1e30 }", "hits must be a small whole number"},
		{"zombietv", zombie + "stats = 3", "stats must be a table"},
		{"zombietv", zombie + "cost = 0", "cost must be a whole number from 1 to 10000"},
		{"zombietv", zombie + "effects = [\n'dodge',\n'raeg']", `(did you mean "rage"?)`},
		{"zombietv", zombie + "effects = ['medic']", `Brute cannot have the effect "medic"`},
		{"zombietv", zombie + "effects = ['rage(2)']", "Rage has no ranks"},
		{"zombietv", zombie + "effects = ['Leader (99)']", "the rank of Leader must be from 1 to 6, not 99"},
		{"zombietv", zombie + "without = ['slwo']", `(did you mean "slow"?)`},
		{"zombietv", zombie + "without = ['claws']", "Brute needs at least 1 melee weapon"},
		{"zombietv", zombie + "weapons = ['chainsw']", `(did you mean "chainsaw"?)`},
		{"zombietv", zombie + "weapons = ['rifle']", "Brute has no use for the Rifle"},
		{"zombietv", zombie + "figure = 'hevy'", `(did you mean "heavy"?)`},
		{"zombietv", zombie + "holding = 'sord'", `(did you mean "sword"?)`},
		{"zombietv", zombie + "colours = { top = 'red' }", `top must be a colour such as "#c8362c"`},
		{"zombietv", zombie + "colours = { tpo = '#ff0000' }", `(did you mean "top"?)`},
		{"zombietv", gun + "traits = ['brust']", `(did you mean "burst"?)`},
		{"zombietv", gun + "rnage = 5", `(did you mean "range"?)`},
		{"zombietv", "[cards]\nwithout = ['dead-feint']", `(did you mean "dead-faint"?)`},
		{"zombietv", "[cards]\nwith = ['late-shows']", `(did you mean "late-show"?)`},
		{"zombietv", "[cards]\nhand = 5", "from 0 to 4 Event cards, not 5"},
		{"pulp", zombie + "stats = { brawl = 4 }", `brawl must be dice, from "1d6" to "5d10"`},
		{"pulp", zombie + "stats = { brawl = '2d7' }", "not 2d7"},
		{"pulp", "[cards]\nwithout = ['second-wind', 'haymaker', 'steady-hand', 'lucky-break', 'duck', 'distraction']", "cannot do without all"},
		{"innswich", "[[profile]]\nid = 'ann'\nlike = 'deserter'\nweapons = ['halberd', 'sword']", "at most 1 melee weapon"},
		{"mordheim", zombie + "stats = { hits = 3 }", "(choose from m, ws, s, t, w, i, a, ld)"},
		{"sbg", "[[profile]]\nid = 'well'\nlike = 'plague-pit'\nwithout = ['spawning']", "makes Plague pit what it is"},
		{"toy", zombie + "stats = { hits = 13 }", "hits must be from 1 to 12, not 13"},
		{"sbg", "cards = { hand = 2 }", "these rules have no cards"},
	} {
		text := "format = 2\ntable = { width = 48, depth = 48 }\n" + c.text
		file, err := maps.Parse("own.toml", []byte(text))
		if err == nil {
			rules := rulesCalled(t, c.rules)
			file.Episode.Sides = rules.Vocabulary().Usual.Sides
			err = file.Locate(rules.Check(file.Episode))
		}
		place := fmt.Sprintf("own.toml:%d: ", strings.Count(text, "\n")+1)
		if got := err.Error(); !strings.HasPrefix(got, place) || !strings.Contains(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%q gives %q, and not %s…%s", c.text, got, place, c.want)
		}
	}
}

func TestAProfileCanStartFromAnotherOfTheEpisodes(t *testing.T) {
	rules := rulesCalled(t, "zombietv")
	designs := rules.For(ruletest.WithBook(t, rules, `profile = [
  { id = "brute", like = "zombie", stats = { hits = 3 }, colours = { top = "#000000", hat = "#ffffff" }, cost = 20 },
  { id = "big-brute", like = "brute", stats = { str = 4 }, effects = ["rage"], colours = { hat = "#ff0000" } },
]`)).Designs()
	d := designs.Profile("big-brute")
	if d.Name != "Big brute" || d.Root().ID != "zombie" || d.Stat("hits").Value.Number != 3 || d.Cost != 20 {
		t.Errorf("it is %+v", d)
	}
	if want := (maps.Colours{Top: maps.RGB(0), Hat: maps.RGB(0xff0000)}); d.Colours != want {
		t.Errorf("its colours are %v", d.Colours)
	}
	if first, second := designs.Suggest(d.Like, d.Root()), designs.Suggest(d, d.Like); first != 5+2*6 || second != 20+2*2+2 {
		t.Errorf("the suggested costs are %d and %d", first, second)
	}
	if hits := rules.Designs().Profile("zombie").Stat("hits").Value.Number; hits != 1 {
		t.Errorf("the ruleset's own Zombie now has %d Hits", hits)
	}
}

func TestEveryRulesetsOwnDesignsKeepToItsTerms(t *testing.T) {
	for _, rules := range rulesets.All() {
		b := rules.Designs()
		for _, d := range slices.Concat(b.Profiles, b.Weapons) {
			for _, s := range d.Stats {
				if n := s.Value.Number; n < s.Min || n > s.Max || s.Help == "" {
					t.Errorf("%s: %s has %s %d, or no help for it", rules.ID(), d.ID, s.ID, n)
				}
			}
			if slices.ContainsFunc(d.Offered, func(o design.TraitTerms) bool { return o.Name == "" || o.Help == "" }) {
				t.Errorf("%s: a trait of %s is not explained", rules.ID(), d.ID)
			}
			if d.Looks != "" && design.LookOf(d.Looks) == nil {
				t.Errorf("%s: %s looks like the unknown %q", rules.ID(), d.ID, d.Looks)
			}
		}
	}
}
