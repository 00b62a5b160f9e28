package maps

import (
	"image"
	"testing"
)

func TestAPhotoTakenOnItsSideLiesUprightOnTheTable(t *testing.T) {
	file, err := Open("testdata/photo.toml")
	if err != nil {
		t.Fatal(err)
	}
	chosen, err := OpenPicture("testdata/photo.jpg")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range []*Picture{file.Episode.Table.Picture, chosen} {
		size := p.Size()
		img, err := p.Image(size.X)
		if err != nil || size.Y != 2*size.X || img.Rect.Size() != size {
			t.Fatalf("the picture is %v: %v", size, err)
		}
		red := func(at image.Point) bool { return img.RGBAAt(at.X, at.Y).R > 200 }
		if !red(image.Pt(size.X-2, 2)) || red(image.Pt(2, size.Y-2)) {
			t.Error("red is not on top")
		}
	}
}
