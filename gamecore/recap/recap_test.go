package recap_test

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/ai"
	"deadair/gamecore/recap"
	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
	"deadair/maps"
)

var sides = []gamecore.SideInfo{{Name: "Living"}, {Name: "Dead", Undead: true}}

const (
	ann gamecore.ModelID = 1 + iota
	ghoul
	lateAnn
)

func enter(id gamecore.ModelID, side gamecore.Side, name string, was gamecore.ModelID) gamecore.Event {
	m := gamecore.Model{ID: id, Side: side, Name: name, Posture: gamecore.Standing, Hits: 1, MaxHits: 1, Was: was}
	return gamecore.Event{Kind: gamecore.Entered, Model: id, Entry: &m}
}

func kill(killer, victim gamecore.ModelID) []gamecore.Event {
	return []gamecore.Event{
		{Kind: gamecore.Struck, Model: killer, Target: victim},
		{Kind: gamecore.Wounded, Model: victim},
		{Kind: gamecore.Posed, Model: victim, Posture: gamecore.Removed},
	}
}

func TestFates(t *testing.T) {
	opening := []gamecore.Event{enter(ann, 0, "Ann", 0), enter(ghoul, 1, "Ghoul", 0), {Kind: gamecore.PhaseBegan, Value: 3}}
	for want, events := range map[string][]gamecore.Event{
		"Still out there.":                           nil,
		"Still out there. Put down Ghoul.":           kill(ann, ghoul),
		"Came through.":                              {{Kind: gamecore.Ended, Result: &gamecore.Result{Over: true}}},
		"Got away on turn 3.":                        {{Kind: gamecore.Posed, Model: ann, Posture: gamecore.Escaped}},
		"Fell on turn 3.":                            kill(ghoul, ann)[1:],
		"Killed by Ghoul on turn 3.":                 kill(ghoul, ann),
		"Killed by Ghoul on turn 3, and rose again.": append(kill(ghoul, ann), enter(lateAnn, 1, "Ann", ann)),
	} {
		if cast := recap.Read(sides, slices.Concat(opening, events)).Cast(); len(cast) != 1 || cast[0].Fate != want {
			t.Errorf("the cast is %+v, want one whose fate is %q", cast, want)
		}
	}
}

func TestDiceAreSetAgainstTheirChances(t *testing.T) {
	throw := func(r gamecore.Roll) gamecore.Event {
		r.Die = gamecore.D6
		return gamecore.Event{Kind: gamecore.Rolled, Model: ann, Roll: &r}
	}
	luck := recap.Dice(2, []gamecore.Event{
		throw(gamecore.Roll{Need: 4, Faces: []gamecore.Face{4, 1}}),
		throw(gamecore.Roll{Need: 4, Faces: []gamecore.Face{5}, Modifiers: []gamecore.Modifier{{Value: -2}}}),
		throw(gamecore.Roll{Need: 4, Faces: []gamecore.Face{5}, Restated: true}),
		throw(gamecore.Roll{Faces: []gamecore.Face{6}}),
	})
	if l := luck[0]; l.Tests != 3 || l.Passed != 1 || math.Abs(l.Expected-7.0/6) > 1e-9 || !slices.Equal(l.Spreads[0].Faces, []int{1, 0, 0, 1, 1, 1}) {
		t.Errorf("the living's luck is %+v", l)
	}
	if len(luck[1].Spreads) != 0 {
		t.Errorf("the dead threw nothing, yet have %+v", luck[1])
	}
}

// A die that is reported twice, or only when it suits, would show here as luck.
func TestOverManyGamesEverySideIsAboutFair(t *testing.T) {
	slowtest.Skip(t)
	for _, entry := range maps.Builtin() {
		rules, _ := rulesets.All().For(entry.Episode)
		seats := gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...)
		var events []gamecore.Event
		for seed := range gamecore.Seed(12) {
			g, err := gamecore.New(rules, gamecore.Setup{Episode: entry.Episode, Seats: seats, Seed: seed})
			if err == nil {
				err = g.PlayOut(gamecore.Playout{Players: ai.Players(seats), Limit: 100_000})
			}
			if err != nil {
				t.Fatal(err)
			}
			events = append(events, g.Events()...)
		}
		for side, luck := range recap.Dice(len(seats), events) {
			if luck.Tests == 0 || math.Abs(luck.Deviations()) > 3.5 {
				t.Errorf("%s, side %d: passed %d of %d, against %.1f", entry.ID, side, luck.Passed, luck.Tests, luck.Expected)
			}
			for _, s := range luck.Spreads {
				if spread := math.Sqrt(float64(s.Die*s.Die-1) / 12 / float64(s.Thrown())); math.Abs(s.Mean()-s.Par()) > 3.5*spread {
					t.Errorf("%s, side %d: the faces of the D%d fell %v", entry.ID, side, s.Die, s.Faces)
				}
			}
		}
	}
}
