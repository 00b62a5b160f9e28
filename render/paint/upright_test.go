package paint

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"deadair/maps"
)

// paintedBounds is the least rectangle that holds all of a picture that is mostly opaque.
func paintedBounds(img *image.RGBA) (r image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A > 0x80 {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func TestEveryFigureStandsUprightInItsOwnLook(t *testing.T) {
	seen := map[string]maps.Style{}
	for _, figure := range slices.Concat(living, dead) {
		img := Upright(Look{Figure: figure, Undead: slices.Contains(dead, figure)}, 60)
		if r := paintedBounds(img); r.Dy() < img.Rect.Dy()/2 || r.Min.Y == 0 || r.Max.Y < img.Rect.Dy()*3/4 {
			t.Errorf("%s fills %v of %v", figure, r, img.Rect)
		}
		if other, same := seen[string(img.Pix)]; same {
			t.Errorf("%s looks like %s", figure, other)
		}
		seen[string(img.Pix)] = figure
	}
}

func TestASilhouetteIsTheMirrorImageOfItsFigure(t *testing.T) {
	front := Upright(Look{Figure: "cop", Holding: "hand-weapon"}, 60)
	back := Silhouette(front)
	if a, b := paintedBounds(front), paintedBounds(back); a.Min.X != front.Rect.Dx()-b.Max.X || a.Size() != b.Size() || bytes.Equal(front.Pix, back.Pix) {
		t.Errorf("the front fills %v, and the back %v", a, b)
	}
}
