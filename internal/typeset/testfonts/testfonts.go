// Package testfonts gives tests fonts that are the same on every machine: those that come with the game's modules.
package testfonts

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"

	"deadair/internal/typeset"
)

// Files returns fonts for Vietnamese, Hebrew, Arabic, Hindi, Thai and Japanese. None has Korean.
func Files(t testing.TB) []string {
	t.Helper()
	fpdf := folderOf(t, "codeberg.org/go-pdf/fpdf")
	ebiten := folderOf(t, "github.com/hajimehoshi/ebiten/v2")
	return []string{
		filepath.Join(fpdf, "font/DejaVuSansCondensed.ttf"),
		filepath.Join(fpdf, "font/DejaVuSansCondensed-Bold.ttf"),
		filepath.Join(ebiten, "examples/texti18n/NotoSansArabic-Regular.ttf"),
		filepath.Join(ebiten, "examples/texti18n/NotoSansDevanagari-Regular.ttf"),
		filepath.Join(ebiten, "examples/texti18n/NotoSansThai-Regular.ttf"),
		filepath.Join(ebiten, "examples/resources/fonts/mplus-1p-regular.ttf"),
	}
}

// Use makes [Files] the user's fonts until the test ends. The test must not be parallel.
func Use(t testing.TB) {
	t.Helper()
	UseOnly(t, Describe(t, Files(t)...)...)
}

// UseOnly makes some fonts the user's until the test ends. The test must not be parallel.
func UseOnly(t testing.TB, fonts ...fontscan.Footprint) {
	typeset.Use(func() []fontscan.Footprint { return fonts })
	t.Cleanup(func() { typeset.Use(func() []fontscan.Footprint { return nil }) })
}

// Describe returns what a search of the system would find in some font files.
func Describe(t testing.TB, files ...string) (found []fontscan.Footprint) {
	t.Helper()
	for _, path := range files {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		about := face.Describe()
		f := fontscan.Footprint{Location: fontscan.Location{File: path}, Family: font.NormalizeFamily(about.Family), Aspect: about.Aspect}
		for letters := face.Cmap.Iter(); letters.Next(); {
			letter, _ := letters.Char()
			f.Runes.Add(letter)
		}
		found = append(found, f)
	}
	return found
}

func folderOf(t testing.TB, module string) string {
	t.Helper()
	var about struct{ Dir string }
	out, err := exec.Command("go", "mod", "download", "-json", module).Output()
	if err == nil {
		err = json.Unmarshal(out, &about)
	}
	if err != nil {
		t.Fatalf("finding %s: %v", module, err)
	}
	return about.Dir
}
