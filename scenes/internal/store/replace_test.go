package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"deadair/maps"
)

func TestAFailedWriteOrRenameLeavesTheOldFileAndNoOther(t *testing.T) {
	failure := errors.New("the disk is full")
	whole := func(f *os.File) error { _, err := f.WriteString("new"); return err }
	for name, attempt := range map[string]func(path string) error{
		"write": func(path string) error {
			return replace(path, func(f *os.File) error { return errors.Join(whole(f), failure) }, os.Rename)
		},
		"rename": func(path string) error { return replace(path, whole, func(string, string) error { return failure }) },
	} {
		path := filepath.Join(t.TempDir(), "yard.toml")
		if err := Replace(path, []byte("old")); err != nil {
			t.Fatal(err)
		}
		err := attempt(path)
		data, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, failure) || string(data) != "old" || len(files) != 1 {
			t.Errorf("a failed %s gave %v, and left %q in %v", name, err, data, files)
		}
	}
}

func TestAReplacedFileKeepsItsPermissionsAndItsLinks(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other permissions and links")
	}
	dir := t.TempDir()
	path, link := filepath.Join(dir, "yard.toml"), filepath.Join(dir, "link.toml")
	if err := errors.Join(os.WriteFile(path, nil, 0o640), os.Symlink(path, link), Replace(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Lstat(path); err != nil || info.Mode() != 0o640 || info.Size() != 3 {
		t.Errorf("the file is %+v, %v", info, err)
	}
}

func TestAnEpisodesTitleIsNeverAPath(t *testing.T) {
	for title, want := range map[string]string{
		"../../.bashrc": "bashrc", `C:\Windows`: "c-windows", "": "untitled", "/?*": "untitled", "CON": "con-episode",
		strings.Repeat("é", 300): strings.Repeat("é", 40),
	} {
		if got := (&Document{Episode: &maps.Episode{Title: title}}).Stem(); got != want {
			t.Errorf("%q suggests %q", title, got)
		}
	}
}
