package scenario_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
)

// props has a thing of each kind for a story to be about. The brute is one of the dead, beside the lawn.
const props = `
[[side.post]]
id = "brute"
name = "Brute"
profile = "zombie"
at = [32, 34]
[[side.post]]
id = "sleeper"
name = "Sleeper"
profile = "zombie"
at = [40, 20]
waits = true
[[switch]]
id = "lever"
name = "Lever"
at = [20, 30]
[[switch]]
id = "pump"
name = "Pump"
at = [4, 30]
needs = ["fuel"]
[[item]]
id = "fuel"
name = "Fuel"
kind = "carried"
at = [24, 36]
[[item]]
id = "badge"
name = "Badge"
kind = "carried"
hidden_in = ["drawer"]
[[item]]
id = "cash"
name = "Cash"
kind = "carried"
at = [12, 35]
[[search]]
id = "drawer"
name = "Drawer"
in = "mat"
`

const (
	lever       = `{ used = "lever" }`
	onTheLawn   = `{ who = "survivors", in = "lawn" }`
	deadOnLawn  = `{ who = "zombies", in = "lawn" }`
	loseTheGame = `{ end = true, winner = "zombies" }`
)

func wants(when string) string { return objective("Goal", when, "points = 3") }

func hordeWants(when string) string {
	return strings.Replace(objective("Feast", when, "points = 3"), `"survivors"`, `"zombies"`, 1)
}

// errandsOf words what a side's models have been picked for, or hunt, in alphabetical order.
func (p *play) errandsOf(side gamecore.Side) string {
	deeds := map[scenario.Deed]string{
		scenario.GoThere: "go to", scenario.PickUp: "take", scenario.Bring: "bring to", scenario.Work: "work",
		scenario.Rummage: "search", scenario.Break: "break", scenario.Attack: "attack",
	}
	mind := p.Referee().(interface {
		Mind(gamecore.Side, gamecore.Brief) *tactics.Mind
	}).Mind(side, gamecore.Brief{})
	var errands []string
	for _, m := range p.Board().Models {
		e := mind.Errand(m.ID)
		if m.Side != side || e.Role != tactics.Doer && e.Role != tactics.Hunter {
			continue
		}
		what := e.Label
		if e.Model != 0 {
			what = p.Board().Model(e.Model).Name
		}
		errands = append(errands, fmt.Sprint(deeds[e.Deed], " ", strings.ToLower(what)))
	}
	slices.Sort(errands)
	return strings.Join(slices.Compact(errands), ", ")
}

func TestEveryConditionAndActionIsWorkedBackThrough(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ story, want string }{
		"turn":          {wants(`{ turn = 4 }`), ""},
		"in":            {wants(onTheLawn), "go to lawn"},
		"near":          {wants(`{ who = "ann", near = "clerk" }`), "go to the clerk"},
		"near, turned":  {wants(`{ who = "clerk", near = "ann" }`), "go to the clerk"},
		"sees":          {wants(`{ who = "ann", sees = "clerk" }`), "go to the clerk"},
		"holds":         {wants(`{ who = "survivors", holds = "fuel" }`), "take fuel"},
		"holds, hidden": {wants(`{ who = "survivors", holds = "badge" }`), "search drawer"},
		"item":          {wants(`{ item = "fuel", in = "lawn" }`), "take fuel"},
		"item, carried": {wants(`{ item = "fuel", in = "lawn" }`) + trigger("a", "", `{ give = "fuel", to = "ann" }`), "bring to lawn"},
		"lost":          {wants(`{ lost = "brute" }`), "attack brute"},
		"wounded":       {wants(`{ wounded = "brute" }`), "attack brute"},
		"used":          {wants(lever), "work lever"},
		"used, blocked": {wants(`{ used = "valve" }`) + "[[switch]]\nid = \"valve\"\nname = \"Valve\"\nat = [32, 34]\n", "attack brute, work valve"},
		"used, needs":   {wants(`{ used = "pump" }`), "take fuel"},
		"searched":      {wants(`{ searched = "drawer" }`), "search drawer"},
		"broken":        {wants(`{ broken = "shed-door" }`) + trigger("a", "", `{ unlock = "shed-door" }`), "break south door"},
		"fired":         {wants(`{ fired = "a", ago = 2 }`) + trigger("a", lever, ""), "work lever"},
		"won":           {objective("First", lever) + hordeWants(`{ not = { won = "first" } }, { turn = 6 }`), "work lever"},
		"any":           {wants(`{ any = [` + lever + `, ` + onTheLawn + `] }`), "go to lawn, work lever"},
		"any, held":     {wants(`{ any = [` + lever + `, { who = "ann", in = "by-ann" }] }, { turn = 3 }`), "go to by ann"},
		"all":           {wants(`{ all = [` + lever + `, { who = "ann", holds = "fuel" }] }`), "take fuel, work lever"},
		"deed first":    {wants(`{ who = "ann", in = "by-ann" }, { who = "ann", holds = "fuel" }`), "take fuel"},
		"not":           {wants(`{ turn = 4 }, { not = ` + deadOnLawn + ` }`), "attack brute, go to lawn"},
		"not not":       {wants(`{ not = { not = ` + lever + ` } }`), "work lever"},
		"too late":      {wants(lever + `, { not = { turn = 1 } }`), ""},
		"secret":        {objective("Goal", lever, "shown = [{ turn = 5 }]"), ""},
		"ending last":   {objective("End", lever, "ends = true") + wants(onTheLawn), "go to lawn"},

		"add":    {wants(`{ counter = "n", at_least = 2 }`) + trigger("a", onTheLawn, `{ add = 1, counter = "n" }`, "repeat = true"), "go to lawn"},
		"take":   {wants(`{ not = { counter = "n" } }, { turn = 2 }`) + trigger("a", "", `{ add = 1, counter = "n" }`) + trigger("b", lever, `{ add = -1, counter = "n" }`), "work lever"},
		"join":   {wants(`{ escaped = "clerk" }`) + trigger("a", lever, `{ join = "clerk" }`), "work lever"},
		"hands":  {wants(`{ escaped = "survivors", count = 3 }`) + trigger("a", lever, `{ join = "clerk" }`), "work lever"},
		"wake":   {wants(`{ lost = "sleeper" }`) + trigger("a", lever, `{ join = "sleeper" }`), "work lever"},
		"spawn":  {wants(`{ lost = "zombie", count = 20 }`) + trigger("a", lever, `{ spawn = "zombie", count = 20, zone = "fields" }`), "attack brute, work lever"},
		"unlock": {wants(`{ who = "survivors", holds = "cash" }`) + trigger("a", lever, `{ unlock = "shed-door" }`), "work lever"},
		"clear":  {wants(`{ broken = "screen" }`) + trigger("a", lever, `{ clear = "screen" }`), "work lever"},
		"give":   {wants(`{ who = "survivors", holds = "badge" }`) + trigger("a", lever, `{ give = "badge", to = "ann" }`), "search drawer, work lever"},
		"remove": {wants(`{ lost = "brute" }`) + trigger("a", lever, `{ remove = "brute" }`), "attack brute, work lever"},
		"blast":  {wants(`{ lost = "brute" }`) + trigger("a", lever, `{ blast = 18, zone = "lawn" }`), "attack brute, work lever"},
		"score":  {trigger("a", lever, `{ score = 1, side = "survivors" }`), "work lever"},
		"fine":   {trigger("a", lever, `{ score = -1, side = "zombies" }`), "work lever"},
		"end":    {trigger("a", lever, `{ end = true, winner = "survivors" }`), "work lever"},

		"doom":           {trigger("a", `{ turn = 5 }, { not = `+lever+` }`, loseTheGame), "work lever"},
		"doom, at last":  {trigger("a", `{ turn = 3 }, { not = `+lever+` }`, "") + trigger("b", `{ fired = "a", ago = 1 }`, `{ raise = "ann" }`), "work lever"},
		"deadly lever":   {wants(lever) + trigger("a", lever, loseTheGame), ""},
		"costly lever":   {wants(lever) + trigger("a", lever, `{ spawn = "zombie", zone = "fields" }`), "work lever"},
		"mask first":     {wants(lever) + trigger("a", lever+`, { not = { who = "survivors", holds = "fuel" } }`, loseTheGame), "take fuel"},
		"deny a zone":    {hordeWants(deadOnLawn), "attack brute, go to lawn"},
		"deny a counter": {hordeWants(`{ counter = "n" }`) + trigger("a", deadOnLawn, `{ add = 1, counter = "n" }`), "attack brute, go to lawn"},
		"deny, if idle":  {hordeWants(deadOnLawn) + wants(lever), "attack brute, work lever"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := withScriptedDice(t, props+c.story).errandsOf(0); got != c.want {
				t.Errorf("the errands are %q, want %q", got, c.want)
			}
		})
	}
}

func TestAModelThatIsWorthPointsToTheEnemyIsProtected(t *testing.T) {
	t.Parallel()
	const prowler = "[[side.post]]\nname = \"Prowler\"\nprofile = \"zombie\"\nat = [15, 46]\n"
	for _, when := range []string{`{ lost = "ann" }`, `{ wounded = "ann" }`, `{ who = "zombies", near = "ann", within = 1 }`} {
		if got := withScriptedDice(t, prowler+hordeWants(when)).errandsOf(0); got != "attack prowler" {
			t.Errorf("against %s the errands are %q", when, got)
		}
	}
	const exit = "[[exit]]\nid = \"out\"\nside = \"survivors\"\nzone = \"by-ann\"\n"
	for keys, want := range map[string]string{"": "attack prowler", "together = true\n": ""} {
		if got := withScriptedDice(t, prowler+hordeWants(`{ lost = "ann" }`)+exit+keys).errandsOf(0); got != want {
			t.Errorf("on the way to an exit with %q, the errands are %q, want %q", keys, got, want)
		}
	}
}

func TestAnItemThatARivalWantsIsTakenFirst(t *testing.T) {
	t.Parallel()
	const rivals = "[[side]]\nid = \"rivals\"\nmodel = [{ profile = \"sheriff\" }]\n"
	pulp := fittings[slices.IndexFunc(fittings, func(f fitting) bool { return f.rules == "pulp" })]
	e, rules := pulp.episode(t, rivals+keysByAnn+strings.Replace(wants(`{ who = "rivals", holds = "keys" }`), `"survivors"`, `"rivals"`, 1))
	if got := newPlay(ruletest.FromTheTop(t, rules, e)).errandsOf(0); !strings.Contains(got, "take keys") {
		t.Errorf("the errands are %q", got)
	}
}

func TestALeadThatServesTwoEndsTakesOneModel(t *testing.T) {
	t.Parallel()
	const truck = "[[exit]]\nid = \"truck\"\nside = \"survivors\"\nzone = \"mat\"\nneeds = [\"fuel\"]\n"
	story := props + truck + wants(`{ who = "survivors", holds = "fuel" }`) + objective("Far", `{ used = "far" }`) + "[[switch]]\nid = \"far\"\nname = \"Far\"\nat = [44, 30]\n"
	if got := withScriptedDice(t, story).errandsOf(0); got != "take fuel, work far" {
		t.Errorf("the errands are %q", got)
	}
}

func TestTheDeadDenyWhatTheLivingWant(t *testing.T) {
	t.Parallel()
	for when, want := range map[string]string{
		onTheLawn:                               "go to lawn",
		lever:                                   "go to lever",
		`{ searched = "drawer" }`:               "go to drawer",
		`{ who = "survivors", holds = "fuel" }`: "go to fuel",
	} {
		if got := withScriptedDice(t, props+wants(when)).errandsOf(1); !strings.Contains(got, want) {
			t.Errorf("against %s the errands are %q, want %q among them", when, got, want)
		}
	}
}
