package pdf

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"deadair/internal/typeset"
	"deadair/render/paint/internal/ink"
)

// fontStyles has the library's name for each of the Go fonts.
var fontStyles = [...]string{typeset.Regular: "", typeset.Bold: "B", typeset.Italic: "I"}

// write writes the Go fonts' letters as text. The library cannot shape text, and refuses many
// font files, so the glyphs of the user's fonts are drawn as outlines.
func (t text) write(w *writer) {
	at := t.at.Add(w.origin)
	w.SetFont("go", fontStyles[t.Font], t.Size)
	w.SetFillColor(t.Colour.rgb())
	w.SetTextColor(t.Colour.rgb())
	for glyphs := t.shape(t.Text).Glyphs; len(glyphs) > 0; {
		first := glyphs[0]
		n := slices.IndexFunc(glyphs, func(g typeset.Glyph) bool {
			return (g.Letter == 0) != (first.Letter == 0) || g.Letter == 0 && g.From != first.From
		})
		if n < 0 {
			n = len(glyphs)
		}
		if first.Letter == 0 {
			t.writeOutlines(w, at, glyphs[:n])
		} else {
			w.Text(at.X+first.X*t.em(), at.Y, lettersOf(glyphs[:n]))
		}
		glyphs = glyphs[n:]
	}
}

func lettersOf(glyphs []typeset.Glyph) string {
	letters := make([]rune, len(glyphs))
	for i, g := range glyphs {
		letters[i] = g.Letter
	}
	return string(letters)
}

// writeOutlines draws the glyphs of one cluster. Over them goes an invisible letter as wide,
// which stands for the cluster when a reader searches or copies.
func (t text) writeOutlines(w *writer, at ink.Vec, glyphs []typeset.Glyph) {
	const units, placeholder = 1000, "x"
	_, pageHeight := w.GetPageSize()
	for _, g := range glyphs {
		var pen pathPen
		g.Trace(&pen, 0, 0, units)
		if pen.Len() > 0 {
			w.RawWriteStr(fmt.Sprintf("q %.5f 0 0 %.5f %.2f %.2f cm %sf Q", t.Size/units, -t.Size/units,
				at.X/point+g.X*t.Size, (pageHeight-at.Y)/point-g.Y*t.Size, pen.String()))
		}
	}
	from, to := glyphs[0].From, glyphs[0].To
	span := t.shape(t.Text).Spans(from, to)[0]
	stretch := max(100*(span.To-span.From)/t.shape(placeholder).Width, 1)
	w.RawWriteStr(fmt.Sprintf("q 3 Tr %.1f Tz /Span <</ActualText <%X>>> BDC", stretch, unicodeString(t.Text[from:to])))
	w.Text(at.X+span.From*t.em(), at.Y, placeholder)
	w.RawWriteStr("EMC Q")
}

// unicodeString encodes text as PDF wants it outside a page's fonts.
func unicodeString(s string) string {
	data := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(s)) {
		data = append(data, byte(unit>>8), byte(unit))
	}
	return string(data)
}

// pathPen writes a path in whole units, so that a glyph is the same bytes each time, and compresses well.
type pathPen struct {
	strings.Builder
	x, y float32
}

func (p *pathPen) add(operator string, coordinates ...float32) {
	for _, v := range coordinates {
		fmt.Fprintf(&p.Builder, "%.0f ", v)
	}
	p.WriteString(operator + " ")
	p.x, p.y = coordinates[len(coordinates)-2], coordinates[len(coordinates)-1]
}

func (p *pathPen) MoveTo(x, y float32) { p.add("m", x, y) }

func (p *pathPen) LineTo(x, y float32) { p.add("l", x, y) }

func (p *pathPen) QuadTo(bx, by, x, y float32) {
	p.CubeTo((p.x+2*bx)/3, (p.y+2*by)/3, (x+2*bx)/3, (y+2*by)/3, x, y)
}

func (p *pathPen) CubeTo(bx, by, cx, cy, x, y float32) { p.add("c", bx, by, cx, cy, x, y) }
