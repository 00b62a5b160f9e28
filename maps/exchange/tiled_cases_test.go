package exchange

import (
	"fmt"
	"strings"
	"testing"
)

func tiledCase(t *testing.T, name string, scale float64) *Imported {
	t.Helper()
	return imported(t, fixture(t, "tiled/"+name+".tmx"), Options{Scale: scale})
}

func kinds(got *Imported) string {
	var all []string
	for _, t := range got.Episode.Terrain {
		all = append(all, string(t.Kind))
	}
	return strings.Join(all, " ")
}

func TestWallsPaintedAsTilesAreOneWallWithADoorway(t *testing.T) {
	got := tiledCase(t, "walls-as-tiles", 1)
	want(t, listed(got.Episode), "wall stone 4,6.5 1.5,6.5 1.5,1.5 8.5,1.5 8.5,6.5 6,6.5")
	if thickness := got.Episode.Terrain[0].Thickness.Inches(); thickness != 1 || !canWalk(got, vec{5, 4}, vec{5, 7.4}) {
		t.Errorf("the wall is %g thick, or its doorway is shut", thickness)
	}
}

func TestTriggersEventsAndRoutesAreNotTerrain(t *testing.T) {
	got := tiledCase(t, "triggers-become-rocks", 1)
	wantNote(t, got, "Left out 3 markers")
	if kinds(got) != "rock rock" || !canWalk(got, vec{2.8, 4}, vec{7, 4}) {
		t.Errorf("got %q", listed(got.Episode))
	}
}

func TestMarkersInALayerOfTerrainAreLeftOut(t *testing.T) {
	got := tiledCase(t, "markers-become-fences", 1)
	want(t, listed(got.Episode), "wall plank 1,1.5 9,1.5")
	wantNote(t, got, "Left out 2 markers")
	armed := strings.Replace(fixture(t, "tiled/markers-become-fences.tmx"), `"zombie"`, `"shotgun"`, 1)
	want(t, listed(imported(t, armed, Options{Scale: 1}).Episode), "wall plank 1,1.5 9,1.5")
}

func TestSceneryIsNotTerrain(t *testing.T) {
	got := tiledCase(t, "backdrop-tiles", 1)
	want(t, []string{kinds(got), string(got.Layers[0].Guess)}, "", "picture")
	wantNote(t, got, "2 tile objects for scenery")
}

func TestAHiddenCollisionLayerCounts(t *testing.T) {
	got := tiledCase(t, "hidden-collision-layer", 1)
	want(t, listed(got.Episode), "wall plank 4.5,0 4.5,8")
	wantNote(t, got, `"Walls" though it is hidden`)
	for attributes, gives := range map[string]string{
		`name="Collision"`: "wall", `name="Meta" class="solid"`: "wall", `name="Fences"`: "obstacle", `name="Old lake"`: "", `name="Draft"`: "",
	} {
		if got := painted(t, attributes+` visible="0"`, Options{}, "##."); kinds(got) != gives {
			t.Errorf("the hidden layer with %s gives %q, want %q", attributes, kinds(got), gives)
		}
	}
}

func TestAHiddenLayerOfSolidTilesCounts(t *testing.T) {
	for row, gives := range map[string]string{"ss#": "wall", "s##": ""} {
		if got := painted(t, `name="Meta" visible="0"`, Options{}, row); kinds(got) != gives {
			t.Errorf("%s gives %q, want %q", row, kinds(got), gives)
		}
	}
}

func TestACollisionShapeRoundTheMapIsAWall(t *testing.T) {
	want(t, listed(objects(t, `<object type="collision" x="10" y="10" width="80" height="80"/>`).Episode), "wall plank 1,1 9,1 9,9 1,9 1,1")
}

func TestAClassOrALayerOutranksAWordInAName(t *testing.T) {
	want(t, listed(tiledCase(t, "wall-by-the-river", 1).Episode), "wall plank 0,6 12,6")
	for _, c := range []struct {
		layer, class, name, gives string
		noted                     bool
	}{
		{"Walls", "", "Wall left of door", "wall", false},
		{"Walls", "", "North river", "wall", false},
		{"Walls", "", "door frame", "wall", false},
		{"Walls", "", "Zombie pen", "wall", false},
		{"Walls", "", "Front door", "door", true},
		{"Walls", "", "hedge 2", "obstacle", true},
		{"Walls", "", "player start", "", false},
		{"Walls", "water", "door", "water", false},
		{"Walls", "collision", "", "wall", false},
		{"Things", "", "Wall left of door", "wall", true},
		{"Things", "", "old mill lake", "water", true},
		{"Things", "", "Altar", "rock", false},
		{"Things", "", "camera", "", false},
		{"Things", "camera", "", "prop", false},
		{"Things", "Slime", "", "", false},
		{"Things", "Text", "sign post", "", false},
		{"Things", "", "flooded water area", "water", true},
		{"Rooms", "", "", "", false},
		{"Collision ground", "", "", "rock", false},
		{"Warps", "", "door", "", false},
		{"Warps", "door", "", "door", false},
		{"No collision", "wood", "", "wood", false},
	} {
		got := imported(t, tmx("", fmt.Sprintf(`<objectgroup name=%q><object type=%q name=%q x="10" y="10" width="40" height="5"/></objectgroup>`, c.layer, c.class, c.name)), Options{Scale: 1})
		if noted := strings.Contains(fmt.Sprint(got.Notes), "from the name"); kinds(got) != c.gives || noted != c.noted {
			t.Errorf("%+v gave %q, with the notes %q", c, kinds(got), got.Notes)
		}
	}
}

func TestASquareDoorRunsAlongItsWall(t *testing.T) {
	if got := tiledCase(t, "square-door", 2); canSee(got, vec{2, 5.25}, vec{10, 5.25}) {
		t.Errorf("sight passes the door: %q", listed(got.Episode))
	}
	line := func(points string) string { return `<object type="wall"><polyline points="` + points + `"/></object>` }
	for walls, door := range map[string]string{
		"":                  "4,4.5 5,4.5",
		line("45,0 45,100"): "4.5,4 4.5,5",
		line("0,45 40,45") + line("50,45 100,45"): "4,4.5 5,4.5",
		line("50,0 50,40") + line("50,50 50,100"): "5,4 5,5",
		line("0,40 100,40") + line("0,50 100,50"): "4.5,4 4.5,5",
		`<object type="rock" x="30" width="30" height="40"/><object type="rock" x="30" y="50" width="30" height="40"/>`: "4.5,4 4.5,5",
	} {
		got := objects(t, `<object type="door" x="40" y="40" width="10" height="10"/>`+walls)
		want(t, listed(got.Episode)[:1], "door plank "+door)
	}
}

func TestATileObjectWithoutASizeHasItsTiles(t *testing.T) {
	got := tiledCase(t, "tile-object-without-size", 1)
	want(t, listed(got.Episode), "rock boulder 4,4 8,4 8,6 4,6")
	if canSee(got, vec{6, 1}, vec{6, 10}) {
		t.Error("sight passes the rock")
	}
}

func TestObjectsTakeTheirTilesPropertiesOffsetAndShapes(t *testing.T) {
	got := imported(t, tmx("", `<tileset firstgid="1" tilewidth="10" tileheight="10"><tileoffset x="5" y="-10"/>
		<tile id="0"><properties><property name="kind" value="rock"/><property name="height" value="3"/></properties></tile>
		<tile id="1" type="tree"><objectgroup><object x="2" y="5" width="3" height="3"/></objectgroup></tile></tileset>
		<objectgroup><object gid="1" x="10" y="40"/>
		<object gid="1" x="30" y="60" width="20" height="20"><properties><property name="height" value="2"/></properties></object>
		<object gid="2147483650" x="70" y="90"/></objectgroup>`), Options{Scale: 1})
	want(t, listed(got.Episode), "rock boulder 1.5,2 2.5,2 2.5,3 1.5,3", "rock boulder 4,2 6,2 6,4 4,4", "prop tree 8.3,7.5 8,7.5 8,7.8 8.3,7.8")
	if a, b := got.Episode.Terrain[0].Height, got.Episode.Terrain[1].Height; a != 3 || b != 2 {
		t.Errorf("the heights are %d and %d", a, b)
	}
}
