package season

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// field is a short episode, with nothing in it to hurt anyone before it ends.
const field = `format = 2
title = "The Field"
rules = "zombietv"
specials = ["ensemble-cast"]
table = { width = 48, depth = 48 }
end.turns = 1
zone = [{ id = "south", points = [[2, 40], [20, 40], [20, 47], [2, 47]] }, { id = "north", points = [[2, 1], [46, 1], [46, 9], [2, 9]] }]
trigger = [{ id = "hello", when = [{ turn = 1 }], do = [{ say = "Here.", by = "ann", otherwise = "Not here." }] }]
[[side]]
id = "survivors"
deploy.zones = ["south"]
max_models = 3
model = [{ id = "ann", name = "Ann", profile = "cop" }, { name = "Bob", profile = "jock" }, { name = "THIRD", profile = "survivor" }]
post = [{ id = "kit", name = "Kit", profile = "kid", at = [30, 44] }]
[[side]]
id = "zombies"
deploy.zones = ["north"]
model = [{ profile = "zombie", count = 10 }]
`

// inTheField begins three episodes there, with Ann and Kit as characters. Each has another third model: Cy, Di and Ed.
func inTheField(t *testing.T) *Season {
	t.Helper()
	var episodes []*maps.Episode
	for _, third := range []string{"Cy", "Di", "Ed"} {
		file, err := maps.Parse("field.toml", []byte(strings.Replace(field, "THIRD", third, 1)))
		if err != nil {
			t.Fatal(err)
		}
		episodes = append(episodes, file.Episode)
	}
	script := LineUp(episodes...)
	script.Characters = []maps.Character{{ID: "ann"}, {ID: "kit"}}
	s, err := New(rulesets.All(), Plan{ID: 7, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Seed: 1, Script: script})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The ids of the field's cast. Kit joins in its first episode.
const (
	ann gamecore.CastMemberID = iota + 1
	bob
	cy
	kit
)

func air(t *testing.T, s *Season) *gamecore.Game {
	t.Helper()
	g := finish(t, next(t, s))
	if !s.Record(g) {
		t.Fatal("the episode does not count")
	}
	return g
}

func reopen(t *testing.T, s *Season) *Season {
	t.Helper()
	s, err := Decode(rulesets.All(), encode(t, s), "")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func do(t *testing.T, s *Season, member gamecore.CastMemberID, id gamecore.PreparationID) {
	t.Helper()
	if err := s.Do(member, id); err != nil {
		t.Fatalf("%s: %v", id, err)
	}
}

func refused(t *testing.T, err error, because string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), because) {
		t.Errorf("got %v, want a refusal with %q", err, because)
	}
}

func areCalled(t *testing.T, cast []gamecore.CastMember, want ...string) {
	t.Helper()
	var names []string
	for _, m := range cast {
		names = append(names, m.Name)
	}
	if !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

// firstLine returns who spoke first in a game, and what.
func firstLine(g *gamecore.Game) string {
	e := g.Events()[slices.IndexFunc(g.Events(), func(e gamecore.Event) bool { return e.Kind == gamecore.Said })]
	return g.Board().Model(e.Model).Name + ": " + e.Name
}

func TestThePlayerChoosesWhoSitsOutAndNobodyStandsInForACharacter(t *testing.T) {
	s := inTheField(t)
	air(t, s)
	areCalled(t, s.Roster().Resting, "Kit")
	refused(t, s.Do(kit, Play), "room for 3")
	do(t, s, ann, SitOut)
	s = reopen(t, s)
	areCalled(t, s.Roster().Playing, "Bob", "Cy", "Kit")
	g := air(t, s)
	if len(s.Cast) != 4 || firstLine(g) != "Bob: Not here." || s.Cast[ann-1].History.Of(2)[0] != "Sat this one out." {
		t.Errorf("the cast is %+v, and the line %q", s.Cast, firstLine(g))
	}
	do(t, s, bob, SitOut)
	do(t, s, cy, SitOut)
	do(t, s, kit, SitOut)
	refused(t, s.Do(ann, SitOut), "Somebody has to play")
	if line := firstLine(air(t, reopen(t, s))); line != "Ann: Here." {
		t.Errorf("the line is %q", line)
	}
}

func TestStrangersMakeUpAShortCastUnlessTheyAreTurnedAway(t *testing.T) {
	s := inTheField(t)
	air(t, s)
	s.Cast[bob-1].Condition = gamecore.Walking
	s.Cast[kit-1].Condition = gamecore.Walking
	areCalled(t, s.Roster().Strangers, "Di")
	with := s.Roster().Horde
	do(t, s, 0, "turn-away/Di")
	s = reopen(t, s)
	if r := s.Roster(); len(r.Strangers) != 0 || r.Horde >= with || billed(next(t, s), 0, "Di") != nil {
		t.Errorf("the roster is %+v", r)
	}
	do(t, s, 0, "welcome/Di")
	g := air(t, s)
	areCalled(t, members(s.Who(gamecore.Alive)), "Ann", "Cy", "Di")
	if billed(g, 0, "Kit") != nil || billed(g, 1, "Kit") == nil {
		t.Error("Kit is dead, and should only walk")
	}
}

func TestACharacterIsNeverAStranger(t *testing.T) {
	s := inTheField(t)
	s.Cast = s.Cast[:1]
	s.Cast[0].Name = "Zed"
	s.Cast[0].Character = ""
	areCalled(t, s.Roster().Strangers, "Bob", "Cy")
}

func TestOneWhoIsLaidUpPlaysOnlyIfNobodyElseCan(t *testing.T) {
	s := inTheField(t)
	s.Cast[ann-1].Misses = 2
	refused(t, s.Do(ann, Play), "Laid up for 2")
	s.Cast[bob-1].Misses = 1
	s.Cast[cy-1].Misses = 1
	areCalled(t, s.Roster().Playing, "Ann")
}

func TestTheHordeGoesHalfWayWithTheCastWithinBounds(t *testing.T) {
	for strength, want := range map[gamecore.Percent]gamecore.Percent{0: 60, 50: 75, 91: 100, 100: 100, 109: 100, 110: 105, 150: 125, 900: 160} {
		if got := hordeFor(strength); got != want {
			t.Errorf("a cast at %d%% meets %d%%, want %d%%", strength, got, want)
		}
	}
	s := inTheField(t)
	do(t, s, bob, SitOut) // 34 of 58 ratings are left
	if g := next(t, s); s.Roster().Horde != 80 || billed(g, 1, "Zombie 8") == nil || billed(g, 1, "Zombie 9") != nil {
		t.Errorf("the horde is %d%%, and there are %d models", s.Roster().Horde, len(g.Board().Models))
	}
}

// Every id in each episode is made a character's, and none of them is in the cast.
func TestEveryEpisodePlaysWithItsCharactersAbsent(t *testing.T) {
	slowtest.Skip(t)
	for _, entry := range maps.Builtin() {
		e := entry.Episode
		ids := e.Sides[slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == "survivors" })].IDs()
		rules, _ := rulesets.All().For(e)
		if len(ids) == 0 {
			continue
		}
		in := &gamecore.SeasonEpisode{Living: rules.(gamecore.Campaign).Starters(e)[:1], Characters: ids, Met: ids, Horde: gamecore.LeastHorde}
		in.Living[0].ID = 1
		g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: computerSeats(rules), Seed: 1, Season: in})
		if err != nil {
			t.Fatalf("%s: %v", e.Title, err)
		}
		if err := g.PlayOut(gamecore.Playout{Players: ai.Players(g.Setup().Seats), Limit: 100_000}); err != nil {
			t.Errorf("%s: %v", e.Title, err)
		}
	}
}

func computerSeats(rules gamecore.Ruleset) []gamecore.Seat {
	return gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
}
