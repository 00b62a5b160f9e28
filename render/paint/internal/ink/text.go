package ink

import (
	"strings"

	"deadair/internal/typeset"
)

// These are in heights of a capital. Other scripts reach higher and lower than the Go fonts, and their letters may join.
const (
	wordGap    = .42
	letterGap  = .03
	plainPitch = 1.42
	otherPitch = 1.7
)

// narrowest is how far letters may be squeezed to fit a width.
const narrowest = .74

// word is a piece of text after which a line may break.
type word struct {
	text string
	// gap is the width of the space that ends it, if one does.
	width, gap float64
}

// Text returns the letters of some text, as large as will fit in a box of the given half size round
// the origin, and the height of a capital. Lines break between words, wherever that makes them larger.
func Text(text string, half Vec) (letters []Shape, height float64) {
	text = strings.Join(strings.Fields(text), " ")
	pitch := otherPitch
	if typeset.Plain(text) {
		pitch = plainPitch
	}
	var glyphs []glyph
	var block Rect
	lines := bestLines(wordsOf(text), pitch, half)
	texts := textsOf(lines)
	for row, words := range lines {
		at := Vec{-widthOf(words) / 2, float64(row) * pitch}
		// A line is as tall as a capital at least, so that a dash does not fill the box.
		block = block.Join(Rect{at.Sub(Vec{0, 1}), Vec{-at.X, at.Y}})
		for _, g := range glyphsOf(texts[row], at) {
			block = block.Join(g.Bounds())
			glyphs = append(glyphs, g)
		}
	}
	if len(glyphs) == 0 || min(half.X, half.Y) <= 0 {
		return nil, 0
	}
	height = heightToFit(block.Half(), half)
	width := min(height, half.X/block.Half().X)
	for _, g := range glyphs {
		g.transform(func(p Vec) Vec {
			p = p.Sub(block.Centre())
			return Vec{p.X * width, p.Y * height}
		})
		letters = append(letters, g)
	}
	return letters, height
}

func heightToFit(block, room Vec) float64 { return min(room.Y/block.Y, room.X/block.X/narrowest) }

// glyphsOf returns the glyphs of a line that starts at a point, with capitals one unit high.
func glyphsOf(line string, at Vec) (glyphs []glyph) {
	const em = 1 / typeset.CapHeight
	for _, g := range typeset.Shape(line, typeset.Bold).Glyphs {
		var pen tracer
		g.Trace(&pen, at.X+g.X*em, at.Y+g.Y*em, em)
		if traced := pen.glyph(); len(traced) > 0 {
			glyphs = append(glyphs, traced)
		}
		at.X += tracking(g)
	}
	return glyphs
}

// tracking is what a sign adds to a glyph's own width.
func tracking(g typeset.Glyph) float64 {
	switch g.Letter {
	case 0:
		return 0
	case ' ':
		return wordGap - g.Advance/typeset.CapHeight
	}
	return letterGap
}

func wordsOf(text string) (words []word) {
	for piece := range typeset.Words(text) {
		bare, spaced := strings.CutSuffix(piece, " ")
		line := typeset.Shape(bare, typeset.Bold)
		w := word{text: piece, width: line.Width / typeset.CapHeight}
		for _, g := range line.Glyphs {
			w.width += tracking(g)
		}
		if spaced {
			w.gap = wordGap
		}
		words = append(words, w)
	}
	return words
}

func textsOf(lines [][]word) []string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		for _, w := range line {
			texts[i] += w.text
		}
		texts[i] = strings.TrimSuffix(texts[i], " ")
	}
	typeset.Direct(texts)
	return texts
}

func widthOf(line []word) (width float64) {
	gap := 0.0
	for _, w := range line {
		width += gap + w.width
		gap = w.gap
	}
	return width
}

// bestLines tries ever narrower lines, and returns those that let the letters be largest.
func bestLines(words []word, pitch float64, half Vec) (best [][]word) {
	const worthBreaking = 1.1
	tallest := 0.0
	for limit := widthOf(words); limit > 1; limit *= .9 {
		lines, widest := wrap(words, limit)
		height := heightToFit(Vec{widest, float64(len(lines)-1)*pitch + 1}, half)
		if height > tallest*worthBreaking {
			best = lines
			tallest = height
		}
	}
	if best == nil && len(words) > 0 {
		return [][]word{words}
	}
	return best
}

func wrap(words []word, limit float64) (lines [][]word, widest float64) {
	for len(words) > 0 {
		n := 1
		for n < len(words) && widthOf(words[:n+1]) <= limit {
			n++
		}
		lines = append(lines, words[:n])
		widest = max(widest, widthOf(words[:n]))
		words = words[n:]
	}
	return lines, widest
}
