package paint

import (
	"image"
	"testing"
)

// outline keeps only a picture's shape.
func outline(img *image.RGBA) *image.RGBA {
	for i := 0; i < len(img.Pix); i += 4 {
		alpha := img.Pix[i+3]
		copy(img.Pix[i:], []uint8{alpha, alpha, alpha})
	}
	return img
}

func TestTheSmallestCountersDifferInShapeAlone(t *testing.T) {
	for _, colourBlind := range []bool{false, true} {
		g := gallery{}
		for _, l := range everyone() {
			l.ColourBlind = colourBlind
			if l.Figure == "survivor" || l.Undead && l.Figure != "old-zombie" {
				img := l.Counter().Paint(5)
				unclipped(t, string(l.Figure), img)
				g[string(l.Figure)] = outline(img)
			}
		}
		g.allDiffer(t, 12)
	}
}
