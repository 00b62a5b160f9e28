package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/terrain"
)

// Still paints the whole table as one picture, with the board on it unless that
// is nil. Roofs and crowns are thinned where they would hide something.
func Still(l *maps.Layout, b *gamecore.Board, sides []gamecore.SideInfo, ppi float64) *image.RGBA {
	if b == nil {
		b = new(gamecore.Board)
	}
	s := NewScenery(l)
	size := terrain.Inches(l.Table.Size()).Mul(ppi)
	img := s.Ground(image.Rect(0, 0, int(math.Round(size.X)), int(math.Round(size.Y))), ppi)
	scene := boardPainter{ink.On(img, ppi), b, sides}
	for i, piece := range s.table.Pieces {
		if g := b.Gate(physics.PieceID(i + 1)); g != nil {
			piece.Gate(scene.Pen, *g)
		} else {
			piece.GateAtStart(scene.Pen)
		}
	}
	scene.bodies()
	for _, c := range s.Canopies(img.Rect, ppi) {
		opacity := image.NewUniform(color.Opaque)
		if scene.covers(l.Table, c.Piece) {
			opacity = image.NewUniform(color.Alpha{A: 70})
		}
		corner := terrain.Inches(c.Origin).Mul(ppi)
		area := c.Image.Rect.Add(image.Pt(int(math.Round(corner.X)), int(math.Round(corner.Y))))
		draw.DrawMask(img, area, c.Image, image.Point{}, opacity, image.Point{}, draw.Over)
	}
	if l.Night {
		scene.paintNight()
	}
	scene.paintModels()
	return img
}

// boardPainter paints a board on its table.
type boardPainter struct {
	ink.Pen
	board *gamecore.Board
	sides []gamecore.SideInfo
}

func (s boardPainter) undead(m *gamecore.Model) bool {
	return int(m.Side) < len(s.sides) && s.sides[m.Side].Dead(m)
}

func (s boardPainter) figure(m *gamecore.Model) {
	LookOf(m, s.undead(m)).paint(s.At(terrain.Inches(m.Base.At), terrain.Inches(m.Facing).Angle()))
}

// covers reports whether a model or an item is under a piece's canopy.
func (s boardPainter) covers(t *physics.Table, piece physics.PieceID) bool {
	under := func(b physics.Base) bool {
		return b.Level == 0 && t.GapTo(physics.Base{At: b.At}, piece) == 0
	}
	return slices.ContainsFunc(s.board.Models, func(m gamecore.Model) bool { return m.OnTable() && under(m.Base) }) ||
		slices.ContainsFunc(s.board.Items, func(it gamecore.Item) bool { return it.Loose() && under(it.Base()) })
}

func (s boardPainter) bodies() {
	for _, m := range s.board.Models {
		if m.Posture == gamecore.Body {
			blood(s.At(terrain.Inches(m.Base.At), 0), int(m.ID), s.undead(&m))
			s.figure(&m)
		}
	}
}

// paintNight leaves the table in moonlight, with a pool of light round the living.
func (s boardPainter) paintNight() {
	var lamps []ink.Vec
	for _, m := range s.board.Models {
		if m.InPlay() && !s.undead(&m) {
			lamps = append(lamps, terrain.Inches(m.Base.At))
		}
	}
	s.Wash(func(at ink.Vec) ink.Colour {
		dark := 1.0
		for _, lamp := range lamps {
			dark *= ink.Ramp(-1, 5, at.Sub(lamp).Len())
		}
		return ink.Hex(0x020e2c).Fade(.52 * dark)
	})
}

// paintModels paints the items and the models that are in play or wait to be. They come last, and so stay
// readable at night and under trees.
func (s boardPainter) paintModels() {
	standing := slices.DeleteFunc(slices.Clone(s.board.Models), func(m gamecore.Model) bool { return !m.TakesRoom() })
	for _, m := range standing {
		if !LookOf(&m, false).Sunken() {
			shadow(s.At(terrain.Inches(m.Base.At), 0), m.Base.Radius)
		}
	}
	for _, m := range standing {
		s.figure(&m)
	}
	for _, it := range s.board.Items {
		switch {
		case it.Gone, it.Hidden:
		case it.Switch:
			switchPlate(s.At(terrain.Inches(it.At), 0), it.Style, it.Used)
		case it.Carrier == 0:
			item(s.At(terrain.Inches(it.At), 0), it.Style)
		case s.board.Has(it.Carrier) && s.board.Model(it.Carrier).InPlay():
			item(s.beside(s.board.Model(it.Carrier), 2.4).Scaled(.65), it.Style)
		}
	}
	for _, m := range standing {
		angle := -.9
		for bit := gamecore.Ready; bit != 0; bit <<= 1 {
			if t, ok := tokens[bit]; ok && m.Tokens.Has(bit) {
				t.paint(s.beside(&m, angle).Scaled(.2))
				angle += .7
			}
		}
	}
}

// beside returns a pen just outside a model's rim.
func (s boardPainter) beside(m *gamecore.Model, angle float64) ink.Pen {
	return s.At(terrain.Inches(m.Base.At).Add(ink.Polar(angle, m.Base.Radius.Inches()+.1)), 0)
}
