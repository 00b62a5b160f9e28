package disk

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func TestAFailedWriteOrRenameLeavesTheOldFileAndNoOther(t *testing.T) {
	failure := errors.New("the disk is full")
	whole := func(f *os.File) error { _, err := f.WriteString("new"); return err }
	for name, attempt := range map[string]func(path string) error{
		"write": func(path string) error {
			return write(path, func(f *os.File) error { return errors.Join(whole(f), failure) }, os.Rename)
		},
		"rename": func(path string) error { return write(path, whole, func(string, string) error { return failure }) },
	} {
		path := filepath.Join(t.TempDir(), "yard.toml")
		if err := Write(path, []byte("old")); err != nil {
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
	if err := errors.Join(os.WriteFile(path, nil, 0o640), os.Symlink(path, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Lstat(path); err != nil || info.Mode() != 0o640 || info.Size() != 3 {
		t.Errorf("the file is %+v, %v", info, err)
	}
}

func TestANewFileGetsTheUsualPermissions(t *testing.T) {
	dir := t.TempDir()
	usual, path := filepath.Join(dir, "usual"), filepath.Join(dir, "yard.toml")
	if err := errors.Join(os.WriteFile(usual, nil, 0o666), Write(path, nil)); err != nil {
		t.Fatal(err)
	}
	want, _ := os.Stat(usual)
	if got, _ := os.Stat(path); got.Mode() != want.Mode() {
		t.Errorf("the mode is %v, want %v", got.Mode(), want.Mode())
	}
}

func TestALinkThatLeadsNowhereYetIsWrittenThrough(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has other links")
	}
	dir := t.TempDir()
	link, unplugged, circle := filepath.Join(dir, "link.toml"), filepath.Join(dir, "usb.toml"), filepath.Join(dir, "circle.toml")
	if err := errors.Join(os.Symlink("yard.toml", link), os.Symlink("usb/yard.toml", unplugged), os.Symlink(circle, circle), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(filepath.Join(dir, "yard.toml")); string(data) != "new" {
		t.Errorf("the link's target holds %q", data)
	}
	if Write(unplugged, nil) == nil || Write(circle, nil) == nil || WriteIn(dir, "link.toml", nil) == nil {
		t.Error("a link that cannot be followed was written")
	}
	for _, path := range []string{link, unplugged, circle} {
		if _, err := os.Readlink(path); err != nil {
			t.Errorf("%s is no longer a link", path)
		}
	}
}

func TestTheNextWriteRemovesWhatAKilledOneLeft(t *testing.T) {
	ended := exec.Command(os.Args[0], "-test.run=^$")
	if err := ended.Run(); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	plant := func(name string, age time.Duration) string {
		path, then := filepath.Join(dir, name), time.Now().Add(-age)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	stays := map[string]bool{
		plant(fmt.Sprintf(temporaryName, ended.Process.Pid, 0xab), 0):        false,
		plant(fmt.Sprintf(temporaryName, os.Getpid(), 0xcd), 2*longestWrite): false,
		plant(fmt.Sprintf(temporaryName, os.Getpid(), 0xef), 0):              true,
		plant("notes.tmp", 2*longestWrite):                                   true,
	}
	if err := Write(filepath.Join(dir, "yard.toml"), nil); err != nil {
		t.Fatal(err)
	}
	for path, want := range stays {
		if Exists(path) != want {
			t.Errorf("%s: there is %v, want %v", filepath.Base(path), !want, want)
		}
	}
}

func TestAConfinedProcessChangesNothingOutside(t *testing.T) {
	inside, outside := t.TempDir(), t.TempDir()
	mine, theirs, link := filepath.Join(inside, "mine"), filepath.Join(outside, "theirs"), filepath.Join(inside, "link")
	if err := errors.Join(Write(mine, nil), Write(theirs, []byte("old"))); err != nil {
		t.Fatal(err)
	}
	refusal := errors.New("not here")
	defer Confine(inside, refusal)()
	attempts := map[string]error{
		"write": Write(theirs, nil), "write in": WriteIn(outside, "theirs", nil), "make": MakeDir(filepath.Join(outside, "a", "b")),
		"move out": Rename(mine, theirs), "move in": Rename(theirs, mine), "link": Link(mine, theirs+"2"),
		"remove": Remove(theirs), "remove all": RemoveAll(outside), "climb": Write(inside+"/../"+filepath.Base(outside)+"/theirs", nil),
	}
	if os.Symlink(theirs, link) == nil {
		attempts["through a link"] = Write(link, nil)
	}
	for name, err := range attempts {
		if !errors.Is(err, refusal) {
			t.Errorf("%s gave %v", name, err)
		}
	}
	files, _ := os.ReadDir(outside)
	if data, _ := os.ReadFile(theirs); string(data) != "old" || len(files) != 1 {
		t.Errorf("outside there is %v, holding %q", files, data)
	}
	if err := errors.Join(MakeDir(filepath.Join(inside, "a", "b")), Write(mine, nil)); err != nil {
		t.Errorf("inside: %v", err)
	}
}
