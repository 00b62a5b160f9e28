package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// scriptSays checks the scripted level's answer to the present question, and returns it.
func (s *story) scriptSays(verb gamecore.Verb) gamecore.Answer {
	s.T.Helper()
	a := s.referee().Script(gamecore.Brief{Level: gamecore.Scripted}, s.Question()).Answer
	if a.Verb != verb {
		s.Fail("the script says %+v, want %s", a, verb)
	}
	return a
}

func TestTheScriptsOddsAgreeWithTheRules(t *testing.T) {
	for name, arrange := range map[string]func(ann, z figurine){
		"plain":       func(_, _ figurine) {},
		"re-roll":     func(ann, _ figurine) { ann.with(aGoodOffense, 1) },
		"armour":      func(_, z figurine) { z.with(bodyArmour, 1) },
		"from behind": func(_, z figurine) { z.facing(xy(40, 20)) },
	} {
		for _, allOut := range []bool{false, true} {
			s := newStory(t)
			ann := s.add("survivor", xy(20, 20)).armed("hand-weapon")
			z := s.add("zombie", ann.East(0))
			arrange(ann, z)
			s.survivorsAct()
			g := s.referee()
			blow := swing{by: ann.ID, at: z.ID, slot: ann.unit().meleeByMerit()[0], allOut: allOut}
			exact := g.oddsOf(ann.unit(), z.unit(), func(trial *game) int { return trial.fight(blow) }).down
			if quick := float64(g.rate(blow, ann.unit().Base).wounds) / float64(certain); quick < exact-0.02 || quick > exact+0.02 {
				t.Errorf("%s, all or nothing %t: the script expects %.3f, and the rules give %.3f", name, allOut, quick, exact)
			}
		}
	}
}

func TestAnExtraGoesAllOutOnlyWhereTheStrikeBackIsWeak(t *testing.T) {
	for crowd, want := range map[int]gamecore.Verb{0: strikeAllOut, 2: strike} {
		s := newStory(t)
		ann := s.add("survivor", xy(20, 20)).armed("hand-weapon")
		z := s.add("zombie", ann.East(0.5))
		for _, at := range []where{ann.Off(80, 0.5), ann.Off(280, 0.5)}[:crowd] {
			other := s.add("zombie", at).unit()
			spot := z.unit().Base.At.Toward(ann.unit().Base.At, 2*physics.StandardRadius)
			other.Base.At = spot.Toward(other.Base.At, 2*physics.StandardRadius)
		}
		g := s.referee()
		beside := ann.unit().baseAt(z.unit().Base.At.Toward(ann.unit().Base.At, 2*physics.StandardRadius))
		if got := g.swingOption(g.bestSwing(ann.unit(), z.unit(), beside, chargeToHit).swing).Verb; got != want {
			t.Errorf("with %d more zombies in contact the charge is %s, want %s", crowd, got, want)
		}
	}
}

func TestDodgeMakesAZombieLessOfAThreat(t *testing.T) {
	s := newStory(t)
	z := s.add("zombie", xy(20, 20))
	ann, bob := s.add("survivor", z.East(1)).with(dodge, 1), s.add("survivor", z.West(1))
	if nimble, plain := s.referee().Harm(z.ID, ann.ID), s.referee().Harm(z.ID, bob.ID); nimble >= plain {
		t.Errorf("the harm is %d with Dodge and %d without", nimble, plain)
	}
}

func TestAScriptedChargeGoesRoundToTheRear(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(22, 24)).armed("hand-weapon")
	z := s.add("zombie", ann.East(2))
	s.survivorsAct()
	s.Give(ann.wouldDo(gamecore.Move))
	s.Prompts(survivors, "charges")
	if !physics.Behind(z.unit().Base, z.unit().Facing, ann.unit().Base) {
		s.Fail("the charge ends in front of the zombie")
	}
}

func TestTheScriptChoosesWhatABlowDoes(t *testing.T) {
	for _, c := range []struct {
		target   maps.ProfileID
		weapon   string
		strength int
		want     gamecore.Verb
	}{
		{"zombie", "Brawl", 3, wound},
		{"leader", "Brawl", 3, stun},
		{"bloater", "Hand Weapon", 3, push},
		{"tank", "Hand Weapon", 2, push},
	} {
		s := newStory(t)
		ann := s.add("survivor", xy(20, 20)).armed("hand-weapon").stat(catalogue.Strength, c.strength)
		z := s.add(c.target, ann.East(0)).without(bodyArmour)
		s.survivorsAct()
		s.Rolls(6)
		ann.Does(c.weapon, z)
		s.scriptSays(c.want)
	}
}

func TestOneWhoIsLeavingKnocksDownWhatItCannotHurt(t *testing.T) {
	s := onTheWayOut(t)
	ann := s.add("survivor", xy(20, 20)).armed("hand-weapon").stat(catalogue.Strength, 2)
	z := s.add("tank", ann.East(0)).without(bodyArmour)
	s.survivorsAct()
	s.Rolls(6)
	ann.Does("Hand Weapon", z)
	s.scriptSays(knockOut)
}

func TestALongShotIsNotWorthRousingTheDead(t *testing.T) {
	for weapon, fires := range map[maps.WeaponID]bool{"rifle": false, "crossbow": true} {
		s := newStory(t)
		s.atNight()
		ann := s.add("survivor", xy(24, 24)).armed(weapon)
		s.add("zombie-dog", ann.East(14))
		s.survivorsAct()
		if verb := ann.advice(gamecore.Scripted).Verb; (verb == aim || verb == shoot) != fires {
			t.Errorf("with a %s the order is %s", weapon, verb)
		}
	}
}

func TestTheSpareHitOfABurstGoesToAnotherZombie(t *testing.T) {
	s, ann, z := smgAt(t)
	other := s.add("zombie", z.North(1)).deaf()
	s.survivorsAct()
	s.Rolls(6, 6, 2)
	ann.Does("Fire SMG", z)
	if a := s.scriptSays(assign); a.Target != other.ID {
		t.Errorf("the hit goes to model %d", a.Target)
	}
}
