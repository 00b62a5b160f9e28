package maps

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deadair/internal/slowtest"
)

// blank is a PNG of one grey.
func blank(t *testing.T, width, height int, grey uint8) []byte {
	t.Helper()
	img := &image.Gray{Pix: bytes.Repeat([]byte{grey}, width*height), Stride: width, Rect: image.Rect(0, 0, width, height)}
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func put(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// pictured writes a map whose fifth line names a picture.
func pictured(t *testing.T, dir, picture string) string {
	t.Helper()
	return put(t, filepath.Join(dir, "yard.toml"), fmt.Appendf(nil, "format = 1\n[table]\nwidth = 8\ndepth = 8\npicture = %q\n", picture))
}

func TestAPictureMustBeASoundFileInTheEpisodesFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "shared")
	if err := os.MkdirAll(filepath.Join(dir, "folder.png"), 0o700); err != nil {
		t.Fatal(err)
	}
	private := put(t, filepath.Join(outer, "private.png"), blank(t, 2, 2, 0))
	put(t, filepath.Join(dir, "text.png"), []byte("hello"))
	absurd := blank(t, 2, 2, 0)
	binary.BigEndian.PutUint64(absurd[16:], 30_000<<32|30_000)
	binary.BigEndian.PutUint32(absurd[29:], crc32.ChecksumIEEE(absurd[12:29]))
	put(t, filepath.Join(dir, "absurd.png"), absurd)
	cases := map[string]string{
		"../private.png": "bare name", `..\private.png`: "bare name", private: "bare name", ".profile": "ends in .png",
		"lost.png": "no such picture", "folder.png": "not an ordinary file", "text.png": "not a PNG", "absurd.png": "30000 by 30000 pixels",
	}
	if os.Symlink(private, filepath.Join(dir, "link.png")) == nil {
		cases["link.png"] = "cannot be read"
	}
	for name, says := range cases {
		path := pictured(t, dir, name)
		if _, err := Open(path); err == nil || !strings.HasPrefix(err.Error(), path+":5: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %q", name, err, says)
		}
	}
}

func TestSavingElsewhereTakesThePictureAndOverwritesNoOther(t *testing.T) {
	home, empty, crowded := t.TempDir(), t.TempDir(), t.TempDir()
	put(t, filepath.Join(home, "yard.png"), blank(t, 2, 2, 10))
	other := blank(t, 2, 2, 200)
	put(t, filepath.Join(crowded, "yard.png"), other)
	original, err := Open(pictured(t, home, "yard.png"))
	if err != nil {
		t.Fatal(err)
	}
	for dir, name := range map[string]string{home: "yard.png", empty: "yard.png", crowded: "ground-"} {
		path := filepath.Join(dir, "copy.toml")
		placed, err := original.Episode.PlacePicture(dir)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := placed.Encode()
		put(t, path, data)
		f, err := Open(path)
		if err != nil {
			t.Fatal(err)
		}
		if p := f.Episode.Table.Picture; p.Sum() != original.Episode.Table.Picture.Sum() || !strings.HasPrefix(p.Name(), name) {
			t.Errorf("the copy has %s, want the same picture as %s", p.Name(), name)
		}
	}
	if now, _ := os.ReadFile(filepath.Join(crowded, "yard.png")); !bytes.Equal(now, other) {
		t.Error("another picture was overwritten")
	}
}

func TestOnlyAHugePictureIsShrunk(t *testing.T) {
	slowtest.Skip(t)
	for from, to := range map[image.Point]image.Point{{6144, 3456}: {3072, 1728}, {19200, 300}: {19200, 300}} {
		p, err := NewPicture(blank(t, from.X, from.Y, 90))
		if err != nil {
			t.Fatal(err)
		}
		small, err := p.Image(500)
		if err != nil {
			t.Fatal(err)
		}
		if p.Size() != to || small.Rect.Dx() < 500 || small.Rect.Dx() >= 1000 || small.RGBAAt(499, 5).G != 90 {
			t.Errorf("%v became %v, and %v of %v", from, p.Size(), small.Rect, small.RGBAAt(499, 5))
		}
	}
}

func TestAPictureThatWasRetouchedOutsideIsNotOverwritten(t *testing.T) {
	p, err := NewPicture(blank(t, 2, 2, 10))
	if err != nil {
		t.Fatal(err)
	}
	dir, retouched := t.TempDir(), blank(t, 2, 2, 200)
	put(t, filepath.Join(dir, p.Name()), retouched)
	for range 2 {
		placed, err := (&Episode{Table: Table{Picture: p}}).PlacePicture(dir)
		if err != nil {
			t.Fatal(err)
		}
		ours, _ := os.ReadFile(filepath.Join(dir, placed.Table.Picture.Name()))
		theirs, _ := os.ReadFile(filepath.Join(dir, p.Name()))
		if files, _ := os.ReadDir(dir); !bytes.Equal(ours, p.File()) || !bytes.Equal(theirs, retouched) || len(files) != 2 {
			t.Errorf("the folder holds %v, and one picture is lost", files)
		}
	}
}

func TestNoCopyOfAPhotoHasItsMetadata(t *testing.T) {
	const place = "taken at 51.5N 0.1W"
	home, copies := t.TempDir(), t.TempDir()
	photo := append(blank(t, 2, 2, 10), place...)
	put(t, filepath.Join(home, "yard.png"), photo)
	f, err := Open(pictured(t, home, "yard.png"))
	if err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{home, copies} {
		if placed, err := f.Episode.PlacePicture(dir); err != nil || placed.Table.Picture.Name() != "yard.png" {
			t.Fatalf("placing it in %s: %v", dir, err)
		}
	}
	if err := f.Episode.KeepPicture(copies); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"yard.png", filepath.Join(keptFolder, string(f.Episode.Table.Picture.Sum()))} {
		if data, err := os.ReadFile(filepath.Join(copies, name)); err != nil || bytes.Contains(data, []byte(place)) {
			t.Errorf("%s has the place, or gives %v", name, err)
		}
	}
	if now, _ := os.ReadFile(filepath.Join(home, "yard.png")); !bytes.Equal(now, photo) {
		t.Error("the photo itself was changed")
	}

	// An earlier release kept the photo whole, under the sum of the whole.
	put(t, filepath.Join(copies, keptFolder, string(sumOf(photo))), photo)
	saved := Episode{Table: Table{Picture: &Picture{name: "yard.png"}}}
	saved.RecallPicture(copies, sumOf(photo))
	if !saved.Table.Picture.Equal(f.Episode.Table.Picture) {
		t.Error("an earlier save has lost its ground")
	}
}
