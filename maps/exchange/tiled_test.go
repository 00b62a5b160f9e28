package exchange

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deadair/physics"
)

// tmx is a map of 10 by 10 squares of 10 pixels.
func tmx(attributes, layers string) string {
	return fmt.Sprintf(`<map width="10" height="10" tilewidth="10" tileheight="10" %s>%s</map>`, attributes, layers)
}

func objects(t *testing.T, xml string) *Imported {
	t.Helper()
	return imported(t, tmx("", "<objectgroup>"+xml+"</objectgroup>"), Options{Scale: 1})
}

func TestObjectsLandWhereTiledShowsThem(t *testing.T) {
	got := imported(t, fixture(t, "farm.tmx"), Options{Scale: 1})
	e := got.Episode
	want(t, listed(e),
		"wall brick 2,2 8,2 8,6 2,6 2,2",
		"door plank 4,6 6,6",
		"wall plank 10.8,2 10.8,6",
		"prop barrel 14,1 13.5,1 13.5,2 14,2",
		"prop sign 15,1.5 17,1.5 17,2.5 15,2.5",
		"prop car 2,9 6,9 6,10.5 2,10.5",
	)
	if door, wall := e.Terrain[1], e.Terrain[2]; !door.Locked || door.Name != "Barn door" || wall.Height != 2 || wall.Thickness != 400 {
		t.Errorf("the door is %+v, and the wall %+v", door, wall)
	}
	zone, item := e.Zones[0], e.Items[0]
	want(t, []string{fmt.Sprint(zone.ID, " ", spelt(zone.Points)), fmt.Sprint(item.ID, " ", item.Style, " ", item.At)},
		"café 18,10 20,10 20,12 18,12", `fuel gas-can {10" 10"}`)
	for _, part := range []string{"2 hidden objects", "1 text label", "1 point", "Cut 1 zone"} {
		wantNote(t, got, part)
	}
	if diff := cmp.Diff(got, imported(t, fixture(t, "farm.tmj"), Options{Scale: 1})); diff != "" {
		t.Errorf("the JSON reads otherwise:\n%s", diff)
	}
}

func TestRoundShapesTurnAboutTheirCorner(t *testing.T) {
	for shape, size := range map[string]float64{"ellipse": 2 * math.Pi, "capsule": 4 + math.Pi} {
		rock := objects(t, `<object x="60" y="20" width="20" height="40" rotation="90"><`+shape+`/></object>`).Episode.Terrain[0]
		lo, hi := physics.Polygon(rock.Points).Bounds()
		if got := area(mapped(rock.Points, inches)); lo.Dist(vec{2, 2}.point()) > 30 || hi.Dist(vec{6, 4}.point()) > 30 || math.Abs(got/size-1) > .03 {
			t.Errorf("the %s runs from %v to %v, with an area of %g", shape, lo, hi, got)
		}
	}
}

func TestWhatHasNoKindIsGuessedFromItsShape(t *testing.T) {
	got := objects(t, `<object x="10" y="10" width="80" height="80"/><object x="20" y="20" width="10" height="10"/>
		<object x="50" y="50"><polyline points="5,0 20,0"/></object>`)
	want(t, listed(got.Episode), "wall plank 1,1 9,1 9,9 1,9 1,1", "wall plank 5.5,5 7,5", "rock boulder 2,2 3,2 3,3 2,3")
	wantNote(t, got, "Guessed at 2 walls")
}

func TestARoadDrawnAsALineGetsAWidth(t *testing.T) {
	want(t, listed(objects(t, `<object name="road" y="50"><polyline points="0,0 100,0"/></object>`).Episode), "road asphalt 0,6 10,6 10,4 0,4")
}

func TestLabelsNameKindsAndStyles(t *testing.T) {
	for label, meant := range map[string]string{
		" WALLS ": "wall ", "stone_wall 2": "wall stone", "LowWall": "obstacle low-wall", "shed door": "door ", "Fences": "obstacle fence",
		"pine forest": "wood pine", "tree": "prop tree", "BoxCollider": " ", "wallpaper": " ", "Dead end": " ",
		"exit_house": " ", "exit door": "door ", "player house": "building ", "wall over river": "wall ",
	} {
		if m, _ := meaningOf(label); fmt.Sprint(m.kind, " ", m.style) != meant {
			t.Errorf("%q means %+v, want %q", label, m, meant)
		}
	}
}

func TestCapitalsDoNotChangeWhatANameMeans(t *testing.T) {
	for label, sense := range map[string]sense{"BoxCollider": meansSolid, "BrickWalls2": meansTerrain, "NoCollision": meansScenery} {
		mixed, _ := meaningOf(label)
		for _, typed := range []string{strings.ToLower(label), strings.ToUpper(label)} {
			if m, _ := meaningOf(typed); m != mixed || m.sense != sense {
				t.Errorf("%q means %+v, and %q %+v", typed, m, label, mixed)
			}
		}
	}
}

func TestPropertiesThatMakeNoSenseAreNoted(t *testing.T) {
	got := objects(t, `<object width="10" height="10"><properties>
		<property name="Kind" value="woood"/><property name="height">99</property></properties></object>`)
	wantNote(t, got, `did you mean "wood"`)
	wantNote(t, got, `Ignored the height "99"`)
}

func TestAnInfiniteMapIsSizedByItsObjects(t *testing.T) {
	e := imported(t, tmx(`infinite="1"`, `<objectgroup><object x="-305" y="-100" width="200" height="30" type="wood"/></objectgroup>`), Options{Scale: 1}).Episode
	want(t, append(listed(e), fmt.Sprint(e.Table.Width, e.Table.Depth)), "wood oak 1.5,1 21.5,1 21.5,4 1.5,4", `23" 5"`)
}
