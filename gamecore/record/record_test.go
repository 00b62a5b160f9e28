package record_test

import (
	"slices"
	"testing"
	"time"

	"deadair/gamecore"
	"deadair/gamecore/record"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

const human, normal, hard, easy = gamecore.Human, gamecore.Scripted, gamecore.Planner, gamecore.Random

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func builtin(t *testing.T) maps.Entry {
	t.Helper()
	file, err := maps.Open("break-down")
	check(t, err)
	return maps.Entry{ID: "break-down", Episode: file.Episode}
}

// brief returns an episode that the survivors win in turn 1. They win a secret objective, and miss another.
func brief(t *testing.T) *maps.Episode {
	t.Helper()
	e := builtin(t).Episode
	turn := func(n int) []maps.Condition { return []maps.Condition{{Kind: maps.IfTurn, Number: n}} }
	e.End.Turns = 1
	e.Objectives = []maps.Objective{
		{ID: "early", Side: "survivors", When: turn(1), Shown: turn(9), Points: 50},
		{ID: "late", Side: "survivors", When: turn(9), Points: 1},
		{ID: "theirs", Side: "zombies", When: turn(1), Points: 1},
	}
	return e
}

func begin(t *testing.T, setup gamecore.Setup) *gamecore.Game {
	t.Helper()
	rules, err := rulesets.All().For(setup.Episode)
	check(t, err)
	g, err := gamecore.New(rules, setup)
	check(t, err)
	return g
}

func finish(t *testing.T, g *gamecore.Game) *gamecore.Game {
	t.Helper()
	for g.Question() != nil {
		check(t, g.Answer(g.Script(normal)))
	}
	return g
}

func play(t *testing.T, e *maps.Episode, seed gamecore.Seed, levels ...gamecore.Level) *gamecore.Game {
	t.Helper()
	return finish(t, begin(t, gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...), Seed: seed}))
}

func TestOnlyOnePersonsWholeGameAgainstTheComputerCounts(t *testing.T) {
	e := brief(t)
	solo := gamecore.Setup{Episode: e, Seats: gamecore.Seats(human, normal)}
	takenOver := begin(t, solo)
	check(t, takenOver.Reseat([]gamecore.Level{human, normal}))
	for name, g := range map[string]*gamecore.Game{
		"unfinished": begin(t, solo), "watched": play(t, e, 1, normal, normal), "hotseat": play(t, e, 1, human, human), "taken over": finish(t, takenOver),
	} {
		if record.Counts(g) {
			t.Errorf("a game counts that was %s", name)
		}
	}
	if !record.Counts(play(t, e, 1, human, normal)) || !record.Counts(play(t, e, 1, easy, human)) {
		t.Error("a solo game does not count")
	}
}

func TestAResultIsFromThePersonsSide(t *testing.T) {
	living := record.ResultOf(play(t, brief(t), 1, human, normal), time.Time{})
	if living.Outcome != maps.Victory || living.Against != normal || living.Points < 50 || !slices.Equal(living.Objectives, []maps.ID{"early"}) {
		t.Errorf("the survivors have %+v", living)
	}
	dead := record.ResultOf(play(t, brief(t), 1, easy, human), time.Time{})
	if dead.Outcome != maps.Defeat || dead.Against != easy || dead.Rival < 50 || !slices.Equal(dead.Objectives, []maps.ID{"theirs"}) {
		t.Errorf("the zombies have %+v", dead)
	}
}

func TestTheOpponentIsTheWeakestThatTheRulesDoNotMove(t *testing.T) {
	sides := []gamecore.SideInfo{{}, {Automatic: true}, {}, {}}
	if got := record.Against(sides, gamecore.Seats(human, easy, hard, normal)); got != normal {
		t.Errorf("against two, it is %q", got)
	}
	if got := record.Against(sides, gamecore.Seats(human, gamecore.Book)); got != "" {
		t.Errorf("against the rules alone, it is %q", got)
	}
}

func TestResultsAreRanked(t *testing.T) {
	worstFirst := record.Record{
		{Outcome: maps.Defeat, Against: hard, Turn: 3},
		{Outcome: maps.Defeat, Against: hard, Turn: 9},
		{Outcome: maps.Draw, Against: normal},
		{Outcome: maps.Victory, Against: easy, Points: 30},
		{Outcome: maps.Victory, Against: normal, Points: 9, Rival: 8},
		{Outcome: maps.Victory, Against: normal, Points: 4},
		{Outcome: maps.Victory, Against: normal, Points: 6, Rival: 2, Turn: 9},
		{Outcome: maps.Victory, Against: normal, Points: 6, Rival: 2, Turn: 3},
	}
	for i := range worstFirst {
		worstFirst[i].Seed = gamecore.Seed(i)
		if best := worstFirst[:i+1].Best(); best.Seed != gamecore.Seed(i) {
			t.Errorf("%+v is no better than %+v", worstFirst[i], best)
		}
	}
}

func TestAnEditThatChangesPlayMakesAnotherVersion(t *testing.T) {
	results := record.Record{record.ResultOf(play(t, brief(t), 1, human, normal), time.Time{})}
	for name, c := range map[string]struct {
		edit func(*maps.Episode)
		same bool
	}{
		"the title":     {func(e *maps.Episode) { e.Title = "Another" }, true},
		"the words":     {func(e *maps.Episode) { e.Synopsis, e.Objectives[0].Text = "New", "New" }, true},
		"the own cast":  {func(e *maps.Episode) { e.Side("survivors").Models = nil }, true},
		"the horde":     {func(e *maps.Episode) { e.Side("zombies").Models = nil }, false},
		"the terrain":   {func(e *maps.Episode) { e.Terrain[0].Points[0].X++ }, false},
		"the last turn": {func(e *maps.Episode) { e.End.Turns++ }, false},
	} {
		e := brief(t)
		c.edit(e)
		own, other := results.Of(record.Identify(e)), results.OfOtherVersions(record.Identify(e))
		if len(own)+len(other) != 1 || len(own) == 1 != c.same {
			t.Errorf("after a change to %s it has %d results, and other versions have %d", name, len(own), len(other))
		}
	}
}

func TestABuiltinEpisodeHasItsOwnResultsAndItsSeasonsButNotAnEditedCopys(t *testing.T) {
	entry := builtin(t)
	resultsOf := func(e *maps.Episode, in *gamecore.SeasonEpisode) record.Record {
		g := begin(t, gamecore.Setup{Episode: e, Seats: gamecore.Seats(human, normal), Season: in})
		return record.Record{record.ResultOf(g, time.Time{})}.Of(record.Builtin(entry))
	}
	recast := entry.Episode.Clone()
	recast.Side("zombies").Models = nil
	if len(resultsOf(entry.Episode, nil)) != 1 || len(resultsOf(recast, &gamecore.SeasonEpisode{Season: 1, Number: 1})) != 1 {
		t.Error("the episode lacks a result of its own")
	}
	if len(resultsOf(recast, nil)) != 0 {
		t.Error("a game against another horde is the episode's own")
	}
}

func TestNewsIsAgainstEarlierGamesOnly(t *testing.T) {
	first, second := play(t, brief(t), 1, human, normal), play(t, brief(t), 2, human, normal)
	results := record.Record{record.ResultOf(first, time.Time{}), record.ResultOf(second, time.Time{})}
	results[1].Points += 10
	if news := results.NewsOf(first); news.Before != nil || news.Improved() || len(news.Firsts) != 1 {
		t.Errorf("the first game's news is %+v", news)
	}
	if news := results.NewsOf(second); !news.Improved() || len(news.Firsts) != 0 {
		t.Errorf("the second game's news is %+v", news)
	}
}

func TestFetchingWhatTheExitNeedsIsNotOptional(t *testing.T) {
	file, err := maps.Open("mall-rats")
	check(t, err)
	var ids []maps.ID
	for _, o := range record.Optional(file.Episode) {
		ids = append(ids, o.ID)
	}
	if slices.Contains(ids, "find-the-keys") || !slices.Contains(ids, "save-the-clerk") {
		t.Errorf("the optional objectives are %q", ids)
	}
}
