package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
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
	s.Answers("Stirring Speech")
	s.refuses("Only one Event", "State of Decay")
	s.Answers("End phase")
	if refusal := s.Option("Dead Faint").Refusal; refusal != "" {
		s.Fail("the zombies' own card is refused: %s", refusal)
	}
	s.Rolls(4, 3)
	s.Answers("End phase")
	s.Give(s.Game.Script(gamecore.Scripted)) // tokens
	s.Rolls(1)
	s.Answers("State of Decay")
	s.handIs(survivors, catalogue.EventDeck)
}

// Covers: dead-faint
func TestDeadFaintStunsASurvivorOfTheirOwnPlayersChoice(t *testing.T) {
	s, ann, _ := standOff(t, 1)
	bob := s.add("survivor", xy(5, 20))
	s.deals(zombies, "dead-faint")
	s.zombiesAct()
	s.Answers("Dead Faint")
	s.Prompts(survivors, "Dead Faint")
	s.Picks(bob)
	bob.Holds(gamecore.Stunned)
	bob.Is(gamecore.Prone)
	ann.Lacks(gamecore.Stunned)
}

// Covers: sewer-rats
func TestSewerRatsMovesADieOfSurvivorsTwelveInchesThroughAnything(t *testing.T) {
	s := newStory(t, ruletest.Outline(physics.Wall, 15, 0, 15, 48))
	cast := s.file("survivor", 3, 10)
	s.add("zombie", xy(40, 40))
	s.deals(survivors, "sewer-rats")
	s.survivorsAct()
	s.Rolls(2)
	s.Answers("Sewer Rats")
	s.Picks(cast[0], cast[1])
	cast[2].LacksOrder("Place")
	y := float64(cast[0].Spot().Y) / 1000
	cast[0].Cannot("outside", "Place", xy(22.1, y))
	cast[0].Does("Place", xy(22, y))
	cast[0].Cannot("outside", "Place", xy(23, y))
	s.Answers("Ready")
	cast[0].IsAt(xy(22, y))
	cast[0].HasActions(2)
}

// Covers: sewer-rats
func TestThereIsNoDrainOnARoof(t *testing.T) {
	s := newStory(t, ruletest.Area(physics.Rock, 10, 10, 20, 20))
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
	s.Rolls(2)
	s.Answers("State of Decay")
	s.Prompts(survivors, "choose 2")
	s.Picks(horde[0], horde[2])
	horde[0].Is(gamecore.Removed)
	horde[1].Is(gamecore.Standing)
	horde[2].Is(gamecore.Removed)
}

// Covers: stirring-speech
func TestAStirringSpeechAddsOneToHitOrTwoNearTheNaturalLeader(t *testing.T) {
	for gap, need := range map[float64]gamecore.Face{5.9: 2, 6.1: 3} {
		s, ann, z := meleeWith(t, "hand-weapon")
		s.add("natural-leader", ann.South(gap))
		s.deals(survivors, "stirring-speech")
		s.survivorsAct()
		s.Answers("Stirring Speech")
		s.Rolls(need - 1)
		ann.Does("Hand Weapon", z)
		s.AwaitsOrders(survivors)
		s.Rolls(need)
		ann.Does("Hand Weapon", z)
		s.Prompts(survivors, "What does the blow do")
	}
}

// Covers: stirring-speech
func TestAStirringSpeechHelpsShotsButNeitherZombiesNorTheNextTurn(t *testing.T) {
	s := newStory(t)
	s.lasts(2)
	ann := s.add("survivor", xy(10, 10)).armed("crossbow")
	z := s.add("zombie", ann.East(3))
	s.deals(survivors, "stirring-speech")
	s.survivorsAct()
	s.Answers("Stirring Speech")
	s.Rolls(3, 1)
	ann.Does("Fire Crossbow", z)
	s.Answers("End phase")
	z.Does("Close in", ann)
	s.Rolls(3)
	z.Does("Claws and Bite", ann)
	s.Rolls(4, 3)
	s.Answers("End phase")
	s.Rolls(2)
	ann.Does("Brawl", z)
	s.AwaitsOrders(survivors) // with a leftover +1, the one token of applause would be offered
}

// Covers: state-of-decay
func TestStateOfDecaySparesPostsAndWhatAScoreNames(t *testing.T) {
	s, _ := withLeaders(t)
	s.deals(survivors, "state-of-decay")
	s.survivorsAct()
	s.refuses("that this card can take", "State of Decay")

	s, leaders := withLeaders(t)
	s.set.Episode.Scores[0].Of = []string{"tank"}
	tank, z := s.add("tank", xy(20, 24)), s.add("zombie", xy(22, 24))
	s.deals(survivors, "state-of-decay")
	s.survivorsAct()
	s.Rolls(3)
	s.Answers("State of Decay")
	z.Is(gamecore.Removed)
	for _, spared := range append(leaders, tank) {
		spared.Is(gamecore.Standing)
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
	s.Rolls(1)
	s.Answers("State of Decay")
	s.OffersInAnyOrder("Spend 2 Audience Appreciation: +2", "Spend 1 Audience Appreciation: +1", "Keep it")
	s.Answers("Spend 2")
	s.Prompts(survivors, "choose 3")
}

// Covers: sewer-rats, crossbow
func TestACrossbowFiresAfterSewerRatsOnlyIfItsUserStayedPut(t *testing.T) {
	s := newStory(t)
	ann, bob := s.add("survivor", xy(10, 10)).armed("crossbow"), s.add("survivor", xy(10, 14)).armed("crossbow")
	z := s.add("zombie", xy(24, 12))
	s.deals(survivors, "sewer-rats")
	s.survivorsAct()
	s.Rolls(2)
	s.Answers("Sewer Rats")
	ann.Does("Place", xy(14, 10))
	s.Answers("Ready")
	ann.Cannot("has moved", "Fire Crossbow", z)
	s.Rolls(1)
	bob.Does("Fire Crossbow", z)
}
