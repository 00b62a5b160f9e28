package pulp

import (
	"testing"

	"deadair/gamecore"
)

// Covers: dice
func TestFourOrMoreSucceedsAndAnEmptyPoolScoresNothing(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("hunter", 10, 10).fearing(cringing), s.add("zombie", 10.99, 10)
	s.bystander()
	s.begins()
	s.Rolls(3, 4, 3, 4)
	ann.Does("Brawl", z)
	s.Logs("no Brawl dice", "rolled 3 4 3, 1 success")
	ann.hasHealth(gamecore.D6)
}
