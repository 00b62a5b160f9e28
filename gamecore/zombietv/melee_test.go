package zombietv

import (
	"fmt"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// meleeWith is a survivor and a zombie, face to face.
func meleeWith(t *testing.T, weapon maps.WeaponID) (s *story, ann, z figurine) {
	s = newStory(t)
	ann = s.add("survivor", xy(10, 10)).armed(weapon)
	return s, ann, s.add("zombie", ann.East(0))
}

// Covers: melee, facing, prone, obstacles, stunned, night
func TestTheMeleeModifiersTable(t *testing.T) {
	// Unmodified, Str 3 hits on 4+ and wounds Def 3 on 4+.
	for name, c := range map[string]struct {
		arrange          func(ann, z figurine)
		fence            bool
		hitsOn, woundsOn gamecore.Face
	}{
		"face to face":         {func(_, _ figurine) {}, false, 4, 4},
		"at night":             {func(ann, _ figurine) { ann.s.atNight() }, false, 4, 4},
		"from the rear":        {func(_, z figurine) { z.facing(xy(20, 10)) }, false, 3, 3},
		"just in the rear":     {func(_, z figurine) { z.facing(xy(12, 20)) }, false, 3, 3},
		"just in the front":    {func(_, z figurine) { z.facing(xy(10, 20)) }, false, 4, 4},
		"target prone":         {func(_, z figurine) { z.posed(gamecore.Prone) }, false, 3, 4},
		"attacker prone":       {func(ann, _ figurine) { ann.posed(gamecore.Prone) }, false, 5, 4},
		"over an obstacle":     {func(_, _ figurine) {}, true, 5, 5},
		"prone at an obstacle": {func(ann, _ figurine) { ann.posed(gamecore.Prone) }, true, 5, 5},
		"target stunned":       {func(_, z figurine) { z.stunned() }, false, 2, 3},
		"stunned, from behind": {func(_, z figurine) { z.facing(xy(20, 10)).stunned() }, false, 2, 2},
	} {
		t.Run(name, func(t *testing.T) {
			var terrain []maps.Terrain
			gap := 0.0
			if c.fence {
				fence := ruletest.Outline(physics.Obstacle, 10.592, 5, 10.592, 15)
				fence.Thickness, gap = 200, 0.2
				terrain = append(terrain, fence)
			}
			s := newStory(t, terrain...)
			ann := s.add("survivor", xy(10, 10)).armed("hand-weapon")
			z := s.add("zombie", ann.East(gap)).stat(catalogue.Defence, 3)
			c.arrange(ann, z)
			s.survivorsAct()
			s.Rolls(c.hitsOn - 1)
			ann.Does("Hand Weapon", z)
			s.AwaitsOrders(survivors)
			s.Rolls(c.hitsOn, c.woundsOn, 5)
			ann.Does("Hand Weapon", z)
			s.Answers(fmt.Sprintf("Wound on %d+", c.woundsOn))
			z.Is(gamecore.Removed)
		})
	}
}

// Covers: melee
func TestMeleeNeedsBaseContact(t *testing.T) {
	s, ann, z := chargeFrom(t, 0.1)
	s.survivorsAct()
	ann.LacksOrder("Hand Weapon", z)
	if s.Game.Check(gamecore.Answer{Verb: strike, Variant: "Hand Weapon", Model: ann.ID, Target: z.ID}) == "" {
		t.Error("a blow can cross a gap")
	}
}

// Covers: melee, facing
func TestAModelThatIsAttackedNeitherTurnsNorStrikesBack(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	ann.facing(xy(0, 10))
	s.zombiesAct()
	s.Rolls(2)
	z.Does("Claws and Bite", ann)
	s.Rolls(3)
	z.Does("Claws and Bite", ann)
	s.Answers("Knock down")
	ann.Is(gamecore.Prone)
}

// Covers: all-or-nothing
func TestAllOrNothingWoundsWithEveryDieThatHits(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	z.stat(catalogue.Hits, 2)
	s.survivorsAct()
	s.Rolls(4, 6, 3, 3, 4)
	ann.Does("Hand Weapon, all or nothing", z)
	s.Answers("Wound")
	z.Is(gamecore.Body)
	ann.HasActions(1)
}

// Covers: all-or-nothing
func TestADefenderLeftStandingStrikesBackHitOrMiss(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	ann.stat(catalogue.Hits, 2)
	s.survivorsAct()
	s.Rolls(2, 3, 4, 5)
	ann.Does("Hand Weapon, all or nothing", z)
	s.Prompts(zombies, "Zombie 1 hits")
	s.Answers("Wound on 5+")
	ann.HasHits(1)
	s.Rolls(4, 2, 1, 3)
	ann.Does("Hand Weapon, all or nothing", z)
	s.Answers("Wound")
	s.Logs("unharmed", "strikes back", "rolled 3, missed")
}

// Covers: all-or-nothing, pushback
func TestADefenderStrikesBackWhenKnockedDownAndBeforeItIsPushedButNotWhenStunned(t *testing.T) {
	for blow, after := range map[string][]string{
		"Knock down": {"is knocked down", "strikes back", "attacker prone −1"},
		"Push back":  {"strikes back", "is pushed back"},
	} {
		s, ann, z := meleeWith(t, "hand-weapon")
		s.survivorsAct()
		s.Rolls(1, 4, 2)
		ann.Does("Hand Weapon, all or nothing", z)
		s.Answers(blow)
		s.Logs(after...)
	}
	s, ann, z := meleeWith(t, "cosh")
	s.survivorsAct()
	s.Rolls(1, 4, 6)
	ann.Does("Cosh, all or nothing", z)
	s.Answers("Stun")
	s.neverLogs("strikes back")
}

// Covers: melee, prone, facing
func TestAProneTargetAttackedFromTheRearIsOnlyOneEasierToHit(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	z.facing(xy(40, 10)).posed(gamecore.Prone)
	s.survivorsAct()
	s.Rolls(2, 3)
	ann.Does("Hand Weapon", z)
	s.AwaitsOrders(survivors)
	ann.Does("Hand Weapon", z)
	s.Prompts(survivors, "What does the blow do?")
}

// Covers: all-or-nothing
func TestZombiesNeverGoAllOrNothing(t *testing.T) {
	s, ann, z := meleeWith(t, "hand-weapon")
	s.zombiesAct()
	z.LacksOrder("Claws and Bite, all or nothing", ann)
}
