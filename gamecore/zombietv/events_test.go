package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/physics"
)

// Covers: event-cards
func TestASidePlaysOneEventATurn(t *testing.T) {
	s, _, _ := standOff(t, 2)
	s.deals(survivors, "stirring-speech")
	s.deals(survivors, "state-of-decay")
	s.deals(zombies, "dead-faint")
	s.add("survivor", xy(5, 20))
	s.add("survivor", xy(5, 30))
	s.survivorsAct()
	s.answers("Stirring Speech")
	s.refuses("Only one Event", "State of Decay")
	s.answers("End phase")
	if refusal := s.option("Dead Faint").Refusal; refusal != "" {
		s.fail("the zombies' own card is refused: %s", refusal)
	}
	s.rolls(4, 3)
	s.answers("End phase")
	s.give(s.game.Script(gamecore.Scripted)) // tokens
	s.rolls(1)
	s.answers("State of Decay")
	s.handIs(survivors, eventDeck)
}

// Covers: dead-faint
func TestDeadFaintStunsASurvivorOfTheirOwnPlayersChoice(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	bob := s.add("survivor", xy(5, 20))
	s.deals(zombies, "dead-faint")
	s.zombiesAct()
	s.answers("Dead Faint")
	s.asks(survivors, "Dead Faint")
	s.picks(bob)
	bob.holds(gamecore.Stunned)
	bob.is(gamecore.Prone)
	ann.lacks(gamecore.Stunned)
}

// Covers: sewer-rats
func TestSewerRatsMovesADieOfSurvivorsTwelveInchesThroughAnything(t *testing.T) {
	s := newStory(t, pieceOf(physics.Wall, 15, 0, 15, 48))
	cast := s.file("survivor", 3, 10)
	s.add("zombie", xy(40, 40))
	s.deals(survivors, "sewer-rats")
	s.survivorsAct()
	s.rolls(2)
	s.answers("Sewer Rats")
	s.picks(cast[0], cast[1])
	cast[2].lacksOrder("Place")
	y := float64(cast[0].spot().Y) / 1000
	cast[0].cannot("outside", "Place", xy(22.1, y))
	cast[0].does("Place", xy(22, y))
	cast[0].cannot("outside", "Place", xy(23, y))
	s.answers("Ready")
	cast[0].isAt(xy(22, y))
	cast[0].hasActions(2)
}

// Covers: sewer-rats
func TestThereIsNoDrainOnARoof(t *testing.T) {
	s := newStory(t, boxOf(physics.Rock, 10, 10, 20, 20))
	s.add("survivor", xy(15, 15)).onStorey(1)
	s.add("zombie", xy(40, 40))
	s.deals(survivors, "sewer-rats")
	s.survivorsAct()
	s.refuses("on the ground", "Sewer Rats")
}

// Covers: state-of-decay
func TestStateOfDecayRemovesAD3OfZombiesWithNoHeadShot(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(5, 5))
	horde := s.file("zombie", 3, 30)
	s.deals(survivors, "state-of-decay")
	s.survivorsAct()
	s.rolls(2)
	s.answers("State of Decay")
	s.asks(survivors, "choose 2")
	s.picks(horde[0], horde[2])
	horde[0].is(gamecore.Removed)
	horde[1].is(gamecore.Standing)
	horde[2].is(gamecore.Removed)
}

// Covers: stirring-speech
func TestAStirringSpeechAddsOneToHitOrTwoNearTheNaturalLeader(t *testing.T) {
	for gap, need := range map[float64]gamecore.Face{5.9: 2, 6.1: 3} {
		s, ann, z := meleeWith(t, "hand-weapon")
		s.add("natural-leader", ann.south(gap))
		s.deals(survivors, "stirring-speech")
		s.survivorsAct()
		s.answers("Stirring Speech")
		s.rolls(need - 1)
		ann.does("Hand Weapon", z)
		s.awaitsOrders(survivors)
		s.rolls(need)
		ann.does("Hand Weapon", z)
		s.asks(survivors, "What does the blow do")
	}
}

// Covers: stirring-speech
func TestAStirringSpeechHelpsShotsButNeitherZombiesNorTheNextTurn(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.east(3))
	s.deals(survivors, "stirring-speech")
	s.survivorsAct()
	s.answers("Stirring Speech")
	s.rolls(3, 1)
	ann.does("Fire Crossbow", z)
	s.answers("End phase")
	z.does("Close in", ann)
	s.rolls(3)
	z.does("Claws and Bite", ann)
	s.rolls(4, 3)
	s.answers("End phase")
	s.rolls(2)
	ann.does("Brawl", z)
	s.awaitsOrders(survivors) // with a leftover +1, the one token of applause would be offered
}

// Covers: state-of-decay
func TestStateOfDecaySparesPostsAndWhatAScoreNames(t *testing.T) {
	s, _ := withLeaders(t)
	s.deals(survivors, "state-of-decay")
	s.survivorsAct()
	s.refuses("that this card can take", "State of Decay")

	s, leaders := withLeaders(t)
	s.set.episode.Scores[0].Of = []string{"tank"}
	tank, z := s.add("tank", xy(20, 24)), s.add("zombie", xy(22, 24))
	s.deals(survivors, "state-of-decay")
	s.survivorsAct()
	s.rolls(3)
	s.answers("State of Decay")
	z.is(gamecore.Removed)
	for _, spared := range append(leaders, tank) {
		spared.is(gamecore.Standing)
	}
}

// Covers: state-of-decay, audience-appreciation
func TestTheAudienceCanAddToACardsDieUpToItsHighestFace(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(5, 5))
	s.file("zombie", 5, 30)
	s.deals(survivors, "state-of-decay")
	s.applause(survivors, 3)
	s.survivorsAct()
	s.rolls(1)
	s.answers("State of Decay")
	s.offers("Spend 2 for +2", "Spend 1 for +1", "Keep it")
	s.answers("Spend 2")
	s.asks(survivors, "choose 3")
}

// Covers: sewer-rats, crossbow
func TestACrossbowFiresAfterSewerRatsOnlyIfItsUserStayedPut(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("survivor", xy(10, 10)).armed("crossbow"), s.add("survivor", xy(10, 14)).armed("crossbow")
	z := s.add("zombie", xy(24, 12))
	s.deals(survivors, "sewer-rats")
	s.survivorsAct()
	s.rolls(2)
	s.answers("Sewer Rats")
	ann.does("Place", xy(14, 10))
	s.answers("Ready")
	ann.cannot("has moved", "Fire Crossbow", z)
	s.rolls(1)
	bob.does("Fire Crossbow", z)
}
