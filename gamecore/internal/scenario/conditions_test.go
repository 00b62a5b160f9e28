package scenario_test

import (
	"strings"
	"testing"

	"deadair/gamecore"
)

func TestATurnConditionHoldsFromThatTurnOn(t *testing.T) {
	underEveryRuleset(t, trigger("a", `{ turn = 1 }`, "")+trigger("b", `{ turn = 2 }`, ""), func(p *play) {
		p.fired(1, 0)
		p.toTurn(2)
		p.fired(1, 1)
		p.toTurn(3)
		p.fired(1, 1)
	})
}

func TestWhoIsASideAnIDOrAProfile(t *testing.T) {
	story := trigger("side", `{ who = "survivors", in = "mat" }`, "") + trigger("id", annOnTheMat, "") +
		trigger("profile", `{ who = "PERSON", in = "mat" }`, "") + trigger("two", `{ who = "survivors", in = "mat", count = 2 }`, "") +
		trigger("dead", `{ who = "zombies", in = "mat" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.fired(0, 0, 0, 0, 0)
		p.walks(p.ann, 15, 43)
		p.fired(1, 1, 1, 0, 0)
	})
}

func TestNearIsMeasuredBetweenBasesAndSeesIsStoppedByAWall(t *testing.T) {
	story := trigger("near", `{ who = "ann", near = "clerk", within = 5.1 }`, "") + trigger("nearer", `{ who = "ann", near = "clerk", within = 4.9 }`, "") +
		trigger("sees", `{ who = "ann", sees = "clerk" }`, "") + trigger("clear", `{ turn = 2 }`, `{ clear = "screen" }`)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.fired(1, 0, 0, 0)
		p.toTurn(2)
		p.fired(1, 0, 1, 1)
	})
}

func TestAnItemIsHeldAndCarriedIntoAZone(t *testing.T) {
	story := keysByAnn + trigger("held", `{ who = "survivors", holds = "keys" }`, "") + trigger("there", `{ item = "keys", in = "mat" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.fired(0, 0)
		p.chooses(p.ann, "Pick up")
		p.fired(1, 0)
		if status := p.Game.Guide().Sheet(p.ann.ID).Status; !strings.HasSuffix(status, "Carrying: Keys.") {
			p.Fail("her sheet says %q", status)
		}
		p.walks(p.ann, 15, 43)
		p.fired(1, 1)
	})
}

func TestOneWhoEscapesIsNotLost(t *testing.T) {
	story := "[[exit]]\nid = \"gate\"\nside = \"survivors\"\nzone = \"by-ann\"\n" +
		trigger("out", `{ escaped = "ann" }`, `{ say = "Goodbye.", by = "ann" }`) + trigger("lost", `{ lost = "survivors" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.chooses(p.ann, "Leave")
		p.ann.Is(gamecore.Escaped)
		p.fired(1, 0)
		p.Logs("Ann: “Goodbye.”")
	})
}

func TestAWoundIsRememberedAndALossIsCounted(t *testing.T) {
	p := withScriptedDice(t, trigger("bang", `{ turn = 2 }`, `{ blast = 2, zone = "by-ann" }`, "repeat = true")+
		trigger("hurt", `{ wounded = "ann" }`, "")+trigger("lost", `{ lost = "ann" }`, ""))
	p.Rolls(2)
	p.toTurn(3)
	p.fired(1, 0, 0)
	p.Rolls(3)
	p.toTurn(4)
	p.fired(2, 1, 0)
	p.Rolls(6)
	p.toTurn(5)
	p.fired(3, 1, 1)
	p.ann.Is(gamecore.Removed)
}

func TestFiredCountsWholeTurnsSinceTheFirstTime(t *testing.T) {
	story := trigger("bite", `{ turn = 1 }`, "") + trigger("now", `{ fired = "bite" }`, "") + trigger("later", `{ fired = "bite", ago = 2 }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.toTurn(2)
		p.fired(1, 1, 0)
		p.toTurn(3)
		p.fired(1, 1, 1)
	})
}

func TestARepeatingTriggerCountsOnceAsEachTurnEnds(t *testing.T) {
	story := trigger("hold", `{ who = "ann", in = "by-ann" }`, `{ add = 1, counter = "held" }`, "repeat = true") +
		trigger("done", `{ counter = "held", at_least = 2 }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.fired(0, 0)
		p.toTurn(2)
		p.fired(1, 0)
		p.toTurn(3)
		p.fired(2, 1)
	})
}

func TestAChanceIsRolledAsEachTurnEndsUntilItComesUp(t *testing.T) {
	p := withScriptedDice(t, trigger("storm", `{ turn = 2 }`, "", "chance = 5"))
	p.toTurn(2)
	p.Rolls(4)
	p.toTurn(3)
	p.fired(0)
	p.Rolls(5)
	p.toTurn(5)
	p.fired(1)
}

func TestNotAnyAndAll(t *testing.T) {
	const never = `{ turn = 99 }`
	story := trigger("not", `{ not = { who = "ann", in = "by-ann" } }`, "") + trigger("any", `{ any = [`+never+`, `+annOnTheMat+`] }`, "") +
		trigger("all", `{ all = [`+never+`, `+annOnTheMat+`] }`, "") + trigger("list", annOnTheMat+", "+never, "")
	underEveryRuleset(t, story, func(p *play) {
		p.fired(0, 0, 0, 0)
		p.walks(p.ann, 15, 43)
		p.fired(1, 1, 0, 0)
	})
}

func TestTriggersFireInTheFilesOrderAndSetEachOtherOff(t *testing.T) {
	story := trigger("third", `{ fired = "second" }`, `{ say = "Three." }`) +
		trigger("first", annOnTheMat, `{ say = "One." }`) + trigger("second", annOnTheMat, `{ say = "Two." }`)
	underEveryRuleset(t, story, func(p *play) {
		p.walks(p.ann, 15, 43)
		p.Logs("One.", "Two.", "Three.")
	})
}

func TestTriggersThatFeedEachOtherFireOnceATurn(t *testing.T) {
	story := trigger("ping", `{ not = { counter = "n", at_least = 1 } }`, `{ add = 1, counter = "n" }`, "repeat = true") +
		trigger("pong", `{ counter = "n", at_least = 1 }`, `{ add = -1, counter = "n" }`, "repeat = true")
	underEveryRuleset(t, story, func(p *play) {
		p.toTurn(3)
		p.fired(2, 2)
	})
}
