package balance_test

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/balance"
	"deadair/gamecore/rulesets"
	"deadair/maps"
)

func TestTheMeterTellsOfARunThatCannotBeStoppedAndNotOfIdling(t *testing.T) {
	file, err := maps.Open("../ai/testdata/truck-or-boat.toml")
	if err != nil {
		t.Fatal(err)
	}
	rules, err := rulesets.All().For(file.Episode)
	if err != nil {
		t.Fatal(err)
	}
	meter := balance.Meter{Rules: rules, Games: 10, Jobs: 1}
	odds, err := meter.Measure(t.Context(), file.Episode, func(balance.Odds) {})
	if err != nil {
		t.Fatal(err)
	}
	if tricks, err := meter.Tricks(t.Context(), file.Episode, odds); err != nil || len(tricks) != 1 || tricks[0].Level != gamecore.Beeline {
		t.Errorf("the tricks are %+v, %v", tricks, err)
	}
}
