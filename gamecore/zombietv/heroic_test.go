package zombietv

import (
	"testing"

	"deadair/gamecore"
)

// heroWithCrossbow is a Co-Star who hits a zombie of Def 6 on 4+, and wounds it on 6.
func heroWithCrossbow(t *testing.T) (s *story, hero, z figurine) {
	s = newStory(t)
	hero = s.add("suit", xy(10, 10)).armed("crossbow")
	return s, hero, s.add("zombie", hero.east(5)).stat(defence, 6)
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
		hero.does(c.order)
		hero.hasActions(1)
		s.rolls(c.dice...)
		hero.does("Fire Crossbow", z)
		z.is(c.want)
	}
}

// Covers: heroic-actions, stat-tests
func TestAHeroicTestBonusLastsTheTurnAndNoLonger(t *testing.T) {
	s, ann, _ := standOff(t, 2)
	ann.posed(gamecore.Removed)
	hero := s.add("suit", xy(10, 10))
	s.survivorsAct()
	hero.does("Heroic test")
	s.rolls(3, 4, 3) // Shaken: Morale 3 − 1 passes on 5+
	s.answers("End phase", "End phase")
	hero.lacks(gamecore.Heroic)
	s.rolls(4)
	s.answers("End phase", "End phase")
	hero.is(gamecore.Removed)
}

// Covers: heroic-actions
func TestOnlyOneStarOrCoStarASideIsHeroicEachTurn(t *testing.T) {
	s, extra, _ := standOff(t, 1)
	first, second := s.add("suit", xy(10, 10)), s.add("suit", xy(10, 12))
	s.survivorsAct()
	extra.lacksOrder("Heroic hit")
	first.does("Heroic hit")
	first.lacksOrder("Heroic wound")
	second.lacksOrder("Heroic hit")
}

// Covers: heroic-actions, rerolls
func TestARerollLosesTheHeroicBonus(t *testing.T) {
	s, hero, z := heroWithCrossbow(t)
	s.luckPool(1, 1)
	s.survivorsAct()
	hero.does("Heroic hit")
	s.rolls(1, 3)
	hero.does("Fire Crossbow", z)
	s.answers("Spend Luck")
	s.logs("rolled 3, missed")
}
