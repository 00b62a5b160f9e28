package kit

import (
	"bytes"
	"compress/zlib"
	"io"
	"math"
	"strings"
	"testing"

	"deadair/internal/typeset/testfonts"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

func TestTheMapCarriesSignsAndLabelsButNoFurniture(t *testing.T) {
	e := must(maps.Parse("town.toml", []byte(`format = 2
table = { width = 24, depth = 24 }
terrain = [
  { kind = "building", style = "shop", text = "Pruitt's (est. 1951)", points = [[2, 2], [12, 2], [12, 9], [2, 9]] },
  { kind = "decor", style = "label", text = "Main Street", points = [[14, 12], [20, 12], [20, 13], [14, 13]] },
  { kind = "decor", style = "label", text = " ", points = [[14, 16], [20, 16], [20, 17], [14, 17]] },
  { kind = "decor", style = "sofa", points = [[3, 3], [5, 3], [5, 4], [3, 4]] },
]`))).Episode
	var pages []pdf.Drawing
	for _, page := range must(newKit(nil, e, Options{Paper: A4})).pages() {
		pages = append(pages, page.Drawing)
	}
	got := wording(pages)
	for text, want := range map[string]bool{"Pruitt's (est. 1951)": true, "Main Street": true, "Decor": false, "Sofa": false, "more": false} {
		if strings.Contains(got, text) != want {
			t.Errorf("%q should be printed: %v, in %s", text, want, got)
		}
	}
}

func labelled(text string) *maps.Episode {
	return must(maps.Parse("town.toml", []byte(`format = 2
table = { width = 24, depth = 24 }
terrain = [{ kind = "decor", style = "label", text = "`+text+`", points = [[2, 12], [20, 12], [20, 14], [2, 14]] }]`))).Episode
}

func TestOtherScriptsAreOutlinesThatCanBeSearchedAndLatinStaysText(t *testing.T) {
	testfonts.Use(t)
	var file bytes.Buffer
	missing, err := Write(&file, nil, labelled("Gate 駅"), Options{Paper: A4})
	if err != nil || len(missing) > 0 {
		t.Fatalf("it lacks %v: %v", missing, err)
	}
	_, stream, _ := bytes.Cut(file.Bytes(), []byte("stream\n"))
	page := string(must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(stream))))))
	for _, want := range []string{"(\x00G\x00a\x00t\x00e\x00 ) Tj", " l f Q", "/ActualText <FEFF99C5>"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page has no %q", want)
		}
	}
}

func TestLettersThatNoFontHasAreNamedOnceWithTheirPlace(t *testing.T) {
	testfonts.Use(t)
	missing, err := Write(io.Discard, nil, labelled("駅 서울 서"), Options{Paper: A4})
	if want := "Page 1 (Map), in “駅 서울 서”: 서 U+C11C, 울 U+C6B8"; err != nil || missing.String() != want {
		t.Errorf("it says %q, want %q: %v", missing, want, err)
	}
}

func TestAParagraphReadFromTheRightStartsThere(t *testing.T) {
	testfonts.Use(t)
	const width = 40
	var page pdf.Drawing
	lines := pdf.Wrap(width, pdf.Left, pdf.Body(10).Span("מצאו את המפתח וברחו מהעיר לפני עלות השחר, כי המתים כבר בדרך."))
	page.Stack(ink.Vec{}, lines)
	for e := range page.Extents() {
		if len(lines) < 2 || e.Lo.X < 0 || math.Abs(e.Hi.X-width) > 1e-6 {
			t.Errorf("%q, one of %d lines, lies from %.1f to %.1f", e.Text, len(lines), e.Lo.X, e.Hi.X)
		}
	}
}
