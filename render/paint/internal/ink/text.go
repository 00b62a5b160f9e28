package ink

import (
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
)

// These are in heights of a capital.
const (
	wordGap   = .42
	letterGap = .03
	linePitch = 1.42
)

// narrowest is how far letters may be squeezed to fit a width.
const narrowest = .74

// word is some glyphs that start at the origin.
type word struct {
	glyphs []glyph
	width  float64
}

// Text returns the letters of some text, as large as will fit in a box of the given half size round
// the origin, and the height of a capital. Lines break between words, wherever that makes them larger.
func Text(text string, half Vec) (letters []Shape, height float64) {
	var glyphs []glyph
	var block Rect
	for row, line := range bestLines(wordsOf(text), half) {
		at := Vec{-widthOf(line) / 2, float64(row) * linePitch}
		// A line is as tall as a capital at least, so that a dash does not fill the box.
		block = block.Join(Rect{at.Sub(Vec{0, 1}), Vec{-at.X, at.Y}})
		for _, w := range line {
			for _, g := range w.glyphs {
				g.transform(at.Add)
				block = block.Join(g.Bounds())
				glyphs = append(glyphs, g)
			}
			at.X += w.width + wordGap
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

// wordsOf leaves out whatever cannot be printed.
func wordsOf(text string) (words []word) {
	var buffer sfnt.Buffer
	for field := range strings.FieldsSeq(text) {
		var w word
		for _, letter := range field {
			if !unicode.IsGraphic(letter) {
				continue
			}
			g, advance := glyphOf(letter, &buffer)
			if len(g) > 0 {
				g.transform(Vec{w.width, 0}.Add)
				w.glyphs = append(w.glyphs, g)
			}
			w.width += advance + letterGap
		}
		if len(w.glyphs) > 0 {
			words = append(words, w)
		}
	}
	return words
}

func widthOf(line []word) float64 {
	width := -wordGap
	for _, w := range line {
		width += w.width + wordGap
	}
	return width
}

// bestLines tries ever narrower lines, and returns those that let the letters be largest.
func bestLines(words []word, half Vec) (best [][]word) {
	const worthBreaking = 1.1
	tallest := 0.0
	for limit := widthOf(words); limit > 1; limit *= .9 {
		lines, widest := wrap(words, limit)
		height := heightToFit(Vec{widest, float64(len(lines)-1)*linePitch + 1}, half)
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
