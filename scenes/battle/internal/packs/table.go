package packs

import (
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// badgeSize is the side of the square that holds a pack's letter.
const badgeSize = 19

// tint is that of a pack's badge and its order. The one that is being given an order is amber.
func (t Table) tint(chosen bool) color.RGBA {
	switch {
	case chosen:
		return paint.Amber
	case t.Living:
		return paint.Cream
	}
	return color.RGBA{196, 236, 150, 255}
}

// badge draws a pack's letter.
func (t Table) badge(f *ui.Frame, r ui.Rect, letter string, chosen bool) {
	f.Box(r.Inset(-1.5, -1.5), paint.Panel)
	f.Box(r, t.tint(chosen))
	f.Text(r, letter, ui.Strong(r.H*0.7).In(paint.Panel).To(ui.Middle))
}

// ShowBadges draws the letter of each pack that is in view, clear of the others, and returns the pack that has been clicked, or nil.
func (t Table) ShowBadges(f *ui.Frame, all []gamecore.Pack, chosen string) (clicked *gamecore.Pack) {
	var taken []ui.Rect
	for i := range all {
		p := &all[i]
		if !t.Camera.Viewport.Inset(-2*badgeSize, -2*badgeSize).Contains(t.Camera.ToScreen(Middle(t.Board, p))) {
			continue
		}
		r := t.badgePlace(p, taken)
		taken = append(taken, r.Inset(-2, -2))
		if t.showBadge(f, r, p, p.Letter == chosen) {
			clicked = p
		}
	}
	return clicked
}

// showBadge draws a pack's letter, tied to its middle, and reports whether it has been clicked.
func (t Table) showBadge(f *ui.Frame, r ui.Rect, p *gamecore.Pack, chosen bool) bool {
	middle := t.Camera.ToScreen(Middle(t.Board, p))
	way := r.Centre().Sub(middle)
	rim := middle.Add(way.Mul((t.Camera.Units(physics.StandardRadius) + 3) / max(way.Len(), 1)))
	f.Stroke(3.5, render.Fade(paint.Panel, 0.7), rim, r.Centre())
	f.Stroke(1.5, t.tint(chosen), rim, r.Centre())
	if chosen || f.Over(r) {
		t.showMembers(f, p)
	}
	t.badge(f, r, p.Letter, chosen)
	help := t.Counted(p)
	if p.HasOrder() || !t.Living {
		help += ", going for " + t.AimName(p.Aim)
	}
	help += ". Click to give it an order, which it keeps from turn to turn."
	return f.Pin(r, ui.Button{Label: "Pack " + p.Letter, Help: help})
}

// showMembers ties each model of a pack to its middle.
func (t Table) showMembers(f *ui.Frame, p *gamecore.Pack) {
	middle := t.Camera.ToScreen(Middle(t.Board, p))
	for _, id := range p.Models {
		base := t.Board.Model(id).Base
		at := t.Camera.ToScreen(base.At)
		ring := t.Camera.Units(base.Radius) + 7
		f.Ring(at, ring, 1.5, t.tint(false))
		if length := middle.Sub(at).Len(); length > 2*ring {
			step := middle.Sub(at).Mul(ring / length)
			f.Stroke(1, render.Fade(t.tint(false), 0.55), at.Add(step), middle.Sub(step))
		}
	}
}

// badgePlace is the first place beside the middle of a pack that hides no model and is not taken, or else the last tried.
// It prefers the outer side, clear of an arrow toward the middle of the table.
func (t Table) badgePlace(p *gamecore.Pack, taken []ui.Rect) (r ui.Rect) {
	middle := t.Camera.ToScreen(Middle(t.Board, p))
	radius := t.Camera.Units(physics.StandardRadius) + 3
	out := middle.Sub(t.Camera.ToScreen(t.Layout.Table.Area().Middle())).Add(ui.Vec{Y: -1})
	out = out.Mul(1 / max(out.Len(), 1))
	for ring := 1.0; ring <= 3; ring++ {
		for _, way := range [...]ui.Vec{out, {X: -out.Y, Y: out.X}, {X: out.Y, Y: -out.X}, out.Mul(-1)} {
			at := middle.Add(way.Mul(ring * (radius + badgeSize/2 + 2)))
			r = ui.Within(ui.Rect{X: at.X, Y: at.Y}.Centred(badgeSize, badgeSize), t.Camera.Viewport)
			if !t.hidesModel(r.Inset(-radius, -radius)) && !slices.ContainsFunc(taken, r.Overlaps) {
				return r
			}
		}
	}
	return r
}

func (t Table) hidesModel(r ui.Rect) bool {
	for i := range t.Board.Models {
		if m := &t.Board.Models[i]; m.InPlay() && r.Contains(t.Camera.ToScreen(m.Base.At)) {
			return true
		}
	}
	return false
}

// ShowOrder draws an arrow from a pack to its aim, if it has one.
func (t Table) ShowOrder(f *ui.Frame, p *gamecore.Pack, chosen bool) {
	const head = 11
	if !p.Aim.Stands(t.Board) {
		return
	}
	from := t.Camera.ToScreen(Middle(t.Board, p))
	to := t.Camera.ToScreen(p.Aim.Spot(t.Board, t.Layout.Table))
	ring := t.Camera.Units(physics.StandardRadius) + 7
	colour, shadow := t.tint(chosen), render.Fade(paint.Panel, 0.7)
	f.Ring(to, ring, 4.5, shadow)
	f.Ring(to, ring, 2, colour)
	length := to.Sub(from).Len()
	if length < 2*ring+head {
		return
	}
	along := to.Sub(from).Mul(1 / length)
	across := ui.Vec{X: -along.Y, Y: along.X}.Mul(head / 2)
	tip := to.Sub(along.Mul(ring))
	neck := tip.Sub(along.Mul(head))
	tail := from.Add(along.Mul(ring - 4))
	f.Stroke(4.5, shadow, tail, neck)
	f.Stroke(2, colour, tail, neck)
	f.Polygon(colour, neck.Sub(across), tip, neck.Add(across))
}
