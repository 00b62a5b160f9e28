package kit

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/chart"
	"deadair/render/paint/kit/internal/pdf"
)

// plan is the measured map, and the list of where everything goes.
func (k *kit) plan() []pdf.Drawing {
	f := k.flow()
	const tallest = 186
	plan := chart.New(k.Episode, ink.V(bodyWidth, tallest), k.sideColour)
	if k.IsMap() {
		f.Add(1, slices.Concat(
			pdf.Fit(bodyWidth, 16, pdf.Left, pdf.Strong(24, pdf.Black).Span(k.title())),
			pdf.Wrap(bodyWidth, pdf.Left, pdf.Aside(10).Span(k.Synopsis)),
		))
		f.Skip(2)
	}
	f.Add(1, slices.Concat(plan.Panels(), plan.Legend(k.sideName)))
	f.Skip(4)

	c := column{width: f.Column(2), size: 9}
	c.paragraph("", fmt.Sprintf("The table is %s from west to east, and %s from north to south. (10,\u00a020) is 10\" from the west edge and 20\" from the north.", k.Table.Width, k.Table.Depth))
	if rows := k.marks(); len(rows) > 1 {
		c.table(rows)
	}
	if len(k.Terrain) > 0 {
		c.strips = append(c.strips, pdf.Table(c.width, 8, plan.Places())...)
	}
	// The list goes under the map only if all of it fits there.
	f.Need(pdf.Height(c.strips)/2 + 20)
	f.AddUnder(pdf.Heading(bodyWidth, 13, pdf.Red, "Laying out the table"), 2, c.strips)
	return f.Pages
}

// marks lists where all is that is not terrain, under headings.
func (k *kit) marks() [][]string {
	rows := [][]string{{"Mark", "Place"}}
	for i, z := range k.Zones {
		rows = append(rows, []string{"Zone " + chart.Letter(i), k.extent(z)})
	}
	for _, it := range k.Items {
		if len(it.HiddenIn) == 0 {
			rows = append(rows, []string{named(it.Name, it.ID), spot(it.At, it.Level)})
		}
	}
	for _, lever := range k.Switches {
		rows = append(rows, []string{named(lever.Name, lever.ID), spot(lever.At, lever.Level)})
	}
	layout := k.Layout()
	for _, search := range k.Searches {
		rows = append(rows, []string{named(search.Name, search.ID), "a place to search, around " + chart.Point(layout.SearchSpot(&search))})
	}
	for _, side := range k.Sides {
		for _, post := range side.Posts {
			rows = append(rows, []string{cmp.Or(post.Name, k.profileName(post.Profile)), spot(post.At, post.Level)})
		}
	}
	for _, exit := range k.Exits {
		if exit.Across > 0 {
			rows = append(rows, []string{named(exit.Name, exit.ID), fmt.Sprintf("%s wide, on the edge opposite where the %s deploy", exit.Across, k.sideName(exit.Side))})
		}
	}
	return rows
}
