package editor

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

func TestOneClickMakesABareTablePlayableAndOneUndoTakesItBack(t *testing.T) {
	u := newFormUser(t, nil)
	bare := u.file(u.episode())
	for _, o := range objectives.List(u.rules()) {
		u.click(o.Name)
		u.playable()
		u.press(ebiten.KeyControl, ebiten.KeyZ)
		if u.file(u.episode()) != bare {
			t.Fatalf("undoing %s left\n%s", o.Name, u.file(u.episode()))
		}
	}
}

func TestAnObjectivePutsTheToolDownSoThatItsZonesCanBeDragged(t *testing.T) {
	u := atTable(t, "")
	u.click("Prop", "Episode", "Escape")
	u.stroke(4, 25, 10, 25)
	if e := u.episode(); len(e.Terrain) > 0 || e.Zones[0].At.X != 10*physics.Inch {
		t.Errorf("the drag left\n%s", u.bytes())
	}
}

func TestWhateverIsAddedWorksAndIsSelectedOnTheTable(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Sides", "Add the sides")
	var spots []physics.Point
	for _, path := range [][]string{
		{"Zombies", "Add a post", "Model", "Tank"}, {"Zones", "Add a zone"}, {"Features", "Add an exit"},
		{"Add a thing to carry"}, {"Add a spawn point"}, {"Add a place to search"},
	} {
		u.click(path...)
		u.playable()
		if len(u.selected()) != 1 {
			t.Fatalf("after %q the selection is %v", path, u.selected())
		}
		at := u.selected()[0].Points(u.episode())[0]
		if slices.Contains(spots, at) {
			t.Errorf("%q put it on top of something else", path)
		}
		spots = append(spots, at)
	}
}

func TestARefusedValueIsKeptAndChangesNothing(t *testing.T) {
	u := newFormUser(t, &maps.Episode{
		Table:   maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch, Ground: "grass"},
		Terrain: []maps.Terrain{maps.NewTerrain(physics.Wall, "", physics.Point{X: 40_000}, physics.Point{X: 40_000, Y: 9000})},
	})
	u.click("Escape", "Sides")
	u.enter("Most models", 8)
	for _, c := range []struct {
		path                []string
		field, typed, under string
	}{
		{nil, "Fewest models", "9", "Most models"},
		{[]string{"Basics"}, "Width", "241", "Depth"},
		{nil, "Width", "20", "Depth"},
		{[]string{"Zones", "Way out"}, "Name", "survivors START", "Shape"},
		{[]string{"Zombies start"}, "Corner 1 x", "48", "Corner 2 x"},
		{[]string{"Ending"}, "Last turn", "2.5", "Add victory points"},
	} {
		u.click(c.path...)
		u.click(c.field)
		u.press(ebiten.KeyEscape)
		before, below := u.workspace.Draft.Revision(), u.find(c.under).Rect.Y-u.find(c.field).Rect.Y
		u.enter(c.field, c.typed)
		if u.workspace.Draft.Revision() != before || u.find(c.field).Detail != c.typed {
			t.Errorf("%q in %s was taken, or was lost: it shows %q", c.typed, c.field, u.find(c.field).Detail)
		}
		if u.find(c.under).Rect.Y-u.find(c.field).Rect.Y <= below {
			t.Errorf("no reason was set under %s", c.field)
		}
	}
}

func TestMentionsFollowARenameAndADeletion(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Fetch and flee", "Zones", "Survivors start")
	u.enter("Name", "The Old Mill")
	u.click("Features", "Supplies")
	u.write("Name", "Serum")
	if e := u.episode(); e.Exits[0].Zone != "the-old-mill" || e.Sides[0].Deploy.Zones[0] != "the-old-mill" || !slices.Contains(e.Exits[0].Needs, "serum") {
		t.Errorf("the exit is %+v, and the survivors start in %q", e.Exits[0], e.Sides[0].Deploy.Zones)
	}
	u.click("Delete Serum", "Sides", "Zombies", "Shared evenly among the zones", "Zones", "Delete Zombies start", "Delete Zombies start 2")
	u.playable()
	if len(u.episode().Exits[0].Needs) > 0 || len(u.episode().Sides[1].Deploy.Zones) > 0 {
		t.Errorf("something deleted is still mentioned in\n%s", u.file(u.episode()))
	}
}

func TestAZoneCanBeNearAClickedPiece(t *testing.T) {
	from, to := physics.Point{X: 10_000, Y: 10_000}, physics.Point{X: 20_000, Y: 10_000}
	u := newFormUser(t, &maps.Episode{
		Table:   maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch, Ground: "grass"},
		Terrain: []maps.Terrain{maps.NewTerrain(physics.Wall, "", from, to)},
	})
	u.click("Zones", "Add a zone", "Shape", "Near edges or terrain", "Near", "A piece that I click…")
	u.clickAt(u.canvas.Camera.ToScreen(from.Toward(to, physics.Inch)))
	if e := u.episode(); e.Terrain[0].ID == "" || !slices.Contains(e.Zones[0].Near, e.Terrain[0].ID) {
		t.Errorf("the zone is near %q, and the wall is %q", e.Zones[0].Near, e.Terrain[0].ID)
	}
}

func TestSelectingOnTheTableUnfoldsTheForm(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Fetch and flee", "Features")
	u.clickAt(u.canvas.Camera.ToScreen(u.episode().Items[0].At))
	if !slices.Equal(u.selected(), []draft.Ref{{List: draft.Items}}) || u.find("Name").Detail != "Supplies" {
		t.Errorf("%v is selected, and the form is of %q", u.selected(), u.find("Name").Detail)
	}
}

func TestTheCastBuilderKeepsAHordeFollowingItsBudget(t *testing.T) {
	u := newFormUser(t, nil)
	u.click("Escape", "Sides", "Zombies")
	before := u.workspace.Draft.Revision()
	u.click("Edit the cast", "Done")
	if u.workspace.Draft.Revision() != before {
		t.Error("looking at the cast changed it")
	}
	u.click("Edit the cast", "Random cast", "Done")
	u.playable()
	if u.workspace.Draft.Revision() == before || u.episode().Sides[1].Fill == "" {
		t.Errorf("the zombies are %+v", u.episode().Sides[1])
	}
}

func TestNoSeriesOfClicksAndNumbersMakesAFileThatCannotBeRead(t *testing.T) {
	slowtest.Skip(t)
	u, dice := newFormUser(t, nil), rand.New(rand.NewPCG(1, 2))
	u.click("Hold out")
	steps := slowtest.Size(1500, 300)
	elsewhere := []string{"Edit the cast", "Always", "Only while…"} // these lead out of the tab
	for step := range steps {
		buttons := slices.DeleteFunc(slices.Clone(u.app.Frame.Buttons()), func(b ui.PlacedButton) bool {
			return b.Rect.X < u.panels.side.X-150 || b.Rect.Y < u.panels.side.Y+74 || slices.Contains(elsewhere, b.Label) || b.Label == "None: only a map" && step < steps-100
		})
		b := buttons[dice.IntN(len(buttons))]
		u.clickAt(b.Rect.Centre())
		if u.app.Frame.Editing(b.Label) {
			u.input.Typed = []string{"0", "3", "17.5", "48", "-2", "x"}[dice.IntN(6)]
			u.tick()
			u.press(ebiten.KeyEnter)
		}
		u.input.Wheel = float64(dice.IntN(9) - 5)
		u.tick()
		if _, err := maps.Parse("draft", []byte(u.file(u.episode()))); err != nil {
			t.Fatalf("after %q, at step %d: %v", b.Label, step, err)
		}
	}
}
