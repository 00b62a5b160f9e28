package render

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/render/task"
)

// canopyPPI is sharp enough for a close zoom, so canopies are painted only once.
const canopyPPI = 48.0

// canopy is a roof or a tree's crown, which fades to show what is under it.
type canopy struct {
	paint.Canopy
	picture *ebiten.Image
	alpha   float64
}

type canopies struct {
	list     []canopy
	painting *task.Task[[]paint.Canopy]
}

// update fades the canopies that hide something, and reports whether any has changed.
func (cs *canopies) update(table *physics.Table, spots []physics.Point, standpoint physics.Base, dt time.Duration) (changed bool) {
	if painted, ok := cs.painting.Result(); ok {
		cs.painting = nil
		cs.replace(painted)
		changed = true
	}
	for i := range cs.list {
		c := &cs.list[i]
		goal := 1.0
		if c.hides(table, spots) {
			goal = 0.22
			if table.Piece(c.Piece).Kind == physics.Building {
				goal = 0.06
			}
			if standpoint.Level > 0 && c.hides(table, []physics.Point{standpoint.At}) {
				goal = 0.75 // a model is on the roof, so those under it only show through
			}
		}
		step := 5 * dt.Seconds()
		changed = changed || c.alpha != goal
		c.alpha = clamp(goal, c.alpha-step, c.alpha+step)
	}
	return changed
}

// replace takes newly painted canopies. Those that were there before stay as faded as they were.
func (cs *canopies) replace(painted []paint.Canopy) {
	alphas := map[physics.PieceID]float64{}
	for _, old := range cs.list {
		alphas[old.Piece] = old.alpha
		old.picture.Deallocate()
	}
	cs.list = nil
	for _, c := range painted {
		cs.list = append(cs.list, canopy{c, ebiten.NewImageFromImage(c.Image), alphas[c.Piece]})
	}
}

func (c *canopy) hides(table *physics.Table, spots []physics.Point) bool {
	piece := table.Piece(c.Piece)
	box := c.Image.Bounds()
	for _, spot := range spots {
		v := inches(spot.Sub(c.Origin)).Mul(canopyPPI)
		at := image.Pt(int(v.X), int(v.Y)).Add(box.Min)
		switch {
		case !at.In(box):
		case piece.Kind == physics.Building:
			// A model under the eaves does not fade the roof.
			if physics.Polygon(piece.Points).Contains(spot) {
				return true
			}
		case c.Image.RGBAAt(at.X, at.Y).A > 140:
			return true
		}
	}
	return false
}

func (cs *canopies) draw(dst *ebiten.Image, c *Camera, light ebiten.ColorScale) {
	for i := range cs.list {
		top := &cs.list[i]
		tint := light
		tint.ScaleAlpha(float32(top.alpha))
		c.drawAt(dst, top.picture, inches(top.Origin), canopyPPI, tint)
	}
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
