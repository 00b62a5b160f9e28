package design_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/physics"
)

// skirmishUnder is a short game for a ruleset's usual sides, with a spawn.
func skirmishUnder(rules gamecore.Ruleset) *maps.Episode {
	e := ruletest.Episode(rules)
	e.End.Turns = 4
	e.Zones = []maps.Zone{{ID: "middle", At: new(ruletest.XY(24, 24)), Within: 8 * physics.Inch}}
	e.Sides[0].Deploy.Zones = []maps.ID{"middle"}
	e.Spawns = []maps.Spawn{{ID: "more", Side: "zombies", Zones: []maps.ID{"middle"}, Ratings: []maps.Ratings{0, 1, 2, 4, 5, 10}}}
	e.Scores = []maps.Score{{Side: "survivors", For: maps.Eliminated, Points: 1}}
	return e
}

func begin(t *testing.T, e *maps.Episode, level gamecore.Level, seed gamecore.Seed) *gamecore.Game {
	t.Helper()
	g, err := gamecore.New(rulesCalled(t, e.Rules).For(e), gamecore.Setup{Episode: e, Seats: gamecore.Seats(level, level), Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func playOut(t *testing.T, g *gamecore.Game) *gamecore.Game {
	t.Helper()
	if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 100_000}); err != nil {
		t.Fatal(err)
	}
	return g
}

// course is what happened in a game, with no names in it.
func course(g *gamecore.Game) (lines []string) {
	for _, e := range g.Events() {
		line := fmt.Sprint(e.Kind, e.Model, e.Target, e.At, e.Path, e.Value, e.Weapon)
		if e.Roll != nil {
			line += fmt.Sprint(e.Roll.Need, e.Roll.Faces)
		}
		lines = append(lines, line)
	}
	return lines
}

func underEachRuleset(t *testing.T, test func(*testing.T, gamecore.Ruleset)) {
	if testing.Short() {
		t.Skip("plays whole games")
	}
	for _, rules := range withToy() {
		t.Run(string(rules.ID()), func(t *testing.T) {
			t.Parallel()
			test(t, rules)
		})
	}
}

func TestAProfileThatChangesNothingPlaysJustAsTheOneThatItIsLike(t *testing.T) {
	underEachRuleset(t, func(t *testing.T, rules gamecore.Ruleset) {
		e := skirmishUnder(rules)
		e.Spawns = nil
		want := course(playOut(t, begin(t, e.Clone(), gamecore.Scripted, 1)))
		for _, d := range rules.Designs().Weapons {
			e.Book.Weapons = append(e.Book.Weapons, maps.Weapon{ID: maps.WeaponID(d.ID), Like: maps.WeaponID(d.ID)})
		}
		for _, d := range rules.Designs().Profiles {
			id := maps.ProfileID(d.ID)
			e.Book.Profiles = append(e.Book.Profiles, maps.Profile{ID: id, Like: id}, maps.Profile{ID: "own-" + id, Like: id})
		}
		for _, side := range e.Sides {
			for i := range side.Models {
				side.Models[i].Profile = "own-" + side.Models[i].Profile
			}
		}
		if got := course(playOut(t, begin(t, e, gamecore.Scripted, 1))); !slices.Equal(got, want) {
			t.Errorf("the game has %d events, and they are not the %d that it had", len(got), len(want))
		}
	})
}

// A change to the episode inside a save stands for a change to the data that it is read against.
func TestASaveIsPlayedWithTheProfilesThatItBeganWith(t *testing.T) {
	underEachRuleset(t, func(t *testing.T, rules gamecore.Ruleset) {
		e := skirmishUnder(rules)
		e.Book.Profiles = []maps.Profile{{ID: "zombie", Like: "zombie", Name: "Walker", Colours: maps.Colours{Top: maps.RGB(0)}}}
		g := begin(t, e, gamecore.Scripted, 1)
		data, err := g.Save()
		if err != nil {
			t.Fatal(err)
		}
		var envelope struct {
			Checksum string
			Game     json.RawMessage
		}
		if err := json.Unmarshal(data, &envelope); err != nil {
			t.Fatal(err)
		}
		changed := strings.NewReplacer(`name = \"Walker\"`, `name = \"Crawler\"\ncost = 50`)
		sum := fmt.Sprintf("%x", sha256.Sum256([]byte(changed.Replace(string(envelope.Game)))))
		loaded, err := gamecore.Load(withToy(), []byte(strings.Replace(changed.Replace(string(data)), envelope.Checksum, sum, 1)))
		if err != nil || loaded.Setup().Episode.Book.Profiles[0].Name != "Crawler" {
			t.Fatalf("the save was not changed, or does not open: %v", err)
		}
		if !reflect.DeepEqual(playOut(t, loaded).Board(), playOut(t, g).Board()) {
			t.Error("the game ends differently")
		}
	})
}

// extremes makes random changes that are within a design's terms, and mostly at their limits.
func extremes(r *rand.Rand, d *design.Design) (c maps.Changes) {
	for _, s := range d.Stats {
		value := maps.Amount{Number: []int{s.Min, s.Max}[r.IntN(2)]}
		if s.Dice != nil {
			value.Die = s.Dice[r.IntN(len(s.Dice))]
		}
		if r.IntN(2) == 0 {
			c.Stats = append(c.Stats, maps.Stat{ID: s.ID, Amount: value})
		}
	}
	for _, offer := range d.Offered {
		switch {
		case r.IntN(4) > 0:
		case d.Trait(offer.ID) != nil:
			c.Without = append(c.Without, maps.ID(offer.ID))
		case len(d.Traits)+len(c.Traits) < design.MaxTraits:
			c.Traits = append(c.Traits, maps.Trait{ID: offer.ID, Rank: offer.Ranks})
		}
	}
	return c
}

// oddities gives an episode its own version of every weapon, and posts some profiles that have them.
func oddities(r *rand.Rand, e *maps.Episode, standard *design.Book) {
	const posts = 8
	for _, d := range standard.Weapons {
		e.Book.Weapons = append(e.Book.Weapons, maps.Weapon{ID: maps.WeaponID("odd-" + d.ID), Like: maps.WeaponID(d.ID), Changes: extremes(r, d)})
	}
	for i := range posts {
		side, kind := i%2, []design.Kind{design.Living, design.Undead}[i%2]
		suitable := slices.DeleteFunc(slices.Clone(standard.Profiles), func(d *design.Design) bool { return d.Kind != kind })
		d := suitable[r.IntN(len(suitable))]
		p := maps.Profile{ID: maps.ProfileID(fmt.Sprint("odd-", i)), Like: maps.ProfileID(d.ID), Changes: extremes(r, d)}
		if usable := slices.DeleteFunc(slices.Clone(standard.Weapons), func(w *design.Design) bool { return d.Slot(w.Kind) == nil }); len(usable) > 0 {
			p.Weapons = []maps.WeaponID{maps.WeaponID("odd-" + usable[r.IntN(len(usable))].ID)}
		}
		e.Book.Profiles = append(e.Book.Profiles, p)
		e.Sides[side].Posts = append(e.Sides[side].Posts, maps.Post{Member: maps.Member{Profile: p.ID}, At: ruletest.XY(float64(16+2*i), float64(20+5*side))})
	}
	e.Book.Profiles = append(e.Book.Profiles, maps.Profile{ID: "zombie", Like: "zombie", Changes: extremes(r, standard.Profile("zombie"))})
	e.Triggers = []maps.Trigger{{
		ID: "wave", When: []maps.Condition{{Kind: maps.IfTurn, Number: 2}},
		Do: []maps.Action{{Kind: maps.DoSpawn, Profile: "odd-1", Number: 2, Zone: "middle"}},
	}}
	for _, set := range standard.Decks.Sets {
		e.Book.Cards.With = append(e.Book.Cards.With, set.ID)
	}
	for _, c := range standard.Decks.Cards[min(standard.Decks.Least, len(standard.Decks.Cards)):] {
		if r.IntN(2) == 0 {
			e.Book.Cards.Without = append(e.Book.Cards.Without, c.ID)
		}
	}
}

func TestAnyBookWithinTheLimitsCanBeWrittenShownAndPlayed(t *testing.T) {
	underEachRuleset(t, func(t *testing.T, rules gamecore.Ruleset) {
		for seed := range gamecore.Seed(6) {
			e := skirmishUnder(rules)
			oddities(rand.New(rand.NewPCG(uint64(seed), 0)), e, rules.Designs())
			data, err := e.Encode()
			if err != nil {
				t.Fatal(err)
			}
			if file, err := maps.Parse("", data); err != nil || !reflect.DeepEqual(file.Episode.Book, e.Book) {
				t.Fatalf("seed %d: the book does not read back: %v", seed, err)
			}
			known := ruletest.Book{Ruleset: rules.For(e)}.Links(t)
			if reference := fmt.Sprint(rules.For(e).Reference()); rules.ID() != "toy" && !strings.Contains(reference, "Odd 0") {
				t.Errorf("seed %d: the reference lacks the episode's profiles", seed)
			}
			g := playOut(t, begin(t, e, []gamecore.Level{gamecore.Scripted, gamecore.Random}[seed%2], seed))
			ruletest.CheckLog(t, g, known)
			for _, m := range g.Board().Models {
				sheet := g.Guide().Sheet(m.ID)
				if i := slices.IndexFunc(sheet.Attacks, func(n gamecore.Note) bool { return !known[n.Rule] }); i >= 0 {
					t.Errorf("seed %d: the reference has no %q", seed, sheet.Attacks[i].Rule)
				}
			}
		}
	})
}

func BenchmarkCheckingTheLargestBook(b *testing.B) {
	rules := rulesets.All()[0]
	e := skirmishUnder(rules)
	for i := range maps.MaxDesigns {
		weapon := maps.WeaponID(fmt.Sprint("gun-", i))
		e.Book.Weapons = append(e.Book.Weapons, maps.Weapon{ID: weapon, Like: "rifle"})
		e.Book.Profiles = append(e.Book.Profiles, maps.Profile{ID: maps.ProfileID(fmt.Sprint("extra-", i)), Like: "survivor", Weapons: []maps.WeaponID{weapon}})
	}
	for b.Loop() {
		if problems := rules.Check(e); len(problems) > 0 {
			b.Fatal(problems)
		}
	}
}
