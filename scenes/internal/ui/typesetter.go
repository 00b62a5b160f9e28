package ui

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

// Typesetter holds the fonts, and remembers the widths of what it has measured.
type Typesetter struct {
	fonts  []*text.GoTextFaceSource
	widths map[widthKey]float64
	// glyphs tells which letters the fonts have.
	glyphs *sfnt.Font
}

type widthKey struct {
	font Font
	text string
}

func newTypesetter() Typesetter {
	t := Typesetter{widths: map[widthKey]float64{}}
	for _, ttf := range [][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Italic: goitalic.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		t.fonts = append(t.fonts, source)
	}
	glyphs, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		panic(err)
	}
	t.glyphs = glyphs
	return t
}

// Width measures a line of text.
func (t *Typesetter) Width(s string, style Style) float64 {
	const size, most = 100, 8192
	key := widthKey{style.Font, s}
	width, ok := t.widths[key]
	if !ok {
		if len(t.widths) == most {
			clear(t.widths)
		}
		drawn := t.drawable(s)
		width = text.AdvanceAt(drawn, len(drawn), &text.GoTextFace{Source: t.fonts[style.Font], Size: size}) / size
		t.widths[key] = width
	}
	return width * style.Size
}

// fits returns how many bytes of s fit in a width, and at least one letter's.
func (t *Typesetter) fits(s string, width float64, style Style) int {
	for i, letter := range s {
		width -= t.Width(string(letter), style)
		if width < 0 && i > 0 {
			return i
		}
	}
	return len(s)
}

// Wrap breaks text into lines no wider than width.
func (t *Typesetter) Wrap(s string, width float64, style Style) (lines []string) {
	line := ""
	used := 0.0
	space := t.Width(" ", style)
	for word := range strings.FieldsSeq(s) {
		w := t.Width(word, style)
		if line != "" && used+space+w <= width {
			line += " " + word
			used += space + w
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		for n := t.fits(word, width, style); w > width && n < len(word); n = t.fits(word, width, style) {
			lines = append(lines, word[:n])
			word = word[n:]
		}
		line = word
		used = t.Width(word, style)
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// Height measures wrapped text.
func (t *Typesetter) Height(s string, width float64, style Style) float64 {
	return float64(len(t.Wrap(s, width, style))) * style.Leading()
}

// lettersWithin counts the first letters that fit in a width.
func (t *Typesetter) lettersWithin(text []rune, width float64, style Style) int {
	for i, letter := range text {
		width -= t.Width(string(letter), style)
		if width < 0 {
			return i
		}
	}
	return len(text)
}

// lineStarts returns the index of each line's first letter, and last one past the end of the
// text. Unlike [Typesetter.Wrap] it keeps every space.
func (t *Typesetter) lineStarts(text []rune, width float64, style Style) []int {
	starts := []int{0}
	for at := 0; ; {
		rest := text[at:]
		n := max(t.lettersWithin(rest, width, style), 1)
		if i := slices.Index(rest[:min(n, len(rest))], '\n'); i >= 0 {
			n = i + 1
		} else if n >= len(rest) {
			return append(starts, len(text)+1)
		} else if i := strings.LastIndexByte(string(rest[:n+1]), ' '); i >= 0 {
			n = len([]rune(string(rest[:n+1])[:i])) + 1
		}
		at += n
		starts = append(starts, at)
	}
}
