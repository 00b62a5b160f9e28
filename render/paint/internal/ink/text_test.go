package ink

import (
	"strings"
	"testing"
)

func TestTextOfAnyLengthFitsItsBoxAndFillsIt(t *testing.T) {
	texts := []string{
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
