package typeset_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"deadair/internal/typeset"
	"deadair/internal/typeset/testfonts"
)

func shape(s string) *typeset.Line { return typeset.Shape(s, typeset.Regular) }

// seen spells out a line from left to right, as its glyphs lie.
func seen(s string) string {
	var text strings.Builder
	from := -1
	for _, g := range shape(s).Glyphs {
		if g.Letter != 0 {
			text.WriteRune(g.Letter)
		} else if g.From != from {
			text.WriteString(s[g.From:g.To])
		}
		from = g.From
	}
	return text.String()
}

// hebrew turns the capitals A to F into Hebrew letters, and latin turns them back, so that the tests can be read.
var (
	hebrew = strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד", "E", "ה", "F", "ו").Replace
	latin  = strings.NewReplacer("א", "A", "ב", "B", "ג", "C", "ד", "D", "ה", "E", "ו", "F").Replace
)

func TestWhatTheGoFontsHaveNeedsNoSearch(t *testing.T) {
	testfonts.UseOnly(t)
	for _, s := range []string{"Zoë Łukasz Şen", "Νίκος ΑΛΚΗΣΤΗ", "Фёдор Їжак", "Rene\u0301e", "a\tb\n\x1b\u200b\u00ad\u2003", "°±·½×–“”•…‹›←↑→↓−√∞█□"} {
		if line, ready := typeset.ShapeNow(s, typeset.Bold); !ready || len(line.Missing) > 0 {
			t.Errorf("%q waits for the user's fonts", s)
		}
	}
}

func TestAWindowDoesNotWaitForAFont(t *testing.T) {
	testfonts.Use(t)
	if line, ready := typeset.ShapeNow("a駅", typeset.Regular); ready || len(line.Glyphs) != 1 {
		t.Fatalf("before any font is read there are %d glyphs", len(line.Glyphs))
	}
	shape("駅")
	if line, ready := typeset.ShapeNow("a駅", typeset.Regular); !ready || len(line.Glyphs) != 2 {
		t.Errorf("once it is read there are %d glyphs", len(line.Glyphs))
	}
}

func TestWhatNoFontHasLosesAccentsOrIsABox(t *testing.T) {
	const text = "Rene\u0301e Nguyễn 김👩‍🚒"
	if got, missing := seen(text), shape(text).Missing; got != "Renée Nguyên □□" || !slices.Equal(missing, []string{"ễ", "김", "👩🚒"}) {
		t.Errorf("it is drawn as %q, and lacks %q", got, missing)
	}
}

func TestAWordIsInOneFont(t *testing.T) {
	testfonts.Use(t)
	const text = "Nguyễn, Hank"
	for _, g := range shape(text).Glyphs {
		if own := g.Letter == 0; own != (g.From < strings.Index(text, ",")) {
			t.Errorf("%q is in the user's font: %v", text[g.From:g.To], own)
		}
	}
	if typeset.Shape("ễ", typeset.Bold).Width <= shape("ễ").Width {
		t.Error("the bold font is not used")
	}
}

func TestLettersJoinAndChangePlaces(t *testing.T) {
	testfonts.Use(t)
	alone := shape("ه").Glyphs[0].Outline
	if slices.ContainsFunc(shape("ههه").Glyphs, func(g typeset.Glyph) bool { return g.Outline == alone }) {
		t.Error("an Arabic letter is the same in a word as by itself")
	}
	if ki := shape("कि").Glyphs; len(ki) != 2 || ki[1].Outline != shape("क").Glyphs[0].Outline {
		t.Error("the Hindi i is not before its consonant")
	}
}

func TestDirectionsMix(t *testing.T) {
	testfonts.Use(t)
	for text, want := range map[string]string{
		"ABC DEF.":           ".FED CBA",
		"ABC (12:30) DEF":    "FED (12:30) CBA",
		"ABC Hank DEF!":      "!FED Hank CBA",
		"ABC shoots DEF.":    "CBA shoots FED.",
		"to ABC 12 and back": "to 12 CBA and back",
		"says “ABC DEF!”":    "says “!FED CBA”",
		"\u200fHank ABC.":    ".CBA Hank",
		"evil\u202etxt.exe":  "eviltxt.exe",
	} {
		if got := latin(seen(hebrew(text))); got != want {
			t.Errorf("%q is drawn as %q, want %q", text, got, want)
		}
	}
}

func TestALineIsOrderedAsInItsParagraph(t *testing.T) {
	testfonts.Use(t)
	lines := []string{hebrew("he says ABC"), hebrew("3 DEF,"), hebrew("ABC.")}
	typeset.Direct(lines)
	if got := latin(seen(lines[1])); got != ",FED 3" {
		t.Errorf("the middle line is drawn as %q", got)
	}
	if got := latin(seen(typeset.Truncated(hebrew("ABC DEF"), 4))); got != "…BA" {
		t.Errorf("cut short, it is drawn as %q", got)
	}
}

func TestWhereLinesMayBreak(t *testing.T) {
	for _, want := range []string{"a |well-known |and/or", "「急|げ！」|と|叫|ん|だ。", "Nguyễn |Thị", "เรา|ไปที่นี่|แล้ว", "a\u00a0b | |c"} {
		if got := strings.Join(slices.Collect(typeset.Words(strings.ReplaceAll(want, "|", ""))), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASelectionAcrossDirectionsIsInTwoParts(t *testing.T) {
	testfonts.Use(t)
	line := shape(hebrew("go ABC"))
	spans := line.Spans(1, len(hebrew("go A")))
	if len(spans) != 2 || math.Abs(spans[1].To-line.Width) > 1e-9 || math.Abs(line.CaretX(len(hebrew("go A")))-spans[1].From) > 1e-9 {
		t.Errorf("it covers %v of %v", spans, line.Width)
	}
}

func TestAnyTextIsCutOnlyBetweenClusters(t *testing.T) {
	testfonts.Use(t)
	pieces := strings.Split("a|W| | |e\u0301|\u0301|ễ|駅|。|لا|م|ّ|א|1|.|(|”|क्षि|ที่|เ|👩‍🚒|\u200d|\u200f|\u202e|\r\n|\u2029|\x00|\xff", "|")
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 20).Draw(t, "pieces"), "")
		width := rapid.Float64Range(0, 8).Draw(t, "width")
		line := shape(s)
		boundaries := []int{0}
		for at := 0; at < len(s); at = typeset.After(s, at) {
			boundaries = append(boundaries, typeset.After(s, at))
			if typeset.Before(s, typeset.After(s, at)) != at {
				t.Fatalf("there is no way back to %d", at)
			}
		}
		for _, at := range append(typeset.LineStarts(s, width, shape), line.Fit(0, width), line.OffsetAt(width)) {
			if !slices.Contains(boundaries, at) {
				t.Fatalf("%d is inside a cluster", at)
			}
		}
		for _, at := range boundaries {
			if x := line.CaretX(at); x < 0 || x > line.Width+1e-9 || math.Abs(line.CaretX(line.OffsetAt(x))-x) > 1e-9 {
				t.Fatalf("the caret at %d is at %v of %v", at, x, line.Width)
			}
		}
	})
}
