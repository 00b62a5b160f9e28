package editor

import (
	"reflect"
	"slices"
	"testing"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

func openFarm(t *testing.T) *maps.Episode {
	t.Helper()
	file, err := maps.Open("farm-report")
	if err != nil {
		t.Fatal(err)
	}
	return file.Episode
}

func TestACopiedCastKeepsItsIDsAndTheStoryFollows(t *testing.T) {
	e := maps.Builtin()[0].Episode
	e.Sides[0].Models = []maps.Member{{ID: "gus-lindqvist-1", Name: "Gus Lindqvist", Profile: "survivor", Count: 1}}
	e.Triggers = []maps.Trigger{{ID: "hello", Do: []maps.Action{{Kind: maps.DoSay, Text: "Hello.", Who: "gus-lindqvist-1"}}}}
	u := newFormUser(t, e)
	u.click("Sides", "Copy another episode's cast…", "The Farm Report")
	got := u.episode()
	if want := openFarm(t).Sides[0].Models; !reflect.DeepEqual(got.Sides[0].Models, want) {
		t.Errorf("the cast is %+v, want %+v", got.Sides[0].Models, want)
	}
	if who := got.Triggers[0].Do[0].Who; who != "gus" {
		t.Errorf("the line is now said by %q", who)
	}
}

func TestASelectedPropsNameIsInSightAndItsStyleCanBeChanged(t *testing.T) {
	e := openFarm(t)
	van := slices.IndexFunc(e.Terrain, func(piece maps.Terrain) bool { return piece.Style == "van" })
	u := newFormUser(t, e)
	u.tools.Select(draft.Ref{List: draft.Terrain, Index: van})
	u.click("Terrain")
	isName := func(b ui.PlacedButton) bool { return b.Label == "Name" && u.panels.side.Contains(b.Rect.Centre()) }
	if !slices.ContainsFunc(u.app.Frame.Buttons(), isName) {
		t.Error("the prop's name is out of sight")
	}
	u.click("Style", "Truck")
	if style := u.episode().Terrain[van].Style; style != "truck" {
		t.Errorf("the van is a %s", style)
	}
}

func TestASecondJoinTakesTheSelectedPost(t *testing.T) {
	e := openFarm(t)
	found := slices.IndexFunc(e.Triggers, func(trigger maps.Trigger) bool { return trigger.ID == "the-neighbours" })
	e.Triggers = e.Triggers[found : found+1]
	e.Triggers[0].Do = []maps.Action{{Kind: maps.DoJoin, Thing: "ruth"}}
	u := storyUser{newFormUser(t, e)}
	walt, _ := draft.Posts.Find(e, "walt")
	u.tools.Select(walt)
	u.click("Story", "The neighbours", "Then: add", "Have someone join")
	if do := u.episode().Triggers[0].Do; len(do) != 2 || do[1].Thing != "walt" {
		t.Errorf("the trigger does %+v", do)
	}
}
