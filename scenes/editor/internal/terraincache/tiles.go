package terraincache

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/physics"
	"deadair/render"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
)

const (
	tileSize = 192 // pixels
	// spareTiles is how many tiles are kept besides those in view.
	spareTiles = 300
	painters   = 2
)

// tileKey names a square of the table's picture at one resolution.
type tileKey struct {
	x, y int
	ppi  float64
}

func (p tileKey) box() physics.Box {
	at := func(x, y int) physics.Point {
		return physics.Point{X: physics.Inches(float64(x) * tileSize / p.ppi), Y: physics.Inches(float64(y) * tileSize / p.ppi)}
	}
	return physics.Box{Lo: at(p.x, p.y), Hi: at(p.x+1, p.y+1)}
}

// tile keeps its old picture until the new one is ready.
type tile struct {
	picture *ebiten.Image
	// painted and invalidated are times on the cache's clock.
	painted, invalidated int
}

func (t *tile) current() bool { return t.picture != nil && t.painted >= t.invalidated }

type paintedTile struct {
	picture *image.RGBA
	clock   int
}

func (c *Cache) invalidate(touched []physics.Box) {
	c.clock++
	for p, t := range c.tiles {
		if slices.ContainsFunc(touched, p.box().Meets) {
			t.invalidated = c.clock
		}
	}
}

// ppiFor returns the resolution to paint at for a camera. It rises in steps, so
// that zooming does not repaint everything at every notch.
func ppiFor(camera *render.Camera) float64 {
	const least, step = 4, 1.5
	ppi := max(camera.Units(physics.Inch)*camera.Scale, least)
	return math.Round(least * math.Pow(step, math.Ceil(math.Log(ppi/least)/math.Log(step)-0.1)))
}

func visibleBox(camera *render.Camera) physics.Box {
	return physics.Box{Lo: camera.ToTable(camera.Viewport.Min()), Hi: camera.ToTable(camera.Viewport.Max())}
}

// update collects finished tiles, and starts those that the camera needs.
func (c *Cache) update(camera render.Camera) {
	for p, job := range c.jobs {
		if done, ok := job.Result(); ok {
			t := c.tiles[p]
			if t.picture != nil {
				t.picture.Deallocate()
			}
			t.picture = render.Texture(done.picture)
			t.painted = done.clock
			delete(c.jobs, p)
		}
	}
	camera.Snap()
	c.want(&camera)
	for _, p := range c.wanted {
		if c.tiles[p] == nil {
			c.tiles[p] = &tile{}
		}
		if !c.tiles[p].current() && c.jobs[p] == nil && len(c.jobs) < painters {
			c.startTile(p)
		}
	}
	if !c.Painting() && c.unpainted != nil {
		c.unpainted = nil
		c.wake()
	}
	c.evict()
}

func (c *Cache) want(camera *render.Camera) {
	table := draft.Table(c.episode)
	seen := visibleBox(camera)
	ppi := ppiFor(camera)
	index := func(l physics.Length) float64 { return l.Inches() * ppi / tileSize }
	lo, hi := table.Clamp(seen.Lo), table.Clamp(seen.Hi)
	c.wanted = c.wanted[:0]
	for y := int(index(lo.Y)); float64(y) < index(hi.Y); y++ {
		for x := int(index(lo.X)); float64(x) < index(hi.X); x++ {
			c.wanted = append(c.wanted, tileKey{x, y, ppi})
		}
	}
	focus := seen.Middle()
	if len(c.unpainted) > 0 {
		focus = physics.Around(c.episode.Terrain[c.unpainted[0]].Points...).Middle()
	}
	slices.SortFunc(c.wanted, func(p, q tileKey) int { return cmp.Compare(p.box().Middle().Dist(focus), q.box().Middle().Dist(focus)) })
}

func (c *Cache) startTile(p tileKey) {
	// The extra pixel all round lets the filter blend across seams.
	area := image.Rect(p.x*tileSize, p.y*tileSize, (p.x+1)*tileSize, (p.y+1)*tileSize).Inset(-1)
	scenery := c.scenery
	roofs := c.roofs
	clock := c.clock
	c.jobs[p] = task.Go(c.wake, func() paintedTile { return paintedTile{scenery().Patch(area, p.ppi, roofs), clock} })
}

// evict drops the tiles out of view that are out of date, and the sharpest ones if there are too many.
func (c *Cache) evict() {
	places := slices.SortedFunc(maps.Keys(c.tiles), func(p, q tileKey) int { return cmp.Compare(q.ppi, p.ppi) })
	for _, p := range places {
		t := c.tiles[p]
		useless := !t.current() && !c.Painting() || len(c.tiles) > len(c.wanted)+spareTiles
		if useless && c.jobs[p] == nil && !slices.Contains(c.wanted, p) {
			if t.picture != nil {
				t.picture.Deallocate()
			}
			delete(c.tiles, p)
		}
	}
}

// Draw draws the picture on dst, and starts painting any missing tiles. Tiles of other sizes stand in meanwhile.
func (c *Cache) Draw(dst *ebiten.Image, camera render.Camera) {
	c.update(camera)
	heading := camera
	heading.Snap()
	table := draft.Table(c.episode)
	seen := visibleBox(&camera)
	ppi := ppiFor(&heading)
	lo, hi := camera.ToScreen(table.Lo).Mul(camera.Scale), camera.ToScreen(table.Hi).Mul(camera.Scale)
	area := image.Rect(int(lo.X+1), int(lo.Y+1), int(hi.X), int(hi.Y)).Intersect(dst.Bounds())
	if area.Empty() {
		return
	}
	dst = dst.SubImage(area).(*ebiten.Image)
	gaps := camera != heading || slices.ContainsFunc(c.wanted, func(p tileKey) bool { return c.tiles[p].picture == nil })
	var shown []tileKey
	for p, t := range c.tiles {
		if t.picture != nil && (p.ppi == ppi || gaps && p.ppi < 2.5*ppi) && p.box().Meets(seen) {
			shown = append(shown, p)
		}
	}
	slices.SortFunc(shown, func(p, q tileKey) int {
		return cmp.Or(cmp.Compare(math.Abs(q.ppi-ppi), math.Abs(p.ppi-ppi)), p.y-q.y, p.x-q.x)
	})
	for _, p := range shown {
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		k := camera.Units(physics.Inch) * camera.Scale / p.ppi
		op.GeoM.Translate(float64(p.x*tileSize), float64(p.y*tileSize))
		op.GeoM.Scale(k, k)
		op.GeoM.Translate(lo.X, lo.Y)
		dst.DrawImage(c.tiles[p].picture.SubImage(image.Rect(1, 1, tileSize+1, tileSize+1)).(*ebiten.Image), &op)
	}
}
