package zombietv

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// heroWithCrossbow is a Co-Star who hits a zombie of Def 6 on 4+, and wounds it on 6.
func heroWithCrossbow(t *testing.T) (s *story, hero, z figurine) {
	s = newStory(t)
	hero = s.add("suit", xy(10, 10)).armed("crossbow")
	return s, hero, s.add("zombie", hero.East(5)).stat(catalogue.Defence, 6)
}

// Covers: heroic-actions
func TestAHeroicActionAddsTwoToOneKindOfRoll(t *testing.T) {
	for _, c := range []struct {
		order string
		dice  []gamecore.Face
		want  gamecore.Posture
	}{
		{"Heroic hit", []gamecore.Face{2, 6, 4}, gamecore.Body},
		{"Heroic hit", []gamecore.Face{2, 5}, gamecore.Standing},
		{"Heroic hit", []gamecore.Face{1}, gamecore.Standing},
		{"Heroic wound", []gamecore.Face{4, 4, 4}, gamecore.Body},
		{"Heroic wound", []gamecore.Face{4, 3}, gamecore.Standing},
		{"Heroic wound", []gamecore.Face{3}, gamecore.Standing},
		{"Heroic test", []gamecore.Face{3}, gamecore.Standing},
	} {
		s, hero, z := heroWithCrossbow(t)
		s.survivorsAct()
		hero.Does(c.order)
		hero.HasActions(1)
		s.Rolls(c.dice...)
		hero.Does("Fire Crossbow", z)
		z.Is(c.want)
	}
}

// Covers: heroic-actions, stat-tests
func TestAHeroicTestBonusLastsTheTurnAndNoLonger(t *testing.T) {
	s, ann, _ := standOff(t, 2)
	ann.posed(gamecore.Removed)
	hero := s.add("suit", xy(10, 10))
	s.survivorsAct()
	hero.Does("Heroic test")
	s.Rolls(3, 4, 3) // Shaken: Morale 3 − 1 passes on 5+
	s.Answers("End phase", "End phase")
	hero.Lacks(gamecore.Heroic)
	s.Rolls(4)
	s.Answers("End phase", "End phase")
	hero.Is(gamecore.Removed)
}

// Covers: heroic-actions
func TestOnlyOneStarOrCoStarASideIsHeroicEachTurn(t *testing.T) {
	s, extra, _ := standOff(t, 1)
	first, second := s.add("suit", xy(10, 10)), s.add("suit", xy(10, 12))
	s.survivorsAct()
	extra.LacksOrder("Heroic hit")
	first.Does("Heroic hit")
	first.LacksOrder("Heroic wound")
	second.LacksOrder("Heroic hit")
}

// Covers: heroic-actions, rerolls
func TestARerollLosesTheHeroicBonus(t *testing.T) {
	s, hero, z := heroWithCrossbow(t)
	s.luckPool(1, 1)
	s.survivorsAct()
	hero.Does("Heroic hit")
	s.Rolls(1, 3)
	hero.Does("Fire Crossbow", z)
	s.Answers("Spend Luck")
	s.Logs("rolled 3, missed")
}
