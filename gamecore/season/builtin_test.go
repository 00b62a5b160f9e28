package season

import (
	"context"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/balance"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// runs has the computer play a season, with the cast at a level.
func runs(t *testing.T, script *maps.Season, cast gamecore.Level, n int) Tally {
	t.Helper()
	first := script.Chapters[0].Episode
	rules, err := rulesets.All().For(first)
	if err != nil {
		t.Fatal(err)
	}
	levels := balance.Levels(rules, first)
	levels[0] = cast
	tally, err := Simulate(context.Background(), rulesets.All(), Batch{Plan: Plan{Script: script, Seats: gamecore.Seats(levels...), Seed: 1}, Runs: n, Jobs: 2})
	if err != nil || tally.Stalled > 0 {
		t.Fatalf("%d runs stalled: %v", tally.Stalled, err)
	}
	return tally
}

func TestEveryBuiltInSeasonPlaysToAnEnd(t *testing.T) {
	slowtest.Skip(t)
	for _, entry := range maps.BuiltinSeasons() {
		t.Run(string(entry.ID), func(t *testing.T) {
			if tally := runs(t, entry.Season, gamecore.Scripted, 3); tally.Episodes <= tally.Runs {
				t.Errorf("no run got past its first episode: %+v", tally)
			}
		})
	}
}

func TestTheSerialHasAllItsPartsPlayedAndPunishesTheRash(t *testing.T) {
	slowtest.Skip(t)
	serial := maps.BuiltinSeasons()[0].Season
	if fewest, most := serial.Remaining(serial.Chapters[0].ID); len(serial.Chapters) != 10 || fewest != 7 || most != 8 {
		t.Errorf("a run is %d to %d of its %d episodes", fewest, most, len(serial.Chapters))
	}
	tally := runs(t, serial, gamecore.Scripted, 40)
	if len(tally.Chapters) != len(serial.Chapters) || len(tally.Endings) != len(serial.Endings) || tally.Good < 10 || tally.Good > 30 {
		t.Errorf("the tally is %+v", tally)
	}
	for _, level := range []gamecore.Level{gamecore.Idle, gamecore.Beeline} {
		if tally := runs(t, serial, level, 15); tally.Good > 0 {
			t.Errorf("%s gets through %d times", level, tally.Good)
		}
	}
}

func TestNoLineOfABuiltInSeasonsEpisodeDependsOnARegularBeingAlive(t *testing.T) {
	for _, entry := range maps.BuiltinSeasons() {
		for _, ch := range entry.Season.Chapters {
			for _, trigger := range ch.Episode.Triggers {
				for _, a := range trigger.Do {
					regular := slices.ContainsFunc(ch.Episode.Sides[0].Models, func(m maps.Member) bool { return m.ID != "" && m.ID == maps.ID(a.Who) })
					if a.Kind == maps.DoSay && regular && a.Otherwise == "" {
						t.Errorf("%s: nobody says %q if %s is dead", ch.ID, a.Text, a.Who)
					}
				}
			}
		}
	}
}
