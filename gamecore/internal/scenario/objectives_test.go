package scenario_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
)

var at = ruletest.At

func (p *play) goal() gamecore.Goal { return p.Game.Guide().Goal(0) }

func (p *play) goalSays(words string) {
	p.T.Helper()
	if !strings.Contains(p.goal().Text, words) {
		p.Fail("the goal is %q, want %q", p.goal().Text, words)
	}
}

func (p *play) marks(label string) bool {
	return slices.ContainsFunc(p.goal().Marks, func(m gamecore.Mark) bool { return m.Label == label })
}

func TestObjectivesWriteTheGoalAndKeepTheirPoints(t *testing.T) {
	story := objective("Wipe your feet", annOnTheMat, "points = 3") + objective("Wait", `{ turn = 3 }`, "points = 1")
	underEveryRuleset(t, story, func(p *play) {
		p.goalSays("Wipe your feet.")
		if !p.marks("Mat") {
			p.Fail("the marks are %v", p.goal().Marks)
		}
		p.walks(p.ann, 15, 43)
		p.goalSays("Wait.")
		p.toTurn(2)
		p.walks(p.ann, 12, 43)
		got := p.goal().Objectives
		if score := p.Game.Guide().Score(); !got[0].Won || got[1].Progress != (gamecore.Progress{Have: 2, Need: 3}) || score.Points(0) != 3 || p.marks("Mat") {
			p.Fail("the objectives are %+v, and the score %+v", got, score)
		}
	})
}

func TestAnObjectiveThatEndsTheGameWinsItIfNothingScores(t *testing.T) {
	underEveryRuleset(t, objective("Wipe your feet", annOnTheMat, "ends = true"), func(p *play) {
		p.walks(p.ann, 15, 43)
		if r := p.Board().Result; !r.Over || r.Draw || r.Winner != 0 || r.Reason != "The episode ends with its objective met: Wipe your feet." {
			p.Fail("the result is %+v", r)
		}
	})
}

func TestTheGetawayItselfIsScored(t *testing.T) {
	story := "[[exit]]\nid = \"car\"\nside = \"survivors\"\nzone = \"by-ann\"\ntogether = true\n" + objective("Save Ann", `{ escaped = "ann" }`, "points = 4")
	underEveryRuleset(t, story, func(p *play) {
		p.until(func() bool { return p.Question().ID == "getaway" })
		p.Answers("Leave now")
		if r := p.Board().Result; !r.Over || r.Points(0) != 4 {
			p.Fail("the result is %+v", r)
		}
	})
}

func TestASecretObjectiveIsHiddenUntilShownAndThenStopsUndo(t *testing.T) {
	story := objective("Reach the lawn", `{ who = "ann", in = "lawn" }`, "points = 2", "shown = ["+annOnTheMat+"]")
	underEveryRuleset(t, story, func(p *play) {
		if len(p.goal().Objectives) > 0 || p.marks("Lawn") || strings.Contains(p.Log(), "lawn") {
			p.Fail("the goal is %+v", p.goal())
		}
		p.walks(p.ann, 15, 43)
		p.goalSays("Reach the lawn.")
		if p.Game.CanUndo() == "" {
			p.Fail("what showed it can be undone")
		}
	})
}

func TestUndoTakesBackATrigger(t *testing.T) {
	p := withScriptedDice(t, trigger("a", annOnTheMat, `{ clear = "screen" }, { unlock = "shed-door" }, { night = true }, { add = 1, counter = "n" }`))
	p.walks(p.ann, 15, 43)
	if err := p.Game.Undo(); err != nil {
		t.Fatal(err)
	}
	p.fired(0)
	p.GateIs(gamecore.Gate{Piece: p.piece("shed-door"), Locked: true})
	if b := p.Board(); b.Night || len(b.Cleared) > 0 || p.Game.Guide().Story().Counters[0].Value != 0 {
		p.Fail("the board is %+v", b)
	}
	p.walks(p.ann, 15, 43)
	p.fired(1)
}

func TestTheComputerImaginesNoSecretObjective(t *testing.T) {
	p := withScriptedDice(t, objective("Wipe your feet", annOnTheMat, "points = 2", "shown = [{ turn = 5 }]"))
	actual := p.Game
	p.Game = actual.Imagine(1)
	p.walks(p.ann, 15, 43)
	imagined := p.Game.Guide().Score()
	p.Game = actual
	p.walks(p.ann, 15, 43)
	if score := actual.Guide().Score(); imagined.Points(0) != 0 || score.Points(0) != 2 {
		t.Errorf("it imagined %+v, and the score is %+v", imagined, score)
	}
}

func TestTheGoalDropsAnObjectiveWhoseModelIsLost(t *testing.T) {
	story := objective("Wipe your feet", annOnTheMat, "points = 3") + trigger("gone", `{ turn = 2 }`, `{ remove = "ann" }`)
	underEveryRuleset(t, story, func(p *play) {
		p.goalSays("Wipe your feet.")
		p.toTurn(2)
		p.goalSays("No objective is left")
		if p.marks("Mat") {
			p.Fail("the mat is still marked")
		}
	})
}
