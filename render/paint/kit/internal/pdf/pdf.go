package pdf

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io"
	"slices"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"deadair/internal/typeset"
	"deadair/render/paint/internal/ink"
)

// Page is a whole sheet. A Bookmark lists it in the reader's table of contents.
type Page struct {
	Drawing
	Bookmark string
}

// Write writes pages of the given size as a PDF. Equal pages give equal bytes.
func Write(out io.Writer, title string, size ink.Vec, pages []Page) error {
	w := writer{
		Fpdf:   fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: size.X, Ht: size.Y}}),
		widths: map[*image.RGBA]int{}, taken: map[int]bool{},
	}
	w.SetCatalogSort(true)
	w.SetCreationDate(time.Unix(0, 0).UTC())
	w.SetModificationDate(time.Unix(0, 0).UTC())
	w.SetTitle(unicodeString(oneLine(title)), false)
	w.SetCreator("Dead Air", true)
	w.SetAutoPageBreak(false, 0)
	w.SetLineJoinStyle("round")
	for font, style := range fontStyles {
		// The library writes into the bytes that it is given.
		w.AddUTF8FontFromBytes("go", style, slices.Clone(typeset.Font(font).TTF()))
	}
	w.SetFont("go", "", 10) // bookmarks take their encoding from the font
	for _, p := range pages {
		w.AddPage()
		if p.Bookmark != "" {
			w.Bookmark(oneLine(p.Bookmark), 0, 0)
		}
		group{Drawing: p.Drawing}.write(&w)
	}
	return w.Output(out)
}

type writer struct {
	*fpdf.Fpdf
	// origin is where the drawing being written has been placed.
	origin ink.Vec
	// widths has each stored image's width in pixels, which is also its name.
	widths map[*image.RGBA]int
	taken  map[int]bool
}

// take sets the library's pen, and returns its name for the drawing style.
func (w *writer) take(p Pen) (style string) {
	if p.Fill != 0 {
		w.SetFillColor(p.Fill.rgb())
		style = "F"
	}
	if p.Line != 0 {
		w.SetDrawColor(p.Line.rgb())
		w.SetLineWidth(p.Width)
		var dashes []float64
		if p.Dash > 0 {
			dashes = []float64{p.Dash, p.Dash}
		}
		w.SetDashPattern(dashes, 0)
		style += "D"
	}
	return style
}

func (p path) write(w *writer) {
	style := w.take(p.Pen)
	for i, at := range p.points {
		at = at.Add(w.origin)
		if i == 0 {
			w.MoveTo(at.X, at.Y)
		} else {
			w.LineTo(at.X, at.Y)
		}
	}
	if p.closed {
		w.ClosePath()
	}
	w.DrawPath(style)
}

func (d disc) write(w *writer) {
	at := d.at.Add(w.origin)
	w.Circle(at.X, at.Y, d.radius, w.take(d.Pen))
}

func (p picture) write(w *writer) {
	at, size := p.box.Lo.Add(w.origin), p.box.Hi.Sub(p.box.Lo)
	width := w.store(p.image)
	size.X *= float64(width) / float64(p.image.Rect.Dx())
	w.ImageOptions(strconv.Itoa(width), at.X, at.Y, size.X, size.Y, false, fpdf.ImageOptions{}, 0, "")
}

// store embeds an image, and returns its width. The library orders images by
// width alone, and equal ones at random, so each is padded to a width of its own.
func (w *writer) store(img *image.RGBA) int {
	if width, ok := w.widths[img]; ok {
		return width
	}
	width := img.Rect.Dx()
	for w.taken[width] {
		width++
	}
	w.widths[img] = width
	w.taken[width] = true
	padded := image.NewRGBA(image.Rect(0, 0, width, img.Rect.Dy()))
	draw.Draw(padded, padded.Rect, img, img.Rect.Min, draw.Src)
	var data bytes.Buffer
	w.SetError(png.Encode(&data, padded))
	w.RegisterImageOptionsReader(strconv.Itoa(width), fpdf.ImageOptions{ImageType: "png"}, &data)
	return width
}

func (g group) write(w *writer) {
	before := w.origin
	w.origin = before.Add(g.at)
	switch {
	case g.turned:
		w.TransformBegin()
		w.TransformRotate(90, w.origin.X, w.origin.Y)
		defer w.TransformEnd()
	case g.clip != nil:
		outline := make([]fpdf.PointType, len(g.clip))
		for i, p := range g.clip {
			outline[i] = fpdf.PointType(p.Add(w.origin))
		}
		w.ClipPolygon(outline, false)
		defer w.ClipEnd()
	}
	for _, m := range g.marks {
		m.write(w)
	}
	w.origin = before
}
