package paint

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"deadair/gamecore"
	"deadair/internal/slowtest"
	"deadair/maps"
	"deadair/physics"
)

var (
	living = []maps.Style{
		"natural-leader", "brain", "cop", "grease-monkey", "grunt", "heavy", "hick", "jock", "looker", "preacher", "screamer",
		"suit", "kid", "mutt", "survivor", "bruce", "amelia", "ruby-blossom", "tim", "mike", "deserter",
		"captain", "priest", "trooper", "archer", "pikeman", "halberdier", "musketeer", "drummer", "cannon",
	}
	dead = []maps.Style{"zombie", "zombie-dog", "bloater", "zombie-leader", "rager", "tank", "old-zombie", "cellar-beast"}
	held = []maps.WeaponID{
		"", "brawl", "improvised", "hand-weapon", "cosh", "chainsaw", "pistol", "rifle", "crossbow", "shotgun", "smg", "molotov", "high-explosive",
		"handgun", "flintlock", "great-blade", "halberd", "sword-and-shield", "sword", "bow", "staff", "pike", "drum",
	}
	postures = []gamecore.Posture{gamecore.Standing, gamecore.Prone, gamecore.Body}
)

func standing(figure maps.Style, undead bool) Look {
	return Look{Figure: figure, Undead: undead, Posture: gamecore.Standing, Radius: physics.StandardRadius}
}

func everyone() []Look {
	var all []Look
	for _, figure := range living {
		all = append(all, standing(figure, false))
	}
	for _, figure := range dead {
		all = append(all, standing(figure, true))
	}
	return all
}

// unclipped checks that a picture stops short of its image's edge.
func unclipped(t *testing.T, name string, img *image.RGBA) {
	t.Helper()
	inner := img.Rect.Inset(1)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if !image.Pt(x, y).In(inner) && img.RGBAAt(x, y).A > 40 {
				t.Errorf("%s is cut off at %d,%d of %v", name, x, y, img.Rect.Size())
				return
			}
		}
	}
}

func TestEveryFigureIsDistinctOnASmallBase(t *testing.T) {
	g := gallery{}
	for _, l := range everyone() {
		g[string(l.Figure)] = Figure(l, 20)
	}
	g.allDiffer(t, 50)
}

func TestEveryWeaponShows(t *testing.T) {
	g := gallery{}
	for _, weapon := range held {
		l := standing("cop", false)
		l.Holding = weapon
		g[string(weapon)] = Figure(l, 40)
	}
	g.allDiffer(t, 40)
}

func TestPosturesDiffer(t *testing.T) {
	for _, l := range everyone() {
		g := gallery{}
		for _, l.Posture = range postures {
			g[fmt.Sprint(l.Figure, " ", l.Posture)] = Figure(l, 30)
		}
		g.allDiffer(t, 80)
	}
}

func TestPlainFiguresVary(t *testing.T) {
	for _, l := range []Look{standing("survivor", false), standing("zombie", true)} {
		g := gallery{}
		for l.Variant = range 12 {
			g[fmt.Sprint(l.Figure, " ", l.Variant)] = Figure(l, 40)
		}
		g.allDiffer(t, 40)
	}
}

func TestFourDesertersAreToldApartOnASmallBase(t *testing.T) {
	g, l := gallery{}, standing("deserter", false)
	for l.Variant = 1; l.Variant <= 4; l.Variant++ {
		g[fmt.Sprint(l.Variant)] = Figure(l, 20)
	}
	g.allDiffer(t, 50)
}

func TestUnknownFiguresAndWeaponsArePlain(t *testing.T) {
	for _, plain := range []Look{standing("survivor", false), standing("zombie", true)} {
		odd := plain
		odd.Figure, odd.Holding = "astronaut", "ray-gun"
		if !bytes.Equal(Figure(odd, 30).Pix, Figure(plain, 30).Pix) {
			t.Errorf("an unknown figure is not a plain %s", plain.Figure)
		}
	}
}

func TestTheFrontOfTheRimIsBrighter(t *testing.T) {
	for _, l := range everyone() {
		img := Figure(l, 20)
		middle, front, back := img.Rect.Dx()/2, 0, 0
		for y := range img.Rect.Dy() {
			for x := range middle {
				if v(float64(x)+.5, float64(y-middle)+.5).Len() > 7.5 {
					front += int(img.RGBAAt(middle+x, y).G)
					back += int(img.RGBAAt(middle-1-x, y).G)
				}
			}
		}
		if front < back*5/4 {
			t.Errorf("%s: the front's brightness is %d and the back's %d", l.Figure, front, back)
		}
	}
}

func TestSidesDifferInOutline(t *testing.T) {
	a, b := Figure(standing("mutt", false), 60), Figure(standing("mutt", true), 60)
	n := 0
	for i := 3; i < len(a.Pix); i += 4 {
		if (a.Pix[i] > 128) != (b.Pix[i] > 128) {
			n++
		}
	}
	if n < 100 {
		t.Errorf("the two rims' outlines differ in only %d pixels", n)
	}
}

func TestNoFigureIsCutOff(t *testing.T) {
	slowtest.Skip(t)
	for i, l := range everyone() {
		for _, l.Holding = range append([]maps.WeaponID{"bite", "claws"}, held...) {
			for _, l.Posture = range postures {
				l.Variant = i + len(l.Holding)
				unclipped(t, fmt.Sprint(l), Figure(l, 32))
			}
		}
	}
}

func TestAPitFillsItsBaseOpenOrClosed(t *testing.T) {
	const ppi = 20
	g, l := gallery{}, Look{Figure: "plague-pit", Undead: true, Radius: physics.Inches(1.5)}
	for _, l.Posture = range []gamecore.Posture{gamecore.Standing, gamecore.Body} {
		img, across := Figure(l, ppi), 0
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, img.Rect.Dy()/2).A > 200 {
				across++
			}
		}
		if across < 2.7*ppi || across > 3.2*ppi {
			t.Errorf("a three-inch pit, %v, is %d pixels across at %d to the inch", l.Posture, across, ppi)
		}
		g[fmt.Sprint(l.Posture)] = img
	}
	g.allDiffer(t, 1000)
}

// The aim is about 1 ms.
func BenchmarkFigure(b *testing.B) {
	all := everyone()
	for i := 0; b.Loop(); i++ {
		l := all[i%len(all)]
		l.Holding = held[i%len(held)]
		Figure(l, 48)
	}
}
