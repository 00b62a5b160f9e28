package render

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render/paint"
)

// Overlay is the marks drawn over a table.
type Overlay struct {
	// Pointer is the spot that canopies fade over.
	Pointer physics.Point
	// ActiveBase is the base of the model being given orders. If that is aloft,
	// the pointer and the reach are taken to be up there too.
	ActiveBase physics.Base
	// Acting lists the models that can still act, and so are not shown as Spent.
	Acting []gamecore.ModelID
	Rings  []Ring
	// Marks have their zones outlined.
	Marks []gamecore.Mark
	// Pieces and Items are marked as things to click.
	Pieces  []physics.PieceID
	Items   []gamecore.ItemID
	Preview gamecore.Preview
	// Hint is the preview of a suggested answer, and Hinted the bases that it is about.
	Hint   gamecore.Preview
	Hinted []physics.Base
	// Ruler holds the two ends of a measurement, if there is one.
	Ruler []physics.Point
}

// Ring highlights a model.
type Ring struct {
	Model gamecore.ModelID
	Kind  RingKind
}

// RingKind is why a model is highlighted. Each has a shape as well as a colour.
type RingKind uint8

// The kinds of ring.
const (
	Hovered  RingKind = iota // thin
	Eligible                 // dashed: it could be chosen
	Selected                 // bold
	Target                   // cross-hairs
)

// HintColour marks whatever a hint is about.
func HintColour() color.RGBA { return color.RGBA{110, 226, 214, 255} }

func outline() color.RGBA { return color.RGBA{0, 0, 0, 150} }

func (v *View) drawOverlay(dst *ebiten.Image, c *Camera, a *Animator, o *Overlay) {
	v.colours = a.Accessibility.gradeColours()
	for _, mark := range o.Marks {
		if mark.Zone != "" {
			v.drawZone(c, v.first.Zone(mark.Zone))
		}
		if mark.Radius > 0 {
			v.drawDashedRing(c.ToScreen(mark.At), c.Units(mark.Radius))
		}
	}
	for _, id := range o.Pieces {
		v.drawPiece(c, id, v.colours.caution)
	}
	for _, id := range o.Items {
		v.drawRing(c.ToScreen(a.Board.Item(id).At), c.Units(gamecore.ItemRadius)+4, Eligible)
	}
	for _, base := range o.Hinted {
		at := c.ToScreen(base.At)
		radius := c.Units(base.Radius) + 8
		v.pen.Ring(at, radius, 5.5, outline())
		v.pen.Ring(at, radius, 3, HintColour())
		v.pen.Ring(at, radius+5, 1, HintColour())
	}
	v.drawPreview(dst, c, a, &o.Hint)
	v.drawPreview(dst, c, a, &o.Preview)
	var targets []targetMark
	for _, ring := range o.Rings {
		switch m := a.Board.Model(ring.Model); {
		case !m.OnTable():
		case ring.Kind == Target:
			targets = append(targets, targetMark{c.at(a.pose(m).at), c.Units(m.Base.Radius)})
		default:
			v.drawRing(c.at(a.pose(m).at), c.Units(m.Base.Radius)+3, ring.Kind)
		}
	}
	v.drawTargets(targets, c.ToScreen(o.Pointer))
	if len(o.Ruler) == 2 {
		v.drawRuler(c, o.Ruler[0], o.Ruler[1])
	}
}

func (v *View) drawPreview(dst *ebiten.Image, c *Camera, a *Animator, p *gamecore.Preview) {
	if p.Sight != nil {
		v.drawCorridor(c, p.Sight)
	}
	if t := p.Template; t != nil {
		v.pen.Disc(c.ToScreen(t.At), c.Units(t.Radius), Fade(v.colours.danger, 0.2))
		v.pen.Ring(c.ToScreen(t.At), c.Units(t.Radius), 2, v.colours.danger)
		for _, id := range t.Under {
			base := a.Board.Model(id).Base
			v.pen.Ring(c.ToScreen(base.At), c.Units(base.Radius)+2, 2.5, v.colours.danger)
		}
	}
	for i := range p.Moves {
		if len(p.Moves[i].Path) > 0 {
			v.drawGhost(dst, c, a, &p.Moves[i], p)
		}
	}
}

func (v *View) drawRing(at Vec, radius float64, kind RingKind) {
	switch kind {
	case Hovered:
		v.pen.Ring(at, radius, 1.5, Fade(paint.Cream, 0.9))
	case Selected:
		v.pen.Ring(at, radius, 5, outline())
		v.pen.Ring(at, radius, 2.8, v.colours.caution)
	case Eligible:
		v.pen.Ring(at, radius, 4, Fade(outline(), 0.6))
		for i := range 8 {
			v.pen.Stroke(arc(at, radius, float64(i)*math.Pi/4, math.Pi/7, 3), false, 2, paint.Cream)
		}
	case Target:
		v.pen.Ring(at, radius+1, 5.5, outline())
		for i := range 4 {
			angle := float64(i) * math.Pi / 2
			v.pen.Stroke(arc(at, radius+1, angle+0.3, math.Pi/2-0.6, 5), false, 2.8, v.colours.danger)
			v.pen.Line(at.Add(polar(angle, radius-2)), at.Add(polar(angle, radius+6)), 2, v.colours.danger)
		}
	}
}

func (v *View) drawPiece(c *Camera, id physics.PieceID, colour color.RGBA) {
	piece := v.first.Table.Piece(id)
	points := c.path(piece.Points)
	if piece.Kind.IsLine() {
		v.pen.Stroke(points, false, c.Units(piece.Thickness)+8, Fade(colour, 0.5))
	} else {
		v.pen.Stroke(points, true, 2.5, colour)
	}
}

func (c *Camera) path(spots []physics.Point) []Vec {
	points := make([]Vec, 0, len(spots))
	for i, p := range spots {
		if i == 0 || p != spots[i-1] {
			points = append(points, c.ToScreen(p))
		}
	}
	return points
}

// drawCorridor draws each line of sight as far as it gets, and what is in the way. One
// through cover is dashed, and one that is blocked ends in a bar.
func (v *View) drawCorridor(c *Camera, corridor *physics.Corridor) {
	width := 2 * c.Units(min(corridor.From.Radius, corridor.To.Radius)) / float64(max(len(corridor.Rays), 1))
	for _, ray := range corridor.Rays {
		from, to := c.ToScreen(ray.From), c.ToScreen(ray.To)
		switch {
		case ray.Blocked:
			stop := c.ToScreen(ray.Stop)
			v.pen.Line(from, stop, width, Fade(v.colours.danger, 0.35))
			v.pen.Line(stop.Sub(to.Sub(from).unit().Mul(3)), stop, width+1, v.colours.danger)
		case ray.Covered:
			v.pen.Dashes(from, to, width, Fade(v.colours.caution, 0.5))
		default:
			v.pen.Line(from, to, width, Fade(v.colours.clear, 0.28))
		}
	}
	for _, id := range corridor.Pieces {
		v.drawPiece(c, id, Fade(v.colours.danger, 0.7))
	}
}

func (v *View) drawGhost(dst *ebiten.Image, c *Camera, a *Animator, g *gamecore.Ghost, p *gamecore.Preview) {
	m := *a.Board.Model(g.Model)
	end := g.End()
	at := c.ToScreen(end)
	radius := c.Units(m.Base.Radius)
	colour := v.colours.clear
	switch {
	case p.Refusal != "":
		colour = v.colours.danger
	case g.Risky:
		colour = v.colours.caution
	}
	for _, id := range p.Sees {
		seen := a.Board.Model(id).Base
		to := c.ToScreen(seen.At)
		along := to.Sub(at).unit()
		v.pen.Line(at.Add(along.Mul(radius)), to.Sub(along.Mul(c.Units(seen.Radius))), 1, Fade(paint.Cream, 0.2))
		v.pen.Stroke(arc(to, c.Units(seen.Radius)+3, along.angle()+math.Pi-0.7, 1.4, 6), false, 2, paint.Cream)
	}
	path := c.path(g.Path)
	if len(path) > 1 && path[1].Sub(path[0]).Len() > radius {
		path[0] = path[0].Add(path[1].Sub(path[0]).unit().Mul(radius))
	}
	v.pen.Stroke(path, false, 4.5, Fade(outline(), 0.7))
	if g.Risky {
		for i := 1; i < len(path); i++ {
			v.pen.Dashes(path[i-1], path[i], 2.2, colour)
		}
	} else {
		v.pen.Stroke(path, false, 2.2, colour)
	}
	if g.Pause != (physics.Point{}) {
		v.pen.Disc(c.ToScreen(g.Pause), 5.5, outline())
		v.pen.Disc(c.ToScreen(g.Pause), 3.8, colour)
	}
	if g.Facing != (physics.Point{}) {
		m.Facing = g.Facing
	}
	m.Posture = gamecore.Standing
	facing := inches(m.Facing).unit()
	v.drawHeight(at.Sub(Vec{radius + 9, 0}), g.Level, 6)
	c.drawCentred(dst, v.sprites.figure(a.look(&m)), inches(end), facing.angle(), v.sprites.ppi, dimmed(1, 0.7))
	v.pen.Ring(at, radius, 1.6, colour)
	if bar := polar(math.Pi/4, radius); p.Refusal != "" {
		v.pen.Line(at.Sub(bar), at.Add(bar), 2.2, colour)
	}
	base, side := at.Add(facing.Mul(radius+3)), facing.normal().Mul(5)
	v.pen.Fill([]Vec{base.Sub(side), base.Add(facing.Mul(8)), base.Add(side)}, colour)
}

func (v *View) drawRuler(c *Camera, from, to physics.Point) {
	a, b := c.ToScreen(from), c.ToScreen(to)
	v.pen.Line(a, b, 5, outline())
	v.pen.Line(a, b, 2, paint.Amber)
	across := b.Sub(a).unit().normal().Mul(6)
	for d := physics.Length(0); d <= from.Dist(to); d += physics.Inch {
		tick := c.ToScreen(from.Toward(to, d))
		v.pen.Line(tick.Sub(across), tick.Add(across), 1.5, paint.Amber)
	}
	v.pen.Disc(b, 3.5, paint.Amber)
}
