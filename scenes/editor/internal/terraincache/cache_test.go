package terraincache

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
)

func table(pieces ...maps.Terrain) *maps.Episode {
	return &maps.Episode{Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}, Terrain: pieces}
}

func TestAnEditSpoilsTheTilesThatItChangesAndFewOthers(t *testing.T) {
	const ppi = 16
	tree := prefabs.Prop("tree")
	tree.Points = plane.Shift(prefabs.Points(11.5, 5)[0]).Apply(tree.Points)
	c := New(func() {})
	c.SetEpisode(table(), false)
	before := c.scenery()
	for x := range 4 {
		c.tiles[tileKey{x, 0, ppi}] = &tile{painted: c.clock}
	}
	c.SetEpisode(table(tree), false)
	for p, tile := range c.tiles {
		area := image.Rect(p.x*tileSize, 0, (p.x+1)*tileSize, tileSize)
		changed := !bytes.Equal(before.Patch(area, ppi, false).Pix, c.scenery().Patch(area, ppi, false).Pix)
		if spoilt := tile.invalidated > tile.painted; spoilt != changed || changed != (p.x < 2) {
			t.Errorf("tile %d: changed %v, spoilt %v", p.x, changed, spoilt)
		}
	}
}

func TestAnyDraftCanBePainted(t *testing.T) {
	r, c, problems := rand.New(rand.NewPCG(1, 0)), New(func() {}), 0
	for range 12 {
		e := table()
		for _, kind := range physics.Kinds() {
			points, size := make([]physics.Point, r.IntN(7)), []physics.Length{1, 500, 4000}[r.IntN(3)]
			at := physics.Point{X: upTo(r, 60*physics.Inch) - 10*physics.Inch, Y: upTo(r, 48*physics.Inch)}
			for i := range points {
				points[i] = at.Add(physics.Point{X: size * upTo(r, 3), Y: size * upTo(r, 3)})
			}
			styles := maps.Styles(kind)
			e.Terrain = append(e.Terrain, maps.NewTerrain(kind, styles[r.IntN(len(styles))], points...))
		}
		c.SetEpisode(e, true)
		problems += len(c.Invalid())
		if picture := c.scenery().Patch(image.Rect(0, 0, 144, 144), 3, true); !picture.Opaque() {
			t.Fatalf("there are holes in the picture of %+v", e.Terrain)
		}
	}
	if problems == 0 {
		t.Error("no piece was faulty")
	}
}

func upTo(r *rand.Rand, l physics.Length) physics.Length { return physics.Length(r.IntN(int(l))) }

func TestNewWordingIsRepainted(t *testing.T) {
	c := New(func() {})
	for _, text := range []string{"Open", "Shut"} {
		label := prefabs.Label(text)
		label.Points = plane.Shift(prefabs.Points(6, 6)[0]).Apply(label.Points)
		c.SetEpisode(&maps.Episode{Table: maps.Table{Width: 12 * physics.Inch, Depth: 12 * physics.Inch}, Terrain: []maps.Terrain{label}}, false)
	}
	if len(c.Unpainted()) != 1 {
		t.Error("the label was taken to be unchanged")
	}
}
