package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// Covers: snap-shot
func TestASnapShotCostsNoActionButIsTheTurnsShotAtMinusOne(t *testing.T) {
	s := newStory(t)
	ruby := s.add("ruby-blossom", xy(10, 10))
	z := s.add("zombie", ruby.east(5)).deaf()
	s.survivorsAct()
	s.rolls(3, 3, 4, 1)
	ruby.does("Snap SMG", z)
	ruby.hasActions(2)
	ruby.cannot("only once a turn", "Fire SMG", z)
	ruby.cannot("only once a turn", "Snap SMG", z)
}

// Covers: snap-shot
func TestASnapShotIsNeitherAimedNorHeroic(t *testing.T) {
	for _, first := range []string{"Aim", "Heroic hit"} {
		s := newStory(t)
		sheriff := s.add("sheriff-barbera", xy(10, 10))
		z := s.add("zombie", sheriff.east(3)).deaf()
		s.survivorsAct()
		sheriff.does(first)
		if first == "Aim" {
			sheriff.cannot("cannot be aimed", "Snap Shotgun", z)
			continue
		}
		s.rolls(2)
		sheriff.does("Snap Shotgun", z)
		s.logs("missed")
	}
}

// Covers: death-blossom
func TestDeathBlossomShootsEveryEnemyUnderTheTemplateOnceAGameAndJams(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ruby := s.add("ruby-blossom", xy(20, 20))
	front, back := s.add("zombie", ruby.east(0)).deaf(), s.add("zombie", xy(17.05, 20)).deaf()
	beyond, ann := s.add("zombie", xy(20, 23.05)).deaf(), s.add("survivor", ruby.north(0.5))
	s.survivorsAct()
	s.rolls(3, 2, 2, 3, 5, 2, 2, 3, 3, 5)
	ruby.does("Death Blossom")
	front.is(gamecore.Removed)
	back.is(gamecore.Removed)
	ann.is(gamecore.Standing)
	ruby.hasActions(0)
	s.rolls(4, 3)
	s.endsTurn()
	s.picks(ruby)
	ruby.cannot("out of action", "Fire SMG", beyond)
	ruby.does("Clear SMG")
	ruby.lacksOrder("Death Blossom")
}

// Covers: seduce, confused
func TestSeduceConfusesALivingEnemyWithinTwoInches(t *testing.T) {
	s := newStory(t)
	ruby := s.add("ruby-blossom", xy(20, 20)).without(militaryTraining)
	villain, far, z := s.add("suit", ruby.east(1.9)), s.add("suit", ruby.west(2.1)), s.add("zombie", ruby.south(1))
	s.set.changeSides(villain.unit())
	s.set.changeSides(far.unit())
	s.survivorsAct()
	ruby.lacksOrder("Seduce", z)
	ruby.cannot("within 2\"", "Seduce", far)
	s.rolls(6, 4) // Morale 5 against 3: a tie
	ruby.does("Seduce", villain)
	villain.lacks(gamecore.Confused)
	s.rolls(6, 5)
	ruby.does("Seduce", villain)
	villain.holds(gamecore.Confused)
	s.rolls(1)
	s.answers("End phase")
	s.picks(z)
	villain.isFrom(ruby, 7.9)
	villain.cannot("not itself", "Move", xy(30, 30))
}
