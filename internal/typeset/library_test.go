package typeset_test

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"deadair/internal/slowtest"
	"deadair/internal/typeset"
	"deadair/internal/typeset/testfonts"
)

// fontToDamage returns the path of a sound font, its contents, and a path for a damaged copy.
func fontToDamage(t *testing.T) (sound string, whole []byte, damaged string) {
	t.Helper()
	files := testfonts.Files(t)
	sound = files[slices.IndexFunc(files, func(name string) bool { return strings.Contains(name, "Thai") })]
	whole, err := os.ReadFile(sound)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { typeset.UseFolders() })
	return sound, whole, filepath.Join(t.TempDir(), "damaged.ttf")
}

func TestAFontThatClaimsAHugeTableIsNotBelieved(t *testing.T) {
	_, data, damaged := fontToDamage(t)
	data[bytes.Index(data, []byte("cmap"))+12] = 0x20 // the top byte of its length
	if err := os.WriteFile(damaged, data, 0o600); err != nil {
		t.Fatal(err)
	}
	typeset.UseFolders(damaged)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	shape("ก")
	runtime.ReadMemStats(&after)
	if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; taken > 50 {
		t.Errorf("it took %d MB", taken)
	}
}

func TestADamagedFontIsPassedOver(t *testing.T) {
	thai, whole, damaged := fontToDamage(t)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range slowtest.Size(300, 40) {
		data := slices.Clone(whole)
		if i%10 == 0 {
			data = data[:1+random.IntN(len(data))]
		}
		for range 1 + i%100 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		if err := os.WriteFile(damaged, data, 0o600); err != nil {
			t.Fatal(err)
		}
		typeset.UseFolders(damaged, thai)
		line := shape("เราต้องไปจากที่นี่เดี๋ยวนี้")
		line.Draw(image.NewAlpha(image.Rect(0, 0, 200, 30)), 0, 20, 16, color.Opaque)
		if len(line.Missing) > 0 {
			t.Fatalf("with damage %d, the sound font is not used for %q", i, line.Missing)
		}
	}
}

// BenchmarkSystemFonts finds this machine's fonts and shapes a Chinese word. The search is made once
// in a process, so run it with -benchtime 1x: with an empty XDG_CACHE_HOME for cold, and again for warm.
func BenchmarkSystemFonts(b *testing.B) {
	b.Cleanup(func() { typeset.UseFolders() })
	for b.Loop() {
		typeset.UseSystemFonts()
		shape("死者之夜")
	}
}
