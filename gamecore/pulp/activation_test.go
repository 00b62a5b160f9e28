package pulp

import (
	"testing"

	"deadair/gamecore"
)

// Covers: activation
func TestOneWhoShootsFirstMayMoveButOneWhoMovedIsDone(t *testing.T) {
	s := newStory(t)
	ann, bob, z := s.add("hunter", 10, 10), s.add("hunter", 10, 12), s.add("zombie", 25, 10)
	s.bystander()
	s.begins()
	s.Rolls(1, 1, 1, drawn(1, duck))
	ann.Does("Shoot", z)
	ann.Cannot("already attacked", "Shout")
	ann.Moves(10, 20)
	bob.Moves(20, 14)
	bob.Cannot(`more than 6"`, "Shout")
	s.Rolls(1, 1, 1, drawn(1, haymaker))
	bob.Does("Shoot", z)
	bob.Cannot("had its activation", "Move")
	ann.Cannot("had its activation", "Move")
}

// Covers: activation
func TestOneWhoActivatesInContactMustBrawlOrDodge(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("hunter", 10, 10), s.add("zombie", 10.99, 10)
	s.set.Stage = directStage
	s.stopsAt(strangerStage)
	for _, label := range []string{"Move", "Shoot", "Shout", "Hold"} {
		ann.Cannot("must brawl or dodge", label)
	}
	s.Rolls(6, 1, 1, 1, 2)
	s.Answers("End turn")
	z.Is(gamecore.Body)
}
