package disk

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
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

func TestANewFileGetsTheUsualPermissions(t *testing.T) {
	dir := t.TempDir()
	usual, path := filepath.Join(dir, "usual"), filepath.Join(dir, "yard.toml")
	if err := errors.Join(os.WriteFile(usual, nil, 0o666), Replace(path, nil)); err != nil {
		t.Fatal(err)
	}
	want, _ := os.Stat(usual)
	if got, _ := os.Stat(path); got.Mode() != want.Mode() {
		t.Errorf("the mode is %v, want %v", got.Mode(), want.Mode())
	}
}
