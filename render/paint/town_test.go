package paint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func oblong(kind physics.Kind, style maps.Style, x1, y1, x2, y2 float64) maps.Terrain {
	return piece(kind, style, physics.Around(at(x1, y1), at(x2, y2)).Corners()...)
}

func worded(t maps.Terrain, text string) maps.Terrain {
	t.Text = text
	return t
}

// lettered returns a piece 6 by 3 inches, on a table of 8, for each style that shows text.
func lettered() (pieces []maps.Terrain) {
	for _, kind := range physics.Kinds() {
		for _, style := range maps.Styles(kind) {
			if t := oblong(kind, style, 1, 2.5, 7, 5.5); t.ShowsText() {
				pieces = append(pieces, t)
			}
		}
	}
	return pieces
}

// changed returns the least rectangle that holds every pixel in which two pictures differ.
func changed(a, b *image.RGBA) (area image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area
}

func TestASignShowsItsTextWithinItsPiece(t *testing.T) {
	const ppi = 12
	for _, blank := range lettered() {
		for _, roofs := range []bool{true, false} {
			paint := func(text string) *image.RGBA {
				return NewScenery(layout(8, worded(blank, text))).Patch(image.Rect(0, 0, 8*ppi, 8*ppi), ppi, roofs)
			}
			area := changed(paint("Open"), paint(strings.Repeat("Ωμέγα 🧟 WWWW ", 14)))
			if own := image.Rect(ppi, 2.5*ppi, 7*ppi, 5.5*ppi).Inset(-3); area.Empty() || !area.In(own) {
				t.Errorf("%s, roofs %v: new text changes %v, and the piece covers %v", blank.Style, roofs, area, own)
			}
		}
	}
}

func TestASignKeepsToTheRoofOfABentBuilding(t *testing.T) {
	const ppi = 12
	bent := piece(physics.Building, "shop", at(1, 1), at(11, 1), at(11, 4), at(4, 4), at(4, 11), at(1, 11))
	paint := func(text string) *image.RGBA { return Still(layout(12, worded(bent, text)), nil, nil, ppi) }
	area := changed(paint("Open"), paint("Shut for good"))
	if yard := image.Rect(4*ppi, 4*ppi, 12*ppi, 12*ppi).Inset(2); area.Empty() || area.Overlaps(yard) {
		t.Errorf("the sign covers %v, and the yard is %v", area, yard)
	}
}

func TestALabelThatIsTurnedHalfRoundReadsTheSame(t *testing.T) {
	for _, corners := range [][]physics.Point{
		{at(1, 3), at(7, 3), at(7, 5), at(1, 5)}, {at(5, 1), at(5, 7), at(3, 7), at(3, 1)}, {at(2, 1), at(7, 6), at(6, 7), at(1, 2)},
	} {
		paint := func(points []physics.Point) *image.RGBA {
			return Still(layout(8, worded(piece(physics.Decor, "label", points...), "Exit 4")), nil, nil, 16)
		}
		if n := differing(paint(corners), paint(slices.Concat(corners[2:], corners[:2]))); n > 0 {
			t.Errorf("at %v it differs in %d pixels", corners, n)
		}
	}
}

func TestEveryPictureShowsALock(t *testing.T) {
	door := piece(physics.Door, "", at(3, 4), at(5, 4))
	locked := door
	locked.Locked = true
	for name, paint := range map[string]func(*maps.Layout) *image.RGBA{
		"still":     func(l *maps.Layout) *image.RGBA { return Still(l, nil, nil, 20) },
		"battlemap": func(l *maps.Layout) *image.RGBA { return Battlemap(l, 20) },
		"patch":     func(l *maps.Layout) *image.RGBA { return NewScenery(l).Patch(image.Rect(0, 0, 160, 160), 20, true) },
	} {
		house := oblong(physics.Building, "shop", 1, 4, 7, 7)
		if n := differing(paint(layout(8, house, door)), paint(layout(8, house, locked))); n < 100 {
			t.Errorf("in a %s, a lock beside a roof changes only %d pixels", name, n)
		}
	}
	unlocked := &gamecore.Board{Gates: []gamecore.Gate{{Piece: 1}}}
	if n := differing(Still(layout(8, locked), unlocked, nil, 20), Still(layout(8, door), nil, nil, 20)); n > 0 {
		t.Errorf("a door that was unlocked in play differs from a plain one in %d pixels", n)
	}
}

func TestSwitchesShowTheirStyleAndWhetherTheyAreUsed(t *testing.T) {
	g := gallery{}
	for _, style := range maps.SwitchStyles() {
		g[string(style)] = Switch(style, false, 60)
		g[string(style)+", used"] = Switch(style, true, 60)
		g[string(style)+", to carry"] = Item(style, 60)
		unclipped(t, string(style), g[string(style)+", used"])
	}
	g.allDiffer(t, 200)
}

func TestAStillDoesNotGiveAwayAHiddenItem(t *testing.T) {
	l := layout(8, oblong(physics.Building, "shop", 1, 1, 7, 7))
	board := &gamecore.Board{Items: []gamecore.Item{{ID: 1, Style: "keys", At: at(4, 4), Hidden: true}}}
	if n := differing(Still(l, board, nil, 12), Still(l, nil, nil, 12)); n > 0 {
		t.Errorf("it shows in %d pixels", n)
	}
}

func TestTheInnermostFloorShows(t *testing.T) {
	middle := func(pieces ...maps.Terrain) *image.RGBA {
		return NewScenery(layout(12, pieces...)).Ground(image.Rect(100, 100, 140, 140), 20)
	}
	mall, shop := oblong(physics.Building, "mall", 0, 0, 12, 12), oblong(physics.Building, "shop", 2, 2, 10, 10)
	tiles, carpet := oblong(physics.Road, "tiles", 1, 1, 11, 11), oblong(physics.Road, "carpet", 2, 2, 10, 10)
	if n := differing(middle(shop, tiles, mall), middle(shop)); n > 0 {
		t.Errorf("the tiles round a shop cover %d pixels of its floor", n)
	}
	if n := differing(middle(carpet, shop, tiles, mall), middle(carpet)); n > 0 {
		t.Errorf("%d pixels of a shop's carpet are covered", n)
	}
}

func TestABenchKeepsItsBackToItsLongestEdgeInEitherWinding(t *testing.T) {
	back := func(points ...physics.Point) int {
		img := NewScenery(layout(4, piece(physics.Decor, "bench", points...))).Ground(image.Rect(0, 0, 80, 80), 20)
		return int(img.RGBAAt(40, 32).R) - int(img.RGBAAt(40, 47).R)
	}
	if north, south := back(at(1, 1.5), at(3, 1.5), at(3, 2.5), at(1, 2.5)), back(at(1, 2.5), at(3, 2.5), at(3, 1.5), at(1, 1.5)); north <= 0 || south >= 0 {
		t.Errorf("the north side is lighter by %d with the back there, and by %d with it to the south", north, south)
	}
}
