package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// storyFromTheTop starts an episode with its own casts, and answers with the
// script until the first models are to be placed.
func storyFromTheTop(t *testing.T, episode *maps.Episode) *story {
	t.Helper()
	g, err := gamecore.New(Rules{}, storySetup(episode))
	if err != nil {
		t.Fatal(err)
	}
	s := &story{t: t, game: g}
	s.skipToPlacement()
	return s
}

func (s *story) skipToPlacement() {
	for s.question().ID != askPlacement {
		s.give(s.game.Script(gamecore.Scripted))
	}
}

// Covers: deployment
func TestBreakDownsSurvivorsDeployFirstWithinFourInchesOfTheCar(t *testing.T) {
	s := storyFromTheTop(t, builtinEpisode(t, "break-down"))
	s.awaitsOrders(survivors)
	table, car := s.game.Layout().Table, s.game.Layout().Find("car")
	for u := range s.referee().everyone(survivors) {
		if gap := table.GapTo(u.Base, car); !u.standing() || gap > 4*physics.Inch {
			t.Errorf("%s starts %v from the car", u.Name, gap)
		}
	}
	first, second := figurine{s, 1}, figurine{s, 2}
	_, nose := physics.Polygon(table.Piece(car).Points).Bounds()
	first.cannot("outside", "Place", where{X: nose.X + 4600, Y: nose.Y - physics.Inch})
	first.cannot("does not fit", "Place", second.spot())
	first.cannot("does not fit", "Place", where{X: nose.X - physics.Inch, Y: nose.Y - physics.Inch})
	figurine{s, 6}.lacksOrder("Place")
	behind := xy(1, 23)
	first.does("Place", behind)
	first.isAt(behind)
}

// Covers: deployment
func TestBreakDownsZombiesDeployWithinFourInchesOfTheEdgesAlongTheRoad(t *testing.T) {
	s := storyFromTheTop(t, builtinEpisode(t, "break-down"))
	s.answers("Ready")
	s.skipToPlacement()
	s.awaitsOrders(zombies)
	var spent [2]maps.Ratings
	for id := range gamecore.ModelID(len(s.board().Models)) {
		u := s.referee().unit(id + 1)
		spent[u.Side] += u.Ratings
		if edge := min(u.Base.At.Y, 48*physics.Inch-u.Base.At.Y) - u.Base.Radius; u.Side == zombies && (!u.standing() || edge > 4*physics.Inch) {
			t.Errorf("%s starts %v from the edge", u.Name, edge)
		}
	}
	if left := spent[survivors] - spent[zombies]; left < 0 || left >= 5 {
		t.Errorf("the survivors cost %d and the zombies %d", spent[survivors], spent[zombies])
	}
	z := figurine{s, s.question().Model}
	z.cannot("outside", "Place", xy(24, 4.6))
	z.cannot("outside", "Place", xy(1, 24))
	z.cannot("does not fit", "Place", xy(24, 0.2))
}

// Covers: deployment, spawning
func TestInNoEscapeTheSurvivorsPickACornerAndEachLeaderBringsItsThird(t *testing.T) {
	s := storyFromTheTop(t, builtinEpisode(t, "no-escape"))
	first := figurine{s, 1}
	first.cannot("outside", "Place", xy(24, 2))
	first.does("Place", xy(46, 2))
	corner := physics.Base{At: physics.Point(xy(48, 0))}
	for u := range s.referee().everyone(survivors) {
		if !physics.Within(u.Base, corner, 6*physics.Inch) {
			t.Errorf("%s stayed at %v", u.Name, u.Base.At)
		}
	}
	s.answers("Ready")
	s.skipToPlacement()
	leaders := s.referee().which(zombies, func(z unit) bool { return z.Keeps != "" })
	var kept []maps.ID
	for _, id := range leaders {
		kept = append(kept, s.referee().unit(id).Keeps)
	}
	if !slices.Equal(kept, []maps.ID{"north-west", "south-east", "south-west"}) {
		t.Fatalf("the Leaders keep %q", kept)
	}
	moved := figurine{s, leaders[0]}
	moved.cannot("outside", "Place", xy(11, 6))
	moved.does("Place", xy(3, 3))
	g := s.referee()
	horde := g.count(zombies, unit.InPlay) - len(leaders)
	for _, id := range leaders {
		third := g.count(zombies, func(z unit) bool { return z.ID != id && physics.Within(z.Base, g.unit(id).Base, 4*physics.Inch) })
		if third != horde/3 && third != (horde+2)/3 {
			t.Errorf("%d of %d are within 4\" of %s", third, horde, g.unit(id).Name)
		}
	}
}
