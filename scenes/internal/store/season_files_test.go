package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/maps"
)

func TestACopyOfASeasonTakesItsEpisodesAndCommentsWithIt(t *testing.T) {
	const season = "# By Zoë\nformat = 1\ntitle = 'Away'\nrules = 'zombietv'\n\n[[episode]]\nid = 'first'\nfile = 'first.toml'\n"
	elsewhere, folder := t.TempDir(), Folder(t.TempDir())
	for name, data := range map[string][]byte{"away.toml": []byte(season), "first.toml": maps.Builtin()[0].Source()} {
		if err := os.WriteFile(filepath.Join(elsewhere, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	doc, file, err := OpenSeasonDocument(filepath.Join(elsewhere, "away.toml"))
	if err != nil {
		t.Fatal(err)
	}
	file.Season.Synopsis = "Not yet saved."
	if err := folder.SaveSeasonCopy(doc, file.Season); err != nil || !strings.HasPrefix(doc.Path, folder.Episodes()) {
		t.Fatalf("it is at %s: %v", doc.Path, err)
	}
	copied, again, err := OpenSeasonDocument(doc.Path)
	if err != nil {
		t.Fatal(err)
	}
	if problems := again.Load(maps.Folder(filepath.Dir(doc.Path))); again.Episodes[0] == nil {
		t.Errorf("the copy has lost its episode: %v", problems)
	}
	if text := string(copied.source); !strings.Contains(text, "# By Zoë") || !strings.Contains(text, "Not yet saved.") {
		t.Errorf("the copy is:\n%s", text)
	}
	if err := doc.Save(file.Season); err != nil {
		t.Errorf("the next save: %v", err)
	}
}
