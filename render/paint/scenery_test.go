package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"sync"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

func at(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

func piece(kind physics.Kind, style maps.Style, points ...physics.Point) maps.Terrain {
	return maps.Terrain{Piece: physics.Piece{Kind: kind, Points: points}, Style: style}
}

// sample is a piece about four inches across, whose top left is near x, y.
func sample(kind physics.Kind, style maps.Style, x, y float64) maps.Terrain {
	if kind.IsLine() {
		return piece(kind, style, at(x, y+1), at(x+4, y+2))
	}
	return piece(kind, style, at(x, y+.3), at(x+4.2, y), at(x+4.4, y+3), at(x+.2, y+3.3))
}

func layout(size physics.Length, pieces ...maps.Terrain) *maps.Layout {
	return (&maps.Episode{Table: maps.Table{Width: size * physics.Inch, Depth: size * physics.Inch}, Terrain: pieces}).Layout()
}

// everyStyle is a table 55 inches square with one of everything.
func everyStyle() *maps.Layout {
	var pieces []maps.Terrain
	for _, kind := range physics.Kinds() {
		for _, style := range maps.Styles(kind) {
			pieces = append(pieces, sample(kind, style, float64(len(pieces)%11*5), float64(len(pieces)/11*5)))
		}
	}
	return layout(55, pieces...)
}

// differing counts the pixels that an eye could tell apart, in images of one size.
func differing(a, b *image.RGBA) int {
	n := 0
	for i := 0; i < len(a.Pix); i += 4 {
		for c := i; c < i+4; c++ {
			if d := int(a.Pix[c]) - int(b.Pix[c]); d > 16 || d < -16 {
				n++
				break
			}
		}
	}
	return n
}

// gallery is a set of pictures that must all differ by some number of pixels.
type gallery map[string]*image.RGBA

func (g gallery) allDiffer(t *testing.T, least int) {
	t.Helper()
	for a := range g {
		for b := range g {
			if a < b {
				if n := differing(g[a], g[b]); n < least {
					t.Errorf("%q and %q differ in %d pixels, want at least %d", a, b, n, least)
				}
			}
		}
	}
}

func crop(img *image.RGBA, area image.Rectangle) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(out, out.Rect, img, area.Min, draw.Src)
	return out
}

func TestTilesJoinExactly(t *testing.T) {
	s := NewScenery(everyStyle())
	resolutions := []float64{11.3, 60}
	if testing.Short() {
		resolutions = resolutions[:1]
	}
	for _, ppi := range resolutions {
		const tile = 97
		size := int(55*ppi) / tile * tile
		whole := s.Ground(image.Rect(0, 0, size, size), ppi)
		var wg sync.WaitGroup
		for y := 0; y < size; y += tile {
			wg.Go(func() {
				for x := 0; x < size; x += tile {
					area := image.Rect(x, y, x+tile, y+tile)
					if !bytes.Equal(s.Ground(area, ppi).Pix, crop(whole, area).Pix) {
						t.Errorf("at %v ppi the tile %v is not that part of the whole", ppi, area)
					}
				}
			})
		}
		wg.Wait()
	}
}

func TestEveryStyleAndGroundLooksDifferent(t *testing.T) {
	slowtest.Skip(t)
	g := gallery{}
	for _, kind := range physics.Kinds() {
		for _, style := range maps.Styles(kind) {
			g[string(kind)+" "+string(style)] = Still(layout(6, sample(kind, style, 1, 1)), nil, nil, 24)
		}
	}
	for _, ground := range maps.Grounds() {
		l := layout(6)
		l.Ground = ground
		g[string(ground)] = Still(l, nil, nil, 24)
	}
	g.allDiffer(t, 150)
}

func TestAnUnknownStyleIsTheKindsFirst(t *testing.T) {
	for _, kind := range physics.Kinds() {
		odd := Still(layout(6, sample(kind, "gingerbread", 1, 1)), nil, nil, 12)
		if plain := Still(layout(6, sample(kind, maps.Styles(kind)[0], 1, 1)), nil, nil, 12); differing(odd, plain) > 0 {
			t.Errorf("a %s of an unknown style is not painted as the default", kind)
		}
	}
}

func TestSceneryIsRepeatable(t *testing.T) {
	if !bytes.Equal(Still(everyStyle(), nil, nil, 8).Pix, Still(everyStyle(), nil, nil, 8).Pix) {
		t.Error("the same table was painted in two ways")
	}
}

var everywhere = image.Rect(-1e4, -1e4, 1e4, 1e4)

func TestNoTwoWoodsAreAlike(t *testing.T) {
	crowns := NewScenery(layout(24, sample(physics.Wood, "oak", 2, 2), sample(physics.Wood, "oak", 12, 2))).Canopies(everywhere, 20)
	area := crowns[0].Image.Rect.Intersect(crowns[1].Image.Rect)
	if n := differing(crop(crowns[0].Image, area), crop(crowns[1].Image, area)); n < 1000 {
		t.Errorf("two woods of one shape differ in only %d pixels", n)
	}
}

func TestADoorwayIsAGapInTheWall(t *testing.T) {
	wall := piece(physics.Wall, "brick", at(0, 3), at(8, 3))
	ground := func(pieces ...maps.Terrain) *image.RGBA {
		return NewScenery(layout(8, pieces...)).Ground(image.Rect(76, 56, 84, 64), 20)
	}
	if n := differing(ground(wall, piece(physics.Door, "", at(3, 3), at(5, 3))), ground()); n > 0 {
		t.Errorf("%d pixels of the doorway are not bare ground", n)
	}
	if differing(ground(wall), ground()) == 0 {
		t.Error("the wall is not painted where it stands")
	}
}

func TestARoadRunsOffTheTableUnfrayed(t *testing.T) {
	road := piece(physics.Road, "asphalt", at(0, 1), at(8, 1), at(8, 7), at(0, 7))
	end := NewScenery(layout(8, road)).Ground(image.Rect(0, 80, 2, 140), 40)
	for i := 0; i < len(end.Pix); i += 4 {
		if red, blue := int(end.Pix[i]), int(end.Pix[i+2]); red > blue+14 {
			t.Fatalf("earth shows at the table's edge: %v", end.Pix[i:i+3])
		}
	}
}

func TestGatesShowTheirState(t *testing.T) {
	for _, kind := range []physics.Kind{physics.Door, physics.Window, physics.Obstacle} {
		states := map[string]gamecore.Gate{"shut": {}, "broken": {Broken: true}, "1": {Barricades: 1}, "2": {Barricades: 2}, "3": {Barricades: 3}}
		if kind != physics.Obstacle {
			states["open"] = gamecore.Gate{Open: true}
			states["locked"] = gamecore.Gate{Locked: true}
			states["bolted"] = gamecore.Gate{Bolted: true}
		}
		for _, style := range maps.Styles(kind) {
			s := NewScenery(layout(8, piece(kind, style, at(3, 3), at(4.4, 3.4))))
			g := gallery{}
			for name, state := range states {
				state.Piece = 1
				name = fmt.Sprint(style, " ", kind, " ", name)
				g[name] = s.Gate(state, 40).Image
				unclipped(t, name, g[name])
			}
			g.allDiffer(t, 60)
		}
	}
}

func TestCanopiesLieOverTheirPieces(t *testing.T) {
	const ppi = 20
	l := everyStyle()
	canopies := NewScenery(l).Canopies(everywhere, ppi)
	if want := len(maps.Styles(physics.Wood)) + len(maps.Styles(physics.Building)) + 1; len(canopies) != want {
		t.Fatalf("got %d canopies, want %d: the woods, the buildings and the tree", len(canopies), want)
	}
	for _, c := range canopies {
		p := l.Piece(c.Piece)
		unclipped(t, string(p.Style), c.Image)
		over, all := 0, 0
		for i := 3; i < len(c.Image.Pix); i += 4 {
			if c.Image.Pix[i] > 128 {
				all++
				x, y := i%c.Image.Stride/4, i/c.Image.Stride
				if physics.Polygon(p.Points).Contains(c.Origin.Add(at(float64(x)/ppi, float64(y)/ppi))) {
					over++
				}
			}
		}
		if all == 0 || over < all*7/10 {
			t.Errorf("%s: %d of the canopy's %d pixels are over its piece", p.Style, over, all)
		}
	}
}

// An editor paints pieces while they are half drawn.
func TestSliversAndKnotsArePainted(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, kind := range physics.Kinds() {
		for _, style := range maps.Styles(kind) {
			for corners := range 6 {
				points := make([]physics.Point, corners)
				for i := range points {
					points[i] = at(float64(r.IntN(3)), float64(r.IntN(2))*.01+float64(r.IntN(2)))
				}
				if img := Still(layout(3, piece(kind, style, points...)), nil, nil, 6); !img.Opaque() {
					t.Errorf("%s %s at %v leaves a hole in the table", kind, style, points)
				}
			}
		}
	}
}

func breakDown(b *testing.B) *maps.Layout {
	f, err := maps.Open("break-down")
	if err != nil {
		b.Fatal(err)
	}
	return f.Episode.Layout()
}

// The aim is under 300 ms.
func BenchmarkWholeTable(b *testing.B) {
	l := breakDown(b)
	for b.Loop() {
		s := NewScenery(l)
		s.Ground(image.Rect(0, 0, 48*24, 48*24), 24)
		s.Canopies(everywhere, 24)
	}
}

// The aim is under 60 ms. It goes round every tile of the table.
func BenchmarkCloseTile(b *testing.B) {
	s := NewScenery(breakDown(b))
	for i := 0; b.Loop(); i += 31 {
		s.Ground(image.Rect(0, 0, 512, 512).Add(image.Pt(i%9, i/9%9).Mul(512)), 96)
	}
}
