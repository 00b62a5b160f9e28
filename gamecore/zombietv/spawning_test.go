package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// withLeaders sets a scene in No Escape, with a survivor in its corner and the three Leaders.
func withLeaders(t *testing.T) (s *story, leaders []figurine) {
	s = storyIn(t, "no-escape")
	s.add("survivor", xy(2, 46))
	for _, post := range s.set.episode.Side(sideIDs[zombies]).Posts[:3] {
		leader := s.add(post.Profile, where(post.At))
		leader.unit().Keeps = post.Zone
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
			s.rolls(gamecore.Face(i + 1))
			s.endPhase()
			s.asks(zombies, fmt.Sprintf("have %d ratings", ratings))
			if kinds := []string{"Zombie (5)", "Zombie Dog (5)", "No more"}; ratings == 5 {
				s.offers(kinds...)
			} else {
				s.offers(append(kinds, "Bloater (10)", "Rager (10)")...)
			}
		}
	}
}

// Covers: spawning
func TestTheDeadRiseAgainstGravestonesEightInchesFromTheLiving(t *testing.T) {
	s := storyIn(t, "the-dead-will-rise")
	s.add("survivor", xy(24, 46))
	s.rolls(5)
	s.endPhase()
	s.answers("Rager")
	s.asks(zombies, "have 5 ratings")
	s.answers("No more")
	rager := s.newcomer()
	rager.cannot("outside", "Place", xy(24, 10))
	var near, far int
	for _, stone := range s.set.layout.Pieces {
		if stone.Style != "gravestone" {
			continue
		}
		side := stone.Points[0].Toward(stone.Points[1], stone.Points[0].Dist(stone.Points[1])/2)
		at := side.Toward(physics.Polygon(stone.Points).Centre(), -500)
		if physics.Gap(rager.unit().baseAt(at), s.board().Model(1).Base) < 8*physics.Inch {
			rager.cannot("at least 8\"", "Place", where(at))
			near++
		} else {
			rager.does("Place", where(at))
			far++
		}
	}
	if near == 0 || far == 0 {
		s.fail("%d gravestones are near and %d far", near, far)
	}
	// The 5 ratings that were left are lost.
	s.rolls(4, 3)
	s.answers("Ready")
	s.rolls(1)
	s.endsTurn()
	s.asks(zombies, "have 5 ratings")
}

// Covers: spawning
func TestReinforcementsInNoEscapeShareOnePointWhoseLeaderIsNotRemoved(t *testing.T) {
	s, leaders := withLeaders(t)
	leaders[0].posed(gamecore.Removed)
	leaders[1].posed(gamecore.Body)
	s.rolls(1, 3)
	s.endPhase()
	s.answers("Zombie (5)", "Zombie (5)")
	s.offers("Zombie Leader 2", "Zombie Leader 3")
	s.answers("Zombie Leader 2")
	z := s.newcomer()
	z.cannot("outside", "Place", xy(44, 44))
	z.cannot("outside", "Place", xy(42, 10.6))
	z.does("Place", xy(42, 2))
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
	s.rolls(6)
	s.endPhase()
	if n := s.referee().count(zombies, func(z unit) bool { return z.Profile == "zombie" }); n != 3 || len(s.board().Models) != 4 {
		s.fail("%d basic Zombies rose, want 3 and no other", n)
	}
}
