package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/maps"
	"deadair/physics"
)

// withLeaders sets a scene in No Escape, with a survivor in its corner and the three Leaders.
func withLeaders(t *testing.T) (s *story, leaders []figurine) {
	s = storyIn(t, "no-escape")
	s.add("survivor", xy(2, 46))
	for i, post := range s.set.Episode.Side(sideIDs[zombies]).Posts[:3] {
		leader := s.add(post.Profile, where(post.At))
		s.set.Scenario.Posts = append(s.set.Scenario.Posts, scenario.Post{Side: zombies, Index: i, Model: leader.ID})
		leaders = append(leaders, leader)
	}
	return s, leaders
}

// Covers: spawning
func TestEachEndPhaseBringsFiveTenOrFifteenRatingsOfAnyKind(t *testing.T) {
	for _, episode := range []maps.ID{"the-dead-will-rise", "no-escape"} {
		for i, ratings := range []int{5, 5, 10, 10, 15, 15} {
			s := storyIn(t, episode)
			s.add("survivor", xy(24, 47))
			if episode == "no-escape" {
				s, _ = withLeaders(t)
			}
			s.Rolls(gamecore.Face(i + 1))
			s.endPhase()
			s.Prompts(zombies, fmt.Sprintf("have %d ratings", ratings))
			if kinds := []string{"Zombie (5)", "Zombie Dog (5)", "No more"}; ratings == 5 {
				s.OffersInAnyOrder(kinds...)
			} else {
				s.OffersInAnyOrder(append(kinds, "Bloater (10)", "Rager (10)")...)
			}
		}
	}
}

// Covers: spawning
func TestTheDeadRiseAgainstGravestonesEightInchesFromTheLiving(t *testing.T) {
	s := storyIn(t, "the-dead-will-rise")
	s.add("survivor", xy(24, 46))
	s.Rolls(5)
	s.endPhase()
	s.Answers("Rager")
	s.Prompts(zombies, "have 5 ratings")
	s.Answers("No more")
	rager := s.newcomer()
	rager.Cannot("outside", "Place", xy(24, 10))
	var near, far int
	for _, stone := range s.set.Layout.Pieces {
		if stone.Style != "gravestone" {
			continue
		}
		side := stone.Points[0].Toward(stone.Points[1], stone.Points[0].Dist(stone.Points[1])/2)
		at := side.Toward(physics.Polygon(stone.Points).Centre(), -500)
		if physics.Gap(rager.unit().baseAt(at), s.Board().Model(1).Base) < 8*physics.Inch {
			rager.Cannot("at least 8\"", "Place", where(at))
			near++
		} else {
			rager.Does("Place", where(at))
			far++
		}
	}
	if near == 0 || far == 0 {
		s.Fail("%d gravestones are near and %d far", near, far)
	}
	// The 5 ratings that were left are lost.
	s.Rolls(4, 3)
	s.Answers("Ready")
	s.Rolls(1)
	s.endsTurn()
	s.Prompts(zombies, "have 5 ratings")
}

// Covers: spawning
func TestReinforcementsInNoEscapeShareOnePointWhoseLeaderIsNotRemoved(t *testing.T) {
	s, leaders := withLeaders(t)
	leaders[0].posed(gamecore.Removed)
	leaders[1].posed(gamecore.Body)
	s.Rolls(1, 3)
	s.endPhase()
	s.Answers("Zombie (5)", "Zombie (5)")
	s.OffersInAnyOrder("Zombie Leader 2", "Zombie Leader 3")
	s.Answers("Zombie Leader 2")
	z := s.newcomer()
	z.Cannot("outside", "Place", xy(44, 44))
	z.Cannot("outside", "Place", xy(42, 10.6))
	z.Does("Place", xy(42, 2))
}

// Covers: spawning, victory
func TestWithEveryLeaderRemovedNoMoreComeAndEachIsWorthTwoPoints(t *testing.T) {
	s, leaders := withLeaders(t)
	for _, leader := range leaders {
		leader.posed(gamecore.Removed)
	}
	s.endPhase()
	s.scores(6, 0)
}

// Covers: spawning, solo
func TestSoloReinforcementsAreAllBasicZombies(t *testing.T) {
	s := storyIn(t, "the-dead-will-rise")
	s.goesSolo()
	s.add("survivor", xy(24, 47))
	s.Rolls(6)
	s.endPhase()
	if n := s.referee().count(zombies, func(z unit) bool { return z.Profile == "zombie" }); n != 3 || len(s.Board().Models) != 4 {
		s.Fail("%d basic Zombies rose, want 3 and no other", n)
	}
}
