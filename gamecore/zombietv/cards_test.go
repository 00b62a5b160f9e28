package zombietv

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
)

var (
	survivorEvents = []gamecore.RuleID{"desperate-last-stand", "man-the-barricades", "sewer-rats", "state-of-decay", "stirring-speech"}
	zombieEvents   = []gamecore.RuleID{"dead-faint", "the-restless-dead", "theyre-breaking-in", "the-wandering-dead"}
)

// dealEvents starts the prologue with these hands. The script then holds the
// more dice, and so must reach the next question.
func (s *story) dealEvents(living, dead []gamecore.RuleID, more ...gamecore.Face) {
	s.T.Helper()
	var order []gamecore.RuleID
	for i := range living {
		order = append(order, living[i], dead[i])
	}
	s.Rolls(append(s.draws(catalogue.EventDeck, order...), more...)...)
	s.startAt(cardsStage)
}

// prologue is a scene with a Scavenger, whom the first weapon card will stop at.
func prologue(t *testing.T) *story {
	s := storyIn(t, "break-down")
	s.add("suit", xy(10, 10))
	return s
}

// Covers: event-cards, scavenge-cards
func TestTheDecksHoldNineEventsAndTwentySevenFinds(t *testing.T) {
	g := newStory(t).set
	var sides [2][]gamecore.RuleID
	for _, c := range g.remaining(catalogue.EventDeck) {
		sides[catalogue.SideOf(c.Side)] = append(sides[catalogue.SideOf(c.Side)], c.ID)
	}
	if !slices.Equal(sides[survivors], survivorEvents) || !slices.Equal(sides[zombies], zombieEvents) {
		t.Errorf("the Events are %q", sides)
	}
	copies, weapons := map[string]int{}, 0
	for _, c := range g.remaining(catalogue.ScavengeDeck) {
		copies[c.Name]++
		if c.Weapon != nil {
			weapons++
		}
	}
	if n := len(g.remaining(catalogue.ScavengeDeck)); n != 27 || len(copies) != 24 || weapons != 10 ||
		copies["First-Aid Kit"] != 2 || copies["Box of Shells"] != 2 || copies["Molotov"] != 2 {
		t.Errorf("the Scavenge deck has %d cards, %d of them weapons: %v", n, weapons, copies)
	}
}

// Covers: event-cards
func TestEachSideIsDealtFourEvents(t *testing.T) {
	s := prologue(t)
	s.dealEvents(survivorEvents[:4], zombieEvents, 1, 1, 1)
	s.Prompts(survivors, "Who takes")
	s.handIs(survivors, catalogue.EventDeck, survivorEvents[:4]...)
	s.handIs(zombies, catalogue.EventDeck, zombieEvents...)
}

// Covers: event-cards
func TestTheOtherSidesCardCanBeRedrawnOrKept(t *testing.T) {
	living := []gamecore.RuleID{"dead-faint", "sewer-rats", "state-of-decay", "stirring-speech"}
	dead := []gamecore.RuleID{"man-the-barricades", "the-restless-dead", "theyre-breaking-in", "the-wandering-dead"}

	s := prologue(t)
	s.dealEvents(living, dead)
	s.Prompts(survivors, "the other side's")
	s.Answers("Redraw")
	s.handIs(survivors, catalogue.EventDeck, "desperate-last-stand", "sewer-rats", "state-of-decay", "stirring-speech")
	s.Prompts(zombies, "the other side's")
	s.Rolls(1, 1, 1)
	s.Answers("Redraw")
	s.handIs(zombies, catalogue.EventDeck, zombieEvents...)

	// Once Dead Faint is kept, nothing is left that could serve the zombies.
	s = prologue(t)
	s.dealEvents(living, dead)
	s.Rolls(1, 1, 1)
	s.Answers("Keep it as Luck")
	s.Prompts(survivors, "Who takes")
	s.handIs(survivors, catalogue.EventDeck, living...)
	s.handIs(zombies, catalogue.EventDeck, dead...)
}

// Covers: event-cards
func TestTheSurvivorsCanRedrawACardThatTheZombiesReturn(t *testing.T) {
	s := prologue(t)
	s.dealEvents(
		[]gamecore.RuleID{"dead-faint", "sewer-rats", "state-of-decay", "stirring-speech"},
		[]gamecore.RuleID{"man-the-barricades", "desperate-last-stand", "theyre-breaking-in", "the-wandering-dead"})
	for _, side := range []gamecore.Side{zombies, survivors} {
		s.Prompts(side, "redraw")
		s.Answers("Redraw")
	}
	s.Rolls(1, 1, 1)
	s.Answers("Redraw")
	s.handIs(survivors, catalogue.EventDeck, survivorEvents[1:]...)
	s.handIs(zombies, catalogue.EventDeck, zombieEvents...)
}

// Covers: event-cards
func TestTheOtherSidesCardIsOneRerollAndNotTheTurnsCard(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.deals(survivors, "dead-faint")
	s.deals(survivors, "stirring-speech")
	s.deals(zombies, "sewer-rats")
	s.survivorsAct()
	s.refuses("other side's card", "Dead Faint")
	s.Rolls(2, 3)
	ann.Does("Hand Weapon", z)
	s.Answers("Spend Dead Faint as Luck")
	s.Rolls(2)
	ann.Does("Hand Weapon", z)
	s.Answers("Stirring Speech", "End phase")
	s.handIs(survivors, catalogue.EventDeck)
}

// Covers: event-cards
func TestTheZombiesCanSpendACardAsLuckToo(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.deals(zombies, "sewer-rats")
	s.survivorsAct()
	s.Rolls(4, 3)
	ann.Does("Hand Weapon", z)
	s.Prompts(zombies, "is hit")
	s.Answers("Spend Sewer Rats as Luck")
	s.AwaitsOrders(survivors)
	s.handIs(zombies, catalogue.EventDeck)
}

// Covers: event-cards, scavenge-cards
func TestTheLogNamesNoHiddenCard(t *testing.T) {
	for seed := range gamecore.Seed(6) {
		setup := ruletest.Hotseat(Rules(), ruletest.Builtin(t, "the-cabin-in-the-woods"))
		setup.Seed = seed
		g, err := gamecore.New(Rules(), setup)
		if err != nil {
			t.Fatal(err)
		}
		for g.Question() != nil && g.Board().Turn < 3 {
			if err := g.Answer(g.Script(gamecore.Scripted)); err != nil {
				t.Fatal(err)
			}
		}
		hidden := map[gamecore.CardID]*gamecore.Card{}
		shown := map[string]bool{"Molotov": true} // also a weapon in this cast
		for _, e := range g.Events() {
			line := g.Board().Narrate(&e)
			if c := e.Card; c != nil && line != nil && (c.Place != gamecore.InHand || hidden[c.ID] != nil) && c.Place != gamecore.Returned {
				shown[c.Text] = true
			} else if c != nil {
				hidden[c.ID] = c
			}
			for _, c := range hidden {
				linked := slices.ContainsFunc(line, func(term gamecore.Term) bool { return term.Rule == c.Rule })
				if !shown[c.Text] && (linked || strings.Contains(line.String(), c.Text)) {
					t.Errorf("seed %d: %q gives away %s", seed, line, c.Text)
				}
			}
		}
		if len(hidden) < 10 {
			t.Errorf("seed %d: only %d cards were drawn", seed, len(hidden))
		}
	}
}
