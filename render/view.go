package render

import (
	"image"
	"image/color"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/render/task"
)

// View draws one table.
type View struct {
	layout  *maps.Layout
	scenery *paint.Scenery
	wake    func()

	pen      Pen
	sprites  sprites
	ground   *ground
	canopies canopies

	shading *task.Task[shading]
	// unwanted stops the shading that is under way.
	unwanted *atomic.Bool
	reach    shading
	wash     *ebiten.Image

	// floor is the window's picture of all that lies flat, as it was for floorOf.
	floor, dark *ebiten.Image
	floorOf     floorKey
}

// floorKey is what the floor depends on, besides the ground's tiles.
type floorKey struct {
	camera Camera
	stains int
}

// NewView starts painting a table in the background. It calls wake, on any
// goroutine, whenever there is more to show.
func NewView(layout *maps.Layout, wake func()) *View {
	scenery := paint.NewScenery(layout)
	return &View{
		layout: layout, scenery: scenery, wake: wake,
		sprites:  sprites{gates: map[sized[gamecore.Gate]]placed{}},
		ground:   newGround(scenery, inches(layout.Table.Size()), wake),
		canopies: canopies{painting: task.Go(wake, func() []paint.Canopy { return scenery.Canopies(canopyPPI) })},
	}
}

// Shade shows a reach in place of the last. The zero Reach shows nothing.
func (v *View) Shade(c *Camera, reach gamecore.Reach) {
	if v.wash != nil {
		v.wash.Deallocate()
	}
	if v.shading != nil {
		v.unwanted.Store(true)
	}
	v.wash, v.shading = nil, nil
	if reach.Grade != nil {
		unwanted, scale := new(atomic.Bool), c.Scale
		v.shading, v.unwanted = task.Go(v.wake, func() shading { return shadeReach(reach, scale, unwanted) }), unwanted
	}
}

// Update collects what has been painted and fades canopies. It reports whether
// the picture will go on changing.
func (v *View) Update(c *Camera, r *Reel, o *Overlay, dt time.Duration) bool {
	if v.ground.update(c) {
		v.floorOf = floorKey{}
	}
	if s, ok := v.shading.Result(); ok {
		v.reach, v.wash, v.shading = s, ebiten.NewImageFromImage(s.image), nil
	}
	return v.canopies.update(v.layout.Table, worthSeeing(&r.Board, o), o.Standpoint, dt)
}

// Draw fills dst with the table.
func (v *View) Draw(dst *ebiten.Image, c *Camera, r *Reel, o *Overlay) {
	v.sprites.ppi = detail(c.goal.zoom * c.Scale * 1.2)
	v.drawFloor(dst, c, r)
	v.pen.On(dst, c.Scale)
	v.drawGates(dst, c, &r.Board)
	v.drawFallen(dst, c, r)
	brightness := 1.0
	if v.layout.Night {
		v.drawNight(dst, c, r)
		brightness = 0.52
	}
	if o.Standpoint.Level == 0 {
		v.drawReach(dst, c, o)
	}
	v.drawModels(dst, c, r, false)
	v.canopies.draw(dst, c, brightness)
	if o.Standpoint.Level > 0 {
		v.drawReach(dst, c, o)
	}
	v.drawModels(dst, c, r, true)
	v.drawBeacons(c, r)
	v.drawOverlay(dst, c, r, o)
	v.drawBadges(dst, c, r, o)
	for i := range r.effects {
		v.drawEffect(dst, c, &r.effects[i])
	}
}

func (v *View) drawReach(dst *ebiten.Image, c *Camera, o *Overlay) {
	if v.wash == nil {
		return
	}
	alpha := 1.0
	if o.Preview.Sight != nil || o.Hint.Sight != nil {
		alpha = 0.4 // a shot is being weighed, not a move
	}
	c.lay(c.onTable(dst), v.wash, v.reach.origin, v.reach.ppi, shade(1, alpha))
}

func (v *View) drawFloor(dst *ebiten.Image, c *Camera, r *Reel) {
	if resize(&v.floor, dst.Bounds().Size()) || v.floorOf != (floorKey{*c, len(r.stains)}) {
		v.floorOf = floorKey{*c, len(r.stains)}
		v.floor.Fill(color.RGBA{17, 13, 12, 255})
		v.pen.On(v.floor, c.Scale)
		edge, rail := Span(c.at(Vec{}), c.at(c.table)), 0.45*c.now.zoom
		v.pen.Stroke(Rounded(edge.Inset(-rail/2, -rail/2), rail/2), true, rail+2, color.RGBA{58, 39, 27, 255})
		v.pen.Stroke(Rounded(edge.Inset(-rail, -rail), rail), true, 1.5, color.RGBA{96, 68, 46, 255})
		v.ground.draw(v.floor, c)
		for _, s := range r.stains {
			c.stamp(v.floor, v.sprites.stain(s.stainLook), s.at, s.angle, stainPPI, ebiten.ColorScale{})
		}
	}
	dst.DrawImage(v.floor, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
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

// drawNight darkens the table but for a pool round each model. The dark has no
// fine detail, so it is made small and stretched.
func (v *View) drawNight(dst *ebiten.Image, c *Camera, r *Reel) {
	const shrink = 4
	resize(&v.dark, dst.Bounds().Size().Div(shrink).Add(image.Pt(2, 2)))
	v.dark.Fill(color.RGBA{4, 8, 26, 156})
	for i := range r.Board.Models {
		m := &r.Board.Models[i]
		if !m.InPlay() {
			continue
		}
		radius, strength := 6.0, 0.95
		if r.Undead(m) {
			radius, strength = 1.9, 0.55
		}
		spot, _ := r.pose(m)
		at, size := c.at(spot).Mul(c.Scale/shrink), radius*c.ppi()/shrink/glowRadius
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendDestinationOut, ColorScale: shade(1, strength)}
		op.GeoM.Translate(-glowRadius, -glowRadius)
		op.GeoM.Scale(size, size)
		op.GeoM.Translate(at.X, at.Y)
		v.dark.DrawImage(v.sprites.glow(), &op)
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(shrink, shrink)
	c.onTable(dst).DrawImage(v.dark, &op)
}

// Sketch returns a small picture of the whole table, or nil until it is painted.
func (v *View) Sketch() *ebiten.Image { return v.ground.sketch }

// Painting reports whether any part of the picture is still being painted in the background.
func (v *View) Painting() bool {
	return v.shading != nil || v.canopies.painting != nil || v.ground.sketching != nil || len(v.ground.painting) > 0
}
