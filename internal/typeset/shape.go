package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/text/unicode/norm"
)

// Shape lays out one line. It may have to wait for the user's fonts to be found and read.
func Shape(s string, f Font) *Line {
	line, _ := current.Load().shape(s, f, true)
	return line
}

// ShapeNow is [Shape] for a window, and never waits. If a font is not ready it reports false,
// and leaves those words blank. Shape, on another goroutine, will make it ready.
func ShapeNow(s string, f Font) (line *Line, ready bool) { return current.Load().shape(s, f, false) }

func (lib *library) shape(s string, f Font, wait bool) (line *Line, ready bool) {
	key := lineKey{s, f}
	if known := lib.lines.get(key); known != nil {
		return known, true
	}
	set := setter{library: lib, font: f, wait: wait}
	if Plain(s) {
		set.plain(s)
	} else {
		set.mixed(s)
	}
	if !set.pending {
		lib.lines.put(key, set.line)
	}
	return set.line, !set.pending
}

// setter shapes one line.
type setter struct {
	*library
	font Font
	// wait is whether it may wait for a font, and pending is set if it would have had to.
	wait, pending bool
	// han is the language in whose style Chinese characters are drawn.
	han  language.LangID
	line *Line
}

// cluster is one on its way to a line.
type cluster struct {
	*place
	// letters are composed, and there is one at least.
	letters []rune
	level   int
	script  language.Script
	// face is nil for the Go fonts.
	face *typeface
}

func (set *setter) plain(s string) {
	letters := goLetters()[set.font]
	l := &Line{Glyphs: make([]Glyph, 0, len(s)), places: make([]place, 0, len(s))}
	for at, letter := range s {
		o := letters[letter]
		end := at + bytesOf(s[at:], 1)
		l.Glyphs = append(l.Glyphs, Glyph{Outline: o, X: l.Width, From: at, To: end})
		l.places = append(l.places, place{from: at, to: end, left: l.Width, width: o.Advance})
		l.Width += o.Advance
	}
	set.line = l
}

// mixed shapes text in any scripts. If a font turns out to be damaged it starts again without it.
func (set *setter) mixed(s string) {
	set.line = &Line{}
	set.han = hanLanguage(s)
	clusters := set.clustersOf(s)
	setLevels(clusters, RightToLeft(s))
	set.chooseFonts(clusters)
	runs := split(clusters, func(a, b cluster) bool { return a.face == b.face && a.level == b.level && a.script == b.script })
	reorder(runs)
	for _, run := range runs {
		if run[0].face == nil {
			set.addBuiltIn(run)
		} else if !run[0].face.add(set.line, run, set.languageOf(run[0].script)) {
			set.mixed(s)
			return
		}
	}
}

// clustersOf also gives the line its places.
func (set *setter) clustersOf(s string) (clusters []cluster) {
	for at, text := range Clusters(s) {
		letters := []rune(norm.NFC.String(text))
		if first := letters[0]; unicode.IsSpace(first) && !builtIn(first) && first != ideographicSpace {
			letters = []rune{' '}
		} else if unicode.IsControl(first) || Overrides(first) {
			letters = []rune{zeroWidthSpace}
		}
		set.line.places = append(set.line.places, place{from: at, to: at + len(text)})
		clusters = append(clusters, cluster{letters: letters, script: scriptOf(letters[0])})
	}
	for i := range clusters {
		clusters[i].place = &set.line.places[i]
	}
	return clusters
}

const (
	ideographicSpace = '\u3000'
	zeroWidthSpace   = '\u200b'
)

// Overrides reports whether a character would turn the text after it round. Those are ignored.
func Overrides(letter rune) bool {
	return '\u202a' <= letter && letter <= '\u202e' || '\u2066' <= letter && letter <= '\u2069'
}

// visible returns the letters that need a glyph.
func visible(clusters ...cluster) (letters []rune) {
	for _, c := range clusters {
		letters = append(letters, c.letters...)
	}
	return slices.DeleteFunc(letters, harfbuzz.IsDefaultIgnorable)
}

// split cuts clusters into runs, in which each belongs with the one before.
func split(clusters []cluster, together func(a, b cluster) bool) (runs [][]cluster) {
	start := 0
	for i := range clusters {
		if i+1 == len(clusters) || !together(clusters[i], clusters[i+1]) {
			runs = append(runs, clusters[start:i+1])
			start = i + 1
		}
	}
	return runs
}

// addBuiltIn adds a run in the Go fonts, with a stand-in for whatever they lack.
func (set *setter) addBuiltIn(run []cluster) {
	l := set.line
	for _, c := range fromLeft(run) {
		letters := visible(c)
		blank := false
		if !Plain(string(letters)) {
			blank = set.pending
			letters = []rune{standIn(letters)}
		}
		c.left = l.Width
		c.rightToLeft = c.level%2 == 1
		for _, letter := range letters {
			if c.rightToLeft {
				letter = mirrored(letter)
			}
			o := goLetters()[set.font][letter]
			if !blank {
				l.Glyphs = append(l.Glyphs, Glyph{Outline: o, X: l.Width, From: c.from, To: c.to})
			}
			l.Width += o.Advance
		}
		c.width = l.Width - c.left
	}
}

// fromLeft returns a run's clusters as they lie on the line.
func fromLeft(run []cluster) []cluster {
	if run[0].level%2 == 1 {
		run = slices.Clone(run)
		slices.Reverse(run)
	}
	return run
}

// standIn returns the Go fonts' nearest letter to a cluster: one with fewer accents, or else a box.
func standIn(letters []rune) rune {
	parts := []rune(norm.NFD.String(string(letters)))
	nearest := parts[0]
	if unicode.IsSpace(nearest) {
		return ' '
	}
	if !builtIn(nearest) {
		return box
	}
	for _, accent := range parts[1:] {
		if whole := []rune(norm.NFC.String(string([]rune{nearest, accent}))); len(whole) == 1 && builtIn(whole[0]) {
			nearest = whole[0]
		}
	}
	return nearest
}
