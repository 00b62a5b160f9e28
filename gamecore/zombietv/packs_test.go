package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/physics"
)

func pack(aim gamecore.Aim, models ...figurine) gamecore.Pack {
	return gamecore.Pack{Side: zombies, Models: ruletest.IDs(models...), Aim: aim}
}

func (s *story) sends(aim gamecore.Aim, models ...figurine) {
	s.T.Helper()
	s.Give(gamecore.Answer{Verb: gamecore.Send, Packs: []gamecore.Pack{pack(aim, models...)}})
}

func at(victim figurine) gamecore.Aim { return gamecore.Aim{Target: ruletest.IDs(victim)[0]} }

func TestAPackGoesForItsSurvivorAndNotTheNearest(t *testing.T) {
	s := newStory(t)
	_, bob := s.add("survivor", xy(20, 14)), s.add("survivor", xy(40, 20))
	z, other := s.add("zombie", xy(20, 20)), s.add("zombie", xy(20, 40))
	s.zombiesAct()
	s.sends(at(bob), z)
	z.IsAt(xy(24, 20))
	other.IsAt(xy(20, 40))
	s.AwaitsOrders(zombies)
}

func TestAnAdvanceHasPacksFollowTheirOrdersAndTheRestGoForTheNearest(t *testing.T) {
	s := newStory(t)
	_, bob := s.add("survivor", xy(20, 10)), s.add("survivor", xy(40, 20))
	sent, free := s.add("zombie", xy(20, 20)), s.add("zombie", xy(10, 10))
	s.zombiesAct()
	s.Game.Assign(pack(at(bob), sent))
	s.Answers("Advance the rest")
	sent.IsAt(xy(24, 20))
	free.IsAt(xy(14, 10))
}

func TestAPackSentToASpotStaysThere(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(40, 20))
	z := s.add("zombie", xy(20, 20))
	s.zombiesAct()
	s.Game.Assign(pack(gamecore.Aim{At: physics.Point(xy(20, 20))}, z))
	s.Answers("Advance the rest")
	z.IsAt(xy(20, 20))
}

func TestAnOrderDoesNotExcuseAZombieFromHunger(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(40, 20))
	z := s.add("zombie", xy(20, 20))
	s.add("zombie", xy(10, 40))
	s.zombiesAct()
	s.sends(gamecore.Aim{At: physics.Point(xy(5, 20))}, z)
	z.IsAt(xy(20, 20))
}

func TestUndoTakesBackAPacksMoveAndItsOrder(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(40, 20))
	z := s.add("zombie", xy(20, 20))
	s.zombiesAct()
	s.sends(at(ann), z)
	if err := s.Game.Undo(); err != nil {
		t.Fatal(err)
	}
	z.IsAt(xy(20, 20))
	if packs := s.Game.Packs(zombies); len(packs) > 0 {
		t.Errorf("the packs are %+v", packs)
	}
}

func TestTokensGoFirstToThePackThatHasAnOrder(t *testing.T) {
	s := newStory(t)
	ann := s.add("survivor", xy(20, 20))
	nearer, sent := s.add("zombie", xy(30, 20)), s.add("zombie", xy(20, 40))
	s.zombiesAct()
	q := &gamecore.Question{ID: askTokens, Pick: &gamecore.Pick{Among: ruletest.IDs(nearer, sent)}}
	if got := s.Game.Guide().Favour(q, ruletest.IDs(nearer), []gamecore.Pack{pack(at(ann), sent)}); !slices.Equal(got, ruletest.IDs(sent)) {
		t.Errorf("the token goes to %v", got)
	}
}

func TestLeadersAndSpecialsHeadTheRosterAndNeighboursOfAKindArePacks(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(24, 24))
	west := []figurine{s.add("zombie", xy(5, 20)), s.add("zombie", xy(5, 23))}
	east := s.add("zombie", xy(44, 20))
	dog, bloater, boss := s.add("zombie-dog", xy(5, 26)), s.add("bloater", xy(7, 20)), s.add("leader", xy(7, 24))
	s.zombiesAct()
	var got [][]gamecore.ModelID
	for _, p := range s.Game.Muster(zombies) {
		got = append(got, p.Models)
	}
	want := [][]gamecore.ModelID{ruletest.IDs(boss), ruletest.IDs(bloater), ruletest.IDs(dog), ruletest.IDs(west...), ruletest.IDs(east)}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the packs are %v, want %v", got, want)
	}
}

func TestNoPackReachesAcrossTheTableHoweverScatteredTheHorde(t *testing.T) {
	s := newStory(t)
	s.add("survivor", xy(24, 24))
	for along := 2.0; along < 48; along += 11 {
		s.add("zombie", xy(along, 2))
		s.add("zombie", xy(along, 46))
		s.add("zombie-dog", xy(along, 13))
		s.add("zombie-dog", xy(along, 35))
	}
	s.zombiesAct()
	for _, p := range s.Game.Muster(zombies) {
		for _, id := range p.Models {
			if apart := s.Board().Model(id).Base.At.Dist(s.Board().Model(p.Models[0]).Base.At); apart > 16*physics.Inch {
				t.Errorf("two of pack %s are %v apart", p.Letter, apart)
			}
		}
	}
}
