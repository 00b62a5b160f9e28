package gamecore_test

import (
	"strings"
	"testing"
	"unicode"

	"deadair/gamecore"
)

func TestEveryPhaseOfATurnIsInAStepOfThePrimer(t *testing.T) {
	eachEpisode(t, func(t trial) {
		g := t.lasting(4).start(gamecore.Scripted, 3)
		t.playOut(g, medley)
		for _, e := range g.Events() {
			if e.Kind == gamecore.PhaseBegan && e.Value > 0 && t.rules.Primer().StepOf(e.Name, t.rules.Sides()[e.Side]) < 0 {
				t.Fatalf("no step has the phase %q of the %s", e.Name, t.rules.Sides()[e.Side].Name)
			}
		}
	})
}

func TestThePrimerAdvisesEverySideThatAPersonCanPlay(t *testing.T) {
	for _, rules := range allRules() {
		for _, side := range rules.Sides() {
			if a := rules.Primer().For(side); !side.Automatic && (a.Winning == "" || a.Warning == "" || a.Detail == "") {
				t.Errorf("%s tells the %s only %+v", rules.ID(), side.Name, a)
			}
		}
	}
}

func TestEveryoneLivingHasANameOfTheirOwn(t *testing.T) {
	eachEpisode(t, func(t trial) {
		t = t.lasting(1)
		for i := range t.episode.Sides {
			for j := range t.episode.Sides[i].Models {
				t.episode.Sides[i].Models[j].Name = ""
			}
		}
		g := t.start(gamecore.Scripted, 5)
		t.playOut(g, next)
		roles := map[string]bool{}
		for _, role := range t.rules.Casting().Roles(0) {
			roles[role.Name] = true
		}
		seen := map[string]bool{}
		for _, m := range g.Board().Models {
			if t.rules.Sides()[m.Side].Dead(&m) {
				continue
			}
			// A guest star's profile is named after the person.
			billed := t.rules.ID() == "zombietv" && !strings.HasPrefix(m.Name, "The ")
			if seen[m.Name] || roles[m.Name] && !billed || strings.ContainsFunc(m.Name, unicode.IsDigit) {
				t.Errorf("one of the living is called %q", m.Name)
			}
			seen[m.Name] = true
		}
	})
}
