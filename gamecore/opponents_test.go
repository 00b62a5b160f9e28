package gamecore_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

// withOpponent returns a built-in episode that names an opponent, and its rules.
func withOpponent(t *testing.T, id, opponent string) (*maps.Episode, gamecore.Ruleset) {
	t.Helper()
	file, err := maps.Open(id)
	if err != nil {
		t.Fatal(err)
	}
	file.Episode.Solo.Opponent = opponent
	rules, err := rulesets.All().For(file.Episode)
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode, rules
}

func TestTheFirstOfferIsTheAuthorsOpponent(t *testing.T) {
	for _, c := range []struct {
		episode, opponent string
		want              []gamecore.Level
	}{
		{"break-down", "", []gamecore.Level{gamecore.Scripted, gamecore.Scripted}},
		{"break-down", "book", []gamecore.Level{gamecore.Scripted, gamecore.Book}},
		{"break-down", "planner", []gamecore.Level{gamecore.Planner, gamecore.Planner}},
		{"scavenge", "random", []gamecore.Level{gamecore.Random, gamecore.Book}},
	} {
		e, rules := withOpponent(t, c.episode, c.opponent)
		var got []gamecore.Level
		for _, side := range rules.Sides()[:2] {
			got = append(got, gamecore.Opponent(e, side))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s with the opponent %q offers %q, want %q", c.episode, c.opponent, got, c.want)
		}
	}
}

func TestAnOpponentThatCannotPlayIsReportedWithItsLine(t *testing.T) {
	for _, c := range []struct{ episode, opponent, want string }{
		{"break-down", "planer", `did you mean "planner"`},
		{"break-down", "human", `no computer level "human"`},
		{"scavenge", "book", `no computer level "book"`},
	} {
		e, rules := withOpponent(t, c.episode, c.opponent)
		text, err := e.Encode()
		if err != nil {
			t.Fatal(err)
		}
		file, err := maps.Parse("mine.toml", text)
		if err != nil {
			t.Fatal(err)
		}
		before, _, _ := strings.Cut(string(text), "opponent =")
		problems := file.Locate(rules.Check(file.Episode))
		if len(problems) != 1 || problems[0].Line != strings.Count(before, "\n")+1 || !strings.Contains(problems[0].Cause, c.want) {
			t.Errorf("%s with the opponent %q: got %v, want %s on its line", c.episode, c.opponent, problems, c.want)
		}
	}
}
