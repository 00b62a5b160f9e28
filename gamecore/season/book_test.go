package season

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/rulesets"
	"deadair/gamecore/zombietv"
	"deadair/maps"
)

func TestACastBringsItsOwnProfilesAndPlaysALaterEpisodesParts(t *testing.T) {
	first := ruletest.WithBook(t, zombietv.Rules(), `
weapon = [{ id = "flare-gun", like = "pistol" }]
profile = [{ id = "ranger", like = "survivor", weapons = ["flare-gun"] }]`)
	first.Sides[0].Models = []maps.Member{{Name: "Ann", Profile: "ranger", Count: 1}}
	later := ruletest.Episode(zombietv.Rules())
	later.Sides[0].Models[0].ID = "leader"
	later.Triggers = []maps.Trigger{{
		ID: "hello", When: []maps.Condition{{Kind: maps.IfTurn, Number: 1}}, Do: []maps.Action{{Kind: maps.DoSay, Text: "Hello.", Who: "leader"}},
	}}
	s, err := New(rulesets.All(), Plan{Seats: gamecore.Seats(gamecore.Scripted, gamecore.Scripted), Casting: first, Script: LineUp(later)})
	if err != nil {
		t.Fatal(err)
	}
	data, err := s.Encode()
	if err == nil {
		s, err = Decode(rulesets.All(), data, "")
	}
	if err != nil {
		t.Fatal(err)
	}
	g, err := s.Next()
	if err == nil {
		err = g.PlayOut(gamecore.Playout{Players: ai.Players(s.Seats), Limit: 10_000})
	}
	if err != nil {
		t.Fatal(err)
	}
	said := slices.IndexFunc(g.Events(), func(e gamecore.Event) bool { return e.Kind == gamecore.Said })
	if said < 0 || g.Events()[said].Model != 1 || g.Board().Model(1).Profile != "ranger" {
		t.Errorf("Ann the ranger does not speak the leader's line: %+v", g.Board().Model(1))
	}
}
