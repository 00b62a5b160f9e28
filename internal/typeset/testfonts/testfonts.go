// Package testfonts gives tests fonts that are the same on every machine: those that come with the game's modules.
package testfonts

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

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
	typeset.UseFolders(Files(t)...)
	t.Cleanup(func() { typeset.UseFolders() })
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
