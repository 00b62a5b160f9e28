package cabin

import (
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// The timbers are pale, with their character in the lines, to spare ink.
const (
	plank   pdf.Colour = 0xc89858
	seam    pdf.Colour = 0x6c4a28
	trim    pdf.Colour = 0xf4ead4
	door    pdf.Colour = 0xa8503c
	glass   pdf.Colour = 0xcfe2e6
	shingle pdf.Colour = 0x7c8068
)

// face draws a whole wall, with its left eave at the origin.
func (c Cabin) face(w wall) (d pdf.Drawing) {
	const board, footing = 5.6, 4.5
	r := ink.Seed(int(w.length), len(w.name), len(w.openings))
	for y := c.eaves - footing; y > 0; y -= board {
		for x := -r.In(0, 60); x < w.length; {
			length := r.In(55, 110)
			planking(&d, pdf.Box(x, y-board, length, board), r)
			x += length
		}
	}
	if w.gable {
		for x := 0.0; x < w.length; x += board {
			var upright pdf.Drawing
			planking(&upright, pdf.Box(0, 0, c.rise(), board), r)
			d.PlaceTurned(ink.V(x, 0), upright)
		}
		d.Rect(timber(trim), pdf.Box(0, -1, w.length, 2.6))
		vent := min(c.rise()*.24, 5)
		d.Disc(pdf.Pen{Fill: seam.Tint(.8), Line: trim, Width: vent / 4}, ink.V(w.length/2, -c.rise()*.48), vent)
	}
	for x := -r.In(0, 6); x < w.length; {
		length := r.In(6, 12)
		d.Rect(pdf.Pen{Fill: pdf.Grey.Tint(r.In(.25, .5)), Line: pdf.Grey, Width: .25}, pdf.Box(x, c.eaves-footing, length, footing))
		x += length
	}
	for _, x := range []float64{0, w.length - 3} {
		d.Rect(timber(trim), pdf.Box(x, 0, 3, c.eaves-footing))
	}
	for _, o := range w.openings {
		if o.door {
			doorway(&d, ink.Rect{Lo: ink.V(o.from, c.eaves-42), Hi: ink.V(o.to, c.eaves-2)}, r)
		} else {
			window(&d, ink.Rect{Lo: ink.V(o.from, c.eaves-40), Hi: ink.V(o.to, c.eaves-18)}, r)
		}
	}
	return d
}

func timber(c pdf.Colour) pdf.Pen { return pdf.Pen{Fill: c, Line: seam, Width: .25} }

// planking draws one board, with its grain, its nails and perhaps a knot.
func planking(d *pdf.Drawing, box ink.Rect, r *ink.Rand) {
	size := box.Hi.Sub(box.Lo)
	grain := pdf.Stroke(seam.Tint(.5), .1)
	d.Rect(timber(plank.Tint(r.In(.35, .62))), box)
	for range int(size.X/14) + 1 {
		from := box.Lo.Add(ink.V(r.In(0, size.X*.7), r.In(1, size.Y-1)))
		run := size.X * r.In(.12, .3)
		d.Line(grain, from, from.Add(ink.V(run/2, r.About(.35))), from.Add(ink.V(run, r.About(.35))))
	}
	if r.Chance(.4) {
		knot := box.Lo.Add(ink.V(size.X*r.In(.2, .8), size.Y/2))
		d.Disc(grain, knot, 1.2)
		d.Disc(pdf.Pen{Fill: seam.Tint(.7)}, knot, .55)
	}
	for _, x := range []float64{box.Lo.X + 1.3, box.Hi.X - 1.3} {
		d.Disc(pdf.Pen{Fill: seam}, ink.V(x, box.Centre().Y), .25)
	}
}

func doorway(d *pdf.Drawing, box ink.Rect, r *ink.Rand) {
	d.Rect(timber(trim), box.Grow(2))
	size := box.Hi.Sub(box.Lo)
	boards := max(int(size.X/6), 2)
	for i := range boards {
		width := size.X / float64(boards)
		d.Rect(timber(door.Tint(r.In(.5, .68))), pdf.Box(box.Lo.X+float64(i)*width, box.Lo.Y, width, size.Y))
	}
	upper := box.Lo.Y + 5
	lower := box.Hi.Y - 8
	brace := timber(door.Tint(.42))
	d.Polygon(brace, ink.V(box.Lo.X, lower), ink.V(box.Hi.X-4, upper+3), ink.V(box.Hi.X, upper+3), ink.V(box.Lo.X+4, lower))
	for _, y := range []float64{upper, lower} {
		d.Rect(brace, pdf.Box(box.Lo.X, y, size.X, 3))
		d.Polygon(pdf.Pen{Fill: pdf.Black}, ink.V(box.Lo.X, y+.5), ink.V(box.Lo.X+7, y+1.5), ink.V(box.Lo.X, y+2.5))
	}
	d.Disc(pdf.Stroke(pdf.Black, .45), ink.V(box.Hi.X-3.5, box.Centre().Y+1), 1.2)
	d.Line(pdf.Cut(), pdf.Corners(box)...)
	d.Line(pdf.Fold(), box.Lo, ink.V(box.Lo.X, box.Hi.Y))
}

func window(d *pdf.Drawing, box ink.Rect, r *ink.Rand) {
	d.Rect(timber(trim), box.Grow(2))
	size := box.Hi.Sub(box.Lo)
	across := max(int(size.X/11), 1)
	pane := ink.V(size.X/float64(across), size.Y/2)
	for i := range 2 * across {
		at := pdf.Box(box.Lo.X+float64(i/2)*pane.X, box.Lo.Y+float64(i%2)*pane.Y, pane.X, pane.Y).Grow(-.5)
		d.Rect(timber(glass), at)
		d.Line(pdf.Stroke(pdf.White, .7), at.Lo.Add(ink.V(1.2, 5)), at.Lo.Add(ink.V(5, 1.2)))
		if r.Chance(.2) {
			crack := r.Near(at.Centre(), 2)
			for _, corner := range pdf.Corners(at.Grow(-.8)) {
				d.Line(pdf.Stroke(pdf.Grey, .12), crack, r.Near(crack.Lerp(corner, .5), 1.2), r.Near(corner, .7))
			}
		}
	}
	d.Rect(timber(trim), pdf.Box(box.Lo.X-3, box.Hi.Y+1, size.X+6, 2))
}

// shingles draws both slopes of a roof, with the ridge along the x axis.
func shingles(length, slope float64) (d pdf.Drawing) {
	const course = 8
	r := ink.Seed(int(length), int(slope))
	for _, down := range []float64{-1, 1} {
		for y := slope + 1; y > 0; y -= course {
			for x := -r.In(0, 8); x < length; {
				width := r.In(7, 13)
				tip := y + r.About(.7)
				tint := shingle.Tint(r.In(.16, .36))
				if r.Chance(.05) {
					tint = pdf.Green.Tint(.28) // moss
				}
				head := max(y-course-2, 0) * down
				d.Polygon(pdf.Pen{Fill: tint, Line: shingle, Width: .2}, ink.V(x, head), ink.V(x+width, head), ink.V(x+width, tip*down), ink.V(x, tip*down))
				d.Line(pdf.Stroke(pdf.Grey, .45), ink.V(x, tip*down), ink.V(x+width, tip*down))
				if split := x + width*r.In(.25, .75); r.Chance(.4) {
					d.Line(pdf.Stroke(shingle, .12), ink.V(split, tip*down), ink.V(split+r.About(.4), (tip-r.In(2, 5))*down))
				}
				x += width
			}
		}
	}
	for x := 0.0; x < length; x += 24 {
		d.Rect(timber(plank.Tint(r.In(.35, .55))), pdf.Box(x, -4, 24, 8))
	}
	return d
}
