package exchange

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// project writes files, and returns their folder.
func project(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func importFrom(t *testing.T, dir, name string, o Options) *Imported {
	t.Helper()
	got, err := Import(filepath.Join(dir, name), o)
	check(t, err)
	return got
}

func TestNeighbouringFoldersAreNamedAndReadOnlyIfAllowed(t *testing.T) {
	dir := project(t, map[string]string{
		"maps/yard.tmx": tmx("", `<tileset firstgid="1" source="../sets/yard.tsx"/>`+tileLayer(`name="Walls"`, "###")),
		"sets/yard.tsx": `<tileset tilewidth="10" tileheight="10"><image source="../art/yard.png"/></tileset>`,
		"art/yard.png":  string(encodedPNG(t, 10, 10)),
	})
	var o Options
	for _, next := range []string{"sets", "art"} {
		got := importFrom(t, dir, "maps/yard.tmx", o)
		want(t, got.Outside, filepath.Join(dir, next))
		wantNote(t, got, "outside the map's folder")
		if got.Episode.Table.Picture != nil || kinds(got) != "wall" || len(got.Sources) != 1+len(o.Folders) {
			t.Errorf("without %s, the terrain is %q and the sources %q", next, kinds(got), got.Sources)
		}
		o.Folders = append(o.Folders, got.Outside...)
	}
	if got := importFrom(t, dir, "maps/yard.tmx", o); got.Episode.Table.Picture == nil || got.Outside != nil {
		t.Errorf("the notes are %q", got.Notes)
	}
}

func TestNoNameLeadsOutOfTheAllowedFolders(t *testing.T) {
	dir := project(t, map[string]string{"secret/car.tx": fixture(t, "templates/car.tx"), "maps/own.tx": "", "secretary/own.tx": ""})
	secret := filepath.Join(dir, "secret")
	names := []string{"../secret/car.tx", `..\secret\car.tx`, "../secretary/../secret/car.tx", filepath.Join(secret, "car.tx")}
	if os.Symlink("../secret/car.tx", filepath.Join(dir, "maps/link.tx")) == nil {
		check(t, os.Symlink(secret, filepath.Join(dir, "secretary/door")))
		names = append(names, "link.tx", "../secretary/door/car.tx")
	}
	for _, name := range names {
		text := []byte(tmx("", `<objectgroup><object template="`+name+`"/></objectgroup>`))
		for allowed, gives := range map[string]string{"secretary": "", "secret": "prop"} {
			folders := []string{filepath.Join(dir, "secretary"), filepath.Join(dir, allowed)}
			got, err := convert(text, &folder{path: filepath.Join(dir, "maps"), allowed: folders}, Options{})
			check(t, err)
			if kinds(got) != gives || slices.Contains(got.Outside, secret) != (gives == "") {
				t.Errorf("%s with %s allowed gave %q, and named %q", name, allowed, kinds(got), got.Outside)
			}
		}
	}
}

func TestAMissingOrDamagedFileStillLeavesTheWalls(t *testing.T) {
	for says, set := range map[string]string{
		`tileset "gone.tsx": there is no such file`: `<tileset firstgid="1" source="gone.tsx"/>`,
		`picture "gone.png": there is no such file`: `<tileset firstgid="1"><image source="gone.png"/></tileset>`,
		`picture "cut.png": it is damaged`:          `<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="cut.png"/></tileset>`,
		`picture "map.tmx": it is not a PNG`:        `<tileset firstgid="1"><image source="map.tmx"/></tileset>`,
		`in none of the map's tilesets`:             ``,
	} {
		dir := project(t, map[string]string{"map.tmx": tmx("", set+tileLayer(`name="Walls"`, "###")), "cut.png": string(encodedPNG(t, 10, 10)[:50])})
		got := importFrom(t, dir, "map.tmx", Options{})
		wantNote(t, got, says)
		if kinds(got) != "wall" || got.Episode.Table.Picture != nil {
			t.Errorf("%s gave %q", set, kinds(got))
		}
	}
}

func TestAnImageLayerThatFitsTheMapIsKeptAsItIs(t *testing.T) {
	yard := encodedPNG(t, 100, 100)
	dir := project(t, map[string]string{"yard.png": string(yard), "map.tmx": tmx("", `<imagelayer><image source="yard.png"/></imagelayer>`)})
	if got := importFrom(t, dir, "map.tmx", Options{}); !bytes.Equal(got.Episode.Table.Picture.File(), yard) {
		t.Error("the picture has changed")
	}
}

func TestFiguresAndItemsAreNotPainted(t *testing.T) {
	for class, painted := range map[string]bool{"player": false, "gas-can": false, "exit": true, "statue": true} {
		dir := project(t, map[string]string{"set.png": string(encodedPNG(t, 10, 10)), "map.tmx": tmx("",
			`<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="set.png"/></tileset><objectgroup><object gid="1" y="50" type="`+class+`"/></objectgroup>`)})
		if got := importFrom(t, dir, "map.tmx", Options{}).Episode.Table.Picture != nil; got != painted {
			t.Errorf("the %s is painted: %v", class, got)
		}
	}
}

func TestThePictureIsPaintedAgainOnlyIfItWouldDiffer(t *testing.T) {
	dir := project(t, map[string]string{
		"set.png": string(encodedPNG(t, 10, 10)),
		"map.tmx": tmx("", `<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="set.png"/></tileset>`+tileLayer(`name="A"`, "##")+tileLayer(`name="B"`, "..#")),
	})
	cache := new(Cache)
	first := importFrom(t, dir, "map.tmx", Options{Cache: cache}).Episode.Table.Picture
	if importFrom(t, dir, "map.tmx", Options{Cache: cache, Layers: map[string]Role{"B": "wall"}}).Episode.Table.Picture != first {
		t.Error("a layer of walls was painted again")
	}
	without := Options{Cache: cache, Layers: map[string]Role{"B": LeftOut}}
	second := importFrom(t, dir, "map.tmx", without).Episode.Table.Picture
	check(t, os.WriteFile(filepath.Join(dir, "set.png"), encodedPNG(t, 5, 5), 0o600))
	if second.Equal(first) || importFrom(t, dir, "map.tmx", without).Episode.Table.Picture.Equal(second) {
		t.Error("a picture that is out of date was kept")
	}
}
