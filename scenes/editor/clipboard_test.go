package editor

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

func (u *user) paste() {
	u.ctrl(ebiten.KeyV)
	u.drain()
}

func TestTerrainIsCopiedInOneEditorAndPastedInAnother(t *testing.T) {
	from, to := newUser(t, store.Folder(t.TempDir())), newUser(t, store.Folder(t.TempDir()))
	to.app.Frame.Clipboard = from.app.Frame.Clipboard
	file, err := maps.Open("break-down")
	if err != nil {
		t.Fatal(err)
	}
	from.edit(func(e *maps.Episode) { *e = *file.Episode })
	to.edit(func(e *maps.Episode) { e.Table = file.Episode.Table })
	from.ctrl(ebiten.KeyA)
	from.ctrl(ebiten.KeyC)
	from.drain()
	to.paste()
	to.paste()
	e := to.episode()
	if len(e.Terrain) != 2*len(file.Episode.Terrain) || len(e.Zones) != 2*len(file.Episode.Zones) || len(e.Check()) > 0 {
		t.Fatalf("two pastes of %d pieces have given %d, with the problems %v", len(file.Episode.Terrain), len(e.Terrain), e.Check())
	}
	to.ctrl(ebiten.KeyZ)
	if len(to.episode().Terrain) != len(file.Episode.Terrain) {
		t.Error("a paste is not one step to undo")
	}
}

func TestWhatIsNotTerrainIsRefusedAndKeptOutOfCrashReports(t *testing.T) {
	const table = "format = 2\n[table]\nwidth = 48\ndepth = 48\n[[terrain]]\n"
	u := newUser(t, store.Folder(t.TempDir()))
	for text, want := range map[string]string{
		"":                        "holds no terrain",
		"my password":             "holds no terrain",
		"see [[Main Page]]":       "line 1",
		table + "kind = \"wal\"":  "line ",
		"format = 99\n[[planet]]": "format 99",
	} {
		notice := ""
		u.app.Frame.OnNotice = func(text string) { notice = text }
		u.app.Frame.Clipboard = &ui.PrivateClipboard{Text: text}
		u.paste()
		if !strings.Contains(notice, want) || len(draft.All(u.episode())) > 0 {
			t.Errorf("%q gives the notice %q, which should have %q", text, notice, want)
		}
	}
	u.app.Frame.Clipboard = &ui.PrivateClipboard{Text: table + "kind = \"rock\"\npoints = [[1, 1], [5, 5], [5, 1], [1, 5]]"}
	u.paste()
	if len(u.episode().Terrain) > 0 {
		t.Error("an outline that crosses itself has been pasted")
	}
	if pastes := u.app.Journal().Pastes; len(pastes) != 6 || !slices.Equal(pastes[:5], make([]string, 5)) {
		t.Errorf("a crash report would hold %q", pastes)
	}
}

func TestAFieldUndoesItsTypingBeforeTheEditorUndoesAnything(t *testing.T) {
	u := newUser(t, store.Folder(t.TempDir()))
	u.edit(func(e *maps.Episode) { e.Night = true })
	u.click("Episode", "Title")
	for _, u.input.Typed = range []string{"Dead ", "Air"} {
		u.tick()
	}
	for i, step := range []struct {
		key     ebiten.Key
		title   string
		night   bool
		editing bool
	}{
		{ebiten.KeyZ, "Dead ", true, true},
		{ebiten.KeyY, "Dead Air", true, true},
		{ebiten.KeyZ, "Dead ", true, true},
		{ebiten.KeyZ, "", true, true},
		{ebiten.KeyZ, "", false, false},
		{ebiten.KeyY, "", true, false},
	} {
		u.ctrl(step.key)
		if e := u.episode(); e.Title != step.title || e.Night != step.night || u.app.Frame.Editing("Title") != step.editing {
			t.Fatalf("after step %d the title is %q and night is %v; want %+v", i, e.Title, e.Night, step)
		}
	}
}
