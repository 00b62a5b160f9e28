package editor

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/maps/generate"
	"deadair/physics"
	"deadair/render/paint/kit"
	"deadair/scenes/internal/store"
)

// narrowDoor is a wall with a door of half a square in it.
const narrowDoor = `{"format": 0.3, "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 6, "y": 4}, "pixels_per_grid": 10},
"line_of_sight": [[{"x": 0, "y": 2}, {"x": 3, "y": 2}], [{"x": 3.5, "y": 2}, {"x": 6, "y": 2}]],
"portals": [{"position": {"x": 3.25, "y": 2}, "bounds": [{"x": 3, "y": 2}, {"x": 3.5, "y": 2}], "closed": true}]}`

func TestAThemeAndASeedGiveTheirTable(t *testing.T) {
	c := newClerk(t, store.Folder(t.TempDir()))
	c.ctrl(ebiten.KeyG)
	c.click("Graveyard", "Seed")
	c.enter("42")
	c.click("Use this table")
	if diff := cmp.Diff(generate.Episode(generate.Graveyard, 42), c.episode()); diff != "" {
		t.Error(diff)
	}
}

func TestAMapIsImportedAtTheScaleChosenAndExportedAgain(t *testing.T) {
	c := newClerk(t, store.Folder(t.TempDir()))
	c.put("cell.dd2vtt", narrowDoor)
	c.click("File", "Import a map…", "cell.dd2vtt", "Import", "Scale")
	c.enter("3")
	c.click("Open in the editor")
	if table := c.episode().Table; table.Width != 18*physics.Inch || !c.draft.Dirty() {
		t.Fatalf("the table is %+v", table)
	}
	want := len(c.episode().Terrain)
	c.click("File", "Export PNG…", "Write it", "File", "Export Universal VTT…", "Write it")
	if picture, err := png.DecodeConfig(strings.NewReader(c.contents("cell.png"))); err != nil || 2*picture.Width != 3*picture.Height {
		t.Errorf("the picture is %+v, %v", picture, err)
	}
	c.drop(c.own("cell.uvtt"))
	c.click("Open in the editor", "Don't save")
	if e := c.episode(); e.Table.Width != 18*physics.Inch || len(e.Terrain) != want || e.Table.Picture == nil {
		t.Errorf("it came back as %+v", e)
	}
}

func TestAGroundPictureGoesWhereverItsEpisodeDoes(t *testing.T) {
	c := atYard(t)
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, 40, 20))); err != nil {
		t.Fatal(err)
	}
	c.drop(c.put("lawn.png", data.String()))
	c.click("Fit the table")
	want := c.episode().Table
	if want.Depth != 12*physics.Inch || want.Picture == nil {
		t.Fatalf("the table is %+v", want)
	}
	c = c.crash()
	c.click("Recover", "File", "Save as…", "My episodes")
	c.enter("lawn")
	if file, err := maps.Open(c.own("lawn.toml")); err != nil || !file.Episode.Table.Picture.Equal(want.Picture) {
		t.Fatalf("the picture was lost: %v", err)
	}

	if err := os.Remove(c.own(want.Picture.Name())); err != nil {
		t.Fatal(err)
	}
	c.drop(c.own("lawn.toml"))
	c.click("OK", "File", "Remove the ground picture", "File", "Save")
	if file, err := maps.Open(c.own("lawn.toml")); err != nil || file.Episode.Table.Picture != nil {
		t.Errorf("the episode still wants its picture: %v", err)
	}
}

func TestTheKitIsPrintedOnThePaperChosen(t *testing.T) {
	c := atYard(t)
	c.ctrl(ebiten.KeyP)
	c.click("Letter", "Write it")
	var want bytes.Buffer
	if err := kit.Write(&want, c.rules(), c.episode(), kit.Letter); err != nil || c.contents("yard.pdf") != want.String() {
		t.Errorf("the file is not the kit on Letter paper: %v", err)
	}
}
