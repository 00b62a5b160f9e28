package render

import (
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
)

// floor is the state that everything lying flat was last drawn from.
type floor struct {
	stains []stain
	gates  []gamecore.Gate
	fallen []gamecore.Model
}

// follow brings the state up to date, and reports whether it has changed.
func (f *floor) follow(a *Animator) (changed bool) {
	stains := syncCopy(&f.stains, a.stains)
	gates := syncCopy(&f.gates, a.Board.Gates)
	fallen := syncCopy(&f.fallen, fallenOn(&a.Board))
	return !stains || !gates || !fallen
}

// syncCopy makes *kept a copy of now, and reports whether they were already equal.
func syncCopy[T comparable](kept *[]T, now []T) bool {
	if slices.Equal(*kept, now) {
		return true
	}
	*kept = append((*kept)[:0], now...)
	return false
}

// drawFloor fills dst with everything that lies flat, by daylight.
func (v *View) drawFloor(dst *ebiten.Image, c *Camera, a *Animator) {
	f := &v.floor
	v.pen.On(dst, c.Scale)
	if c.onTable(dst).Bounds() != dst.Bounds() || v.ground.thumbnail == nil {
		v.drawSurround(dst, c)
	}
	v.ground.draw(dst, c)
	for _, s := range f.stains {
		if s.piece != 0 {
			s.at = s.at.Add(middleOf(v.first.Piece(s.piece)))
		}
		if !s.gory() || !a.Accessibility.ReducedGore {
			c.drawCentred(dst, v.sprites.stains.Get(s.stainLook, s.paint), s.at, s.angle, stainPPI, ebiten.ColorScale{})
		}
	}
	v.drawGates(dst, c, &a.Board)
	for _, m := range f.fallen {
		// They are dimmed, to tell them from bodies that may still rise.
		m.Posture = gamecore.Body
		c.drawCentred(dst, v.sprites.figure(a.look(&m)), inches(m.Base.At), inches(m.Facing).angle(), v.sprites.ppi, dimmed(0.6, 0.7))
	}
}

// fallenOn lists the models that are dead and cannot rise.
func fallenOn(b *gamecore.Board) (fallen []gamecore.Model) {
	risen := map[gamecore.ModelID]bool{}
	for i := range b.Models {
		risen[b.Models[i].Was] = true
	}
	for i := range b.Models {
		if m := &b.Models[i]; m.Posture == gamecore.Removed && m.Hits <= 0 && !risen[m.ID] {
			fallen = append(fallen, *m)
		}
	}
	return fallen
}

// drawSurround draws the table's rail, and the floorboards round it.
func (v *View) drawSurround(dst *ebiten.Image, c *Camera) {
	const plank = 3.0 // inches
	dst.Fill(color.RGBA{17, 13, 12, 255})
	edge := Span(c.at(Vec{}), c.at(c.table))
	rail := 0.45 * c.now.zoom
	seen := c.under(dst)
	for row := int(seen.Y/plank) - 1; float64(row)*plank < seen.Max().Y; row++ {
		wood := Mix(color.RGBA{36, 25, 19, 255}, color.RGBA{50, 34, 24, 255}, float64(row*row*7%5)/4)
		board := Rect{Y: c.at(Vec{0, float64(row) * plank}).Y, W: c.Window.X, H: plank*c.now.zoom - 1.5}
		if board.Y < edge.Y || board.Y+board.H > edge.Y+edge.H {
			v.pen.Gradient(Rect{edge.X, board.Y, edge.W, board.H}, wood, wood)
		}
		// The boards fade into the dark away from the table.
		far := c.table.X * c.now.zoom * 0.8
		v.pen.Gradient(Rect{edge.X - far, board.Y, far, board.H}, color.RGBA{}, wood)
		v.pen.Gradient(Rect{edge.X + edge.W, board.Y, far, board.H}, wood, color.RGBA{})
	}
	v.pen.Stroke(Rounded(edge.Inset(-rail, -rail), rail), true, rail*2, color.RGBA{A: 110})
	v.pen.Stroke(Rounded(edge.Inset(-rail/2, -rail/2), rail/2), true, rail+2, color.RGBA{78, 52, 34, 255})
	v.pen.Stroke(Rounded(edge.Inset(-rail, -rail), rail), true, 1.5, color.RGBA{124, 90, 60, 255})
}

func (v *View) drawGates(dst *ebiten.Image, c *Camera, b *gamecore.Board) {
	near := c.under(dst).Inset(-4, -4) // a door swings out of its frame
	for i := range v.layout.Pieces {
		gate := gamecore.Gate{Piece: physics.PieceID(i + 1)}
		if g := b.Gate(gate.Piece); g != nil && !slices.Contains(b.Cleared, g.Piece) {
			gate = *g
		} else if kind := v.layout.Pieces[i].Kind; kind != physics.Door && kind != physics.Window {
			continue
		}
		if !bounds(v.layout.Pieces[i].Points).Overlaps(near) {
			continue
		}
		if p := v.sprites.gate(v.scenery, gate); p.picture != nil {
			c.drawAt(dst, p.picture, p.origin, v.sprites.ppi, ebiten.ColorScale{})
		}
	}
}
