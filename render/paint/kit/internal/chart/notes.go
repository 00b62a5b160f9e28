package chart

import (
	"slices"

	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/kit/internal/pdf"
)

// annotate adds the notes, the most needed first, since one with no room is left out.
func (p *panel) annotate() {
	p.markers()
	for _, z := range p.zones {
		for _, spot := range p.spots(z) {
			p.note(spot, zoneTag(z.label(), z.colour))
		}
	}
	for i := range p.episode.Searches {
		p.note(inches(p.layout.SearchSpot(&p.episode.Searches[i])), searchTag())
	}
	for _, t := range p.episode.Terrain {
		if t.Locked {
			p.note(inches(physics.Polygon(t.Points).Centre()), lockTag())
		}
	}
	p.lettering()
	p.measurements()
	for _, e := range p.entries {
		if e.number > 0 {
			p.note(p.spot(e), numberTag(e.number))
		}
	}
}

func (p *panel) shows(spot ink.Vec) bool {
	return pdf.Overlap(ink.Rect{Lo: spot, Hi: spot}.Grow(1e-6), p.view)
}

// markers draws the items, the switches and the posts, which cannot be moved or left out.
func (p *panel) markers() {
	mark := func(at physics.Point, d pdf.Drawing) {
		if spot := inches(at); p.shows(spot) {
			p.notes.Place(p.at(spot), d)
			p.taken = append(p.taken, ink.Rect{Lo: p.at(spot), Hi: p.at(spot)}.Grow(2.2))
		}
	}
	for _, it := range p.episode.Items {
		if len(it.HiddenIn) == 0 {
			mark(it.At, p.itemMark(it.Style))
		}
	}
	for _, lever := range p.episode.Switches {
		mark(lever.At, p.switchMark(lever.Style))
	}
	for _, s := range p.episode.Sides {
		for _, post := range s.Posts {
			mark(post.At, postMark(p.colour(s.ID)))
		}
	}
}

// spots returns where to name a zone: once for each stretch of it in view.
func (p *panel) spots(z zone) (spots []ink.Vec) {
	for _, b := range p.bands(z) {
		if pdf.Overlap(b.Rect, p.view) {
			seen := ink.Rect{Lo: within(b.Lo, p.view), Hi: within(b.Hi, p.view)}
			spots = append(spots, seen.Centre())
		}
	}
	switch halos := p.halos(z); {
	case len(z.Points) > 0:
		spots = append(spots, inches(z.Points.Centre()))
	case z.At != nil:
		in := p.size().Mul(.5).Sub(inches(*z.At)).Unit()
		spots = append(spots, inches(*z.At).Add(in.Mul(z.Within.Inches()*.6)))
	case len(halos) > 0:
		box := halos[0].box
		top := ink.V(box.Centre().X, box.Lo.Y+halos[0].reach/2-1.5)
		spots = append(spots, within(top.Mul(1/p.scale).Add(p.view.Lo), p.view))
	}
	return spots
}

// within returns the point of a rectangle that is nearest to a spot.
func within(spot ink.Vec, r ink.Rect) ink.Vec {
	return ink.V(min(max(spot.X, r.Lo.X), r.Hi.X), min(max(spot.Y, r.Lo.Y), r.Hi.Y))
}

// note puts a drawing on a spot of the table, or as near as there is room, with
// a line back to the spot.
func (p *panel) note(spot ink.Vec, d pdf.Drawing) {
	if !p.shows(spot) {
		return
	}
	box := d.Bounds().Grow(.25)
	frame := p.frame()
	home := p.at(spot)
	inside := ink.Rect{Lo: frame.Lo.Sub(box.Lo), Hi: frame.Hi.Sub(box.Hi)}
	if inside.Lo.X > inside.Hi.X || inside.Lo.Y > inside.Hi.Y {
		inside = ink.Rect{Lo: ink.V(min(inside.Lo.X, frame.Centre().X), min(inside.Lo.Y, frame.Centre().Y))}
		inside.Hi = frame.Hi.Sub(inside.Lo)
	}
	for try := range 8*5 + 1 {
		at := within(home.Add(ink.Polar(float64(try-1)*ink.Turn/8, 2.3*float64((try+7)/8))), inside)
		room := ink.Rect{Lo: at.Add(box.Lo), Hi: at.Add(box.Hi)}
		if !p.free(room) {
			continue
		}
		if near := within(home, room); near.Sub(home).Len() > 2.5 {
			p.plan.Line(pdf.Stroke(pdf.Black, .15), home, at)
		}
		p.notes.Place(at, d)
		p.taken = append(p.taken, room)
		return
	}
}

func (p *panel) free(room ink.Rect) bool {
	return !slices.ContainsFunc(p.taken, func(r ink.Rect) bool { return pdf.Overlap(r, room) })
}
