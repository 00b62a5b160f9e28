package scenario_test

import (
	"slices"
	"testing"

	"deadair/gamecore"
)

func (p *play) canChoose(actor gamecore.ModelID, label string) bool {
	return slices.ContainsFunc(p.Game.Guide().Orders(actor), func(o gamecore.Option) bool { return o.Label == label && o.Refusal == "" })
}

func TestASwitchIsWorkedOnceItHasWhatItNeeds(t *testing.T) {
	story := keysByAnn + "[[switch]]\nid = \"lever\"\nname = \"Lever\"\nat = [12, 42.4]\nneeds = [\"keys\"]\n" + trigger("a", `{ used = "lever" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		p.until(func() bool { return p.canChoose(p.ann.ID, "Pick up") })
		p.Refuses(p.ann.Order("Use").Answer, "needs the keys")
		p.chooses(p.ann, "Pick up")
		p.chooses(p.ann, "Use")
		p.fired(1)
		p.Logs("Ann delivers the keys.", "Ann works the lever.")
		p.ann.LacksOrder("Use")
	})
}

const hiddenKeys = `
[[item]]
id = "keys"
name = "Keys"
kind = "carried"
hidden_in = ["here", "mat", "lawn"]
[[search]]
id = "here"
in = "by-ann"
[[search]]
id = "mat"
in = "mat"
[[search]]
id = "lawn"
in = "lawn"
`

func TestEachPlaceThatIsLeftIsEquallyLikelyToHoldAHiddenItem(t *testing.T) {
	p := withScriptedDice(t, hiddenKeys+trigger("a", `{ searched = "here" }`, "")+trigger("b", `{ who = "ann", holds = "keys" }`, ""))
	p.Foretells(p.ann.Order("Search here").Answer, "finds the keys", 1.0/3)
	p.Rolls(2)
	p.ann.Does("Search here")
	p.fired(1, 0)
	p.ann.Cannot("has been searched", "Search here")
	p.walks(p.ann, 15, 43)
	p.Foretells(p.ann.Order("Search here").Answer, "finds the keys", 0.5)
	p.Rolls(1)
	p.ann.Does("Search here")
	p.fired(1, 1)
}

func TestTheOnlyHidingPlaceHoldsTheItemAndTheSearchCannotBeUndone(t *testing.T) {
	story := "[[item]]\nid = \"keys\"\nname = \"Keys\"\nkind = \"carried\"\nhidden_in = [\"here\"]\n[[search]]\nid = \"here\"\nin = \"by-ann\"\n"
	underEveryRuleset(t, story, func(p *play) {
		p.chooses(p.ann, "Search")
		p.Logs("Ann finds the keys.")
		if p.Game.CanUndo() == "" {
			p.Fail("the search can be undone")
		}
	})
}

func TestAnExitOpensWhenItHasEveryItemAndItsConditionsHold(t *testing.T) {
	story := keysByAnn + `
[[item]]
id = "fuel"
kind = "carried"
at = [40, 40]
[[exit]]
id = "truck"
side = "survivors"
zone = "by-ann"
needs = ["fuel", "keys"]
when = [{ turn = 3 }]
` + trigger("gift", `{ turn = 2 }`, `{ give = "fuel", to = "ann" }`)
	underEveryRuleset(t, story, func(p *play) {
		p.chooses(p.ann, "Pick up")
		p.chooses(p.ann, "Leave")
		if p.Board().Turn != 3 {
			p.Fail("she left in turn %d", p.Board().Turn)
		}
	})
}

func TestASpawnWaitsForItsConditions(t *testing.T) {
	p := withScriptedDice(t, "[[spawn]]\nid = \"s\"\nside = \"zombies\"\nzones = [\"lawn\"]\nratings = [1, 2, 3, 4, 5, 6]\nwhen = [{ turn = 2 }]\n")
	p.toTurn(2)
	p.Rolls(4)
	p.toTurn(3)
	if got := p.hordeIn("lawn"); got != 4 {
		p.Fail("%d came", got)
	}
}

func TestAnItemOnARoofIsReachedByTheLadder(t *testing.T) {
	story := "[[item]]\nid = \"radio\"\nkind = \"carried\"\nat = [10.5, 37]\nlevel = 1\n" + trigger("a", `{ who = "ann", holds = "radio" }`, "")
	underEveryRuleset(t, story, func(p *play) {
		if p.Game.Rules().ID() == "toy" {
			p.T.Skip("the toy has no ladders")
		}
		p.walks(p.ann, 10.5, 39.55)
		for p.ann.Model().Base.Level == 0 {
			p.chooses(p.ann, "Take the ladder", "Climb")
		}
		p.walks(p.ann, 10.5, 37.5)
		p.chooses(p.ann, "Pick up")
		p.fired(1)
	})
}
