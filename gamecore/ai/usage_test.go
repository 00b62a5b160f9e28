package ai_test

import (
	"reflect"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/internal/slowtest"
	"deadair/maps"
)

func TestCountingUsesChangesNoGame(t *testing.T) {
	slowtest.Skip(t)
	for _, entry := range maps.Builtin() {
		t.Run(string(entry.ID), func(t *testing.T) {
			b := batchOf(t, entry.Episode)
			b.Games = 1
			plain := simulate(t, b)
			b.Usage = true
			counted := simulate(t, b)
			if len(counted.Usage) == 0 || plain.Usage != nil {
				t.Errorf("%d means were counted when asked for, and %d when not", len(counted.Usage), len(plain.Usage))
			}
			counted.Usage = nil
			if !reflect.DeepEqual(plain, counted) {
				t.Errorf("the tally was %+v, and is now %+v", plain, counted)
			}
		})
	}
}

func TestUsageTellsWhatWasTakenFromWhatWasOnlyOnOffer(t *testing.T) {
	b := batchOf(t, episode("testdata/frozen/no-escape.toml"))
	b.Setup.Seats = gamecore.Seats(gamecore.Idle, gamecore.Book)
	b.Setup.Episode.End.Turns = 20 // long enough for the dead to arrive
	b.Games = 2
	b.Usage = true
	usage := simulate(t, b).Usage
	if got, want := usage[ai.Means{Side: 0, Kind: ai.OrderMeans, ID: "move"}], (ai.Use{Offered: 2}); got != want {
		t.Errorf("idle survivors' moves are %+v, want %+v", got, want)
	}
	for _, means := range []ai.Means{
		{Side: 1, Kind: ai.OrderMeans, ID: "move"},
		{Side: 1, Kind: ai.ChoiceMeans, ID: "blow/wound"},
		{Side: 1, Kind: ai.EffectMeans, ID: "leader"},
	} {
		if got := usage[means]; got.Offered != 2 || got.Games != 2 || got.Times <= 2 {
			t.Errorf("%+v has %+v, want several uses in both games", means, got)
		}
	}
	if got, listed := usage[ai.Means{Side: 1, Kind: ai.OrderMeans, ID: "shoot"}]; listed {
		t.Errorf("the zombies, who have no guns, have %+v for shooting", got)
	}
}
