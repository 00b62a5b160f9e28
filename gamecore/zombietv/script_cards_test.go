package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
)

func TestTheScriptPlaysACardOnlyWhenItsMomentHasCome(t *testing.T) {
	for _, c := range []struct {
		card   gamecore.RuleID
		moment func(s *story, ann figurine)
	}{
		{stirringSpeech, func(s *story, ann figurine) {
			s.add("survivor", ann.North(1))
			s.add("survivor", ann.South(1))
			s.add("zombie", ann.East(3))
		}},
		{lastStand, func(s *story, ann figurine) { s.add("zombie", ann.East(0)) }},
		{"first-aid-kit", func(_ *story, ann figurine) { ann.hitsLeft(1) }},
		{"lucky-coin", func(s *story, _ figurine) { s.luckPool(1, 5) }},
	} {
		for _, come := range []bool{false, true} {
			s := newStory(t)
			ann := s.add("hick", xy(24, 24))
			s.add("zombie", xy(46, 46))
			card := s.deals(survivors, c.card)
			if come {
				c.moment(s, ann)
			}
			s.survivorsAct()
			if a := s.referee().Script(gamecore.Brief{Level: gamecore.Scripted}, s.Question()); a.Card == card != come {
				t.Errorf("holding %s, whose moment has come (%t), the script says %+v", c.card, come, a)
			}
		}
	}
}

// beforeTheHorde has three zombies and a Rager about to fall on a survivor who holds a card.
func beforeTheHorde(t *testing.T, card gamecore.RuleID) (s *story, ann, rager figurine) {
	s = newStory(t)
	ann = s.add("survivor", xy(24, 24))
	for i := range 3 {
		s.add("zombie", ann.Off(40*i, 2))
	}
	rager = s.add("rager", ann.West(4))
	s.deals(survivors, card)
	s.Watchful = true
	s.survivorsAct()
	if a := s.referee().Script(gamecore.Brief{Level: gamecore.Scripted}, s.Question()); a.Card != 0 {
		s.Fail("the card is played in the survivors' own phase")
	}
	s.Answers("End phase")
	return s, ann, rager
}

func TestTheScriptRotsTheWorstZombieAsTheDeadAreAboutToAct(t *testing.T) {
	s, _, rager := beforeTheHorde(t, stateOfDecay)
	s.Rolls(1)
	s.Give(s.scriptSays(playEvent))
	if a := s.scriptSays(gamecore.Choose); a.Models[0] != rager.ID {
		t.Errorf("it takes %v", a.Models)
	}
}

func TestTheScriptSetsTheAlarmClockWellAwayAsTheDeadAreAboutToAct(t *testing.T) {
	s, ann, _ := beforeTheHorde(t, alarmClock)
	at := s.scriptSays(useItem).At
	if at.Dist(ann.unit().Base.At) < near || len(s.referee().inEarshot(at)) < 3 {
		t.Errorf("it goes at %v", at)
	}
}

func TestTheScriptSparesAChildFromDeadFaint(t *testing.T) {
	s := newStory(t)
	s.add("kid", xy(10, 10))
	ann := s.add("survivor", xy(10, 12))
	s.add("zombie", xy(40, 40))
	s.deals(zombies, deadFaint)
	s.zombiesAct()
	s.Answers("Dead Faint")
	if a := s.scriptSays(gamecore.Choose); a.Models[0] != ann.ID {
		t.Errorf("it picks %v", a.Models)
	}
}

func TestOnlyAThinkingHordeKeepsDeadFaintUntilItIsClose(t *testing.T) {
	for _, c := range []struct {
		level gamecore.Level
		gap   float64
		plays bool
	}{{gamecore.Book, 20, true}, {gamecore.Scripted, 20, false}, {gamecore.Scripted, 3, true}} {
		s := newStory(t)
		s.add("zombie", s.add("survivor", xy(10, 10)).East(c.gap))
		s.deals(zombies, deadFaint)
		s.zombiesAct()
		if a := s.referee().Script(gamecore.Brief{Level: c.level}, s.Question()); a.Verb == playEvent != c.plays {
			t.Errorf("%+v: it says %s", c, a.Verb)
		}
	}
}

func TestAThinkingHordeKeepsSewerRatsFromTheSurvivors(t *testing.T) {
	for card, want := range map[gamecore.RuleID]gamecore.Verb{sewerRats: gamecore.Decline, manTheBarricades: gamecore.Accept} {
		s := prologue(t)
		living := slices.DeleteFunc(slices.Clone(survivorEvents), func(id gamecore.RuleID) bool { return id == card })
		s.dealEvents(living, append([]gamecore.RuleID{card}, zombieEvents[:3]...))
		s.scriptSays(want)
	}
}

func TestTheScriptGivesAWeaponToWhoeverGainsMostByIt(t *testing.T) {
	s := storyIn(t, "break-down")
	s.add("hick", xy(10, 10)).armed("chainsaw")
	brain := s.add("brain", xy(10, 12))
	s.opensWith("katana", "dolls-head", "lucky-coin", "dynamite", "flashlight")
	if a := s.scriptSays(give); a.Target != brain.ID {
		t.Errorf("it goes to model %d", a.Target)
	}
}

func TestTheLastOfTheLuckIsKeptForAWound(t *testing.T) {
	for points, want := range map[int]gamecore.Verb{1: gamecore.Decline, 12: rerollDie} {
		s := newStory(t)
		ann := s.add("survivor", xy(24, 24)).armed("hand-weapon")
		z := s.add("zombie", ann.East(0))
		s.luckPool(points, 12)
		s.survivorsAct()
		s.Rolls(2)
		ann.Does("Hand Weapon", z)
		s.scriptSays(want)
	}

	s := newStory(t)
	ann := s.add("survivor", xy(24, 24))
	z := s.add("zombie", ann.East(0))
	s.luckPool(1, 12)
	s.zombiesAct()
	s.Rolls(6, 6)
	z.Does("Claws and Bite", ann)
	s.Give(s.scriptSays(gamecore.Decline))
	s.Answers("Wound")
	s.scriptSays(rerollDie)
}

func TestTheScriptLightsTheFlashlightOnlyForAShot(t *testing.T) {
	for name, c := range map[string]struct {
		zombie ruletest.Spot
		lit    bool
	}{"a target in range": {xy(18, 10), true}, "nothing to shoot at": {xy(46, 46), false}} {
		s := newStory(t)
		s.atNight()
		s.add("hick", xy(10, 10))
		s.add("zombie", c.zombie)
		s.deals(survivors, "flashlight")
		s.survivorsAct()
		next := func() gamecore.Answer {
			return s.referee().Script(gamecore.Brief{Level: gamecore.Scripted}, s.Question()).Answer
		}
		if a := next(); a.Verb == aim {
			s.Give(a)
		}
		if a := next(); (a.Card != 0) != c.lit {
			t.Errorf("%s: the script says %+v", name, a)
		}
	}
}

func TestTheScriptStopsSearchingWhenThePoolIsFull(t *testing.T) {
	for ranks, searches := range map[int]bool{1: false, 2: true} {
		s := storyIn(t, "the-cabin-in-the-woods")
		ann, bob := s.add("survivor", xy(20, 22)).with(scavenger, ranks), s.add("survivor", xy(20, 24))
		s.add("zombie", xy(46, 46))
		s.survivorsAct()
		s.Rolls(5, s.draws(catalogue.ScavengeDeck, "dynamite")[0])
		ann.Does("Search")
		if a := bob.advice(gamecore.Scripted); (a.Verb == search) != searches {
			t.Errorf("with room for %d finds and one held, the script says %q", ranks, a.Verb)
		}
	}
}
