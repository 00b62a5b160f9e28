package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

const tableSide = 48 * physics.Inch

// fromEdge is the distance from a spot to the nearest edge of the table.
func fromEdge(p physics.Point) physics.Length { return min(p.X, p.Y, tableSide-p.X, tableSide-p.Y) }

func piecesOf(e *maps.Episode, kind physics.Kind) []maps.Terrain {
	return slices.DeleteFunc(slices.Clone(e.Terrain), func(p maps.Terrain) bool { return p.Kind != kind })
}

// Covers: night
func TestTheEpisodesAreFourFeetSquareAndTwoAreAtNight(t *testing.T) {
	for id, night := range map[maps.ID]bool{"the-dead-will-rise": false, "the-cabin-in-the-woods": true, "no-escape": true} {
		s := storyIn(t, id)
		if table := s.set.Episode.Table; table.Width != tableSide || table.Depth != tableSide {
			t.Errorf("%s is %v by %v", id, table.Width, table.Depth)
		}
		hick := s.add("hick", xy(22, 44))
		z := s.add("zombie", xy(22, 41.5))
		s.survivorsAct()
		s.Rolls(2)
		hick.Does("Fire Crossbow", z)
		if night {
			s.Logs("night")
		} else {
			s.neverLogs("night")
		}
	}
}

func TestTheGraveyardKeepsItsStonesEightInchesInAndItsWoodsWithinSix(t *testing.T) {
	for _, piece := range ruletest.Builtin(t, "the-dead-will-rise").Terrain {
		for _, p := range piece.Points {
			if piece.Style == "gravestone" && fromEdge(p) < 8*physics.Inch || piece.Kind == physics.Wood && fromEdge(p) > 6*physics.Inch {
				t.Errorf("a %s reaches %v", piece.Style, p)
			}
		}
	}
}

// Covers: deployment
func TestInTheGraveyardTheZombiesSetUpFirstByQuartersAndTheSurvivorsTogetherAtAnEdge(t *testing.T) {
	s := storyFromTheTop(t, ruletest.Builtin(t, "the-dead-will-rise"))
	s.AwaitsOrders(zombies)
	s.Answers("Ready")
	s.AwaitsOrders(survivors)
	s.figurine(1).Cannot("outside", "Place", xy(24, 2.6))
	s.figurine(1).Does("Place", xy(47, 24))
	g := s.referee()
	quarters := make([]int, 4)
	for z := range g.everyone(zombies) {
		quarters[z.Base.At.X/(tableSide/2)+2*(z.Base.At.Y/(tableSide/2))]++
		if !z.standing() || g.count(zombies, func(v unit) bool { return v.ID != z.ID && physics.Gap(z.Base, v.Base) < 4*physics.Inch }) > 0 {
			t.Errorf("%s is not on the table, 4\" from the rest", z.Name)
		}
	}
	if slices.Max(quarters)-slices.Min(quarters) > 1 {
		t.Errorf("the quarters hold %v", quarters)
	}
	for u := range g.everyone(survivors) {
		if tableSide-u.Base.At.X-u.Base.Radius > 2*physics.Inch || g.count(survivors, func(v unit) bool { return physics.Gap(u.Base, v.Base) > 4*physics.Inch }) > 0 {
			t.Errorf("%s is at %v", u.Name, u.Base.At)
		}
	}
	s.Answers("Ready")
	if gate := s.referee().Scenario.Gateway; gate.X != 0 {
		t.Errorf("the gate is at %v, want it in the west edge", gate)
	}
}

func TestTheCabinIsCentralWithItsOuthouseSixInchesOffAndAFenceRoundBoth(t *testing.T) {
	e := ruletest.Builtin(t, "the-cabin-in-the-woods")
	buildings, fences := piecesOf(e, physics.Building), piecesOf(e, physics.Obstacle)
	if len(buildings) != 2 || len(fences) != 1 {
		t.Fatalf("there are %d buildings and %d fences", len(buildings), len(fences))
	}
	cabin, outhouse, fence := buildings[0], buildings[1], fences[0]
	lo, hi := physics.Polygon(cabin.Points).Bounds()
	start, _ := physics.Polygon(outhouse.Points).Bounds()
	if gap := start.X - hi.X - (cabin.Thickness+outhouse.Thickness)/2; lo.Add(hi) != (physics.Point{X: tableSide, Y: tableSide}) || gap != 6*physics.Inch {
		t.Errorf("the cabin runs from %v to %v, and the outhouse is %v off", lo, hi, gap)
	}
	if !fence.Fortifiable || fence.Points[0] != fence.Points[len(fence.Points)-1] {
		t.Error("the fence is not a ring that can be barricaded")
	}
	for _, p := range slices.Concat(cabin.Points, outhouse.Points) {
		if !physics.Polygon(fence.Points).Contains(p) {
			t.Errorf("%v is outside the fence", p)
		}
	}
}

// Covers: deployment
func TestTheSurvivorsStartInTheCabinAndTheZombiesWithinEightInchesOfAnyEdge(t *testing.T) {
	s := storyFromTheTop(t, ruletest.Builtin(t, "the-cabin-in-the-woods"))
	s.AwaitsOrders(survivors)
	s.figurine(1).Cannot("outside", "Place", xy(16, 24))
	s.Answers("Ready")
	s.figurine(s.Question().Model).Cannot("outside", "Place", xy(24, 8.9))
	for _, m := range s.Board().Models {
		inCabin := s.Game.Layout().Table.In(m.Base.At, physics.Building) == s.Game.Layout().Find("cabin")
		if !m.InPlay() || m.Side == survivors && !inCabin || m.Side == zombies && fromEdge(m.Base.At)-m.Base.Radius > 8*physics.Inch {
			t.Errorf("%s starts at %v", m.Name, m.Base.At)
		}
	}
}

// Covers: victory
func TestDawnComesAfterTwelveTurnsWorthAPointForEveryTwo(t *testing.T) {
	s := storyIn(t, "the-cabin-in-the-woods")
	s.set.Board.Turn = 11
	s.add("survivor", xy(22, 24))
	s.add("zombie", xy(22, 44))
	s.Rolls(4, 3)
	s.endPhase()
	s.endsTurn()
	s.scores(6, 0)
}

// Covers: victory
func TestTheTurnInWhichTheLastSurvivorFallsIsNotSurvived(t *testing.T) {
	for turn, points := range map[int]int{6: 2, 7: 3} {
		s := storyIn(t, "the-cabin-in-the-woods")
		s.set.Board.Turn = turn
		s.add("survivor", xy(22, 24)).posed(gamecore.Removed)
		s.add("zombie", xy(22, 44))
		s.endPhase()
		s.scores(points, 3)
	}
}

// Covers: victory
func TestTheZombiesScoreOneForEachStarOrCoStarAndThreeForHalvingTheCast(t *testing.T) {
	for _, id := range []maps.ID{"the-dead-will-rise", "the-cabin-in-the-woods", "no-escape"} {
		for left, want := range map[int]int{4: 2, 3: 5} {
			s := storyIn(t, id)
			s.lasts(1)
			s.set.Episode.Spawns = nil
			for _, f := range s.file("survivor", left, 1) {
				f.stat(catalogue.Morale, 0).recast(func(c *catalogue.Character) { c.Rank = catalogue.CoStar })
			}
			for _, lost := range []maps.ProfileID{"natural-leader", "cop", "survivor"} {
				s.add(lost, xy(1, 20)).posed(gamecore.Removed)
			}
			s.add("zombie", xy(22, 44))
			s.endPhase()
			s.scores(0, want)
		}
	}
}

func TestTheSettlementHasFourToSixCabinsToSearchOnceAndARoadAcross(t *testing.T) {
	e := ruletest.Builtin(t, "no-escape")
	cabins := piecesOf(e, physics.Building)
	if len(cabins) < 4 || len(cabins) > 6 {
		t.Errorf("there are %d cabins", len(cabins))
	}
	table := []maps.Find{findZombie, findNothing, findSurvivors, findCache, findExtraCard, findExtraCard}
	for _, cabin := range cabins {
		if !slices.ContainsFunc(e.Searches, func(s maps.Search) bool { return s.In == cabin.ID && s.Once && slices.Equal(s.Finds, table) }) {
			t.Errorf("%s is not searched once on the book's table", cabin.ID)
		}
	}
	if lo, hi := physics.Polygon(piecesOf(e, physics.Road)[0].Points).Bounds(); lo.X != 0 || hi.X != tableSide {
		t.Errorf("the road runs from %v to %v", lo, hi)
	}
}

// Covers: deployment
func TestInNoEscapeTheSurvivorsTakeACornerAndAThirdOfTheHordeEachLeader(t *testing.T) {
	s := storyFromTheTop(t, ruletest.Builtin(t, "no-escape"))
	s.AwaitsOrders(survivors)
	s.Answers("Ready")
	g := s.referee()
	for u := range g.everyone(survivors) {
		if !u.standing() || physics.Gap(u.Base, physics.Base{At: physics.Point(xy(0, 48))}) > 6*physics.Inch {
			t.Errorf("%s starts at %v", u.Name, u.Base.At)
		}
	}
	var thirds []int
	for i, id := range g.which(zombies, func(z unit) bool { return z.Profile == "leader" }) {
		s.figurine(id).IsAt([]where{xy(6, 6), xy(42, 6), xy(42, 42)}[i])
		thirds = append(thirds, g.count(zombies, func(z unit) bool { return physics.Within(z.Base, g.Unit(id).Base, 4*physics.Inch) }))
	}
	if len(thirds) != 3 || slices.Max(thirds)-slices.Min(thirds) > 1 || thirds[0]+thirds[1]+thirds[2] != g.Scenario.Starting[zombies] {
		t.Errorf("of %d zombies, %v are with the Leaders", g.Scenario.Starting[zombies], thirds)
	}
}
