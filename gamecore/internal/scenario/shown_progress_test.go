package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

func TestOnlyWhatAPlayerCanCountIsProgress(t *testing.T) {
	const deadline = `, { not = { turn = 3 } }`
	for when, want := range map[string]gamecore.Progress{
		annOnTheMat + deadline: {Need: 1},
		annOnTheMat + `, { not = { lost = "survivors", count = 2 } }`: {Need: 1},
		annOnTheMat + `, { fired = "start" }`:                         {Need: 1},
		`{ fired = "start", ago = 2 }`:                                {Need: 1},
		`{ who = "survivors", in = "by-ann", count = 3 }` + deadline:  {Have: 1, Need: 3},
		annOnTheMat + `, { who = "ann", in = "by-ann" }` + deadline:   {Have: 1, Need: 2},
		`{ all = [{ turn = 2 }, ` + annOnTheMat + `] }` + deadline:    {Have: 1, Need: 2},
	} {
		p := withScriptedDice(t, objective("Do it", when)+trigger("start", `{ turn = 1 }`, ""))
		if got := p.goal().Objectives[0]; got.Progress != want || got.Forlorn {
			t.Errorf("%s stands at %+v, want %+v", when, got, want)
		}
	}
}

func TestAnObjectiveIsForlornOnceItsDeadlineHasGone(t *testing.T) {
	const inTime = annOnTheMat + `, { not = { turn = 2 } }`
	p := withScriptedDice(t, objective("Direct", inTime)+trigger("in-time", inTime, "")+
		objective("By a trigger", `{ fired = "in-time" }`)+objective("By another", `{ won = "direct" }`)+
		objective("Either way", `{ any = [{ fired = "in-time" }, { who = "ann", in = "lawn" }] }`))
	for turn, want := range [][]bool{{false, false, false, false}, {true, true, true, false}} {
		p.toTurn(turn + 1)
		var got []bool
		for _, o := range p.goal().Objectives {
			got = append(got, o.Forlorn)
		}
		if !slices.Equal(got, want) {
			t.Errorf("in turn %d the forlorn are %v, want %v", turn+1, got, want)
		}
	}
	p.goalSays("Either way.")
}

func TestAShutExitSaysWhatItWaitsForAndIsNotDoneUntilItIsTaken(t *testing.T) {
	p := withScriptedDice(t, `
[[item]]
id = "fuel"
name = "Fuel"
kind = "carried"
at = [40, 40]
[[zone]]
id = "everywhere"
points = [[0, 30], [24, 30], [24, 48], [0, 48]]
[[exit]]
id = "van"
name = "Van"
side = "survivors"
zone = "everywhere"
needs = "fuel"
when = [{ fired = "gift", ago = 2 }]
together = true
`+trigger("gift", `{ turn = 2 }`, `{ give = "fuel", to = "ann" }`))
	for i, want := range []string{"Van: needs the fuel", "Van: ready in 2 turns", "Van: ready in 1 turn", "Van"} {
		p.toTurn(i + 1)
		if !p.marks(want) {
			p.Fail("the marks are %v, want %q", p.goal().Marks, want)
		}
	}
	tasks := p.Game.Guide().Tasks(0)
	i := slices.IndexFunc(tasks, func(task gamecore.Task) bool { return strings.HasPrefix(task.Text, "Get away") })
	if leaving := tasks[i]; leaving.Progress.Have == 0 || !leaving.Provisional || leaving.Done() {
		p.Fail("with nobody gone, the task is %+v", leaving)
	}
}

func TestABlastIsMarkedInTheTurnBeforeIt(t *testing.T) {
	p := withScriptedDice(t, trigger("boom", `{ turn = 3 }`, `{ blast = 4, zone = "lawn" }`))
	for i, want := range []bool{false, true, false} {
		p.toTurn(i + 1)
		if p.marks("Danger") != want {
			p.Fail("the marks are %v", p.goal().Marks)
		}
	}
}

func TestASearchSaysWhatIsNotThere(t *testing.T) {
	p := withScriptedDice(t, hiddenKeys)
	p.Rolls(2)
	p.ann.Does("Search here")
	p.Logs("Ann finds no keys here.")
}

func TestASwitchSaysWhatItWaitsFor(t *testing.T) {
	p := withScriptedDice(t, keysByAnn+"[[switch]]\nid = \"lever\"\nname = \"Lever\"\nat = [30, 30]\nneeds = \"keys\"\n")
	if !p.marks("Lever: needs the keys") {
		p.Fail("the marks are %v", p.goal().Marks)
	}
}

func TestPostsThatWaitAreNamedApart(t *testing.T) {
	for _, f := range fittings[1:] { // the toy rules name nobody
		e, rules := f.episode(t, "")
		for _, x := range []float64{30, 34} {
			extra := maps.Member{ID: maps.ID(fmt.Sprint("extra-", x)), Profile: maps.ProfileID(f.person), Count: 1}
			e.Sides[0].Posts = append(e.Sides[0].Posts, maps.Post{Member: extra, At: ruletest.XY(x, 30), Waits: true})
		}
		var names []string
		for _, m := range newPlay(ruletest.FromTheTop(t, rules, e)).Board().Models {
			if m.Posture == gamecore.Bystander && !slices.Contains(names, m.Name) {
				names = append(names, m.Name)
			}
		}
		if len(names) != 3 {
			t.Errorf("under %s, the clerk and two others are called %q", f.rules, names)
		}
	}
}
