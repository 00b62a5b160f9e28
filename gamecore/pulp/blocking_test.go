package pulp

import (
	"testing"

	"deadair/gamecore"
	"deadair/maps"
)

// Worked example 3.
// Covers: blocking, fights, drifter-profile
func TestASurvivorBlocksAZombieWithDiceThatAreAsHigh(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 10, 10), s.add("zombie", 13, 10)
	s.zombiesAct()
	s.Offers("Brawl 3d10", "Quick Dodge 5d8", "Dodge 3d10")
	s.Rolls(6, 4, 1, 9, 5, 4)
	s.Answers("Brawl")
	s.Offers("Block 2: take 0, deal 1", "Block 1: take 1, deal 2", "Block 0: take 2, deal 3")
	s.Rolls(3)
	s.Answers("Block 2")
	ann.hasHealth(gamecore.D10)
	z.Is(gamecore.Body)
}

// Covers: blocking
func TestUnderStrictBlockingOnlyADodgeStopsAZombie(t *testing.T) {
	s := newStory(t)
	s.set.Episode.Specials = []maps.Special{strictBlocking}
	ann := s.add("drifter", 10, 10)
	s.add("zombie", 13, 10)
	s.zombiesAct()
	s.Rolls(4, 1, 1, 9, 1, 1, 1, 6)
	s.Answers("Brawl")
	ann.hasHealth(gamecore.D8)
}

// Covers: blocking, initiative, fights
func TestBetweenLeaguesTheAttackerBlocksAndTheWinnerTakesTheInitiative(t *testing.T) {
	s := storyFor(t, 2)
	ann, bob := s.add("sheriff", 10, 10), s.add("drifter", 20, 10).on(rivals)
	s.set.Initiative = rivals
	s.begins()
	s.Answers("The Survivors")
	ann.Does("Shoot", bob)
	s.Offers("Quick Dodge 5d8", "Shoot 3d8", "Dodge 3d10")
	s.Rolls(9, 8, 1, 1, 7, 1, 1)
	s.Answers("Shoot")
	if s.Game.Question().Seat != 0 {
		s.Fail("the defender is asked to block")
	}
	s.Rolls(2, drawn(1, duck))
	s.Answers("Block 1")
	bob.hasHealth(gamecore.D8)
	s.hasZombies(1)
	s.Logs("The Survivors take the initiative")
}
