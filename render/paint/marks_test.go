package paint

import (
	"fmt"
	"image"
	"testing"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

func TestTokensDifferInOutlineAlone(t *testing.T) {
	g := gallery{"none": Token(0, 24)}
	for token := gamecore.Ready; token <= gamecore.Uncontrolled; token <<= 1 {
		img := Token(token, 24)
		for i := 0; i < len(img.Pix); i += 4 {
			clear(img.Pix[i : i+3])
		}
		g[fmt.Sprint(token)] = img
	}
	g.allDiffer(t, 60)
}

func TestADieShowsItsNumberOfPips(t *testing.T) {
	for face := range gamecore.Face(8) {
		img := Die(face, 60)
		count := 0
		for y := 16; y <= 44; y += 14 {
			for x := 16; x <= 44; x += 14 {
				if img.RGBAAt(x, y).G < 100 {
					count++
				}
			}
		}
		if want := int(face) % 7; count != want {
			t.Errorf("face %d shows %d pips, want %d", face, count, want)
		}
	}
}

func TestItemsDiffer(t *testing.T) {
	g := gallery{}
	for _, style := range maps.ItemStyles() {
		g[string(style)] = Item(style, 40)
		unclipped(t, string(style), g[string(style)])
	}
	g.allDiffer(t, 100)
}

func TestBloodVaries(t *testing.T) {
	g := gallery{"undead": Blood(0, true, 40)}
	for variant := range 10 {
		g[fmt.Sprint(variant)] = Blood(variant, false, 40)
		unclipped(t, "blood", g[fmt.Sprint(variant)])
	}
	g.allDiffer(t, 100)
}

func TestAScorchFadesFromItsMiddle(t *testing.T) {
	img := Scorch(1500, 20)
	unclipped(t, "the scorch", img)
	if a := img.RGBAAt(30, 30).A; a < 180 {
		t.Errorf("the middle has opacity %d", a)
	}
}

func TestShadowsFallToTheLowerRight(t *testing.T) {
	img := Shadow(physics.StandardRadius, 40)
	unclipped(t, "the shadow", img)
	m := img.Rect.Dx() / 2
	if away, towards := img.RGBAAt(m+16, m+16).A, img.RGBAAt(m-16, m-16).A; away < towards+60 {
		t.Errorf("opacity is %d away from the light and %d towards it", away, towards)
	}
}

func brightness(img *image.RGBA, area image.Rectangle) int {
	part, sum := crop(img, area), 0
	for i := 0; i < len(part.Pix); i += 4 {
		sum += int(part.Pix[i]) + int(part.Pix[i+1]) + int(part.Pix[i+2])
	}
	return sum / (len(part.Pix) / 4 * 3)
}

func TestTheBackdropIsDarkBehindTheMenu(t *testing.T) {
	for _, size := range []image.Point{{320, 180}, {240, 180}, {640, 180}, {180, 320}} {
		img := Backdrop(size.X, size.Y)
		if img.Rect.Size() != size || !img.Opaque() {
			t.Errorf("the backdrop does not fill %v", size)
		}
		left, rest := brightness(img, image.Rect(0, 0, size.X/3, size.Y)), brightness(img, image.Rect(size.X/3, 0, size.X, size.Y))
		if left > 35 || rest < left*3/2 {
			t.Errorf("at %v the left third has brightness %d and the rest %d", size, left, rest)
		}
	}
}

func TestNightDarkensTheTableButNotTheModels(t *testing.T) {
	l, sides := layout(8), []gamecore.SideInfo{{Undead: true}}
	board := &gamecore.Board{Models: []gamecore.Model{{
		Figure: "zombie", Posture: gamecore.Standing, Facing: at(1, 0), Base: physics.Base{At: at(4, 4), Radius: physics.StandardRadius},
	}}}
	day := Still(l, board, sides, 20)
	l.Night = true
	night := Still(l, board, sides, 20)
	if corner := image.Rect(0, 0, 40, 40); brightness(night, corner) > brightness(day, corner)*3/4 {
		t.Error("the table is not darker at night")
	}
	model := image.Rect(75, 75, 85, 85)
	if differing(crop(day, model), crop(night, model)) > 0 {
		t.Error("the model changed at night")
	}
	if differing(crop(night, model), crop(Still(l, nil, nil, 20), model)) < 50 {
		t.Error("the model is not painted where it stands")
	}
}

// The aim is under 150 ms.
func BenchmarkBackdrop(b *testing.B) {
	for b.Loop() {
		Backdrop(1280, 720)
	}
}
