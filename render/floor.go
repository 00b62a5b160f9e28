package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
)

// floor is the window's picture, by daylight, of all that lies flat, and what it was drawn from.
type floor struct {
	picture *ebiten.Image
	// current is cleared when the ground's tiles change.
	current bool
	camera  Camera
	comfort Comfort
	stains  []stain
	gates   []gamecore.Gate
	fallen  []gamecore.Model
}

// keep makes *kept a copy of now, and reports whether it was one already.
func keep[T comparable](kept *[]T, now []T) bool {
	if slices.Equal(*kept, now) {
		return true
	}
	*kept = append((*kept)[:0], now...)
	return false
}

// layFloor brings the floor up to date, and reports whether it had to.
func (v *View) layFloor(size image.Point, c *Camera, r *Reel) bool {
	f := &v.floor
	fresh := resize(&f.picture, size)
	stains := keep(&f.stains, r.stains)
	gates := keep(&f.gates, r.Board.Gates)
	fallen := keep(&f.fallen, fallenOn(&r.Board))
	if !fresh && stains && gates && fallen && f.current && f.camera == *c && f.comfort == r.Comfort {
		return false
	}
	f.current, f.camera, f.comfort = true, *c, r.Comfort
	v.pen.On(f.picture, c.Scale)
	v.drawRoom(f.picture, c)
	v.ground.draw(f.picture, c)
	for _, s := range f.stains {
		if s.piece != 0 {
			s.at = s.at.Add(middleOf(v.layout.Piece(s.piece)))
		}
		if !s.gory() || !r.Comfort.ReducedGore {
			c.stamp(f.picture, v.sprites.stains.Get(s.stainLook, s.paint), s.at, s.angle, stainPPI, ebiten.ColorScale{})
		}
	}
	v.drawGates(f.picture, c, &r.Board)
	for _, m := range f.fallen {
		// They are sunk into the ground, so as not to be taken for bodies that may yet rise.
		m.Posture = gamecore.Body
		c.stamp(f.picture, v.sprites.figure(r.look(&m)), inches(m.Base.At), inches(m.Facing).angle(), v.sprites.ppi, shade(0.6, 0.7))
	}
	return true
}

// fallenOn lists the dead for good.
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

// drawRoom draws the table's rail, and the dark boards that it stands on.
func (v *View) drawRoom(dst *ebiten.Image, c *Camera) {
	const plank = 3.0 // inches
	dst.Fill(color.RGBA{17, 13, 12, 255})
	edge := Span(c.at(Vec{}), c.at(c.table))
	rail := 0.45 * c.now.zoom
	lo, hi := c.unproject(Vec{}), c.unproject(c.Window)
	for row := int(lo.Y/plank) - 1; float64(row)*plank < hi.Y; row++ {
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
	for i := range v.layout.Pieces {
		gate := gamecore.Gate{Piece: physics.PieceID(i + 1)}
		if g := b.Gate(gate.Piece); g != nil {
			gate = *g
		} else if kind := v.layout.Pieces[i].Kind; kind != physics.Door && kind != physics.Window {
			continue
		}
		if p := v.sprites.gate(v.scenery, gate); p.picture != nil {
			c.lay(dst, p.picture, p.origin, v.sprites.ppi, ebiten.ColorScale{})
		}
	}
}

// resize makes sure that there is a canvas of the size, and reports whether it is new.
func resize(canvas **ebiten.Image, size image.Point) bool {
	if *canvas != nil {
		if (*canvas).Bounds().Size() == size {
			return false
		}
		(*canvas).Deallocate()
	}
	*canvas = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	return true
}
