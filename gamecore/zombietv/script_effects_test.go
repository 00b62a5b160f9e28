package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

func TestTheScriptStrikesWithTelekinesisAndTripsWhatThatCannotHurt(t *testing.T) {
	for profile, want := range map[maps.ProfileID]string{"zombie": mindStrike, "tank": mindTrip} {
		s := newStory(t)
		ann := s.add("survivor", xy(24, 24)).with(telekinesis, 1)
		s.add(profile, ann.East(7))
		s.survivorsAct()
		if a := ann.wouldDo(mindOver); a.Variant != want {
			t.Errorf("against a %s it is a %s", profile, a.Variant)
		}
	}
}

func TestTheScriptSeducesALivingEnemy(t *testing.T) {
	s := newStory(t)
	ann := s.add("looker", xy(24, 24)).with(seductive, 1)
	s.set.changeSides(s.add("grunt", ann.East(1)).unit())
	s.survivorsAct()
	ann.wouldDo(seduce)
}

func TestTheScriptKeepsDeathBlossomForACrowd(t *testing.T) {
	for crowd, want := range map[int]bool{2: false, 6: true} {
		s := newStory(t)
		ruby := s.add("ruby-blossom", xy(24, 24))
		for i := range crowd {
			s.add("zombie", ruby.Off(60*i, 1))
		}
		s.survivorsAct()
		if a := ruby.advice(gamecore.Scripted); a.Verb == blossom != want {
			t.Errorf("among %d zombies the order is %s", crowd, a.Verb)
		}
	}
}

func TestTheScriptTakesTheFreeAttackThatTimGives(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", s.add("tim", xy(24, 24)).East(0)).idle()
	s.add("zombie", ann.East(0))
	s.survivorsAct()
	s.scriptSays(spurred)
}

func TestTheScriptFinishesOffABodyWithAShovel(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(24, 24)).wields("shovel")
	s.add("zombie", ann.East(0)).posed(gamecore.Body)
	s.add("zombie", xy(46, 46))
	s.survivorsAct()
	ann.wouldDo(bury)
}

func TestTheScriptClearsAJamBeforeTheDeadArrive(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(24, 24)).armed("rifle")
	s.set.stall(ann.unit(), 1)
	s.add("zombie", ann.East(7))
	s.survivorsAct()
	ann.wouldDo(clearJam)
}

func TestTheScriptSpendsAnActionOnABlowOnlyAgainstTheTough(t *testing.T) {
	for effort, arrange := range map[gamecore.Verb]func(figurine){
		flex:   func(f figurine) { f.with(greatStrength, 1) },
		heroic: func(f figurine) { f.recast(func(c *catalogue.Character) { c.Rank = catalogue.CoStar }) },
	} {
		for def, want := range map[int]bool{2: false, 6: true} {
			// There is no room to run.
			s := newStory(t, ruletest.Outline(physics.Wall, 23.3, 23.3, 25.7, 23.3, 25.7, 24.7, 23.3, 24.7, 23.3, 23.3))
			ann := s.add("survivor", xy(24, 24)).armed("hand-weapon")
			arrange(ann)
			s.add("zombie", ann.East(0)).stat(catalogue.Defence, def)
			s.survivorsAct()
			if verb := ann.advice(gamecore.Scripted).Verb; verb == effort != want {
				t.Errorf("against Defence %d, one who could use %s is told to %s", def, effort, verb)
			}
		}
	}
}

func TestTheScriptSetsAChargeInFrontOfACrowd(t *testing.T) {
	s := newStory(t)
	ann := s.add("suit", xy(24, 24)).armed("high-explosive")
	for i := range 4 {
		s.add("zombie", ann.Off(30*i, 3))
	}
	s.survivorsAct()
	s.Give(ann.wouldDo(placeExplosive))
	if to := ann.wouldDo(gamecore.Move); s.referee().underFuse(ann.unit().baseAt(to.At)) || to.Target != 0 {
		t.Errorf("it then moves by %+v", to)
	}
}
