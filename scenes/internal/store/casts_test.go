package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/maps"
)

func horde(title string, size int) maps.Cast {
	return maps.Cast{Title: title, Rules: "zombietv", Side: "zombies", Models: []maps.Member{{Profile: "zombie", Count: size}}}
}

func TestATitleIsNeverAPath(t *testing.T) {
	folder := Folder(t.TempDir())
	for title, want := range map[string]string{
		`../..\Ωμέγα: 1`:                  "zombies-ωμέγα-1.toml",
		"":                                "zombies.toml",
		"CON":                             "zombies-con.toml",
		strings.Repeat("𐐀", maps.MaxName): "zombies-" + strings.Repeat("𐐨", 32) + ".toml",
	} {
		saved, err := folder.SaveCast(horde(title, 1), CastOrigin{})
		check(t, err)
		if saved.Path != filepath.Join(folder.Casts(), want) {
			t.Errorf("%q was saved as %s, want %s", title, saved.Path, want)
		}
	}
}

func TestACastReplacesOnlyItsOwnFile(t *testing.T) {
	folder := Folder(t.TempDir())
	save := func(c maps.Cast, origin CastOrigin) CastOrigin {
		saved, err := folder.SaveCast(c, origin)
		check(t, err)
		return saved
	}
	first := save(horde("Horde", 1), CastOrigin{})
	again, namesake, renamed := save(horde("Horde", 2), first), save(horde("Horde", 3), CastOrigin{}), save(horde("Mob", 4), first)
	casts, err := folder.ListCasts()
	check(t, err)
	sizes := map[string]int{}
	for _, c := range casts {
		sizes[c.Path] = c.Cast.Models[0].Count
	}
	if again.Path != first.Path || len(sizes) != 3 || sizes[first.Path] != 2 || sizes[namesake.Path] != 3 || sizes[renamed.Path] != 4 {
		t.Errorf("the files hold %v", sizes)
	}
}

func TestADamagedCastIsListedWithItsReasonAndCanBeDeleted(t *testing.T) {
	folder := Folder(t.TempDir())
	check(t, Replace(filepath.Join(folder.Casts(), "Cut.TOML"), []byte("format = 1\ntitle = \"Cu")))
	casts, err := folder.ListCasts()
	check(t, err)
	if len(casts) != 1 || casts[0].Err == nil || !strings.HasPrefix(casts[0].Err.Error(), "Cut.TOML:2: ") {
		t.Fatalf("got %+v", casts)
	}
	check(t, casts[0].Delete())
	if _, err := os.Stat(casts[0].Path); err == nil {
		t.Error("the file is still there")
	}
}
