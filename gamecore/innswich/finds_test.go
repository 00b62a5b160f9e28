package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// finder walks on to a token with some dice.
func finder(s *story, dice ...gamecore.Face) figurine {
	s.T.Helper()
	anders := s.soldier(10, 10)
	s.token(12.842, 10)
	s.token(14.5, 10)
	s.only(living, movementStage)
	s.Rolls(dice...)
	anders.Does("Move", ruletest.At(30, 10))
	anders.IsAt(ruletest.At(12, 10))
	return anders
}

// Worked example 10.
// Covers: tokens
func TestAFindThatIsCrossedOffIsRolledAgainAndTheMoveGoesOn(t *testing.T) {
	s := newStory(t)
	s.set.Found = []int{9}
	anders := finder(s, 4, 5, 2, 4)
	anders.Does("Move", ruletest.At(30, 10))
	anders.IsAt(ruletest.At(15, 10))
	if save, left := anders.unit().Kit.save(), len(s.game().tokens()); save != 4 || left != 1 || !slices.Equal(s.game().Found, []int{9, 6}) {
		s.Fail("his save is %d, %d tokens are left, and %v are crossed off", save, left, s.game().Found)
	}
}

// Covers: tokens
func TestEachGoodFindChangesHisKit(t *testing.T) {
	for total, change := range map[gamecore.Face]func(*kit){
		5: func(k *kit) { k.Move = 6 }, 6: func(k *kit) { k.Shield = true }, 7: func(k *kit) { k.Draughts = 1 }, 8: func(k *kit) { k.Pistol = plenty },
		9: func(k *kit) { k.Melee = greatBlade }, 10: func(k *kit) { k.Bomb = true }, 11: func(k *kit) { k.Charm = true }, 12: func(k *kit) { k.Map = true },
	} {
		want, _ := standardBook().build(maps.Member{Profile: deserter})
		change(&want)
		if got := finder(newStory(t), total/2, total-total/2).unit().Kit; got != want {
			t.Errorf("a %d gives %+v, want %+v", total, got, want)
		}
	}
}

// Covers: tokens
func TestABadFindEndsTheMove(t *testing.T) {
	for _, c := range []struct {
		die                      gamecore.Face
		crowd, newcomers, wounds int
	}{{1, 32, 1, 3}, {2, 0, 0, 2}, {3, 31, 1, 3}, {3, 32, 0, 3}} {
		s := newStory(t)
		anders := s.soldier(10, 20)
		s.crowd(c.crowd)
		s.token(12, 20)
		s.only(living, movementStage)
		s.Foretells(anders.Order("Move", ruletest.At(30, 20)).Answer, "something nasty", 6.0/36)
		s.Rolls(1, c.die)
		anders.Does("Move", ruletest.At(30, 20))
		s.Asks(firstSoldiers, "paused")
		s.hasZombies(firstZombies, c.crowd+c.newcomers)
		anders.Has(c.wounds, gamecore.Standing)
		if c.newcomers > 0 {
			anders.IsFrom(s.figurine(gamecore.ModelID(c.crowd+2)), 0)
		}
	}
}

// Covers: tokens
func TestTheDraughtHealsOnceAndThePistolFiresAsWell(t *testing.T) {
	s := newStory(t)
	anders, z := s.soldier(10, 10), s.zombie(18, 10)
	anders.unit().Hits, anders.unit().Kit.Draughts, anders.unit().Kit.Pistol = 1, 1, plenty
	s.soldiersMove()
	s.Rolls(6, 1, 1)
	anders.Does("Drink draught")
	anders.Has(3, gamecore.Standing)
	s.Answers("End phase")
	anders.Does("Fire Handgun", z)
	anders.Does("Fire Pistol", z)
}

// Covers: tokens
func TestTheCharmMakesAZombieNeedASix(t *testing.T) {
	s := newStory(t)
	anders := s.soldier(10, 10)
	anders.unit().Kit.Charm = true
	anders.beside(0, 0)
	bitten(s, anders, 5)
	s.Logs("holy charm −1: rolled 5, no hit")
}

// Covers: lottery
func TestTheLotteriesChangeTheList(t *testing.T) {
	for _, c := range []struct {
		variant maps.Special
		dice    []gamecore.Face
		want    string
	}{
		{kindLottery, []gamecore.Face{1, 1}, "a healing draught"}, {kindLottery, []gamecore.Face{1, 4}, "good boots"},
		{cruelLottery, []gamecore.Face{3, 4}, "a lurker"}, {cruelLottery, []gamecore.Face{4, 4}, "a pistol"},
		{longLottery, []gamecore.Face{2, 2, 2}, "a healing draught"}, {longLottery, []gamecore.Face{4, 3, 3}, "a shield"}, {longLottery, []gamecore.Face{5, 3, 3}, "a lurker"},
	} {
		s := newStory(t).with(c.variant)
		finder(s, c.dice...)
		s.Logs(c.want)
	}
}

// Covers: tokens
func TestATokenIsNothingUntilItIsRolledForAndThatCannotBeUndone(t *testing.T) {
	s := opening(t)
	s.plays(living, openingStage, hordeStage)
	s.Answers(slices.Repeat([]string{"Place it for me"}, tokenCount)...) // with no dice
	for _, it := range s.game().tokens() {
		if it != (gamecore.Item{ID: it.ID, At: it.At, Name: "Token", Style: "chest"}) {
			s.Fail("token %+v can be told from the others", it)
		}
	}
	s = newStory(t)
	finder(s, 3, 3)
	if s.Game.CanUndo() == "" {
		s.Fail("he can look, and take it back")
	}
}
