package typeset_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"deadair/internal/slowtest"
	"deadair/internal/typeset"
	"deadair/internal/typeset/testfonts"
)

func TestADamagedFontIsPassedOver(t *testing.T) {
	files := testfonts.Files(t)
	thai := testfonts.Describe(t, files[slices.IndexFunc(files, func(name string) bool { return strings.Contains(name, "Thai") })])[0]
	whole, err := os.ReadFile(thai.Location.File)
	if err != nil {
		t.Fatal(err)
	}
	damaged := thai
	damaged.Location.File = filepath.Join(t.TempDir(), "damaged.ttf")
	random := rand.New(rand.NewPCG(1, 2))
	for i := range slowtest.Size(300, 40) {
		data := slices.Clone(whole)
		if i%10 == 0 {
			data = data[:1+random.IntN(len(data))]
		}
		for range 1 + i%100 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		if err := os.WriteFile(damaged.Location.File, data, 0o600); err != nil {
			t.Fatal(err)
		}
		testfonts.UseOnly(t, damaged, thai)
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
	testfonts.UseOnly(b)
	for b.Loop() {
		typeset.UseSystemFonts()
		shape("死者之夜")
	}
}
