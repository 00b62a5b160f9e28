package ink

import (
	"strings"
	"testing"

	"deadair/internal/typeset/testfonts"
)

func TestTextOfAnyLengthFitsItsBoxAndFillsIt(t *testing.T) {
	testfonts.Use(t)
	texts := []string{
		"Phở Nguyễn", "مستشفى الأمل 24", "ที่นี่", "क्षत्रिय मार्ग", "立入禁止、この先は危険です。",
		"I", "-", "Pruitt's Hardware", "jumpy Ångström", "Ωμέγα Жуткий", "商店 🧟", "a\nb\tc", "%s <b>\x1b[31m",
		strings.Repeat("W", 200), strings.Repeat("no way out ", 18),
	}
	for _, text := range texts {
		for _, half := range []Vec{{4, .5}, {1, 1}, {.2, 3}} {
			letters, height := Text(text, half)
			if len(letters) == 0 {
				t.Fatalf("%q has no letters", text)
			}
			got := Union(letters[0], letters[1:]...).Bounds()
			if box := (Rect{half.Mul(-1), half}).Grow(1e-9); box.Join(got) != box {
				t.Errorf("%q covers %v, outside its box of %v", text, got, half)
			}
			if got.Half().X < half.X*.6 && max(got.Half().Y, height/2) < half.Y*.8 {
				t.Errorf("%q covers only %v of a box of %v", text, got, half)
			}
		}
	}
}

func TestTextWrapsWhereThatMakesItLarger(t *testing.T) {
	_, wrapped := Text("NO WAY OUT", Vec{1, 1})
	if _, unbroken := Text("NO-WAY-OUT", Vec{1, 1}); wrapped < 1.5*unbroken {
		t.Errorf("three words are %.2f high, and one as long is %.2f", wrapped, unbroken)
	}
}

func TestTextWithNoSpacesWrapsToo(t *testing.T) {
	testfonts.Use(t)
	_, square := Text("立入禁止危険地帯前", Vec{1, 1})
	if _, strip := Text("立入禁止危険地帯前", Vec{1, .1}); square < 2*strip {
		t.Errorf("nine characters are %.2f high in a square, and %.2f on one line", square, strip)
	}
}

func TestStrokesThatCrossLeaveNoHoleOrSeam(t *testing.T) {
	cross := tracer{{{-3, -1}, {3, -1}, {3, 1}, {-3, 1}}, {{-1, -3}, {1, -3}, {1, 3}, {-1, 3}}}.glyph()
	for _, at := range []Vec{{0, 0}, {.99, 0}, {1.01, 0}} {
		if d := cross.Dist(at); d > -.9 {
			t.Errorf("%v is only %.2f inside a cross", at, -d)
		}
	}
}

func TestWhatCannotBePrintedHasNoLetters(t *testing.T) {
	for _, text := range []string{"", " \t\n", "\x00\x1b\u200b\u202e"} {
		if letters, _ := Text(text, Vec{1, 1}); len(letters) > 0 {
			t.Errorf("%q has %d letters", text, len(letters))
		}
	}
}

func TestAnUprightPenNeverWritesLeftward(t *testing.T) {
	_, p := Square(1, 1)
	for degrees := range 360 {
		axis := p.At(Vec{}, float64(degrees)*Turn/360).Upright().axis
		if axis.X < -1e-9 || axis.X < 1e-9 && axis.Y > 0 {
			t.Errorf("turned by %d°, it writes along %v", degrees, axis)
		}
	}
}
