package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/physics"
	"deadair/scenes/internal/store"
)

// dropTiled drops a map of three tiles, which only a tileset in another folder says are walls.
func (u *user) dropTiled() {
	tileset := filepath.Join(u.t.TempDir(), "blocks.tsx")
	if err := os.WriteFile(tileset, []byte(`<tileset tilewidth="8" tileheight="8"><tile id="0" type="wall"/></tileset>`), 0o600); err != nil {
		u.t.Fatal(err)
	}
	u.drop(u.put("lane.tmx", `<map width="4" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="`+filepath.ToSlash(tileset)+`"/>
		<layer name="Things" width="4" height="2"><data encoding="csv">1,1,1,0,0,0,0,0</data></layer></map>`))
	u.await("Open in the editor")
}

func TestAnImportReadsAnotherFolderOnlyIfAllowedAndTakesTheAuthorsWordForALayer(t *testing.T) {
	for want, clicks := range map[physics.Kind][]string{"": nil, physics.Wall: {"Read that folder"}, physics.Rock: {"Things", "Rock"}} {
		u := newUser(t, store.Folder(t.TempDir()))
		u.dropTiled()
		u.click(append(clicks, "Open in the editor")...)
		var got physics.Kind
		for _, piece := range u.episode().Terrain {
			got += piece.Kind
		}
		if got != want || u.episode().Title != "Lane" {
			t.Errorf("after %q there is %q, want %q", clicks, got, want)
		}
	}
}

func TestAFolderCanBeAllowedFromTheKeyboard(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	u.dropTiled()
	for tabs := 0; u.app.Frame.Focused().Label != "Read that folder"; tabs++ {
		if tabs == 10 {
			t.Fatal("Tab does not reach it")
		}
		u.press(ebiten.KeyTab)
	}
	u.press(ebiten.KeySpace)
	u.click("Open in the editor")
	if len(u.episode().Terrain) != 1 {
		t.Errorf("the terrain is %v", u.episode().Terrain)
	}
}

func TestAnImportThatIsGivenUpLeavesTheDraft(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	u.retitle("Mine")
	u.dropTiled()
	u.click("Read that folder", "Cancel")
	u.expect("Mine", true)
	u.dropTiled()
	u.click("Open in the editor", "Cancel")
	u.expect("Mine", true)
}

func TestAMapWithADamagedPictureIsImportedWithoutItAtAPlayableScale(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	u.drop(u.put("cell.dd2vtt", strings.Replace(narrowDoor, "{", `{"image": "AAAA", `, 1)))
	u.click("Keep its picture", "Open in the editor")
	if table := u.episode().Table; table.Width != 12*physics.Inch {
		t.Errorf("the table is %+v", table)
	}
}
