package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"

	"deadair/maps"
	"deadair/physics"
)

func TestAPictureLiesOverTheSoilAndUnderTheTerrain(t *testing.T) {
	magenta := color.RGBA{255, 0, 255, 255}
	img := image.NewRGBA(image.Rect(0, 0, 300, 40)) // the east half is clear
	draw.Draw(img, image.Rect(0, 0, 150, 40), image.NewUniform(magenta), image.Point{}, draw.Src)
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	picture, err := maps.NewPicture(data.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	e := &maps.Episode{
		Table:   maps.Table{Width: 10 * physics.Inch, Depth: 4 * physics.Inch},
		Terrain: []maps.Terrain{maps.NewTerrain(physics.Wall, "", physics.Point{X: 1000}, physics.Point{X: 1000, Y: 4000})},
	}
	plain := Still(e.Layout(), nil, nil, 20)
	e.Table.Picture = picture
	got := Still(e.Layout(), nil, nil, 20)
	for x, want := range map[int]color.RGBA{20: plain.RGBAAt(20, 70), 97: magenta, 103: plain.RGBAAt(103, 70)} {
		if got.RGBAAt(x, 70) != want {
			t.Errorf("pixel %d is %v, want %v", x, got.RGBAAt(x, 70), want)
		}
	}
}
