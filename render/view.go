package render

import (
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
)

// View draws one table.
type View struct {
	// first is the table as the game began, and layout that table without the pieces that are cleared.
	first, layout *maps.Layout
	cleared       []physics.PieceID
	scenery       *paint.Scenery
	wake          func()
	// started is set once the painting has begun.
	started bool

	pen      Pen
	colours  gradeColours
	sprites  sprites
	ground   *ground
	canopies canopies

	reach, threat shading

	// night is nil until it is first dark.
	night *night

	backdrop backdrop
	floor    floor
	key      backdropKey
}

// backdropKey is what the whole of the backdrop depends on, besides the floor.
type backdropKey struct {
	reach, threat   *ebiten.Image
	accessibility   Accessibility
	darkness        float64
	aloft, sighting bool
}

// NewView returns a view of a table as its game began, which it paints in the background from
// when it is first drawn. It calls wake, on any goroutine, whenever there is more to show.
func NewView(layout *maps.Layout, wake func()) *View {
	scenery := paint.NewScenery(layout)
	return &View{
		first: layout, layout: layout, scenery: scenery, wake: wake,
		sprites: sprites{gates: map[sized[gamecore.Gate]]placed{}},
		ground:  newGround(scenery, wake), canopies: canopies{}.follow(scenery),
	}
}

// follow has the table painted again if a board has other pieces cleared than the last.
func (v *View) follow(c *Camera, b *gamecore.Board) {
	if syncCopy(&v.cleared, b.Cleared) {
		return
	}
	v.layout = v.first.Without(b.Cleared)
	v.scenery = paint.NewScenery(v.layout)
	v.ground.setScenery(v.scenery)
	v.canopies = v.canopies.follow(v.scenery)
	v.backdrop.invalidateAll()
	if v.started {
		v.started = false
		v.StartPainting(c)
	}
}

// StartPainting starts to paint the table, if that has not begun. [View.Draw] calls it,
// so it is needed only to paint a table before it is shown.
func (v *View) StartPainting(c *Camera) {
	if v.started {
		return
	}
	v.started = true
	v.ground.startThumbnail(c.table)
	v.ground.update(c, v.backdrop.invalidate)
}

// Update collects what has been painted and fades canopies. It reports whether
// the picture will go on changing.
func (v *View) Update(c *Camera, a *Animator, o *Overlay, dt time.Duration) bool {
	if a.Accessibility.ReducedMotion {
		c.Snap()
	}
	v.follow(c, &a.Board)
	if v.started {
		v.ground.update(c, v.backdrop.invalidate)
	}
	v.reach.recolour(a.Accessibility.DangerColour(), v.wake)
	v.reach.collect()
	v.threat.collect()
	changing := v.backdrop.followZoom(c, dt)
	v.canopies.fade(c.inView(), spotsToUncover(&a.Board, o), o.ActiveBase, dt, func(area Rect) {
		v.backdrop.invalidate(area)
		changing = v.started
	})
	return changing
}

// Draw fills dst with the table.
func (v *View) Draw(dst *ebiten.Image, c *Camera, a *Animator, o *Overlay) {
	v.follow(c, &a.Board)
	v.StartPainting(c)
	v.sprites.follow(c)
	v.findChanges(a, o)
	v.backdrop.draw(dst, c, func(part *ebiten.Image, c *Camera) { v.drawBackdrop(part, c, a) })
	v.pen.On(dst, c.Scale)
	if v.key.darkness > 0 {
		v.night.drawShadows(dst, c, a, v.sprites.glow())
	}
	v.drawModels(dst, c, a, false)
	if v.key.aloft {
		v.drawCanopies(dst, c)
		v.drawReach(dst, c)
	}
	v.drawModels(dst, c, a, true)
	v.drawSideRings(dst, c, a)
	v.drawOverlay(dst, c, a, o)
	v.drawBadges(dst, c, a, o)
	for i := range a.effects {
		v.drawEffect(dst, c, &a.effects[i], a.Accessibility)
	}
}

// findChanges marks the parts of the backdrop that are out of date.
func (v *View) findChanges(a *Animator, o *Overlay) {
	key := backdropKey{v.reach.image, v.threat.image, a.Accessibility, a.darkness(), o.ActiveBase.Level > 0, o.Preview.Sight != nil || o.Hint.Sight != nil}
	if v.floor.follow(a) || key != v.key {
		v.backdrop.invalidateAll()
	}
	v.key = key
	if key.darkness > 0 || a.Board.Night {
		if v.night == nil {
			v.night = newNight()
		}
		v.night.follow(v.layout, a, v.backdrop.invalidate)
	}
}

// drawBackdrop fills dst with all that is under the figures. A canopy with a model under it has faded, so
// the canopies count as that too, unless the player is looking at a roof.
func (v *View) drawBackdrop(dst *ebiten.Image, c *Camera, a *Animator) {
	if v.key.darkness > 0 {
		day := v.night.canvas(v.backdrop.picture.Bounds().Size(), dst.Bounds())
		v.drawFloor(day, c, a)
		v.night.draw(dst, c, v.key.darkness, v.sprites.glow())
	} else {
		v.drawFloor(dst, c, a)
	}
	if !v.key.aloft {
		v.drawReach(dst, c)
		v.drawCanopies(dst, c)
	}
}

func (v *View) drawCanopies(dst *ebiten.Image, c *Camera) {
	var light ebiten.ColorScale
	light.ScaleWithColor(Mix(color.RGBA{255, 255, 255, 255}, color.RGBA{98, 128, 190, 255}, v.key.darkness))
	v.canopies.draw(dst, c, v.ground, light)
}

// Release frees the pictures at once. They are painted again if the view is used again.
func (v *View) Release() {
	v.sprites.release()
	v.ground.release()
	v.backdrop.release()
	if v.night != nil {
		v.night.release()
	}
}

// Thumbnail returns a small picture of the whole table, or nil until it is painted.
func (v *View) Thumbnail() *ebiten.Image {
	if v.ground.thumbnail == nil {
		return nil
	}
	return v.ground.thumbnail.ground.picture
}
