package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

// storyFromTheTop starts an episode with its own casts, and answers with the
// script until the first models are to be placed.
func storyFromTheTop(t *testing.T, episode *maps.Episode) *story {
	t.Helper()
	s := &story{Story: ruletest.FromTheTop(t, Rules(), episode)}
	s.skipToPlacement()
	return s
}

func (s *story) skipToPlacement() {
	for s.Question().ID != scenario.AskPlacement {
		s.Give(s.Game.Script(gamecore.Scripted))
	}
}

// Covers: deployment
func TestBreakDownsSurvivorsDeployFirstWithinFourInchesOfTheCar(t *testing.T) {
	s := storyFromTheTop(t, ruletest.Builtin(t, "break-down"))
	s.AwaitsOrders(survivors)
	table, car := s.Game.Layout().Table, s.Game.Layout().Find("car")
	for u := range s.referee().everyone(survivors) {
		if gap := table.GapTo(u.Base, car); !u.standing() || gap > 4*physics.Inch {
			t.Errorf("%s starts %v from the car", u.Name, gap)
		}
	}
	first, second := s.figurine(1), s.figurine(2)
	_, nose := physics.Polygon(table.Piece(car).Points).Bounds()
	first.Cannot("outside", "Place", where{X: nose.X + 4600, Y: nose.Y - physics.Inch})
	first.Cannot("does not fit", "Place", second.Spot())
	first.Cannot("does not fit", "Place", where{X: nose.X - physics.Inch, Y: nose.Y - physics.Inch})
	s.figurine(6).LacksOrder("Place")
	behind := xy(1, 23)
	first.Does("Place", behind)
	first.IsAt(behind)
}

// Covers: deployment
func TestBreakDownsZombiesDeployWithinFourInchesOfTheEdgesAlongTheRoad(t *testing.T) {
	s := storyFromTheTop(t, ruletest.Builtin(t, "break-down"))
	s.Answers("Ready")
	s.skipToPlacement()
	s.AwaitsOrders(zombies)
	var spent [2]maps.Ratings
	for id := range gamecore.ModelID(len(s.Board().Models)) {
		u := s.referee().Unit(id + 1)
		spent[u.Side] += u.Ratings
		if edge := min(u.Base.At.Y, 48*physics.Inch-u.Base.At.Y) - u.Base.Radius; u.Side == zombies && (!u.standing() || edge > 4*physics.Inch) {
			t.Errorf("%s starts %v from the edge", u.Name, edge)
		}
	}
	if left := spent[survivors] - spent[zombies]; left < 0 || left >= 5 {
		t.Errorf("the survivors cost %d and the zombies %d", spent[survivors], spent[zombies])
	}
	z := s.figurine(s.Question().Model)
	z.Cannot("outside", "Place", xy(24, 4.6))
	z.Cannot("outside", "Place", xy(1, 24))
	z.Cannot("does not fit", "Place", xy(24, 0.2))
}

// Covers: deployment, spawning
func TestInNoEscapeTheSurvivorsPickACornerAndEachLeaderBringsItsThird(t *testing.T) {
	s := storyFromTheTop(t, ruletest.Builtin(t, "no-escape"))
	first := s.figurine(1)
	first.Cannot("outside", "Place", xy(24, 2))
	first.Does("Place", xy(46, 2))
	corner := physics.Base{At: physics.Point(xy(48, 0))}
	for u := range s.referee().everyone(survivors) {
		if !physics.Within(u.Base, corner, 6*physics.Inch) {
			t.Errorf("%s stayed at %v", u.Name, u.Base.At)
		}
	}
	s.Answers("Ready")
	s.skipToPlacement()
	leaders := s.referee().which(zombies, func(z unit) bool { return z.g.Scenario.Keeps(z.ID) != "" })
	var kept []maps.ID
	for _, id := range leaders {
		kept = append(kept, s.referee().Scenario.Keeps(id))
	}
	if !slices.Equal(kept, []maps.ID{"north-west", "south-east", "south-west"}) {
		t.Fatalf("the Leaders keep %q", kept)
	}
	moved := s.figurine(leaders[0])
	moved.Cannot("outside", "Place", xy(11, 6))
	moved.Does("Place", xy(3, 3))
	g := s.referee()
	horde := g.count(zombies, unit.InPlay) - len(leaders)
	for _, id := range leaders {
		third := g.count(zombies, func(z unit) bool { return z.ID != id && physics.Within(z.Base, g.Unit(id).Base, 4*physics.Inch) })
		if third != horde/3 && third != (horde+2)/3 {
			t.Errorf("%d of %d are within 4\" of %s", third, horde, g.Unit(id).Name)
		}
	}
}
