package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: snap-shot
func TestASnapShotCostsNoActionButIsTheTurnsShotAtMinusOne(t *testing.T) {
	s := newStory(t)
	ruby := s.add("ruby-blossom", xy(10, 10))
	z := s.add("zombie", ruby.East(5)).deaf()
	s.survivorsAct()
	s.Rolls(3, 3, 4, 1)
	ruby.Does("Snap SMG", z)
	ruby.HasActions(2)
	ruby.Cannot("only once a turn", "Fire SMG", z)
	ruby.Cannot("only once a turn", "Snap SMG", z)
}

// Covers: snap-shot
func TestASnapShotIsNeitherAimedNorHeroic(t *testing.T) {
	for _, first := range []string{"Aim", "Heroic hit"} {
		s := newStory(t)
		sheriff := s.add("sheriff-barbera", xy(10, 10))
		z := s.add("zombie", sheriff.East(3)).deaf()
		s.survivorsAct()
		sheriff.Does(first)
		if first == "Aim" {
			sheriff.Cannot("cannot be aimed", "Snap Shotgun", z)
			continue
		}
		s.Rolls(2)
		sheriff.Does("Snap Shotgun", z)
		s.Logs("missed")
	}
}

// Covers: death-blossom
func TestDeathBlossomShootsEveryEnemyUnderTheTemplateOnceAGameAndJams(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ruby := s.add("ruby-blossom", xy(20, 20))
	front, back := s.add("zombie", ruby.East(0)).deaf(), s.add("zombie", xy(17.05, 20)).deaf()
	beyond, ann := s.add("zombie", xy(20, 23.05)).deaf(), s.add("survivor", ruby.North(0.5))
	s.survivorsAct()
	s.Rolls(3, 2, 2, 3, 5, 2, 2, 3, 3, 5)
	ruby.Does("Death Blossom")
	front.Is(gamecore.Removed)
	back.Is(gamecore.Removed)
	ann.Is(gamecore.Standing)
	ruby.HasActions(0)
	s.Rolls(4, 3)
	s.endsTurn()
	s.Picks(ruby)
	ruby.Cannot("out of action", "Fire SMG", beyond)
	ruby.Does("Clear SMG")
	ruby.LacksOrder("Death Blossom")
}

// Covers: seduce, confused
func TestSeduceConfusesALivingEnemyWithinTwoInches(t *testing.T) {
	s := newStory(t)
	ruby := s.add("ruby-blossom", xy(20, 20)).without(militaryTraining)
	villain, far, z := s.add("suit", ruby.East(1.9)), s.add("suit", ruby.West(2.1)), s.add("zombie", ruby.South(1))
	s.set.changeSides(villain.unit())
	s.set.changeSides(far.unit())
	s.survivorsAct()
	ruby.LacksOrder("Seduce", z)
	ruby.Cannot("within 2\"", "Seduce", far)
	s.Rolls(6, 4) // Morale 5 against 3: a tie
	ruby.Does("Seduce", villain)
	villain.Lacks(gamecore.Confused)
	s.Rolls(6, 5)
	ruby.Does("Seduce", villain)
	villain.Holds(gamecore.Confused)
	s.Rolls(1)
	s.Answers("End phase")
	s.Picks(z)
	villain.IsFrom(ruby, 7.9)
	villain.Cannot("not itself", "Move", xy(30, 30))
}
