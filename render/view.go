package render

import (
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

	reachTask *task.Task[reachPicture]
	// cancelReach stops reachTask.
	cancelReach *atomic.Bool
	reach       reachPicture
	reachImage  *ebiten.Image

	floor floorCache
	// night is nil until it is first dark.
	night *night
	table tableCache
}

// tableCache is a window-sized image of the table at rest, without the overlay, and the
// state that it was drawn from. It saves redrawing the table when only the pointer moves.
type tableCache struct {
	picture *ebiten.Image
	// settled is set if nothing has changed since the last frame, and taken once the picture is up to date.
	settled, taken bool
	key            tableKey
	models         []gamecore.Model
	items          []gamecore.Item
}

type tableKey struct {
	reachImage             *ebiten.Image
	turn                   int
	night, aloft, sighting bool
}

// NewView returns a view of a table as its game began, which it paints in the background from
// when it is first drawn. It calls wake, on any goroutine, whenever there is more to show.
func NewView(layout *maps.Layout, wake func()) *View {
	scenery := paint.NewScenery(layout)
	return &View{
		first: layout, layout: layout, scenery: scenery, wake: wake,
		sprites: sprites{gates: map[sized[gamecore.Gate]]placed{}},
		ground:  newGround(scenery, wake),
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
	v.floor.current = false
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
	scenery := v.scenery
	v.canopies.painting = task.Go(v.wake, func() []paint.Canopy { return scenery.Canopies(canopyPPI) })
	v.ground.startThumbnail(c.table)
	v.ground.update(c)
}

// ShowReach shades a reach in place of the last. The zero Reach shows nothing.
func (v *View) ShowReach(c *Camera, reach gamecore.Reach) {
	if v.reachImage != nil {
		v.reachImage.Deallocate()
	}
	if v.reachTask != nil {
		v.cancelReach.Store(true)
	}
	v.reachImage, v.reachTask = nil, nil
	if reach.Grade != nil {
		cancelled := new(atomic.Bool)
		scale := c.Scale
		v.reachTask, v.cancelReach = task.Go(v.wake, func() reachPicture { return paintReach(reach, scale, cancelled) }), cancelled
	}
}

// Update collects what has been painted and fades canopies. It reports whether
// the picture will go on changing.
func (v *View) Update(c *Camera, a *Animator, o *Overlay, dt time.Duration) bool {
	if a.Accessibility.ReducedMotion {
		c.Snap()
	}
	v.follow(c, &a.Board)
	if v.started && v.ground.update(c) {
		v.floor.current = false
	}
	if s, ok := v.reachTask.Result(); ok {
		v.reach = s
		v.reachImage = ebiten.NewImageFromImage(s.image)
		v.reachTask = nil
	}
	fading := v.canopies.update(v.first.Table, spotsToUncover(&a.Board, o), o.ActiveBase, dt)
	v.table.settled = v.table.settled && !fading
	return fading
}

// Draw fills dst with the table.
func (v *View) Draw(dst *ebiten.Image, c *Camera, a *Animator, o *Overlay) {
	v.follow(c, &a.Board)
	v.StartPainting(c)
	v.sprites.ppi = ppiFor(c.goal.zoom * c.Scale * 1.2)
	s := &v.table
	size := dst.Bounds().Size()
	key := tableKey{v.reachImage, a.Board.Turn, a.Board.Night, o.ActiveBase.Level > 0, o.Preview.Sight != nil || o.Hint.Sight != nil}
	relaid := v.updateFloor(size, c, a)
	models := syncCopy(&s.models, a.Board.Models)
	items := syncCopy(&s.items, a.Board.Items)
	if !s.settled || relaid || !models || !items || key != s.key || a.moving() {
		s.key, s.settled, s.taken = key, !a.moving(), false
		v.drawTable(dst, c, a)
	} else {
		if !s.taken {
			resize(&s.picture, size)
			v.drawTable(s.picture, c, a)
			s.taken = true
		}
		dst.DrawImage(s.picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
	v.pen.On(dst, c.Scale)
	v.drawOverlay(dst, c, a, o)
	v.drawBadges(dst, c, a, o)
	for i := range a.effects {
		v.drawEffect(dst, c, &a.effects[i], a.Accessibility)
	}
}

// drawTable fills dst with the floor and all that stands on it.
func (v *View) drawTable(dst *ebiten.Image, c *Camera, a *Animator) {
	v.pen.On(dst, c.Scale)
	var overhead ebiten.ColorScale
	if darkness := a.darkness(); darkness > 0 || a.Board.Night {
		if v.night == nil {
			v.night = newNight()
		}
		v.night.draw(dst, v.floor.picture, v.sprites.glow(), v.layout, c, a)
		overhead.ScaleWithColor(Mix(color.RGBA{255, 255, 255, 255}, color.RGBA{98, 128, 190, 255}, darkness))
	} else {
		dst.DrawImage(v.floor.picture, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	}
	if !v.table.key.aloft {
		v.drawReach(dst, c)
	}
	v.drawModels(dst, c, a, false)
	v.canopies.draw(dst, c, overhead)
	if v.table.key.aloft {
		v.drawReach(dst, c)
	}
	v.drawModels(dst, c, a, true)
	v.drawSideRings(dst, c, a)
}

func (v *View) drawReach(dst *ebiten.Image, c *Camera) {
	if v.reachImage == nil {
		return
	}
	alpha := 1.0
	if v.table.key.sighting {
		alpha = 0.4 // the player is aiming a shot, not a move
	}
	c.drawAt(c.onTable(dst), v.reachImage, v.reach.origin, v.reach.ppi, dimmed(1, alpha))
}

// Release frees the largest pictures at once. They are painted again if the view is used again.
func (v *View) Release() {
	for _, tile := range v.ground.tiles {
		tile.Deallocate()
	}
	v.ground.tiles = map[tile]*ebiten.Image{}
	v.ground.order = nil
	for _, canvas := range []*ebiten.Image{v.floor.picture, v.table.picture} {
		if canvas != nil {
			canvas.Deallocate()
		}
	}
	v.floor, v.table = floorCache{}, tableCache{}
}

// Thumbnail returns a small picture of the whole table, or nil until it is painted.
func (v *View) Thumbnail() *ebiten.Image { return v.ground.thumbnail }
