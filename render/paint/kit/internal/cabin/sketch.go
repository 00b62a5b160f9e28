package cabin

import (
	"strconv"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// Sketch draws the finished cabin with its roof lifted off and its outer parts
// numbered, to fit a box of the given size.
func (c Cabin) Sketch(size ink.Vec) (d pdf.Drawing) {
	// x runs along the first wall, y away from it and z up.
	lift := c.eaves + c.Span*.42
	deep := ink.V(.5, -.36)
	tall := lift + c.rise()
	whole := ink.V(c.Length+2*overhang+deep.X*c.Span, tall-deep.Y*c.Span)
	k := min(size.X/whole.X, size.Y/whole.Y)
	origin := ink.V((size.X-whole.X*k)/2+overhang*k, size.Y)
	at := func(x, y, z float64) ink.Vec { return origin.Add(ink.V(x, -z).Add(deep.Mul(y)).Mul(k)) }
	// round returns a point of wall i, so far from its left end.
	round := func(i int, far, z float64) ink.Vec {
		return [...]ink.Vec{at(far, 0, z), at(c.Length, far, z), at(c.Length-far, c.Span, z), at(0, c.Span-far, z)}[i]
	}
	for _, i := range []int{2, 3, 1, 0} {
		w := c.walls[i]
		outline := []ink.Vec{round(i, w.length, c.eaves), round(i, w.length, 0), round(i, 0, 0), round(i, 0, c.eaves)}
		if w.gable {
			outline = append(outline, round(i, w.length/2, c.eaves+c.rise()))
		}
		d.Polygon(timber([...]pdf.Colour{plank.Tint(.5), plank.Tint(.7), pdf.Cream, pdf.Cream}[i]), outline...)
		for _, o := range w.openings {
			pen := timber(glass)
			sill := 18.0
			if o.door {
				pen = timber(door.Tint(.6))
				sill = 0
			}
			d.Polygon(pen, round(i, o.from, sill), round(i, o.to, sill), round(i, o.to, 41), round(i, o.from, 41))
		}
	}
	west, east := -overhang, c.Length+overhang
	for _, y := range []float64{c.Span, 0} {
		d.Polygon(timber(shingle.Tint(.3+.2*y/c.Span)), at(west, y, lift), at(east, y, lift), at(east, c.Span/2, tall), at(west, c.Span/2, tall))
	}
	d.Polygon(timber(pdf.White), at(east, 0, lift), at(east, c.Span/2, tall), at(east, c.Span, lift))
	number := 0
	for i, w := range c.walls {
		cuts := w.cuts()
		for j := 1; j < len(cuts); j++ {
			number++
			spot := round(i, (cuts[j-1]+cuts[j])/2, c.eaves*.95)
			d.Disc(pdf.Pen{Fill: pdf.White, Line: pdf.Black, Width: .2}, spot, 1.7)
			d.Text(spot, pdf.Centre, pdf.Strong(6, pdf.Black).Span(strconv.Itoa(number)))
		}
	}
	return d
}

// Steps says how to build the cabin.
func (c Cabin) Steps() []string {
	steps := []string{
		"Print on card. Score the dashed lines, cut along the solid ones, and fold away from the printed side. To open a door, cut its three solid sides.",
		"Glue each wall's grey tab behind the left end of the next, in number order, to make a ring. Fold the feet inward, and glue them where they meet.",
	}
	if len(c.partitions) > 0 {
		steps = append(steps, "Stand the inner walls where the map shows them. Glue their tabs to the walls they meet, and trim off any that meet none.")
	}
	return append(steps, "Join the roof if it is in parts, and fold its ridge. Glue a truss under it, 10 mm in from each end, tabs inward. It lifts off for play indoors.")
}
