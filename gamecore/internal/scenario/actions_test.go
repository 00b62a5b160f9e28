package scenario_test

import (
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
)

func TestALineGoesToWhoeverSetItOffAndStaysText(t *testing.T) {
	story := trigger("a", `{ who = "survivors", in = "mat" }`, `{ say = "Is {model} a {name}? 100%d", by = "survivors" }, { say = "Thunder." }`)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.Logs("Ann: “Is {model} a {name}? 100%d”", "  Thunder.\n")
	})
}

func TestAnotherOfTheLivingSpeaksForOneWhoIsAbsent(t *testing.T) {
	const line = `{ say = "My shop.", by = "clerk", otherwise = "His shop." }`
	story := trigger("a", annOnTheMat, line+`, { remove = "clerk" }, `+line)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.Logs(": “My shop.”", "Ann: “His shop.”")
	})
}

func TestAStandInDoesNotSpeakTwoLinesRunning(t *testing.T) {
	const line = `{ say = "My shop.", by = "clerk", otherwise = "His shop." }, `
	story := trigger("a", annOnTheMat, `{ remove = "clerk" }, `+line+`{ say = "Mine.", by = "clerk", otherwise = "His." }`)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.Logs("Ann: “His shop.”", ": “His.”")
		if strings.Contains(p.Log(), "Ann: “His.”") != p.onlyAnnTalks() {
			p.Fail("the second line has the wrong speaker")
		}
	})
}

func TestOneOfTheCastStandsInBeforeAPostDoes(t *testing.T) {
	story := trigger("a", `{ turn = 2 }`, `{ remove = "clerk" }, { say = "My shop.", by = "clerk", otherwise = "His shop." }`)
	underEveryRuleset(t, story, func(p *play) {
		p.toTurn(2)
		p.Logs(": “His shop.”")
		if strings.Contains(p.Log(), "Ann: “His shop.”") != p.onlyAnnTalks() {
			p.Fail("the line has the wrong speaker")
		}
	})
}

func (p *play) onlyAnnTalks() bool {
	return !slices.ContainsFunc(p.Board().Models, func(m gamecore.Model) bool {
		return m.Side == 0 && m.InPlay() && m.Talks() && m.Name != "Ann"
	})
}

func TestASpawnBringsModelsIntoItsZone(t *testing.T) {
	underEveryRuleset(t, trigger("wave", annOnTheMat, `{ spawn = "zombie", count = 5, zone = "lawn" }`), func(p *play) {
		before := p.hordeIn("lawn")
		p.walks(p.ann, 15, 43)
		if got := p.hordeIn("lawn") - before; got != 5 {
			p.Fail("%d came", got)
		}
		p.toTurn(3)
	})
}

func TestARepeatingSpawnStopsAtTheLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills the table")
	}
	p := withScriptedDice(t, trigger("flood", "", `{ spawn = "zombie", count = 1500, zone = "fields" }, { remove = "zombies" }`, "repeat = true"))
	p.toTheEnd()
	if got := len(p.Board().Models); got != scenario.MostModels {
		t.Errorf("the game had %d models", got)
	}
}

func TestAWaitingPostTakesNoOrdersAndIsNoTargetUntilItJoins(t *testing.T) {
	story := trigger("mob", `{ turn = 1 }`, `{ spawn = "zombie", count = 3, zone = "lawn" }`) + trigger("join", `{ turn = 3 }`, `{ remove = "zombie" }, { join = "clerk" }`)
	underEveryRuleset(t, story, func(p *play) {
		hits := p.clerk.Model().Hits
		p.until(func() bool {
			for _, m := range p.Board().Models {
				aimed := slices.ContainsFunc(p.Game.Guide().Orders(m.ID), func(o gamecore.Option) bool { return o.Target == p.clerk.ID || o.Model == p.clerk.ID })
				if aimed && p.Board().Turn < 3 {
					p.Fail("%s has an order that concerns the clerk", m.Name)
				}
			}
			return p.Board().Turn == 3
		})
		p.clerk.Has(hits, gamecore.Standing)
		p.walks(p.clerk, 22, 43)
	})
}

func TestALockStopsAModelUntilItIsOpened(t *testing.T) {
	story := trigger("open", `{ turn = 2 }`, `{ unlock = "shed-door" }`) + trigger("shut", `{ who = "ann", in = "roof" }`, `{ lock = "shed-door" }`)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 13.5, 40)
		p.fired(0, 0)
		p.toTurn(2)
		p.walks(p.ann, 13.5, 37.5)
		p.fired(1, 1)
		p.GateIs(gamecore.Gate{Piece: p.piece("shed-door"), Locked: true})
	})
}

func TestAClearedWallIsGoneAndCountsAsBroken(t *testing.T) {
	story := trigger("down", annOnTheMat, `{ clear = "screen" }`) + trigger("broken", `{ broken = "screen" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.fired(1, 1)
		p.toTurn(2)
		p.walks(p.ann, 18, 43)
		p.ann.IsAt(at(18, 43))
	})
}

func TestTheLightsGoOutAndOn(t *testing.T) {
	underEveryRuleset(t, trigger("out", `{ turn = 1 }`, `{ night = true }`)+trigger("on", `{ turn = 2 }`, `{ night = false }`), func(p *play) {
		dark := p.Board().Night
		p.toTurn(2)
		if !dark || p.Board().Night {
			p.Fail("it was dark: %v, and is: %v", dark, p.Board().Night)
		}
	})
}

func TestAGiftIsDroppedWhereItsCarrierIsRemoved(t *testing.T) {
	story := keysByAnn + trigger("gift", annOnTheMat, `{ give = "keys", to = "survivors" }`) + trigger("held", `{ who = "ann", holds = "keys" }`, "") +
		trigger("gone", `{ turn = 2 }`, `{ remove = "ann" }`) + trigger("lost", `{ lost = "ann" }, { item = "keys", in = "mat" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.fired(1, 1, 0, 0)
		p.toTurn(2)
		p.fired(1, 1, 1, 1)
		p.ann.Is(gamecore.Removed)
	})
}

func TestOneWhoIsRaisedIsLostAndAZombieStandsThere(t *testing.T) {
	underEveryRuleset(t, trigger("turn", annOnTheMat, `{ raise = "ann" }`)+trigger("lost", `{ lost = "ann" }`, ""), func(p *play) {
		p.walks(p.ann, 15, 43)
		p.fired(1, 1)
		p.Logs("Ann is one of them now.")
		if risen := slices.IndexFunc(p.Board().Models, func(m gamecore.Model) bool { return m.Was == p.ann.ID }); risen < 0 || !p.Game.Rules().Sides()[p.Board().Models[risen].Side].Undead {
			p.Fail("she is not of the horde")
		}
		p.toTheEnd()
	})
}

func TestABlastRollsForEachModelThatItTouchesButNotForOneThatWaits(t *testing.T) {
	underEveryRuleset(t, trigger("bang", annOnTheMat, `{ blast = 12, zone = "mat" }`), func(p *play) {
		p.walks(p.ann, 15, 43)
		events := p.Game.Events()
		after := events[slices.IndexFunc(events, func(e gamecore.Event) bool { return e.Kind == gamecore.Blasted }):]
		if !slices.ContainsFunc(after[:min(len(after), 4)], func(e gamecore.Event) bool { return e.Kind == gamecore.Rolled }) {
			p.Fail("nothing was rolled")
		}
		p.clerk.Is(gamecore.Bystander)
	})
}

func TestAnEndGoesToItsWinnerWhateverTheScore(t *testing.T) {
	story := trigger("over", annOnTheMat, `{ score = 5, side = "survivors" }, { end = true, winner = "zombies" }`)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		if r := p.Board().Result; !r.Over || r.Draw || p.Game.Rules().Sides()[r.Winner].ID != "zombies" || r.Points(0) != 5 {
			p.Fail("the result is %+v", r)
		}
	})
}

func TestAnEndWithNoWinnerGoesOnPoints(t *testing.T) {
	story := trigger("tick", "", `{ score = 2, side = "survivors" }`, "repeat = true") + trigger("over", `{ turn = 3 }`, `{ end = true }`)
	underEveryRuleset(t, story, func(p *play) {
		if r := p.toTheEnd(); p.Board().Turn != 3 || r.Draw || r.Winner != 0 || r.Points(0) != 4 {
			p.Fail("the result is %+v", r)
		}
	})
}

func TestAStoryThatTakesTheLastOfTheLivingAsATurnBeginsEndsTheGame(t *testing.T) {
	underEveryRuleset(t, trigger("a", `{ turn = 2 }`, `{ remove = "survivors" }`), func(p *play) {
		p.toTheEnd()
		p.fired(1)
	})
}
