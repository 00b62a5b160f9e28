package render

import (
	"image/color"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/render/task"
)

// View draws one table.
type View struct {
	layout  *maps.Layout
	scenery *paint.Scenery
	wake    func()

	pen      Pen
	inks     inks
	sprites  sprites
	ground   *ground
	canopies canopies

	shading *task.Task[shading]
	// unwanted stops the shading that is under way.
	unwanted *atomic.Bool
	reach    shading
	wash     *ebiten.Image

	floor floor
	// night is nil by day.
	night *night
	still still
}

// still is the window's picture of the table at rest, under its marks, and what
// it was drawn from. It spares drawing the table again when only the pointer moves.
type still struct {
	picture *ebiten.Image
	// settled is set if nothing has changed since the last frame, and taken once the picture shows it.
	settled, taken bool
	key            stillKey
	models         []gamecore.Model
	items          []gamecore.Item
}

type stillKey struct {
	wash            *ebiten.Image
	turn            int
	aloft, sighting bool
}

// NewView starts painting a table in the background. It calls wake, on any
// goroutine, whenever there is more to show.
func NewView(layout *maps.Layout, wake func()) *View {
	scenery := paint.NewScenery(layout)
	v := &View{
		layout: layout, scenery: scenery, wake: wake,
		sprites:  sprites{gates: map[sized[gamecore.Gate]]placed{}},
		ground:   newGround(scenery, inches(layout.Table.Size()), wake),
		canopies: canopies{painting: task.Go(wake, func() []paint.Canopy { return scenery.Canopies(canopyPPI) })},
	}
	if layout.Night {
		v.night = newNight(layout)
	}
	return v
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
		unwanted := new(atomic.Bool)
		scale := c.Scale
		v.shading, v.unwanted = task.Go(v.wake, func() shading { return shadeReach(reach, scale, unwanted) }), unwanted
	}
}

// Update collects what has been painted and fades canopies. It reports whether
// the picture will go on changing.
func (v *View) Update(c *Camera, r *Reel, o *Overlay, dt time.Duration) bool {
	if r.Comfort.ReducedMotion {
		c.Cut()
	}
	if v.ground.update(c) {
		v.floor.current = false
	}
	if s, ok := v.shading.Result(); ok {
		v.reach = s
		v.wash = ebiten.NewImageFromImage(s.image)
		v.shading = nil
	}
	fading := v.canopies.update(v.layout.Table, worthSeeing(&r.Board, o), o.Standpoint, dt)
	v.still.settled = v.still.settled && !fading
	return fading
}

// Draw fills dst with the table.
func (v *View) Draw(dst *ebiten.Image, c *Camera, r *Reel, o *Overlay) {
	v.sprites.ppi = detail(c.goal.zoom * c.Scale * 1.2)
	s := &v.still
	size := dst.Bounds().Size()
	key := stillKey{v.wash, r.Board.Turn, o.Standpoint.Level > 0, o.Preview.Sight != nil || o.Hint.Sight != nil}
	relaid := v.layFloor(size, c, r)
	models := keep(&s.models, r.Board.Models)
	items := keep(&s.items, r.Board.Items)
	if !s.settled || relaid || !models || !items || key != s.key || r.astir() {
		s.key, s.settled, s.taken = key, !r.astir(), false
		v.drawTable(dst, c, r)
	} else {
		if !s.taken {
			resize(&s.picture, size)
			v.drawTable(s.picture, c, r)
			s.taken = true
		}
		dst.DrawImage(s.picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
	v.pen.On(dst, c.Scale)
	v.drawOverlay(dst, c, r, o)
	v.drawBadges(dst, c, r, o)
	for i := range r.effects {
		v.drawEffect(dst, c, &r.effects[i], r.Comfort)
	}
}

// drawTable fills dst with the floor and all that stands on it.
func (v *View) drawTable(dst *ebiten.Image, c *Camera, r *Reel) {
	v.pen.On(dst, c.Scale)
	var overhead ebiten.ColorScale
	if v.night != nil {
		v.night.draw(dst, v.floor.picture, v.sprites.glow(), c, r)
		overhead.ScaleWithColor(color.RGBA{98, 128, 190, 255})
	} else {
		dst.DrawImage(v.floor.picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
	if !v.still.key.aloft {
		v.drawReach(dst, c)
	}
	v.drawModels(dst, c, r, false)
	v.canopies.draw(dst, c, overhead)
	if v.still.key.aloft {
		v.drawReach(dst, c)
	}
	v.drawModels(dst, c, r, true)
	v.drawBeacons(dst, c, r)
}

func (v *View) drawReach(dst *ebiten.Image, c *Camera) {
	if v.wash == nil {
		return
	}
	alpha := 1.0
	if v.still.key.sighting {
		alpha = 0.4 // a shot is being weighed, not a move
	}
	c.lay(c.onTable(dst), v.wash, v.reach.origin, v.reach.ppi, shade(1, alpha))
}

// Release frees the largest pictures at once. They are painted again if the view is used again.
func (v *View) Release() {
	for _, tile := range v.ground.tiles {
		tile.Deallocate()
	}
	v.ground.tiles = map[tile]*ebiten.Image{}
	v.ground.order = nil
	for _, canvas := range []*ebiten.Image{v.floor.picture, v.still.picture} {
		if canvas != nil {
			canvas.Deallocate()
		}
	}
	v.floor, v.still = floor{}, still{}
}

// Sketch returns a small picture of the whole table, or nil until it is painted.
func (v *View) Sketch() *ebiten.Image { return v.ground.sketch }

// Painting reports whether any part of the picture is still being painted in the background.
func (v *View) Painting() bool {
	return v.shading != nil || v.canopies.painting != nil || v.ground.sketching != nil || len(v.ground.painting) > 0
}
