package render

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
)

// canopy is a roof or a tree's crown, which fades to show what is under it.
type canopy struct {
	paint.Overhang
	// alpha is zero until it has been in view.
	alpha float64
}

// canopies holds a table's, by their pieces.
type canopies map[physics.PieceID]*canopy

// follow takes the canopies of some scenery. Those that were there before stay as faded as they were.
func (cs canopies) follow(scenery *paint.Scenery) canopies {
	next := canopies{}
	for _, o := range scenery.Overhangs() {
		next[o.Piece] = &canopy{Overhang: o}
		if old := cs[o.Piece]; old != nil {
			next[o.Piece].alpha = old.alpha
		}
	}
	return next
}

// fade fades the canopies in view that hide a spot, and reports the area of each that has changed.
func (cs canopies) fade(view Rect, spots []physics.Point, standpoint physics.Base, dt time.Duration, changed func(Rect)) {
	for _, c := range cs {
		area := Span(inches(c.Area.Lo), inches(c.Area.Hi))
		if !area.Overlaps(view) {
			continue
		}
		goal := c.opacity(spots, standpoint)
		if c.alpha == goal {
			continue
		}
		if c.alpha == 0 {
			c.alpha = goal
		}
		step := 5 * dt.Seconds()
		c.alpha = clamp(goal, c.alpha-step, c.alpha+step)
		changed(area)
	}
}

func (c *canopy) opacity(spots []physics.Point, standpoint physics.Base) float64 {
	switch {
	case !slices.ContainsFunc(spots, c.Hides):
		return 1
	case standpoint.Level > 0 && c.Hides(standpoint.At):
		return 0.75 // a model is on the roof, so those under it only show through
	case c.Roof:
		return 0.06
	}
	return 0.22
}

func (cs canopies) draw(dst *ebiten.Image, c *Camera, g *ground, light ebiten.ColorScale) {
	g.cover(dst, c, func(part *ebiten.Image, p *patch) {
		for _, top := range p.canopies {
			if kept := cs[top.piece]; kept != nil {
				tint := light
				tint.ScaleAlpha(float32(kept.alpha))
				c.drawAt(part, top.picture, top.origin, p.ppi, tint)
			}
		}
	})
}

// spotsToUncover lists the spots that no canopy should hide.
func spotsToUncover(b *gamecore.Board, o *Overlay) []physics.Point {
	var spots []physics.Point
	pointing := o.ActiveBase.Level == 0
	for i := range b.Models {
		switch m := &b.Models[i]; {
		case !m.OnTable():
		case m.Base.Level > 0:
			pointing = pointing && o.Pointer.Dist(m.Base.At) > m.Base.Radius
		default:
			r := m.Base.Radius / 2
			for _, step := range [...]physics.Point{{X: r}, {X: -r}, {Y: r}, {Y: -r}} {
				spots = append(spots, m.Base.At.Add(step))
			}
		}
	}
	for _, item := range b.Items {
		switch {
		case !item.Loose():
		case item.Level > 0:
			pointing = pointing && o.Pointer.Dist(item.At) > 2*gamecore.ItemRadius
		default:
			spots = append(spots, item.At)
		}
	}
	for _, ghost := range slices.Concat(o.Preview.Moves, o.Hint.Moves) {
		if ghost.Level == 0 {
			spots = append(spots, ghost.Path[max(len(ghost.Path)-1, 0):]...)
		}
	}
	if pointing {
		spots = append(spots, o.Pointer)
	}
	return spots
}
