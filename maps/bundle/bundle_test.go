package bundle

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"deadair/maps"
)

const (
	yard   = "# Mine.\nformat = 1\ntitle = \"Yard\"\nrules = \"zombietv\"\nside = [{ id = \"survivors\" }, { id = \"zombies\" }]\n[table]\nwidth = 24\ndepth = 24\npicture = \"lawn.png\"\n"
	season = "format = 1\ntitle = \"Two\"\nrules = \"zombietv\"\nepisode = [{ id = \"yard\", file = \"yard.toml\" }, { id = \"break-down\" }]\n"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t testing.TB) map[string][]byte {
	var lawn bytes.Buffer
	must(t, png.Encode(&lawn, image.NewGray(image.Rect(0, 0, 4, 4))))
	return map[string][]byte{"two.toml": []byte(season), "yard.toml": []byte(yard), "lawn.png": lawn.Bytes()}
}

// zipOf packs the sample under names that pattern makes, and then whatever more adds.
func zipOf(t testing.TB, pattern string, more func(*zip.Writer)) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, contents := range sample(t) {
		put(t, w, &zip.FileHeader{Name: fmt.Sprintf(pattern, name)}, contents)
	}
	more(w)
	must(t, w.Close())
	return data.Bytes()
}

func put(t testing.TB, w *zip.Writer, header *zip.FileHeader, contents []byte) {
	file, err := w.CreateHeader(header)
	must(t, err)
	_, err = file.Write(contents)
	must(t, err)
}

func with(t testing.TB, name, contents string) func(*zip.Writer) {
	return func(w *zip.Writer) { put(t, w, &zip.FileHeader{Name: name}, []byte(contents)) }
}

func opened(t *testing.T, data []byte) (*Bundle, error) {
	path := filepath.Join(t.TempDir(), "shared.zip")
	must(t, os.WriteFile(path, data, 0o644))
	return Open(path)
}

func TestASeasonIsSharedWithItsEpisodesAndPicturesAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "diary.toml"), []byte("private"), 0o644))
	for name, data := range sample(t) {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	data, err := ZipFile(filepath.Join(dir, "two.toml"))
	must(t, err)
	b, err := opened(t, data)
	must(t, err)
	if !reflect.DeepEqual(b.Files, sample(t)) || b.Main != "two.toml" || b.Title() != "Two" || len(b.Episodes) != 0 {
		t.Errorf("it holds %q, and starts with %s", b.Files, b.Main)
	}

	file, err := maps.Open(filepath.Join(dir, "yard.toml"))
	must(t, err)
	b, err = OfEpisode("yard.toml", file.Episode, []byte(yard))
	must(t, err)
	if len(b.Files) != 2 || string(b.Files["yard.toml"]) != yard || !bytes.Equal(b.Files["lawn.png"], sample(t)["lawn.png"]) {
		t.Errorf("one episode is shared as %q", b.Files)
	}
}

func TestAZipAsPeopleMakeItReadsAsACleanOne(t *testing.T) {
	for name, data := range map[string][]byte{
		"a folder, zipped on a Mac":    zipOf(t, "Two/%s", with(t, "__MACOSX/Two/._two.toml", "\x00\x05")),
		"backslashes":                  zipOf(t, `Two\%s`, with(t, `Two\read me.txt`, "Hello")),
		"a leading dot, and a cast":    zipOf(t, "./%s", with(t, "crew.toml", "format = 1\nrules = \"zombietv\"\nside = \"survivors\"")),
		"an entry for the folder, too": zipOf(t, "Two/%s", with(t, "Two/", "")),
	} {
		if b, err := opened(t, data); err != nil || !reflect.DeepEqual(b.Files, sample(t)) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadZipIsRefusedWithItsCause(t *testing.T) {
	good := zipOf(t, "%s", func(*zip.Writer) {})
	claiming := func(name string, size uint64, contents string) func(*zip.Writer) {
		return func(w *zip.Writer) {
			file, err := w.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size, CompressedSize64: uint64(len(contents))})
			must(t, err)
			_, err = file.Write([]byte(contents))
			must(t, err)
		}
	}
	many := func(n int) func(*zip.Writer) {
		return func(w *zip.Writer) {
			for i := range n {
				with(t, fmt.Sprint(i), "")(w)
			}
		}
	}
	link := &zip.FileHeader{Name: "link"}
	link.SetMode(fs.ModeSymlink)
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"the zip is damaged", good[:len(good)/2]},
		{"the zip is damaged", []byte(season)},
		{`"yard.toml": it is damaged in the zip`, bytes.Replace(good, []byte("# Mine."), []byte("# Ours."), 1)},
		{`"lawn.png": it is damaged in the zip`, bytes.Replace(good, []byte("IEND"), []byte("IFND"), 1)},
		{`"liar.toml": it is damaged in the zip`, zipOf(t, "%s", claiming("liar.toml", 2, yard))},
		{`a path outside itself, "../up.txt"`, zipOf(t, "%s", with(t, "../up.txt", ""))},
		{`a path outside itself, "a/../../up.txt"`, zipOf(t, "%s", with(t, `a\..\..\up.txt`, ""))},
		{`a path outside itself, "/root.txt"`, zipOf(t, "%s", with(t, "/root.txt", ""))},
		{`a path outside itself, "C:/up.txt"`, zipOf(t, "%s", with(t, `C:\up.txt`, ""))},
		{"holds a link", zipOf(t, "%s", func(w *zip.Writer) { put(t, w, link, []byte("..")) })},
		{"larger than the limit of 256 MB", zipOf(t, "%s", claiming("huge.png", MaxUnpacked, ""))},
		{"limit of 1000 files", zipOf(t, "%s", many(MaxEntries))},
		{"limit of 1000 files", zipOf(t, "%s", many(45_000))},
		{`two files called "YARD.toml"`, zipOf(t, "%s", with(t, "YARD.toml", yard))},
		{"in different folders", zipOf(t, "%s", with(t, "old/yard.toml", yard))},
		{"holds no episode or season", zipOf(t, "%s.bak", with(t, "notes.txt", ""))},
		{`two.toml:4: there is no episode "yard.toml"`, zipOf(t, "%s.bak", with(t, "two.toml", season))},
	} {
		if _, err := opened(t, c.data); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "shared.zip") {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestInstallingReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	b, err := opened(t, zipOf(t, "%s", func(*zip.Writer) {}))
	must(t, err)
	install := func(want string, wantFresh bool) string {
		t.Helper()
		path, fresh, err := b.Install(dir, "two")
		if err != nil || path != filepath.Join(dir, want, "two.toml") || fresh != wantFresh {
			t.Fatalf("it went to %s, fresh %v: %v", path, fresh, err)
		}
		_, err = maps.OpenSeason(path)
		must(t, err)
		return path
	}
	first := install("two", true)
	install("two", false)
	must(t, os.WriteFile(first, []byte("# Edited.\n"+season), 0o644))
	install("two-2", true)
	if data, _ := os.ReadFile(first); !bytes.HasPrefix(data, []byte("# Edited.")) {
		t.Error("the edited copy was replaced")
	}
	b.Files[strings.Repeat("too long ", 40)] = nil
	_, _, err = b.Install(dir, "two")
	if left, _ := os.ReadDir(dir); err == nil || len(left) != 2 {
		t.Errorf("an install that fails gives %v, and leaves %v", err, left)
	}
}

func FuzzZip(f *testing.F) {
	f.Add(zipOf(f, "%s", func(*zip.Writer) {}))
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := read("shared.zip", bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		for name := range b.Files {
			if !filepath.IsLocal(name) || filepath.Base(name) != name {
				t.Errorf("it would install %q", name)
			}
		}
	})
}
