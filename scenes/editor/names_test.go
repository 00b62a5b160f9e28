package editor

import (
	"slices"
	"testing"

	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
)

func TestNewZonesAreCalledZoneAndANumber(t *testing.T) {
	u := atTable(t, "")
	for i, want := range []string{"Zone", "Zone 2", "Zone 3"} {
		u.click("Zone")
		u.stroke(5+10*float64(i), 5, 10+10*float64(i), 10)
		if got := u.workspace.Label(u.selected()[0]); got != want {
			t.Errorf("it is called %q, want %q", got, want)
		}
	}
}

func TestNoTwoThingsInAListAreCalledTheSame(t *testing.T) {
	slowtest.Skip(t)
	u := newFormUser(t, nil)
	u.click("Escape", "Features")
	for _, add := range []string{"Add an exit", "Add a thing to carry", "Add a switch", "Add a place to search"} {
		for range 2 {
			u.click(add)
			u.write("Name", "Twin")
		}
	}
	u.click("Sides")
	for range 2 {
		u.click("Add a post")
		u.write("Name", "Twin")
	}
	u.playable()
	for _, noun := range []maps.Noun{"exit", maps.AnItem, maps.ASwitch, maps.ASearch, maps.APost} {
		var names []string
		for _, thing := range u.workspace.Names().Things(noun) {
			names = append(names, thing.Name)
		}
		if !slices.Equal(names[len(names)-2:], []string{"Twin", "Twin (2)"}) {
			t.Errorf("the list of each %s is %q", noun, names)
		}
	}
	u.click("Delete Twin (2)", "Features", "The way out", "Needs", "Twin (2)")
	if e := u.episode(); draft.Posts.Len(e) != 1 || !slices.Equal(e.Exits[0].Needs, []maps.ID{e.Items[1].ID}) {
		t.Errorf("the second twin was not the one chosen, in\n%s", u.file(e))
	}
}

func TestTwoScoresThatReadAlikeAreToldApart(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Sides", "Add the sides", "Ending", "Add victory points", "Add victory points", "Add victory points", "Delete Survivors: 1 point (2)")
	if scores := u.episode().Scores; len(scores) != 2 || scores[0].Side != "survivors" || scores[1].Side != "zombies" {
		t.Errorf("the scores left are %+v", scores)
	}
}
