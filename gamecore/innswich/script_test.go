package innswich

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

func TestTheComputerPlaysAStory(t *testing.T) { ruletest.CheckErrands(t, Rules()) }

func TestAScriptedSoldierWalksAndShootsAtAZombieInHisWay(t *testing.T) {
	for y, want := range map[float64]gamecore.Verb{8: gamecore.Move, 24: run} {
		s := newStory(t)
		s.soldier(24, 16)
		s.zombie(24, y)
		s.only(living, movementStage)
		if a := s.Game.Script(gamecore.Scripted); a.Verb != want {
			s.Fail("with a zombie at %v the script says %+v", y, a)
		}
	}
}

func TestAScriptedSoldierSharesHisBlowsBetweenTwoZombies(t *testing.T) {
	s := newStory(t)
	soldier := s.soldier(24, 16)
	soldier.beside(0, 0.2)
	soldier.beside(180, 0.2)
	s.only(living, combatStage)
	s.Answers("Strike from here")
	if a := s.Game.Script(gamecore.Scripted); a.Verb != split {
		s.Fail("the script says %+v", a)
	}
}

func TestScriptedSoldiersStartTogetherAndZombiesTowardTheirRoad(t *testing.T) {
	e := ruletest.Builtin(t, "escape-from-innswich")
	rules := Rules().For(e)
	g, err := gamecore.New(rules, gamecore.Setup{Episode: e, Seats: gamecore.Seats(slices.Repeat([]gamecore.Level{gamecore.Scripted}, len(rules.Sides()))...), Seed: 1})
	for err == nil && g.Board().Turn == 0 {
		err = g.Answer(g.Script(gamecore.Scripted))
	}
	if err != nil {
		t.Fatal(err)
	}
	ref := g.Guide().(*game)
	party := ref.which(living, nil)
	for _, u := range party {
		if u.gapTo(party[0]) > zone {
			t.Errorf("%s starts %v from the first", u.Name, u.gapTo(party[0]))
		}
	}
	if road := party[0].roadsAhead(false)[0]; ref.GapTo(firstZombies, party[0].On(road)) > 3*corner {
		t.Errorf("no zombie starts toward %v", road)
	}
}

func TestAScriptedSoldierBetraysOnlyARivalWhoIsAhead(t *testing.T) {
	for y, want := range map[float64]gamecore.Verb{6: shoot, 20: gamecore.Done} {
		s := newStory(t).joinedBy("runaways").with(treachery)
		s.soldier(24, 14)
		s.add(rivals, deserter, ruletest.XY(24, y))
		s.only(living, shootingStage)
		if a := s.Game.Script(gamecore.Scripted); a.Verb != want {
			s.Fail("with a rival at %v the script says %+v", y, a)
		}
	}
}
