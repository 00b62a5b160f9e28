package exchange

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/maps"
)

func TestWallsTracedOutAndBackAreWalls(t *testing.T) {
	got := imported(t, fixture(t, "uvtt/objects-out-and-back.uvtt"), Options{Scale: 1})
	want(t, listed(got.Episode), "wall stone 2,2 10,2", "door plank 5,8 6.4,8", "wall stone 5,8 2,8 2,2", "wall stone 10,2 10,8 6.4,8")
	if canSee(got, vec{1, 5}, vec{11, 5}) {
		t.Error("the room can be seen through")
	}
}

func TestAnObjectWithADoorInItIsARoom(t *testing.T) {
	got := imported(t, fixture(t, "uvtt/objects-room-outline.uvtt"), Options{Scale: 1})
	if !canWalk(got, vec{4, 5}, vec{7, 5}) || !canWalk(got, vec{4, 5}, vec{1, 1}) || canSee(got, vec{4, 5}, vec{1, 1}) {
		t.Errorf("the terrain is %q", listed(got.Episode))
	}
}

func TestAnObjectIsARockUnlessItLooksLikeWalls(t *testing.T) {
	size := vec{12, 12}
	for name, c := range map[string]struct{ text, kinds string }{
		"a boulder":                 {universal(size, nil, [][]vec{box(2, 2, 8, 8)}), "rock"},
		"one that is not closed":    {universal(size, nil, [][]vec{box(2, 2, 4, 4)[:4]}), "rock"},
		"a desk by a door":          {universal(size, divided(1), [][]vec{box(6.2, 4, 1, 3)}, []vec{{6, 5}, {6, 6}}), "wall wall door rock"},
		"a hall with a table in it": {universal(size, nil, [][]vec{box(2, 2, 8, 8), box(5, 5, 1, 1)}), "wall rock"},
		"a room with a doorway":     {universal(size, nil, [][]vec{{{5, 2}, {2, 2}, {2, 8}, {9, 8}, {9, 2}, {7, 2}}}), "wall"},
		"back by other points":      {universal(size, nil, [][]vec{{{2, 2}, {6, 2}, {6, 8}, {6.01, 5}, {6, 2.01}, {2, 2}}}), "wall"},
		"a pillar with a screen":    {universal(size, nil, [][]vec{{{2, 2}, {3, 2}, {3, 3}, {8, 3}, {3, 3}, {2, 3}, {2, 2}}}), "wall wall"},
	} {
		kinds := mapped(imported(t, c.text, Options{Scale: 1}).Episode.Terrain, func(t maps.Terrain) string { return string(t.Kind) })
		if got := strings.Join(kinds, " "); got != c.kinds {
			t.Errorf("%s: got %s, want %s", name, got, c.kinds)
		}
	}
}

func TestAPictureThatIsOnlyNamedIsUsedIfItIsBesideTheMap(t *testing.T) {
	text := fixture(t, "uvtt/picture-named-by-path.uvtt")
	for name, says := range map[string]string{
		"maps/old_yard.jpg": "there is no such file", "../yard.png": "outside the map's folder",
		"https://example.invalid/yard.png": "fetches nothing", "yard.tiff": "not a PNG",
	} {
		got := imported(t, strings.Replace(text, "maps/old_yard.jpg", name, 1), Options{})
		want(t, listed(got.Episode), "wall stone 6,0 6,12")
		wantNote(t, got, says)
	}
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "yard.png"), encodedPNG(t, 8, 8), 0o600))
	got, err := convert([]byte(strings.Replace(text, "maps/old_yard.jpg", "yard.png", 1)), &folder{path: dir}, Options{})
	if err != nil || got.Episode.Table.Picture == nil {
		t.Errorf("the picture was not read: %v", err)
	}
}
