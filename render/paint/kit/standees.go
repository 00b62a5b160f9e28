package kit

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

const (
	// mostStandees is the most of one kind, which fill three pages. spareStandees is the size of a horde that keeps coming.
	mostStandees, spareStandees = 63, 21
	// standeeLooks is how many of one kind differ.
	standeeLooks = 7
	standeePPI   = 300
)

// standees lays out a figure for every model that a side starts with or is brought, and some for its reinforcements.
func (k *kit) standees() []pdf.Drawing {
	const gap = 1.5
	rows := note("Cut each out whole. Fold it at the top, glue it back to back, and fold the halves of its base outward onto a coin or card.")
	x := float64(bodyWidth)
	for _, figure := range k.standeeCutouts() {
		bounds := figure.Bounds()
		size := bounds.Half().Mul(2)
		// A taller one starts a row of its own, so that it does not hold the others over to the next page.
		if x+size.X > bodyWidth || size.Y > rows[len(rows)-1].Height {
			rows = append(rows, pdf.Strip{})
			x = 0
		}
		row := &rows[len(rows)-1]
		row.Place(ink.V(x, 0).Sub(bounds.Lo), figure)
		row.Height = max(row.Height, size.Y+gap/2)
		x += size.X + gap
	}
	f := k.flow()
	f.Add(1, rows)
	return f.Pages
}

// standeeCutouts has the smallest bases first, so that the rows are even.
func (k *kit) standeeCutouts() (cutouts []pdf.Drawing) {
	painted := map[paint.Look][2]*image.RGBA{}
	for _, s := range k.Sides {
		_, info := k.side(s.ID)
		for _, e := range k.standeeList(s) {
			look := paint.LookOf(&e.Model, info.Dead(&e.Model))
			first := look.Variant + len(cutouts)
			for i := 0; i < min(e.models, mostStandees) && !look.Sunken(); i++ {
				look.Variant = (first + i) % standeeLooks
				if painted[look][0] == nil {
					front := paint.Upright(look, standeePPI)
					painted[look] = [2]*image.RGBA{front, paint.Silhouette(front)}
				}
				label := e.name
				if e.models > 1 {
					label += "\u00a0" + strconv.Itoa(i+1)
				}
				cutouts = append(cutouts, standee(label, painted[look], 2*onPaper(e.Model.Base.Radius), k.sideColour(s.ID)))
			}
		}
	}
	slices.SortStableFunc(cutouts, func(a, b pdf.Drawing) int { return cmp.Compare(a.Bounds().Hi.X, b.Bounds().Hi.X) })
	return cutouts
}

// standeeList has a side's cast and waves, one of each of its reserves, and more of the plainest if the dead keep coming.
func (k *kit) standeeList(s maps.Side) (entries []castEntry) {
	_, info := k.side(s.ID)
	listed := slices.Concat(k.cast(s), k.waves(s))
	listed = append(listed, k.reserves(s, listed)...)
	keepComing := info.Uncast || slices.ContainsFunc(k.Spawns, func(spawn maps.Spawn) bool { return spawn.Side == s.ID })
	for _, e := range listed {
		e.note = ""
		e.models = max(e.models, 1)
		if keepComing && len(k.Arrivals) > 0 && e.Model.Profile == k.Arrivals[0] && e.name == k.profileName(k.Arrivals[0]) {
			e.models += spareStandees - 1
			keepComing = false
		}
		entries = merged(entries, e)
	}
	return entries
}

// standee draws one round the middle of its fold. Each end has half of its base.
func standee(name string, faces [2]*image.RGBA, width float64, colour pdf.Colour) (d pdf.Drawing) {
	height := width * paint.UprightHeight
	half := func(picture *image.RGBA, ground pdf.Colour) (d pdf.Drawing) {
		const corners = 24
		var rim []ink.Vec
		for i := range corners + 1 {
			rim = append(rim, ink.V(0, height).Add(ink.Polar(float64(i)*ink.Turn/2/corners, width/2)))
		}
		d.Rect(pdf.Pen{Fill: ground}, pdf.Box(-width/2, 0, width, height))
		d.Polygon(pdf.Pen{Fill: colour}, rim...)
		d.Picture(picture, ink.V(0, height/2), width)
		d.Stack(ink.V(-width*.38, height+1), pdf.Fit(width*.76, width*.27, pdf.Centre, pdf.Strong(7, colour.Contrast()).Span(name)))
		d.Line(pdf.Fold(), ink.V(-width/2, height), ink.V(width/2, height))
		d.Line(pdf.Cut(), slices.Concat([]ink.Vec{ink.V(width/2, 0)}, rim, []ink.Vec{ink.V(-width/2, 0)})...)
		return d
	}
	d.Place(ink.Vec{}, half(faces[0], pdf.White))
	d.PlaceUpsideDown(ink.Vec{}, half(faces[1], colour.Tint(.35)))
	d.Line(pdf.Fold(), ink.V(-width/2, 0), ink.V(width/2, 0))
	return d
}
