package chart

import (
	"cmp"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// key is one line of the legend. Its sign is centred on the origin.
type key struct {
	sign pdf.Drawing
	name string
}

// Legend returns the scale, and explains each sign that the plan uses. name
// gives each side's.
func (c *Chart) Legend(name func(maps.SideID) string) []pdf.Strip {
	const columns, signWidth, height = 5, 10.5, 5.6
	strips := []pdf.Strip{c.scaleBar(c.room.X)}
	width := c.room.X / columns
	for row := range slices.Chunk(c.keys(name), columns) {
		s := pdf.Strip{Height: height}
		for i, k := range row {
			x := float64(i) * width
			label := pdf.Body(7.5)
			s.Place(ink.V(x+4.5, height/2), k.sign)
			s.Text(ink.V(x+signWidth, height/2), pdf.Left, label.Span(label.Shorten(k.name, width-signWidth-1)))
		}
		strips = append(strips, s)
	}
	return strips
}

func (c *Chart) keys(name func(maps.SideID) string) (keys []key) {
	e := c.episode
	swatch := pdf.Box(-4.2, -2.1, 8.4, 4.2)
	for _, side := range e.Sides {
		k := key{name: name(side.ID) + " start"}
		pen := zonePen(c.colour(side.ID))
		pen.Fill = pen.Line.Tint(startTint)
		k.sign.Rect(pen, swatch)
		keys = append(keys, k)
	}
	if i := slices.IndexFunc(c.zones, func(z zone) bool { return !z.starts }); i >= 0 {
		k := key{name: "Other zone"}
		k.sign.Rect(c.zones[i].pen(), swatch)
		keys = append(keys, k)
	}
	for _, it := range e.Items[:min(len(e.Items), 10)] {
		if len(it.HiddenIn) == 0 {
			keys = append(keys, key{c.itemMark(it.Style), cmp.Or(it.Name, words.Label(it.ID))})
		}
	}
	for _, lever := range e.Switches[:min(len(e.Switches), 10)] {
		keys = append(keys, key{c.switchMark(lever.Style), cmp.Or(lever.Name, words.Label(lever.ID))})
	}
	if slices.ContainsFunc(e.Terrain, func(t maps.Terrain) bool { return t.Locked }) {
		keys = append(keys, key{lockTag(), "Locked"})
	}
	if slices.ContainsFunc(e.Sides, func(s maps.Side) bool { return len(s.Posts) > 0 }) {
		keys = append(keys, key{postMark(pdf.White), "Posted model"})
	}
	if len(e.Searches) > 0 {
		keys = append(keys, key{searchTag(), "Place to search"})
	}
	for _, s := range symbols() {
		if !slices.ContainsFunc(e.Terrain, func(t maps.Terrain) bool { return t.Kind == s.kind }) {
			continue
		}
		k := key{name: s.name}
		switch {
		case s.kind.IsLine():
			s.draw(&k.sign, []ink.Vec{ink.V(-4.2, 0), ink.V(4.2, 0)}, swatch)
		default:
			k.sign.Rect(s.Pen, swatch)
			if s.motif != nil {
				s.motif(&k.sign, ink.V(0, -.2), pdf.Stroke(s.Line, .15))
			}
		}
		keys = append(keys, k)
	}
	return keys
}
