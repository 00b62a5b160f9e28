package season

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func forks(t *testing.T) Plan {
	t.Helper()
	file, err := maps.OpenSeason(filepath.Join("testdata", "forks.toml"))
	if err != nil {
		t.Fatal(err)
	}
	return Plan{ID: 3, Script: file.Season, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: 1}
}

func beginForks(t *testing.T) *Season {
	t.Helper()
	s, err := New(rulesets.All(), forks(t))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// ends concludes the next episode without playing it, and takes the season through its file.
func ends(t *testing.T, s *Season, winner gamecore.Side, won ...maps.ID) *Season {
	t.Helper()
	s.conclude(Outcome{Chapter: s.At, Result: gamecore.Result{Over: true, Winner: winner}, Won: won})
	again, err := Decode(rulesets.All(), encode(t, s), "")
	if err != nil || !bytes.Equal(encode(t, again), encode(t, s)) {
		t.Fatalf("the season changed in its file: %v", err)
	}
	return again
}

func said(s *Season, lines []Line) (text []string) {
	for _, l := range lines {
		if l.Speaker != 0 {
			l.Text = s.Cast[l.Speaker-1].Name + ": " + l.Text
		}
		text = append(text, l.Text)
	}
	return text
}

func TestAWinOffersAChoiceAndALossBendsTheStory(t *testing.T) {
	s := ends(t, beginForks(t), 0, "wait")
	if _, err := s.Next(); err == nil || s.Over() || len(s.Choices()) != 2 || s.Choose(2) == nil {
		t.Fatalf("after a win the choices are %+v", s.Choices())
	}
	if fewest, most := s.Length(); fewest != 1 || most != 2 {
		t.Errorf("the run is from %d to %d episodes", fewest, most)
	}
	if err := s.Choose(1); err != nil || s.Upcoming().ID != "north" || s.Choose(0) == nil {
		t.Fatalf("the second choice leads to %q: %v", s.At, err)
	}
	s = ends(t, s, 0)
	if !s.Over() || s.Ending().ID != "home" {
		t.Errorf("with %v it ends at %q", s.Counters, s.At)
	}

	s = ends(t, beginForks(t), 1)
	if s.Upcoming().ID != "north" || len(s.Choices()) != 0 {
		t.Fatalf("a loss leads to %q", s.At)
	}
	s = ends(t, s, 0)
	if s.Ending().ID != "stranded" || !slices.Equal(said(s, s.Before), []string{"It began badly."}) {
		t.Errorf("without fuel it ends at %q, with %q", s.At, said(s, s.Before))
	}
}

func TestALineGoesToAStandInOrIsDroppedButNeverToADog(t *testing.T) {
	s := ends(t, beginForks(t), 0)
	if got, want := said(s, s.Played[0].After), []string{"Ann: I told you.", "Ann: Twice."}; !slices.Equal(got, want) {
		t.Errorf("with Ann alive: %q", got)
	}
	s = beginForks(t)
	s.Cast[0].Condition = gamecore.Walking
	s = ends(t, s, 0)
	if got, want := said(s, s.Played[0].After), []string{"Bob: She told us."}; !slices.Equal(got, want) {
		t.Errorf("with Ann dead: %q", got)
	}
}

func TestOnlyLosingEveryoneEndsASeason(t *testing.T) {
	s := beginForks(t)
	for i := range s.Cast {
		s.Cast[i].Condition = gamecore.Walking
	}
	s = ends(t, s, 1)
	if !s.Over() || !s.Cancelled() || s.Ending() != nil || s.Played[0].After != nil {
		t.Errorf("it goes on to %q", s.At)
	}
}

func TestCountersGoIntoAnEpisodeAndComeOutOfIt(t *testing.T) {
	s := beginForks(t)
	g := finish(t, next(t, s))
	if !s.Record(g) || !slices.Equal(s.Played[0].Fired, []maps.ID{"siphon"}) || !slices.Equal(s.Played[0].Won, []maps.ID{"wait"}) {
		t.Fatalf("the outcome is %+v", s.Played)
	}
	// 5 before the episode, 10 in it, and 100 for its objective. Its other counter stays behind.
	if want := (map[maps.ID]int{"fuel": 115}); !reflect.DeepEqual(s.Counters, want) {
		t.Errorf("the counters are %v", s.Counters)
	}
}

func TestABatchGivesOneTallyOnAnyNumberOfCores(t *testing.T) {
	simulate := func(jobs int) Tally {
		tally, err := Simulate(context.Background(), rulesets.All(), Batch{Plan: forks(t), Runs: 12, Jobs: jobs})
		if err != nil {
			t.Fatal(err)
		}
		return tally
	}
	one := simulate(1)
	north := one.Chapters["north"].Played
	if one.Runs != 12 || one.Chapters["start"].Won != 12 || north == 0 || one.Endings["home"] != north || one.Endings["stranded"] != 12-north || one.Good != north || north == 12 {
		t.Errorf("the tally is %+v", one)
	}
	if several := simulate(3); !reflect.DeepEqual(one, several) {
		t.Errorf("on three cores it is %+v", several)
	}
}

func TestAStoredSeasonThatLeadsNowhereIsRefused(t *testing.T) {
	good := string(encode(t, ends(t, beginForks(t), 0)))
	for want, bad := range map[string]string{
		"a choice that it does not have": strings.Replace(good, `"fork": [`, `"fork": [7,`, 1),
		`it has played "nowhere"`:        strings.Replace(good, `"episode": "start"`, `"episode": "nowhere"`, 1),
		"not in its cast":                strings.Replace(good, `"speaker": 1`, `"speaker": 9`, 1),
	} {
		if _, err := Decode(rulesets.All(), []byte(bad), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheRulesFaultASeasonsEpisodeAtItsOwnLine(t *testing.T) {
	season, err := os.ReadFile(filepath.Join("testdata", "forks.toml"))
	if err != nil {
		t.Fatal(err)
	}
	file, err := maps.ParseSeason("forks.toml", season, func(name string, limit int64) ([]byte, error) {
		data, err := maps.Folder("testdata")(name, limit)
		return bytes.Replace(data, []byte(`"cop"`), []byte(`"cob"`), 1), err
	})
	if err != nil {
		t.Fatal(err)
	}
	if problems := Check(rulesets.All(), file); len(problems) == 0 || !strings.HasPrefix(problems.Error(), "lay-by.toml:") {
		t.Errorf("the problems are %v", problems)
	}
}

// The file is never written again: every later release must open it.
func TestASeasonStoredInFormat2GoesOnFromItsFork(t *testing.T) {
	data, err := os.ReadFile(filepath.Join("testdata", "kept", "format-2.json"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := Decode(rulesets.All(), data, "")
	if err != nil {
		t.Fatal(err)
	}
	if s.Counters["fuel"] != 115 || s.Cast[0].Experience == 0 || said(s, s.Played[0].After)[0] != "Ann: I told you." {
		t.Errorf("it opens as %+v", s)
	}
	if err := s.Choose(1); err != nil || !s.Record(finish(t, next(t, s))) || s.Ending().ID != "home" {
		t.Errorf("it goes on to %q: %v", s.At, err)
	}
}
