package kit

import (
	"cmp"
	"fmt"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/cabin"
	"deadair/render/paint/kit/internal/chart"
	"deadair/render/paint/kit/internal/pdf"
)

// cabin lays out the instructions, and packs the parts after them.
func (k *kit) cabin() []pdf.Drawing {
	const sketch = 68
	model, found := cabin.Of(k.Episode)
	if !found {
		model = cabin.Default()
	}
	size := fmt.Sprintf("%s × %s", physics.Inches(model.Length/pdf.Inch), physics.Inches(model.Span/pdf.Inch))
	about := "This one is " + size + ", for another day: no building on this table suits a card model."
	if b := model.Building; b != nil {
		name := named(b.Name, cmp.Or(b.ID, maps.ID(b.Style), "cabin"))
		about = fmt.Sprintf("It is %s, with the doors and windows of this building on the map: %s, centred on %s.", size, name, chart.Point(physics.Polygon(b.Points).Centre()))
	}
	c := column{width: bodyWidth - sketch - 6, size: 8}
	c.paragraph("A fold-up cabin", about)
	for i, step := range model.Steps() {
		c.paragraph(fmt.Sprint(i+1), step)
	}
	top := pdf.Strip{Height: max(pdf.Height(c.strips), 42) + 3}
	top.Stack(ink.Vec{}, c.strips)
	top.Place(ink.V(bodyWidth-sketch, 0), model.Sketch(ink.V(sketch, top.Height-5)))
	f := k.flow()
	f.Add(1, []pdf.Strip{top})
	f.Pack(model.Cutouts())
	return f.Pages
}
