package editor

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/scenes/internal/store"
)

func TestPrintingReportsLettersThatNoFontHas(t *testing.T) {
	for title, wantReport := range map[string]bool{"Yard": false, "院子": true} {
		u := newUser(t, store.Folder(t.TempDir()))
		u.put("yard.toml", strings.Replace(handWritten, "Yard", title, 1))
		u.click("File", "Open…", "yard.toml", "Open")
		u.ctrl(ebiten.KeyP)
		u.click("A4", "Write it")
		if _, reported := u.find("OK"); reported != wantReport || u.contents("yard.pdf") == "" {
			t.Errorf("printing %s gives a report: %v", title, reported)
		}
	}
}
