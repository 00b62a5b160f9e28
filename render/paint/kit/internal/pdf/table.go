package pdf

import (
	"slices"

	"deadair/render/paint/internal/ink"
)

// Table lays out rows of text under their headings. The first column is bold. A column takes
// the room that it needs, or else shares what the others leave.
func Table(width, size float64, rows [][]string) (strips []Strip) {
	const padX, padY = 1.3, .6
	typeOf := func(row, column int) TextStyle {
		switch {
		case row == 0:
			return Strong(size, Red)
		case column == 0:
			return Strong(size, Black)
		}
		return Body(size)
	}
	var wants []float64
	for i, row := range rows {
		for j, cell := range row {
			if j == len(wants) {
				wants = append(wants, 0)
			}
			wants[j] = max(wants[j], typeOf(i, j).Width(cell)+2*padX+.01)
		}
	}
	widths := share(width, wants)
	for i, row := range rows {
		var cells Drawing
		var x, tallest float64
		for j, cell := range row {
			tallest = max(tallest, cells.Stack(ink.V(x+padX, padY), Wrap(widths[j]-2*padX, Left, typeOf(i, j).Span(cell))))
			x += widths[j]
		}
		s := Strip{Height: tallest + 2*padY, Keep: i == 0}
		if i%2 == 1 {
			s.Rect(Pen{Fill: Cream}, Box(0, .15, width, s.Height-.15))
		}
		if i == 0 || i == len(rows)-1 {
			s.Line(Stroke(Faint, .25), ink.V(0, s.Height), ink.V(width, s.Height))
		}
		s.Place(ink.Vec{}, cells)
		strips = append(strips, s)
	}
	return strips
}

// share gives each column what it wants, up to the highest limit that the width
// allows. What is over is shared in proportion.
func share(width float64, wants []float64) []float64 {
	limit, left := width, width
	for i, want := range slices.Sorted(slices.Values(wants)) {
		if fair := left / float64(len(wants)-i); want > fair {
			limit, left = fair, 0
			break
		}
		left -= want
	}
	widths := make([]float64, len(wants))
	for i, want := range wants {
		widths[i] = min(want, limit)
	}
	for i := range widths {
		widths[i] += left * wants[i] / (width - left)
	}
	return widths
}
