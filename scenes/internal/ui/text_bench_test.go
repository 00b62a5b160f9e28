package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// BenchmarkText describes and draws a screenful of English: 40 labels and a paragraph of 1,000 letters.
func BenchmarkText(b *testing.B) {
	paragraph := strings.Repeat("The engine coughs, and dies. Someone has to walk. ", 20)
	f := NewFrame()
	dst := ebiten.NewImage(1280, 720)
	for b.Loop() {
		f.Wake()
		f.Tick(Input{Window: MinWindow()}, 0, func() {
			column := f.Window
			f.Paragraph(&column, paragraph, Plain(15))
			for range 40 {
				f.Text(column.CutTop(14), "Deputy Marlow · 2 Hits", Strong(12))
			}
		})
		f.Draw(dst)
	}
}
