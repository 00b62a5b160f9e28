package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
	"deadair/render/task"
)

const (
	// thumbnailSize is the longer side, in pixels, of the picture of the whole table that stands in for missing tiles.
	thumbnailSize = 384
	// spareTiles is how many tiles are kept besides those in view.
	spareTiles = 32
)

// ground paints the tiles in view in the background, nearest the middle first.
type ground struct {
	scenery *paint.Scenery
	wake    func()

	thumbnail *patch
	tiles     map[tile]*patch
	// order lists the tiles, oldest first, and wanted those that the camera needs.
	order, wanted []tile
	// stale marks the tiles of earlier scenery, which stand in until they are painted again.
	stale         map[tile]bool
	thumbnailTask *task.Task[painting]
	tasks         map[tile]*task.Task[painting]
}

func newGround(scenery *paint.Scenery, wake func()) *ground {
	return &ground{scenery: scenery, wake: wake, tiles: map[tile]*patch{}, tasks: map[tile]*task.Task[painting]{}}
}

// setScenery has the ground painted again.
func (g *ground) setScenery(scenery *paint.Scenery) {
	g.scenery = scenery
	clear(g.tasks)
	g.stale = map[tile]bool{}
	for _, t := range slices.Clone(g.order) {
		if slices.Contains(g.wanted, t) {
			g.stale[t] = true
		} else {
			g.drop(t)
		}
	}
}

// drop frees a tile, if it has been painted.
func (g *ground) drop(t tile) {
	if i := slices.Index(g.order, t); i >= 0 {
		g.tiles[t].release()
		delete(g.tiles, t)
		g.order = slices.Delete(g.order, i, i+1)
	}
	delete(g.stale, t)
}

// release frees every tile.
func (g *ground) release() {
	for len(g.order) > 0 {
		g.drop(g.order[0])
	}
}

// startThumbnail starts to paint the whole of a table, whose size is in inches.
func (g *ground) startThumbnail(table Vec) {
	ppi := thumbnailSize / max(table.X, table.Y)
	whole := image.Rect(0, 0, int(math.Round(table.X*ppi)), int(math.Round(table.Y*ppi)))
	scenery := g.scenery
	g.thumbnailTask = task.Go(g.wake, func() painting { return paintPart(scenery, whole, ppi) })
}

// update collects finished tiles and starts missing ones. It reports each area that has been painted.
func (g *ground) update(c *Camera, painted func(Rect)) {
	if done, ok := g.thumbnailTask.Result(); ok {
		g.thumbnail, g.thumbnailTask = done.upload(), nil
		painted(Span(Vec{}, c.table))
	}
	for t, job := range g.tasks {
		if done, ok := job.Result(); ok {
			g.drop(t)
			g.tiles[t] = done.upload()
			g.order = append(g.order, t)
			delete(g.tasks, t)
			painted(t.area())
		}
	}
	g.wanted = tilesFor(c)
	const painters = 3
	scenery := g.scenery
	for _, t := range g.wanted {
		if (g.tiles[t] == nil || g.stale[t]) && g.tasks[t] == nil && len(g.tasks) < painters {
			g.tasks[t] = task.Go(g.wake, func() painting { return paintPart(scenery, t.pixels().Inset(-tileBorder), t.ppi) })
		}
	}
	for len(g.order) > len(g.wanted)+spareTiles {
		i := slices.IndexFunc(g.order, func(t tile) bool { return !slices.Contains(g.wanted, t) })
		g.drop(g.order[i])
	}
}

// tilesFor lists the tiles that a camera will show at its goal.
func tilesFor(camera *Camera) []tile {
	c := *camera
	c.Snap()
	tiles := tilesOver(c.inView().Clip(Span(Vec{}, c.table)), ppiFor(c.ppi()))
	away := func(t tile) float64 { return t.area().Centre().Sub(c.now.centre).Len() }
	slices.SortFunc(tiles, func(a, b tile) int { return cmp.Compare(away(a), away(b)) })
	return tiles
}

// inView returns the area, in inches, that the window shows.
func (c *Camera) inView() Rect { return Span(c.unproject(Vec{}), c.unproject(c.Window)) }

// cover shares out the table's part of dst among the best patches that there are, and calls draw for each.
func (g *ground) cover(dst *ebiten.Image, c *Camera, draw func(part *ebiten.Image, p *patch)) {
	ppi := ppiFor(c.ppi())
	finer, coarser := ppiFor(ppi*1.5), ppiFor(ppi/1.5)
	dst = c.onTable(dst)
	g.coverAt(dst, c, draw, ppi, finer, coarser, ppiFor(coarser/1.5), ppiFor(finer*1.5), ppiFor(coarser/2.25))
}

// coverAt uses tiles of the first resolution, and fills their gaps from the others and then the thumbnail.
func (g *ground) coverAt(dst *ebiten.Image, c *Camera, draw func(*ebiten.Image, *patch), ppi ...float64) {
	switch {
	case dst.Bounds().Empty():
	case len(ppi) > 0:
		for _, t := range tilesOver(c.under(dst), ppi[0]) {
			part := c.partOf(dst, t.area())
			if p := g.tiles[t]; p != nil {
				draw(part, p)
			} else {
				g.coverAt(part, c, draw, ppi[1:]...)
			}
		}
	case g.thumbnail != nil:
		draw(dst, g.thumbnail)
	}
}

func (g *ground) draw(dst *ebiten.Image, c *Camera) {
	g.cover(dst, c, func(part *ebiten.Image, p *patch) {
		c.drawAt(part, p.ground.picture, p.ground.origin, p.ppi, ebiten.ColorScale{})
	})
}
