package exchange

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"deadair/internal/slowtest"
	"deadair/physics"
)

// legend has the character that stands for each tile of blocks, from the first.
const legend = "#Dso_/~e"

const blocks = `<tileset firstgid="1" tilewidth="10" tileheight="10">
	<tile id="1" type="door"/>
	<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
	<tile id="3"><properties><property name="solid" type="bool" value="false"/></properties></tile>
	<tile id="4"><objectgroup><object x="0.8" y="5" width="8.4" height="4.5"/></objectgroup></tile>
	<tile id="5"><objectgroup><object><polygon points="0,10 10,0 10,10"/></object></objectgroup></tile>
	<tile id="6" class="water"/>
	<tile id="7"><objectgroup><object type="sensor" width="10" height="10"/></objectgroup></tile>
</tileset>`

// tileLayer has a tile for each character of the legend in some rows.
func tileLayer(attributes string, rows ...string) string {
	var ids []string
	for _, c := range strings.Join(rows, "") {
		ids = append(ids, fmt.Sprint(1+strings.IndexRune(legend, c)))
	}
	return fmt.Sprintf(`<layer %s width="%d" height="%d"><data encoding="csv">%s</data></layer>`, attributes, len(rows[0]), len(rows), strings.Join(ids, ","))
}

func painted(t *testing.T, attributes string, o Options, rows ...string) *Imported {
	t.Helper()
	o.Scale = max(o.Scale, 1)
	return imported(t, tmx("", blocks+tileLayer(attributes, rows...)), o)
}

func TestEnginesWordsForASolidTile(t *testing.T) {
	for _, property := range []string{`"isSolid" value="true"`, `"ge_collide" value="true"`, `"Blocked" value="true"`, `"walkable" value="false"`} {
		tiles := strings.Replace(blocks, `"collides" type="bool" value="true"`, property+` type="bool"`, 1)
		got := imported(t, tmx("", tiles+tileLayer(`name="Ground"`, "#ss#")), Options{Scale: 1})
		want(t, listed(got.Episode), "wall stone 1,0.5 3,0.5")
	}
}

func TestTilesMergeIntoFewPieces(t *testing.T) {
	for _, c := range []struct {
		layer      string
		rows, want []string
	}{
		{"Walls", []string{"###", ".#."}, []string{"wall stone 0,0.5 3,0.5", "wall stone 1.5,0.5 1.5,2"}},
		{"Walls", []string{"#", "D", "#"}, []string{"wall stone 0,0.5 1,0.5", "wall stone 0,2.5 1,2.5", "door plank 0.5,1 0.5,2"}},
		{"Walls", []string{"##o#"}, []string{"wall stone 0,0.5 2,0.5", "wall stone 3,0.5 4,0.5"}},
		{"Walls", []string{"###", "###"}, []string{"wall stone 0.063,0.063 2.938,0.063 2.938,1.938 0.063,1.938 0.063,0.063"}},
		{"Ground", []string{"#ss#e"}, []string{"wall stone 1,0.5 3,0.5"}},
		{"Ground", []string{"___"}, []string{"wall stone 0.063,0.563 2.938,0.563 2.938,0.938 0.063,0.938 0.063,0.563"}},
		{"Ground", []string{"#~~", "#~~"}, []string{"water pond 1,0 3,0 3,2 1,2"}},
		{"Doors", []string{"#..", ".##"}, []string{"door plank 0,0.5 1,0.5", "door plank 1,1.5 3,1.5"}},
		{"Fences", []string{"###"}, []string{"obstacle fence 0,0.5 3,0.5"}},
		{"Trees", []string{"##"}, []string{"wood oak 0,0 2,0 2,1 0,1"}},
		{"Wall shadows", []string{"##"}, []string{}},
		{"Above walls", []string{"##"}, []string{}},
		{"house-over-player", []string{"##"}, []string{}},
		{"house-change-points", []string{"##"}, []string{}},
		{"collisions-over-player", []string{"##"}, []string{"wall stone 0,0.5 2,0.5"}},
		{"over-objects-collisions", []string{"##"}, []string{"wall stone 0,0.5 2,0.5"}},
		{"Above collision", []string{"##"}, []string{}},
		{"Bounds", []string{"##"}, []string{"wall stone 0,0.5 2,0.5"}},
		{"Tiles", []string{"##"}, []string{}},
		{"Decor", []string{"##"}, []string{}},
	} {
		t.Run(c.layer, func(t *testing.T) {
			want(t, listed(painted(t, fmt.Sprintf("name=%q", c.layer), Options{}, c.rows...).Episode), c.want...)
		})
	}
}

func TestCollisionBoxesOverAPictureAreMergedWalls(t *testing.T) {
	const boxes = `<objectgroup name="Collision"><object x="10" y="10" width="30" height="20"/><object x="30" y="10" width="30" height="20"/>
		<object name="exit_house" x="70" y="70" width="20" height="20"/></objectgroup>`
	for _, under := range []string{tileLayer(`name="Ground"`, "#"), `<imagelayer/>`} {
		got := imported(t, tmx("", blocks+under+boxes), Options{Scale: 1})
		want(t, listed(got.Episode), "wall stone 1.063,1.063 5.938,1.063 5.938,2.938 1.063,2.938 1.063,1.063")
		got = imported(t, tmx("", blocks+under+boxes), Options{Scale: 1, Layers: map[string]Role{"Collision": "rock"}})
		want(t, []string{kinds(got)}, "rock rock")
	}
}

func TestABoundaryOverAPictureKeepsWhatIsInsideIt(t *testing.T) {
	const boxes = `<objectgroup name="Collision"><object x="5" y="5" width="90" height="90"/><object x="40" y="40" width="20" height="20"/></objectgroup>`
	want(t, []string{kinds(imported(t, tmx("", `<imagelayer/>`+boxes), Options{Scale: 1}))}, "wall wall")
}

func TestACollisionLayerMayNearlyFillTheMap(t *testing.T) {
	rows := slices.Repeat([]string{"##########"}, 10)
	rows[5] = "####..####"
	want(t, []string{string(painted(t, `name="Collision"`, Options{}, rows...).Layers[0].Guess)}, "wall")
}

func TestSlantingShapesMakeOneSlope(t *testing.T) {
	got := painted(t, "", Options{}, ".../", "../s", "./ss", "/sss").Episode.Terrain
	if len(got) != 1 || len(got[0].Points) > 6 {
		t.Errorf("got %v", got)
	}
}

func TestADoorTileCutsAWallInAnotherLayer(t *testing.T) {
	got := imported(t, tmx("", blocks+tileLayer(`name="Walls"`, "######")+tileLayer(`name="Doors"`, "..##..")), Options{Scale: 1})
	want(t, listed(got.Episode), "wall stone 0,0.5 2,0.5", "wall stone 4,0.5 6,0.5", "door plank 2,0.5 4,0.5")
}

func TestALayersOffsetMovesItsWalls(t *testing.T) {
	want(t, listed(painted(t, `name="Walls" offsetx="20" offsety="10"`, Options{}, "##").Episode), "wall stone 2,1.5 4,1.5")
	want(t, listed(painted(t, `name="Water" offsetx="-5" offsety="15"`, Options{}, ".#").Episode), "water pond 0.5,1.5 1.5,1.5 1.5,2.5 0.5,2.5")
}

func TestASeaUnderTheWholeMapIsOnlyAPicture(t *testing.T) {
	rows := strings.Fields(strings.Repeat("########## ", 10))
	want(t, []string{kinds(painted(t, `name="Water"`, Options{}, rows...))}, "")
	want(t, []string{kinds(painted(t, `name="Water"`, Options{Layers: map[string]Role{"water": "water"}}, rows...))}, "water")
}

// scribble returns ten rows of random tiles, and the cells that are open.
func scribble(r *rand.Rand) (rows []string, open map[vec]bool) {
	open = map[vec]bool{}
	density := r.Float64() * .6
	for y := range 10 {
		row := []byte("##########")
		for x := range row {
			if r.Float64() > density {
				row[x] = '.'
				open[vec{float64(x) + .5, float64(y) + .5}] = true
			}
		}
		rows = append(rows, string(row))
	}
	return rows, open
}

func TestABaseGoesJustWhereTheTilesAreOpen(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		rows, open := scribble(r)
		got := painted(t, `name="Walls"`, Options{Scale: 1.5}, rows...)
		start := vec{.5 + float64(r.IntN(10)), .5 + float64(r.IntN(10))}
		reached := map[vec]bool{}
		var flood func(vec)
		flood = func(at vec) {
			if open[at] && !reached[at] {
				reached[at] = true
				for _, step := range []vec{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					flood(at.add(step))
				}
			}
		}
		flood(start)
		for at := range open {
			if open[start] && at != start && int(at.x+at.y)%3 == 0 && canWalk(got, start, at) != reached[at] {
				t.Fatalf("from %v to %v should be open: %v, in\n%s", start, at, reached[at], strings.Join(rows, "\n"))
			}
		}
	}
}

func TestSightDoesNotPassBetweenTilesThatTouchAtACorner(t *testing.T) {
	if got := painted(t, `name="Walls"`, Options{Scale: 2}, "...#", "..#.", ".#..", "#..."); canSee(got, vec{1, 1}, vec{3, 3}) {
		t.Error(listed(got.Episode))
	}
}

func TestAreasCoverJustTheirTiles(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		rows, open := scribble(r)
		got := painted(t, `name="Lake"`, Options{}, rows...)
		for i := range 100 {
			at := vec{float64(i%10) + .5, float64(i/10) + .5}
			wet := false
			for _, piece := range got.Episode.Terrain {
				wet = wet || physics.Polygon(piece.Points).Contains(at.point())
			}
			if wet == open[at] {
				t.Fatalf("%v is wet: %v, in\n%s", at, wet, strings.Join(rows, "\n"))
			}
		}
	}
}

func TestTooMuchTerrainIsRefusedWithTheLayersListed(t *testing.T) {
	huge := `<tileset firstgid="1"><tile id="0"><objectgroup><object width="1e7" height="1e7"/></objectgroup></tile></tileset>`
	got, err := convert([]byte(tmx("", huge+tileLayer(`name="Ground"`, "#"))), &folder{}, Options{})
	if !errors.Is(err, errStamped) || len(got.Layers) != 1 {
		t.Errorf("got %v and %v", got, err)
	}
}

func FuzzTiled(f *testing.F) {
	f.Add([]byte(tmx("", blocks+tileLayer(`name="Walls" offsetx="3"`, "#D#_", "/~se", "o~.#")+`<objectgroup><object gid="6" x="50" y="50" rotation="30"/></objectgroup>`)))
	f.Add([]byte(layered))
	fuzz(f, "farm.tmx", "farm.tmj", "tiled/walls-as-tiles.tmx", "tiled/square-door.tmx")
}

// A fuzzer seldom makes a number absurd and leaves the file sound.
func TestAnyOneNumberMayBeAbsurd(t *testing.T) {
	slowtest.Skip(t)
	dir := project(t, map[string]string{"set.png": string(encodedPNG(t, 8, 8))})
	const text = `<map width="4" height="4" tilewidth="48" tileheight="48" infinite="0">
		<tileset firstgid="1" tilewidth="4" tileheight="4" margin="0" spacing="0" columns="2"><tileoffset x="0" y="0"/><image source="set.png"/>
		<tile id="0"><objectgroup><object x="1" width="2" height="2" rotation="0"/><object><polyline points="0,0 4,4"/></object></objectgroup></tile>
		<tile id="1" x="0" width="4" height="4"><image source="set.png"/><animation><frame tileid="2"/></animation></tile></tileset>
		<imagelayer offsetx="0" opacity="1" repeatx="1"><image source="set.png"/></imagelayer>
		<layer name="Walls" offsety="0"><data encoding="csv"><chunk x="0" width="2" height="1">1,2</chunk></data></layer>
		<objectgroup><object gid="1" x="96" y="96" width="48" height="48" rotation="0"/><object type="door" x="9" width="48" height="48"/></objectgroup></map>`
	for _, infinite := range []string{`infinite="0"`, `infinite="1"`} {
		text := strings.Replace(text, `infinite="0"`, infinite, 1)
		for _, at := range regexp.MustCompile(`\d+`).FindAllStringIndex(text, -1) {
			for _, number := range []string{"0", "-1", "1e-320", "0.5", "99999999", "-99999999", "1e300"} {
				changed := text[:at[0]] + number + text[at[1]:]
				// Only a map of the usual size is painted, as a huge one takes a second.
				o := Options{Scale: 1, NoPicture: at[0] < strings.Index(text, "infinite") && number == "99999999"}
				if _, err := convert([]byte(changed), &folder{path: dir}, o); err != nil && strings.Contains(err.Error(), "cannot be made a table") {
					t.Errorf("%v, in\n%s", err, changed)
				}
			}
		}
	}
}
