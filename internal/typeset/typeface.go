package typeset

import (
	"math"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"

	"deadair/internal/fault"
)

// typeface is one of the user's fonts, ready to shape with.
type typeface struct {
	mu       sync.Mutex
	face     *font.Face
	shaper   shaping.HarfbuzzShaper
	outlines map[font.GID]*Outline
	damaged  bool
}

func newTypeface(parsed *font.Font, weight font.Weight) *typeface {
	face := font.NewFace(parsed)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	return &typeface{face: face, outlines: map[font.GID]*Outline{}}
}

// use runs work on the font, and reports whether that is still sound. The font's file is
// anybody's, so a panic only means that it is damaged, and it is not used again.
func (t *typeface) use(work func()) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.damaged && fault.Catch(work) != nil {
		t.damaged = true
	}
	return !t.damaged
}

// checkLengths marks the font as damaged if a glyph is larger, or further off, than any real one.
func (t *typeface) checkLengths(lengths ...float64) {
	const most = 12
	t.damaged = t.damaged || slices.ContainsFunc(lengths, func(ems float64) bool { return !(math.Abs(ems) <= most) })
}

func (t *typeface) outline(id font.GID) *Outline {
	o := t.outlines[id]
	if o == nil {
		o = outlineOf(t.face, id)
		t.checkLengths(float64(o.least.X), float64(o.least.Y), float64(o.most.X), float64(o.most.Y))
		t.outlines[id] = o
	}
	return o
}

// draws reports whether the font has an outline for each letter. One of colour pictures has none.
func (t *typeface) draws(letters []rune) bool {
	lacks := func(letter rune) bool {
		id, ok := t.face.NominalGlyph(letter)
		return !ok || t.outline(id).Blank() && !unicode.IsSpace(letter)
	}
	all := false
	return t.use(func() { all = !slices.ContainsFunc(letters, lacks) }) && all
}

// add shapes a run at the right of a line. It reports false if the font is damaged.
func (t *typeface) add(l *Line, run []cluster, lang language.LangID) bool {
	const size = 1000
	ems := func(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(size)) }
	in := shaping.Input{Face: t.face, Size: fixed.I(size), Script: run[0].script, Language: lang.Language()}
	// owners has the index in run of each letter's cluster.
	var owners []int
	for i, c := range run {
		in.Text = append(in.Text, c.letters...)
		owners = append(owners, slices.Repeat([]int{i}, len(c.letters))...)
	}
	in.RunEnd = len(in.Text)
	if run[0].level%2 == 1 {
		in.Direction = di.DirectionRTL
	}
	return t.use(func() {
		left := l.Width
		for _, g := range t.shaper.ShapeNoExtents(in).Glyphs {
			joined := run[owners[g.TextIndex()] : owners[g.TextIndex()+g.RunesCount()-1]+1]
			advance := max(ems(g.Advance), 0)
			x, y := ems(g.XOffset), -ems(g.YOffset)
			t.checkLengths(advance, x, y)
			l.Glyphs = append(l.Glyphs, Glyph{t.outline(g.GlyphID), l.Width + x, y, joined[0].from, joined[len(joined)-1].to})
			l.Width += advance
			// The clusters of a ligature share its width, so that a caret can stand between them.
			for _, c := range joined {
				c.width += advance / float64(len(joined))
			}
		}
		for _, c := range fromLeft(run) {
			c.left = left
			c.rightToLeft = c.level%2 == 1
			left += c.width
		}
	})
}
