package pulp

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

func TestTheComputerWorksThroughAStory(t *testing.T) {
	ruletest.CheckErrandsInTheOpen(t, Rules(), []maps.Member{hired("", "drifter"), hired("", "mechanic"), hired("", "hunter")})
}

func TestTheComputerNamesItselfAndThenTheNextLeagueRoundTheTable(t *testing.T) {
	s := storyFor(t, 4)
	last := s.set.leagues[3]
	s.set.Initiative = last
	s.add("drifter", 10, 10)
	s.add("drifter", 20, 10).on(rivals)
	own := s.add("drifter", 30, 10).on(last)
	for _, want := range []string{"strays", "survivors"} {
		if got := s.set.wantedNext().Variant; got != want {
			t.Errorf("it names the %s, want the %s", got, want)
		}
		own.unit().model().Tokens = 0
	}
}

// wouldDo checks the scripted level's order for a character, and returns it.
func (f figurine) wouldDo(verbs ...gamecore.Verb) gamecore.Answer {
	f.s.T.Helper()
	a := f.s.Game.Advise(gamecore.Brief{Level: gamecore.Scripted, Model: f.ID}).Answer
	if !slices.Contains(verbs, a.Verb) {
		f.s.Fail("the script says %+v, want one of %s", a, verbs)
	}
	return a
}

func TestTheComputerSearchesWhatIsAtHandBeforeItRunsForMore(t *testing.T) {
	s := newStory(t)
	ann := s.add("drifter", 10, 10)
	s.plot(24, 10, true)
	near := s.plot(10, 15, false)
	s.begins()
	if a := ann.wouldDo(searchPlot); a.Item != near {
		s.Fail("it searches item %d", a.Item)
	}
}

func TestTheComputerLeavesSearchingToThoseWhoAreGoodAtIt(t *testing.T) {
	s := newStory(t)
	s.add("drifter", 30, 30)
	clumsy := s.add("hunter", 10, 10)
	s.plot(30, 33, false)
	s.plot(10, 12, false)
	s.begins()
	clumsy.wouldDo(gamecore.Move, hold)
}

func TestTheComputerAttacksARivalWhoKeepsItFromAPlotPoint(t *testing.T) {
	s := storyFor(t, 2)
	ann := s.add("drifter", 10, 10)
	s.add("hunter", 14, 10).on(rivals).Model().Tokens = 0
	s.plot(14, 10, true)
	s.begins()
	ann.wouldDo(fire, rush)
}

func TestTheComputerSlipsAwayInAnyDirectionIfItMay(t *testing.T) {
	s := newStory(t)
	ann, z := s.add("drifter", 0.5, 10), s.add("zombie", 1.49, 10)
	s.bystander()
	s.begins()
	s.Rolls(1, 1, 1, 1, 1, 1)
	ann.Does("Dodge", z)
	s.Give(ann.wouldDo(slip))
	if ann.unit().engaged() {
		s.Fail("with its back to the edge, it is still in contact")
	}
}

func TestTheComputerSetsALeagueUpTowardItsPlotPoints(t *testing.T) {
	e := ruletest.Builtin(t, "scavenge")
	g, err := gamecore.New(Rules().For(e), gamecore.Setup{Episode: e, Seats: gamecore.Seats(gamecore.Scripted, gamecore.Book), Seed: 1})
	for err == nil && g.Board().Turn == 0 {
		err = g.Answer(g.Script(gamecore.Scripted))
	}
	if err != nil {
		t.Fatal(err)
	}
	sidekick, pantry := g.Board().Model(2).Base.At, g.Board().Item(1).At
	if sidekick.Dist(pantry) > far {
		t.Errorf("the Sidekick starts %v from the pantry", sidekick.Dist(pantry))
	}
}
