package terrain

import (
	"deadair/render/paint/internal/ink"
)

// paintBare paints the table under its terrain. The soil shows through the clear
// parts of a picture, and stands in for one that is missing or damaged.
func (t *Table) paintBare(p ink.Pen) {
	if t.picture == nil {
		t.ground.paint(p)
		return
	}
	img, err := t.picture.Image(int(t.size.X / p.Pixel() * .7))
	if err != nil || !t.picture.Opaque() {
		t.ground.paint(p)
	}
	if err == nil {
		p.Stretch(img, t.size)
	}
}
