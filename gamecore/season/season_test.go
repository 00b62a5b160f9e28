package season

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/lookup"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func begin(t testing.TB, seed gamecore.Seed, foe gamecore.Level) *Season {
	t.Helper()
	plan := Plan{ID: 7, Title: "Saison Première", Seats: gamecore.Seats(gamecore.Scripted, foe), Seed: seed}
	var episodes []*maps.Episode
	for _, entry := range maps.Builtin()[:6] {
		episodes = append(episodes, entry.Episode)
	}
	plan.Script = LineUp(episodes...)
	s, err := New(rulesets.All(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func next(t testing.TB, s *Season) *gamecore.Game {
	t.Helper()
	g, err := s.Next()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func finish(t testing.TB, g *gamecore.Game) *gamecore.Game {
	t.Helper()
	if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 100_000}); err != nil {
		t.Fatal(err)
	}
	return g
}

func encode(t testing.TB, s *Season) []byte {
	t.Helper()
	data, err := s.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// billed returns the model of a side that has a name, or nil.
func billed(g *gamecore.Game, side gamecore.Side, name string) *gamecore.Model {
	models := g.Board().Models
	return lookup.First(models, func(m gamecore.Model) bool { return m.Side == side && m.Name == name })
}

func TestTheDeadComeBackByNameAndFindsAreKept(t *testing.T) {
	slowtest.Skip(t)
	revenants, finds := 0, 0
	for seed := range gamecore.Seed(8) {
		s := begin(t, 100*seed, []gamecore.Level{gamecore.Book, gamecore.Scripted}[seed%2])
		for !s.Over() {
			g, resting := next(t, s), s.Roster().Resting
			for _, r := range s.Cast {
				plays := r.Condition == gamecore.Alive && !slices.ContainsFunc(resting, func(a gamecore.CastMember) bool { return a.ID == r.ID })
				living, dead := billed(g, 0, r.Name), billed(g, 1, r.Name)
				if (living != nil) != plays || (dead != nil) != (r.Condition == gamecore.Walking) {
					t.Fatalf("seed %d: %s is %s, and appears as %v and %v", seed, r.Name, r.Condition, living, dead)
				}
				if dead != nil {
					revenants++
				}
				if plays && len(r.Finds) > 0 {
					finds++
					hired, _ := s.rules.Portray(gamecore.CastMember{Member: r.Member})
					if got := g.Guide().Sheet(living.ID).Attacks; len(got) < len(hired.Sheet.Attacks)+len(r.Finds) {
						t.Errorf("seed %d: %s found %v, and has only %v", seed, r.Name, r.Finds, got)
					}
				}
			}
			dead := s.Who(gamecore.Walking, gamecore.AtRest)
			if !s.Record(finish(t, g)) || s.Record(g) {
				t.Fatal("an episode must count exactly once")
			}
			for _, r := range dead {
				if s.Cast[r.ID-1].Condition == gamecore.Alive {
					t.Fatalf("seed %d: %s has come back to life", seed, r.Name)
				}
			}
			// Every episode goes through the file.
			data, err := encode(t, s), error(nil)
			if s, err = Decode(rulesets.All(), data, ""); err != nil || !bytes.Equal(encode(t, s), data) {
				t.Fatalf("seed %d: the season changed in its file: %v", seed, err)
			}
		}
	}
	if revenants < 10 || finds < 3 {
		t.Errorf("only %d of the dead came back, and %d finds were kept", revenants, finds)
	}
}

func TestAnEpisodeOfASeasonSurvivesASave(t *testing.T) {
	var s *Season
	for seed := gamecore.Seed(1); s == nil || s.Over(); seed++ {
		s = begin(t, seed, gamecore.Scripted)
		s.Record(finish(t, next(t, s)))
	}
	g := next(t, s)
	data, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := gamecore.Load(rulesets.All(), data)
	if err != nil || !s.Awaits(loaded) || finish(t, loaded).Digest() != finish(t, g).Digest() {
		t.Fatalf("the loaded game is not the one that was saved: %v", err)
	}
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := string(encode(t, begin(t, 1, gamecore.Book)))
	for want, bad := range map[string]string{
		"has format 3, and this release reads up to format 2": strings.Replace(good, `"format": 2`, `"format": 3`, 1),
		"cut short":             good[:len(good)/2],
		"not a Dead Air season": "{}",
		`condition "asleep"`:    strings.Replace(good, `"alive"`, `"asleep"`, 1),
		"line 5":                strings.Replace(good, `"Saison Première"`, "4", 1),
	} {
		if _, err := Decode(rulesets.All(), []byte(bad), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzSeason(f *testing.F) {
	s := begin(f, 1, gamecore.Book)
	s.Script = LineUp(s.Upcoming().Episode, s.Upcoming().Episode)
	s.Record(finish(f, next(f, s)))
	f.Add(encode(f, s))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Decode(rulesets.All(), data, "")
		if err != nil {
			return
		}
		encode(t, s)
		if !s.Over() {
			_, _ = s.Next() // it may be refused, but must not panic
		}
	})
}
