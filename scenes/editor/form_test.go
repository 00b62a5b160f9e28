package editor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func TestOneClickMakesABareTablePlayableAndOneUndoTakesItBack(t *testing.T) {
	a := newAuthor(t, nil)
	bare := a.file(a.episode())
	for _, o := range objectives.List(a.rules()) {
		a.click(o.Name)
		a.playable()
		a.press(ebiten.KeyControl, ebiten.KeyZ)
		if a.file(a.episode()) != bare {
			t.Fatalf("undoing %s left\n%s", o.Name, a.file(a.episode()))
		}
	}
}

func TestWhateverIsAddedWorksAndIsSelectedOnTheTable(t *testing.T) {
	a := newAuthor(t, nil)
	a.click("Sides", "Add the sides")
	var spots []physics.Point
	for _, path := range [][]string{
		{"Zombies", "Add a post"}, {"Zones", "Add a zone"}, {"Features", "Add an exit"},
		{"Add a thing to carry"}, {"Add a spawn point"}, {"Add a place to search"},
	} {
		a.click(path...)
		a.playable()
		if len(a.selected) != 1 {
			t.Fatalf("after %q the selection is %v", path, a.selected)
		}
		at := a.selected[0].Points(a.episode())[0]
		if slices.Contains(spots, at) {
			t.Errorf("%q put it on top of something else", path)
		}
		spots = append(spots, at)
	}
}

func TestARefusedValueIsKeptAndChangesNothing(t *testing.T) {
	a := newAuthor(t, &maps.Episode{
		Table:   maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch, Ground: "grass"},
		Terrain: []maps.Terrain{maps.NewTerrain(physics.Wall, "", physics.Point{X: 40_000}, physics.Point{X: 40_000, Y: 9000})},
	})
	a.click("Escape", "Sides")
	a.enter("Most models", 8)
	for _, c := range []struct {
		path                []string
		field, typed, under string
	}{
		{nil, "Fewest models", "9", "Most models"},
		{[]string{"Story"}, "Width", "241", "Depth"},
		{nil, "Width", "20", "Depth"},
		{[]string{"Zones", "Way out"}, "Name", "survivors START", "Shape"},
		{[]string{"Zombies start"}, "Corner 1 x", "48", "Corner 2 x"},
		{[]string{"Ending"}, "Last turn", "2.5", "Add victory points"},
	} {
		a.click(c.path...)
		a.click(c.field)
		a.press(ebiten.KeyEscape)
		before, below := a.draft.Revision(), a.find(c.under).Rect.Y-a.find(c.field).Rect.Y
		a.enter(c.field, c.typed)
		if a.draft.Revision() != before || a.find(c.field).Detail != c.typed {
			t.Errorf("%q in %s was taken, or was lost: it shows %q", c.typed, c.field, a.find(c.field).Detail)
		}
		if a.find(c.under).Rect.Y-a.find(c.field).Rect.Y <= below {
			t.Errorf("no reason was set under %s", c.field)
		}
	}
}

func TestMentionsFollowARenameAndADeletion(t *testing.T) {
	a := newAuthor(t, nil)
	a.click("Fetch and flee", "Zones", "Survivors start")
	a.enter("Name", "The Old Mill")
	a.click("Features", "Supplies")
	a.write("Name", "Serum")
	if e := a.episode(); e.Exits[0].Zone != "the-old-mill" || e.Sides[0].Deploy.Zones[0] != "the-old-mill" || e.Exits[0].Needs != "serum" {
		t.Errorf("the exit is %+v, and the survivors start in %q", e.Exits[0], e.Sides[0].Deploy.Zones)
	}
	a.click("Delete Serum", "Sides", "Zombies", "Shared evenly among the zones", "Zones", "Delete Zombies start", "Delete Zombies start 2")
	a.playable()
	if a.episode().Exits[0].Needs != "" || len(a.episode().Sides[1].Deploy.Zones) > 0 {
		t.Errorf("something deleted is still mentioned in\n%s", a.file(a.episode()))
	}
}

func TestAZoneCanBeNearAClickedPiece(t *testing.T) {
	from, to := physics.Point{X: 10_000, Y: 10_000}, physics.Point{X: 20_000, Y: 10_000}
	a := newAuthor(t, &maps.Episode{
		Table:   maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch, Ground: "grass"},
		Terrain: []maps.Terrain{maps.NewTerrain(physics.Wall, "", from, to)},
	})
	a.click("Zones", "Add a zone", "Shape", "Near edges or terrain", "Near", "A piece that I click…")
	a.clickAt(a.camera.ToScreen(from.Toward(to, physics.Inch)))
	if e := a.episode(); e.Terrain[0].ID == "" || !slices.Contains(e.Zones[0].Near, e.Terrain[0].ID) {
		t.Errorf("the zone is near %q, and the wall is %q", e.Zones[0].Near, e.Terrain[0].ID)
	}
}

func TestSelectingOnTheTableUnfoldsTheForm(t *testing.T) {
	a := newAuthor(t, nil)
	a.click("Fetch and flee", "Features")
	a.clickAt(a.camera.ToScreen(a.episode().Items[0].At))
	if !slices.Equal(a.selected, []draft.Ref{{List: draft.Items}}) || a.find("Name").Detail != "Supplies" {
		t.Errorf("%v is selected, and the form is of %q", a.selected, a.find("Name").Detail)
	}
}

func TestTheCastBuilderKeepsAHordeFollowingItsBudget(t *testing.T) {
	a := newAuthor(t, nil)
	a.click("Escape", "Sides", "Zombies")
	before := a.draft.Revision()
	a.click("Edit the cast", "Done")
	if a.draft.Revision() != before {
		t.Error("looking at the cast changed it")
	}
	a.click("Edit the cast", "Random cast", "Done")
	a.playable()
	if a.draft.Revision() == before || a.episode().Sides[1].Fill == "" {
		t.Errorf("the zombies are %+v", a.episode().Sides[1])
	}
}

func TestNoSeriesOfClicksAndNumbersMakesAFileThatCannotBeRead(t *testing.T) {
	a, dice := newAuthor(t, nil), rand.New(rand.NewPCG(1, 2))
	a.click("Hold out")
	for step := range 1500 {
		buttons := slices.DeleteFunc(slices.Clone(a.app.Frame.Buttons()), func(b ui.PlacedButton) bool {
			return b.Rect.X < a.panels.side.X-150 || b.Rect.Y < a.panels.side.Y+44 || b.Label == "Edit the cast" || b.Label == "None: only a map" && step < 1400
		})
		b := buttons[dice.IntN(len(buttons))]
		a.clickAt(b.Rect.Centre())
		if a.app.Frame.Editing(b.Label) {
			a.input.Typed = []string{"0", "3", "17.5", "48", "-2", "x"}[dice.IntN(6)]
			a.tick()
			a.press(ebiten.KeyEnter)
		}
		a.input.Wheel = float64(dice.IntN(9) - 5)
		a.tick()
		if _, err := maps.Parse("draft", []byte(a.file(a.episode()))); err != nil {
			t.Fatalf("after %q, at step %d: %v", b.Label, step, err)
		}
	}
}
