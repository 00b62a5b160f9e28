package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deadair/maps"
	"deadair/maps/exchange"
	"deadair/physics"
	"deadair/render/paint"
)

const hut = `format = 1
table = {width = 12, depth = 9}
terrain = [
	{kind = "building", points = [[1, 1], [6, 1], [6, 5], [1, 5]]},
	{kind = "door", points = [[2, 5], [3.5, 5]]},
	{kind = "window", points = [[6, 2], [6, 3]]},
	{kind = "wall", style = "brick", points = [[8, 2], [11, 7]]},
]`

func succeed(t *testing.T, args ...string) {
	t.Helper()
	if o := cli(t, args...); o.code != success {
		t.Fatalf("%q gave %+v", args, o)
	}
}

func TestAnExportImportsWithItsWallsOnItsPicture(t *testing.T) {
	dir := t.TempDir()
	exported, back := filepath.Join(dir, "hut.uvtt"), filepath.Join(dir, "back.toml")
	succeed(t, "export", write(t, "hut.toml", hut), "-o", exported)
	succeed(t, "import", exported, "-o", back, "--scale", "2")
	file, err := maps.Open(back)
	if err != nil {
		t.Fatal(err)
	}
	const ppi = 20
	bare := &maps.Episode{Table: file.Episode.Table}
	ground := paint.Still(bare.Layout(), nil, nil, ppi)
	lengths := map[physics.Kind]physics.Length{}
	for _, piece := range file.Episode.Terrain {
		for i := 1; i < len(piece.Points); i++ {
			a, b := piece.Points[i-1], piece.Points[i]
			lengths[piece.Kind] += a.Dist(b)
			// Timber and brick are redder than grass.
			redness := 0
			for k := range physics.Length(10) {
				p := a.Toward(b, a.Dist(b)*(2*k+1)/20)
				c := ground.RGBAAt(int(p.X.Inches()*ppi), int(p.Y.Inches()*ppi))
				redness += int(c.R) - int(c.G)
			}
			if piece.Kind == physics.Wall && redness < 10*15 {
				t.Errorf("the picture has no wall from %v to %v: its redness is %d", a, b, redness/10)
			}
		}
	}
	if lengths[physics.Wall] != 2*(18000-2500+5831) || lengths[physics.Door] != 3000 || lengths[physics.Window] != 2000 {
		t.Errorf("the lengths are %#v", lengths)
	}
}

func TestABuiltInTableComesBackWithEveryWallInPlace(t *testing.T) {
	original, err := maps.Open("the-cabin-in-the-woods")
	if err != nil {
		t.Fatal(err)
	}
	const ppi = 10
	before := original.Episode.Layout()
	painted := paint.Battlemap(before, ppi)
	data, err := exchange.UVTT(original.Episode, painted)
	if err != nil {
		t.Fatal(err)
	}
	imported, err := exchange.Import(write(t, "cabin.uvtt", string(data)), exchange.Options{})
	if err != nil {
		t.Fatal(err)
	}
	ground := paint.Still((&maps.Episode{Table: imported.Episode.Table}).Layout(), nil, nil, ppi)
	was, now := wallSpans(before), wallSpans(imported.Episode.Layout())
	// Rocks and trees come back as walls too.
	if len(was) < 10 || slices.ContainsFunc(was, func(span [2]physics.Point) bool { return !slices.Contains(now, span) }) {
		t.Errorf("the walls were %v, and are %v", was, now)
	}
	for _, span := range was {
		x, y := int((span[0].X+span[1].X).Inches()*ppi/2), int((span[0].Y+span[1].Y).Inches()*ppi/2)
		if a, b := painted.RGBAAt(x, y), ground.RGBAAt(x, y); max(a.R, b.R)-min(a.R, b.R) > 24 {
			t.Errorf("under the wall %v the picture is %v, and was painted %v", span, b, a)
		}
	}
}

// wallSpans lists what doors and windows leave of the walls, in a fixed order.
func wallSpans(l *maps.Layout) (spans [][2]physics.Point) {
	order := func(a, b physics.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }
	for i, piece := range l.Pieces {
		if piece.Kind == physics.Wall || piece.Kind == physics.Building {
			spans = append(spans, l.Table.Spans(physics.PieceID(i+1))...)
		}
	}
	for i := range spans {
		slices.SortFunc(spans[i][:], order)
	}
	slices.SortFunc(spans, func(a, b [2]physics.Point) int { return cmp.Or(order(a[0], b[0]), order(a[1], b[1])) })
	return spans
}

func TestAFailedImportLeavesTheOldMap(t *testing.T) {
	old, broken := write(t, "hut.toml", hut), write(t, "hut.dd2vtt", "{\n\"resolution\": ")
	if o := cli(t, "import", broken, "-o", old); o.code != badInput || !strings.HasPrefix(o.stderr, broken+":2: ") {
		t.Errorf("got %+v", o)
	}
	for _, args := range [][]string{{"import", broken, "-o", broken}, {"import", broken, "-o", old, "--scale", "0"}, {"export", old, "-o", old}} {
		if o := cli(t, args...); o.code != badUsage {
			t.Errorf("%q gave %+v", args, o)
		}
	}
	if data, _ := os.ReadFile(old); string(data) != hut {
		t.Error("the old map was changed")
	}
}

func TestTheDefaultImportIsPlayableAndAScaleOfOneSaysWhereItIsNot(t *testing.T) {
	const corridor = "../../maps/exchange/testdata/uvtt/one-square-corridor.dd2vtt"
	out := filepath.Join(t.TempDir(), "map.toml")
	if o := cli(t, "import", corridor, "-o", out); !strings.Contains(o.stderr, `Made each square 1.25"`) {
		t.Errorf("got %+v", o)
	}
	if o := cli(t, "measure", out, "path", "3,3", "12,8"); !strings.HasPrefix(o.stdout, "reachable") {
		t.Errorf("got %+v", o)
	}
	if o := cli(t, "import", corridor, "-o", out, "--scale", "1", "--force"); !strings.Contains(o.stderr, "cannot pass") || !strings.Contains(o.stderr, "--scale 1.25") {
		t.Errorf("got %+v", o)
	}
}

func TestTheCommandListsLayersAndNamesTheFolderThatItNeeds(t *testing.T) {
	tileset := write(t, "blocks.tsx", `<tileset tilewidth="8" tileheight="8"><tile id="0" type="wall"/></tileset>`)
	source := write(t, "yard.tmx", `<map width="4" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="`+filepath.ToSlash(tileset)+`"/>
		<layer name="a=b, c" width="4" height="2"><data encoding="csv">1,1,1,0,0,0,0,0</data></layer></map>`)
	out, folder := filepath.Join(t.TempDir(), "yard.toml"), filepath.Dir(tileset)
	for _, c := range []struct {
		flags      []string
		says, kind string
	}{
		{nil, `--allow-folder "` + folder + `"`, ""},
		{[]string{"--allow-folder", folder}, "a=b, c  auto      3 tiles", "wall"},
		{[]string{"--layer", "a=b, c=Water"}, "a=b, c  water", "water"},
	} {
		o := cli(t, append([]string{"import", source, "-o", out, "--force"}, c.flags...)...)
		file, err := maps.Open(out)
		if err != nil || !strings.Contains(o.stderr, c.says) {
			t.Fatalf("%q gave %+v, %v", c.flags, o, err)
		}
		kind := ""
		for _, piece := range file.Episode.Terrain {
			kind += string(piece.Kind)
		}
		if kind != c.kind {
			t.Errorf("%q made %q, want %q", c.flags, kind, c.kind)
		}
	}
	for _, flags := range [][]string{{"--layer", "wall"}, {"--layer", "a=wal"}, {"--allow-folder", tileset}} {
		if o := cli(t, append([]string{"import", source, "-o", out}, flags...)...); o.code != badUsage {
			t.Errorf("%q gave %+v", flags, o)
		}
	}
	if o := cli(t, "import", write(t, "a.uvtt", `{"resolution":{"map_size":{"x":4,"y":4}}}`), "-o", out, "--layer", "a=wall"); !strings.Contains(o.stderr, "has no layers") {
		t.Errorf("got %+v", o)
	}
}
