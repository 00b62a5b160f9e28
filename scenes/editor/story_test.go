package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore/recipe"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// step is some clicks after a condition or an action is added, and then any click on the table and any typing.
type step struct {
	clicks []string
	x, y   float64
	typed  any
}

func clicks(labels ...string) step { return step{clicks: labels} }

func typed(label string, text any) step { return step{clicks: []string{label}, typed: text} }

func (u storyUser) take(steps []step) {
	u.t.Helper()
	for _, s := range steps {
		u.click(s.clicks...)
		if s.x > 0 {
			u.tap(s.x, s.y)
		}
		if s.typed != nil {
			u.say(s.typed)
		}
	}
}

func sameKinds[Kind ~string](made, want []Kind) bool {
	return slices.Equal(slices.Compact(slices.Sorted(slices.Values(made))), slices.Sorted(slices.Values(want)))
}

func TestEveryKindOfConditionCanBeMade(t *testing.T) {
	slowtest.Skip(t)
	cases := []struct {
		menu  string
		steps []step
		want  string
	}{
		{"A turn comes", []step{typed("When 1: turn", 4)}, "it is turn 4 or later"},
		{"Someone is in a zone", []step{clicks("When 1: in", "North woods"), typed("When 1: count", 3)}, "3 survivors are in the north woods"},
		{"Someone comes near another", []step{clicks("When 1: near", "Otis"), typed("When 1: within", 3.5)}, `a survivor is within 3.5" of Otis`},
		{"Someone sees another", []step{clicks("When 1: sees", "Zombies"), typed("When 1: within", 12)}, `a survivor sees a zombie within 12"`},
		{"Someone carries an item", []step{clicks("When 1: who", "Otis", "When 1: holds", "Gas can")}, "Otis carries the gas can"},
		{"An item is in a zone", []step{clicks("When 1: item", "Gas can", "When 1: in", "Car")}, "the gas can is in the car"},
		{"A place is searched", []step{clicks("When 1: searched", "Pick on the table…"), {x: 39, y: 17}}, "the gas station has been searched"},
		{"A switch is worked", []step{clicks("When 1: used", "Alarm")}, "the alarm has been worked"},
		{"A switch is worked", []step{clicks("When 1: used", "Place a new switch…"), {x: 5, y: 40, typed: "Siren"}}, "the siren has been worked"},
		{"Someone carries an item", []step{clicks("When 1: holds", "Place a new item…"), {x: 9, y: 40, typed: "Map"}}, "a survivor carries the map"},
		{"Something is broken", []step{clicks("When 1: broken", "Side door")}, "the side door has been broken"},
		{"Someone is hurt", []step{clicks("When 1: wounded", "Otis")}, "Otis has been hurt"},
		{"Someone is lost", []step{clicks("When 1: lost", "Zombies"), typed("When 1: count", 5)}, "5 zombies are lost"},
		{"Someone escapes", []step{clicks("When 1: escaped", "Otis")}, "Otis has escaped"},
		{"Another trigger has fired", []step{clicks("When 1: fired", "Dusk"), typed("When 1: ago", 2)}, "2 turns have passed since “Dusk”"},
		{"An objective is won", []step{clicks("When 1: won", "Last")}, "the objective “Last” has been won"},
		{"A counter reaches a number", []step{clicks("When 1: counter", "A new counter…"), {typed: "Noise"}, typed("When 1: at_least", 3)}, "the count of noise is 3 or more"},
		{"Any one of several…", []step{clicks("When 1,: add", "A turn comes", "When 1,: add", "A switch is worked", "When 1, 2: used", "Alarm")}, "it is turn 2 or later or the alarm has been worked"},
		{"All of several…", []step{clicks("When 1,: add", "A turn comes", "When 1,: add", "A turn comes")}, "it is turn 2 or later and it is turn 2 or later"},
		{"The opposite of…", []step{clicks("When 1,: add", "A turn comes"), typed("When 1: turn", 9)}, "it is before turn 9"},
	}
	u := atStory(t)
	u.click("Objectives", "Add an objective", "What the player is told")
	u.say("Last")
	u.click("When: add", "A turn comes")
	u.newTrigger("Dusk")
	u.newTrigger("Test")
	var made []maps.ConditionKind
	for _, c := range cases {
		u.click("When: add", c.menu)
		u.take(c.steps)
		when := u.episode().Triggers[1].When
		if got := u.workspace.Names().Conditions(when).String(); got != c.want {
			t.Errorf("%q made %q, want %q", c.menu, got, c.want)
		}
		made = append(made, when[0].Kind)
		u.savesWhole()
		u.click("When 1: more", "Remove")
	}
	if want := maps.ConditionKinds(); !sameKinds(made, want) {
		t.Errorf("the menu made %q, of %q", made, want)
	}
}

func TestEveryKindOfActionCanBeMade(t *testing.T) {
	slowtest.Skip(t)
	cases := []struct {
		menu  string
		steps []step
		want  string
	}{
		{"Say something", []step{{typed: "Run!"}, clicks("Then 1: by", "Otis")}, "Otis says “Run!”"},
		{"Bring models on", []step{clicks("Then 1: spawn", "Rager", "Then 1: zone", "Car", "Then 1: side", "Zombies"), typed("Then 1: count", 2)}, "2 Ragers arrive in the car for the zombies"},
		{"Have someone join", []step{clicks("Then 1: join", "Nan")}, "Nan joins"},
		{"Unlock a door", []step{clicks("Then 1: unlock", "Side door")}, "the side door is unlocked"},
		{"Lock a door", []step{clicks("Then 1: lock", "Side door")}, "the side door is shut and locked"},
		{"Take a piece away", []step{clicks("Then 1: clear", "Side door")}, "the side door is taken away"},
		{"Turn the lights out or on", []step{clicks("Then 1: night")}, "the lights come on"},
		{"Give someone an item", []step{clicks("Then 1: give", "Gas can", "Then 1: to", "Otis")}, "Otis gets the gas can"},
		{"Set off an explosion", []step{clicks("Then 1: zone", "Car"), typed("Then 1: blast", 8)}, `an explosion 8" across goes off in the car`},
		{"Take someone off", []step{clicks("Then 1: remove", "Zombies", "Then 1: zone", "Car")}, "the zombies in the car are taken off the table"},
		{"Turn someone into a zombie", []step{clicks("Then 1: raise", "Otis")}, "Otis turns into a zombie"},
		{"Count something", []step{typed("Then 1: add", -2)}, "the count of tally falls by 2"},
		{"Score points", []step{typed("Then 1: score", 4), clicks("Then 1: side", "Zombies")}, "the zombies score 4 points"},
		{"End the game", []step{clicks("Then 1: winner", "Survivors")}, "the game ends in a win for the survivors"},
	}
	u := atStory(t)
	u.workspace.Draft.Edit("", func(e *maps.Episode) {
		e.Sides[0].Posts = []maps.Post{{Member: maps.Member{Name: "Nan", Profile: "survivor"}, At: physics.Point{X: 20 * physics.Inch, Y: 30 * physics.Inch}}}
	})
	u.newTrigger("Test")
	var made []maps.ActionKind
	for _, c := range cases {
		u.click("Then: add", c.menu)
		u.take(c.steps)
		do := u.episode().Triggers[0].Do
		if got := u.workspace.Names().Actions(do).String(); got != c.want {
			t.Errorf("%q made %q, want %q", c.menu, got, c.want)
		}
		made = append(made, do[0].Kind)
		u.playable()
		u.click("Then 1: more", "Remove")
	}
	if want := maps.ActionKinds(); !sameKinds(made, want) {
		t.Errorf("the menu made %q, of %q", made, want)
	}
	if e := u.episode(); !e.Sides[0].Posts[0].Waits || !e.Terrain[len(e.Terrain)-1].Locked {
		t.Error("one who joins should wait, and a door that is unlocked should start locked")
	}
}

func TestConditionsCanBeReversedGroupedAndUngrouped(t *testing.T) {
	u := atStory(t)
	u.newTrigger("Test")
	u.click("When: add", "A turn comes", "When 1: more", "Give it an alternative", "When 1,: add", "A switch is worked", "When 1, 2: used", "Alarm")
	u.click("When 1: more", "Make it the opposite", "Every turn", "Chance", "5+ on a D6")
	u.reads(0, "At the end of every turn when (it is before turn 2 and the alarm has not been worked) and a D6 shows 5 or more: nothing happens.")
	u.click("Every turn", "Chance", "Certain", "When 1: more", "Make it the opposite", "When 1: group", "When 1: more", "Ungroup", "When 2: more", "Move up")
	u.reads(0, "When the alarm has been worked and it is turn 2 or later: nothing happens.")
}

func TestTheTabStopsAtTheLimitsOfTheFile(t *testing.T) {
	u := atStory(t)
	u.newTrigger("Test")
	u.click("When: add", "A turn comes")
	for depth := range maps.MaxNesting {
		u.click("When 1"+strings.Repeat(", 1", depth)+": more", "Give it an alternative")
	}
	u.click("When 1: more")
	if u.find("Make it the opposite").Refusal == "" {
		t.Error("a condition can be nested past the limit")
	}
	u.press(ebiten.KeyEscape)
	u.click("Then: add", "Bring models on", "Then 1: zone", "Car")
	for _, count := range []any{maps.MaxModels, 0, "many"} {
		u.take([]step{typed("Then 1: count", count)})
		if got := u.episode().Triggers[0].Do[0].Number; got != 3 {
			t.Errorf("typing %v made the count %d", count, got)
		}
	}
	u.savesWhole()
}

func TestAnObjectiveAndTheGatesTakeConditions(t *testing.T) {
	u := atStory(t)
	u.click("Objectives", "Add an objective", "What the player is told")
	u.say("Silence the alarm")
	u.enter("Points", 7)
	u.click("For", "Zombies", "Winning it ends the game", "When: add", "A switch is worked", "When 1: used", "Pick on the table…")
	u.tap(24, 30)
	u.click("Secret: add", "A turn comes")
	want := maps.Objective{
		ID: "silence-the-alarm", Side: "zombies", Text: "Silence the alarm", Points: 7, Ends: true,
		When: []maps.Condition{{Kind: maps.IfUsed, Thing: "alarm"}}, Shown: []maps.Condition{{Kind: maps.IfTurn, Number: 2}},
	}
	if diff := cmp.Diff([]maps.Objective{want}, u.episode().Objectives); diff != "" {
		t.Error(diff)
	}
	u.click("Episode", "Features", "Add a spawn point", "Always", "When: add", "A turn comes", "Exits, spawns", u.episode().Exits[0].Name, "When: add", "An objective is won", "When 1: won", want.Text)
	if e := u.episode(); len(e.Spawns[len(e.Spawns)-1].When) != 1 || e.Exits[0].When[0].Thing != want.ID {
		t.Errorf("the exits are %+v, and the spawns %+v", e.Exits, e.Spawns)
	}
	u.playable()
}

func TestTriggersCanBeMovedCopiedAndDeletedAndThatUndone(t *testing.T) {
	u := atStory(t)
	u.newTrigger("A")
	u.newTrigger("B")
	u.click("When: add", "Another trigger has fired", "When 1: fired", "A", "More", "Duplicate")
	u.enter("Place in the list", 1)
	u.click("When 1: more", "Make it the opposite", "‹ The list", "More for A", "Move to the bottom")
	if got := u.triggerIDs(); !slices.Equal(got, []maps.ID{"b-2", "b", "a"}) {
		t.Fatalf("the order is %q", got)
	}
	u.reads(0, "When “A” has not happened: nothing happens.")
	u.click("More for A", "Delete")
	u.reads(1, "When (choose a trigger) has happened: nothing happens.")
	u.undo()
	u.reads(1, "When “A” has happened: nothing happens.")
	u.click("A")
	u.undo() // the move
	u.write("Name", "First")
	if got := u.triggerIDs(); !slices.Equal(got, []maps.ID{"b-2", "first", "b"}) {
		t.Errorf("the page should follow its trigger, but the triggers are %q", got)
	}
	u.reads(2, "When “First” has happened: nothing happens.")
}

func TestAPickThatOutlivesItsClauseChangesNothing(t *testing.T) {
	u := atStory(t)
	u.newTrigger("Test")
	u.click("When: add", "A switch is worked", "When 1: used", "Pick on the table…")
	u.undo()
	before := u.episode()
	u.tap(24, 30)
	if u.episode() != before {
		t.Errorf("the trigger is now %+v", u.episode().Triggers)
	}
}

// addChain adds many triggers, each of which waits for the one before.
func addChain(e *maps.Episode, n int) {
	for i := range n {
		e.Triggers = append(e.Triggers, maps.Trigger{
			ID:   maps.ID(fmt.Sprint("beat-", i)),
			When: []maps.Condition{{Kind: maps.IfFired, Thing: maps.ID(fmt.Sprint("beat-", i-1))}, {Kind: maps.IfIn, Who: "survivors", Zone: "car", Number: 1}},
			Do:   []maps.Action{{Kind: maps.DoSay, Who: "survivors", Text: fmt.Sprintf("That is line number %d.", i)}},
		})
	}
	e.Triggers[0].When = nil
}

func TestAThousandTriggersCanBeSearchedAndTheBrokenOneFound(t *testing.T) {
	u := atStory(t)
	u.workspace.Draft.Edit("", func(e *maps.Episode) {
		addChain(e, 1000)
		e.Triggers[500].When[1] = maps.Condition{Kind: maps.IfUsed, Thing: "alarm"}
	})
	u.click("Triggers")
	if n := len(u.app.Frame.Buttons()); n > 100 {
		t.Errorf("%d controls are described", n)
	}
	u.write("Find", "NUMBER 987")
	if !u.shows("Beat 987") || u.shows("Beat 0") {
		t.Errorf("the search left %+v", u.app.Frame.Buttons())
	}
	u.write("Find", "")
	u.workspace.Draft.Edit("", func(e *maps.Episode) { draft.Delete(e, draft.Ref{List: draft.Switches}) })
	u.click("Triggers", "1 to fix", "Beat 500")
	if got := u.find("When 2: used").Detail; !strings.Contains(got, "choose") {
		t.Errorf("the deleted switch reads as %q", got)
	}
}

func TestAFindingOpensItsTrigger(t *testing.T) {
	u := atTable(t, "break-down")
	u.edit(func(e *maps.Episode) {
		e.Triggers = []maps.Trigger{{ID: "sound"}, {ID: "broken", When: []maps.Condition{{Kind: maps.IfUsed}}}}
	})
	u.click("Checks (1)", "Edit")
	u.await("When 1: used")
}

func TestEachRecipeIsDroppedInAndUndoneInOneStep(t *testing.T) {
	u := atStory(t)
	before := u.episode()
	all := recipe.All()
	for _, r := range all[len(all)-slowtest.Size(len(all), 3):] {
		u.click("Recipes", r.Name)
		if r.Place != "" {
			u.tap(30, 32)
		}
		if u.episode() == before || !u.shows("‹ The list") {
			t.Errorf("%q was not added and opened", r.Name)
		}
		u.playable()
		u.savesWhole()
		u.undo()
		if u.episode() != before {
			t.Fatalf("%q was not undone", r.Name)
		}
	}
}

// Whatever is left half made must be saved, and open again as it was.
func TestNoSeriesOfClicksInTheStoryTabMakesADraftThatIsLost(t *testing.T) {
	u, dice := atStory(t), rand.New(rand.NewPCG(3, 4))
	for step := range slowtest.Size(700, 80) {
		buttons := u.app.Frame.Buttons()
		if u.shows("Story") { // and so no menu is open
			top := u.find("Triggers").Rect.Y
			buttons = slices.DeleteFunc(slices.Clone(buttons), func(b ui.PlacedButton) bool {
				// Going back to a list is rarer than the rest, so that pages grow.
				leaves := b.Rect.Y < top+70 && u.shows("‹ The list") && dice.IntN(6) > 0
				return b.Rect.X < u.panels.side.X || b.Rect.Y < top || leaves
			})
		}
		b := buttons[dice.IntN(len(buttons))]
		before := u.episode()
		u.clickAt(b.Rect.Centre())
		if !u.tools.Selecting() && dice.IntN(3) > 0 {
			x, y := 2+40*dice.Float64(), 2+40*dice.Float64()
			u.drag(x, y, x+float64(4*dice.IntN(2)), y+4)
			u.tap(x, y)
		}
		if u.app.Frame.Editing(b.Label) && b.Label != "Find" {
			u.say([]string{"0", "3", "17.5", "1999", "-2", "x", `"é" \ #`}[dice.IntN(7)])
		}
		if u.episode() != before {
			u.savesWhole()
		}
		if t.Failed() {
			t.Fatalf("after %q, at step %d", b.Label, step)
		}
	}
}
