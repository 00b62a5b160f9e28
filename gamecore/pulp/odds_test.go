package pulp

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
	"deadair/internal/slowtest"
	"deadair/maps"
)

// Covers: fights
func TestTheOddsShownAreTheFrequenciesRolled(t *testing.T) {
	slowtest.Skip(t)
	const games = 4000
	for _, c := range []struct {
		attacker, defender maps.ProfileID
		x                  float64
		label              string
	}{{"drifter", "zombie", 10.99, "Brawl"}, {"hunter", "zombie", 10.99, "Dodge"}, {"hunter", "zombie", 20, "Shoot"}, {"drifter", "sheriff", 20, "Shoot"}} {
		s := storyFor(t, 2, fence(19))
		ann, foe := s.add(c.attacker, 10, 10), s.add(c.defender, c.x, 10)
		s.bystander()
		if c.defender != zombieProfile {
			foe.on(rivals).unit().model().Tokens = 0
		}
		s.begins()
		a := ann.Order(c.label, foe).Answer
		var injured [2]float64
		for seed := range gamecore.Seed(games) {
			setup := gamecore.Setup{Episode: s.set.Episode, Seats: s.set.Seats, Seed: seed}
			g := gamecore.Arrange(Rules(), setup, s.set.Layout, s.set, nil)
			for err := g.Answer(a); err == nil && g.Question().ID != skirmish.AskOrders; {
				err = g.Answer(g.Question().Options[0].Answer)
			}
			for i, f := range []figurine{ann, foe} {
				if m := g.Board().Model(f.ID); m.Hits < m.MaxHits {
					injured[i] += 1.0 / games
				}
			}
		}
		for _, odds := range s.Game.Guide().Preview(a).Odds {
			got := injured[1]
			if odds.Bad {
				got = injured[0]
			}
			if math.Abs(got-odds.P) > 4*math.Sqrt(odds.P*(1-odds.P)/games) {
				t.Errorf("%+v: %q is shown as %.3f, and rolled as %.3f", c, odds.Label, odds.P, got)
			}
		}
	}
}
