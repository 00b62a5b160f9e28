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

	"deadair/gamecore/rulesets"
	"deadair/internal/slowtest"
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
	u := newUser(t, store.Folder(t.TempDir()))
	u.ctrl(ebiten.KeyG)
	u.click("Graveyard", "Seed")
	u.enter("42")
	u.click("Use this table")
	if diff := cmp.Diff(rulesets.Generate(generate.Graveyard, 42), u.episode()); diff != "" {
		t.Error(diff)
	}
}

func TestAMapIsImportedAtTheScaleChosenAndExportedAgain(t *testing.T) {
	slowtest.Skip(t)
	u := newUser(t, store.Folder(t.TempDir()))
	u.put("cell.dd2vtt", narrowDoor)
	u.click("File", "Import a map…", "cell.dd2vtt", "Import", "Scale")
	u.enter("3")
	u.click("Open in the editor")
	if table := u.episode().Table; table.Width != 18*physics.Inch || !u.workspace.Draft.Dirty() {
		t.Fatalf("the table is %+v", table)
	}
	want := len(u.episode().Terrain)
	u.click("File", "Export PNG…", "Write it", "File", "Export Universal VTT…", "Write it")
	if picture, err := png.DecodeConfig(strings.NewReader(u.contents("cell.png"))); err != nil || 2*picture.Width != 3*picture.Height {
		t.Errorf("the picture is %+v, %v", picture, err)
	}
	u.drop(u.own("cell.uvtt"))
	u.click("Open in the editor", "Don't save")
	if e := u.episode(); e.Table.Width != 18*physics.Inch || len(e.Terrain) != want || e.Table.Picture == nil {
		t.Errorf("it came back as %+v", e)
	}
}

func TestAGroundPictureGoesWhereverItsEpisodeDoes(t *testing.T) {
	u := atYard(t)
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, 40, 20))); err != nil {
		t.Fatal(err)
	}
	u.drop(u.put("lawn.png", data.String()))
	u.click("Fit the table")
	want := u.episode().Table
	if want.Depth != 12*physics.Inch || want.Picture == nil {
		t.Fatalf("the table is %+v", want)
	}
	u = u.crash()
	u.click("Recover", "File", "Save as…", "My episodes")
	u.enter("lawn")
	if file, err := maps.Open(u.own("lawn.toml")); err != nil || !file.Episode.Table.Picture.Equal(want.Picture) {
		t.Fatalf("the picture was lost: %v", err)
	}

	if err := os.Remove(u.own(want.Picture.Name())); err != nil {
		t.Fatal(err)
	}
	u.drop(u.own("lawn.toml"))
	u.click("OK", "File", "Remove the ground picture", "File", "Save")
	if file, err := maps.Open(u.own("lawn.toml")); err != nil || file.Episode.Table.Picture != nil {
		t.Errorf("the episode still wants its picture: %v", err)
	}
}

func TestTheKitIsPrintedOnThePaperChosen(t *testing.T) {
	u := atYard(t)
	u.ctrl(ebiten.KeyP)
	u.click("Letter", "Write it")
	var want bytes.Buffer
	if _, err := kit.Write(&want, u.rules(), u.episode(), kit.Options{Paper: kit.Letter}); err != nil || u.contents("yard.pdf") != want.String() {
		t.Errorf("the file is not the kit on Letter paper: %v", err)
	}
}

func TestTheKitHasOnlyTheSectionsThatAreTicked(t *testing.T) {
	u := inTheAlley(t)
	u.ctrl(ebiten.KeyP)
	if _, offered := u.find("Secrets"); offered {
		t.Error("secrets are offered for an episode that has none")
	}
	u.click("Episode", "Map", "Casts", "Reference", "Cards", "Tokens and templates", "Standees", "Cabin")
	if b, _ := u.find("A4"); b.Refusal == "" {
		t.Error("a kit with no sections can be printed")
	}
	u.click("Casts", "A4", "Write it")
	var want bytes.Buffer
	if _, err := kit.Write(&want, u.rules(), u.episode(), kit.Options{Paper: kit.A4, Sections: []kit.Section{kit.Casts}}); err != nil || u.contents("alley.pdf") != want.String() {
		t.Errorf("the file is not the casts alone: %v", err)
	}
}
