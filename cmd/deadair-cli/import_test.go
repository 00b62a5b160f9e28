package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/maps"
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
