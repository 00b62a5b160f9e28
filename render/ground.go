package render

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
	"deadair/render/task"
)

const (
	tileSize = 384 // pixels
	// thumbnailPPI is the resolution of the picture of the whole table that stands in for missing tiles.
	thumbnailPPI = 8.0
	// spareTiles is how many tiles are kept besides those in view.
	spareTiles = 96
)

// ppiFor returns the resolution to paint at for a view at ppi. It rises in steps, so that
// zooming does not repaint everything at every notch of the wheel.
func ppiFor(ppi float64) float64 {
	return math.Round(12 * math.Pow(1.5, math.Ceil(math.Log(max(ppi, 12)/12)/math.Log(1.5)-0.1)))
}

// tile names a square of the table's picture at one resolution.
type tile struct {
	x, y int
	ppi  float64
}

func (t tile) area() image.Rectangle {
	return image.Rect(t.x*tileSize, t.y*tileSize, (t.x+1)*tileSize, (t.y+1)*tileSize)
}

// ground paints the tiles in view in the background, nearest the middle first.
type ground struct {
	scenery *paint.Scenery
	wake    func()

	thumbnail *ebiten.Image
	tiles     map[tile]*ebiten.Image
	// order lists the tiles, oldest first, and wanted those that the camera needs.
	order, wanted []tile
	// stale marks the tiles of earlier scenery, which stand in until they are painted again.
	stale         map[tile]bool
	thumbnailTask *task.Task[*image.RGBA]
	painting      map[tile]*task.Task[*image.RGBA]
}

func newGround(scenery *paint.Scenery, wake func()) *ground {
	return &ground{scenery: scenery, wake: wake, tiles: map[tile]*ebiten.Image{}, painting: map[tile]*task.Task[*image.RGBA]{}}
}

// setScenery has the ground painted again.
func (g *ground) setScenery(scenery *paint.Scenery) {
	g.scenery = scenery
	clear(g.painting)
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
		g.tiles[t].Deallocate()
		delete(g.tiles, t)
		g.order = slices.Delete(g.order, i, i+1)
	}
	delete(g.stale, t)
}

// startThumbnail starts to paint the whole of a table, whose size is in inches.
func (g *ground) startThumbnail(table Vec) {
	whole := image.Rect(0, 0, int(math.Ceil(table.X*thumbnailPPI)), int(math.Ceil(table.Y*thumbnailPPI)))
	scenery := g.scenery
	g.thumbnailTask = task.Go(g.wake, func() *image.RGBA { return scenery.Ground(whole, thumbnailPPI) })
}

// update collects finished tiles and starts missing ones, and reports whether any arrived.
func (g *ground) update(c *Camera) (changed bool) {
	if picture, ok := g.thumbnailTask.Result(); ok {
		g.thumbnail = ebiten.NewImageFromImage(picture)
		g.thumbnailTask = nil
		changed = true
	}
	for t, job := range g.painting {
		if picture, ok := job.Result(); ok {
			g.drop(t)
			g.tiles[t] = ebiten.NewImageFromImage(picture)
			g.order = append(g.order, t)
			changed = true
			delete(g.painting, t)
		}
	}
	heading := *c
	heading.Snap()
	g.wanted = tilesFor(&heading)
	const painters = 3
	scenery := g.scenery
	for _, t := range g.wanted {
		if (g.tiles[t] == nil || g.stale[t]) && g.painting[t] == nil && len(g.painting) < painters {
			// The extra pixel all round lets the filter blend across seams.
			g.painting[t] = task.Go(g.wake, func() *image.RGBA { return scenery.Ground(t.area().Inset(-1), t.ppi) })
		}
	}
	for len(g.order) > len(g.wanted)+spareTiles {
		i := slices.IndexFunc(g.order, func(t tile) bool { return !slices.Contains(g.wanted, t) })
		g.drop(g.order[i])
	}
	return changed
}

func tilesFor(c *Camera) []tile {
	ppi := ppiFor(c.ppi())
	perInch := ppi / tileSize
	lo, hi := c.unproject(Vec{}), c.unproject(c.Window)
	var tiles []tile
	for y := int(max(lo.Y, 0) * perInch); float64(y) < min(hi.Y, c.table.Y)*perInch; y++ {
		for x := int(max(lo.X, 0) * perInch); float64(x) < min(hi.X, c.table.X)*perInch; x++ {
			tiles = append(tiles, tile{x, y, ppi})
		}
	}
	away := func(t tile) int {
		return int(Vec{float64(t.x) + 0.5, float64(t.y) + 0.5}.Mul(1/perInch).Sub(c.now.centre).Len() * 100)
	}
	slices.SortFunc(tiles, func(a, b tile) int { return away(a) - away(b) })
	return tiles
}

func (g *ground) draw(dst *ebiten.Image, c *Camera) {
	dst = c.onTable(dst)
	drawTile := func(t tile) {
		inner := g.tiles[t].SubImage(image.Rect(1, 1, tileSize+1, tileSize+1)).(*ebiten.Image)
		c.drawAt(dst, inner, Vec{float64(t.x), float64(t.y)}.Mul(tileSize/t.ppi), t.ppi, ebiten.ColorScale{})
	}
	ppi := ppiFor(c.goal.zoom * c.Scale)
	if c.now != c.goal || slices.ContainsFunc(g.wanted, func(t tile) bool { return g.tiles[t] == nil }) {
		if g.thumbnail != nil {
			c.drawAt(dst, g.thumbnail, Vec{}, thumbnailPPI, ebiten.ColorScale{})
		}
		for _, t := range g.order {
			if t.ppi != ppi && t.ppi < 2.5*ppi && t.ppi > ppi/2.5 {
				drawTile(t)
			}
		}
	}
	for _, t := range g.order {
		if t.ppi == ppi {
			drawTile(t)
		}
	}
}

// onTable returns the part of dst that the table fills.
func (c *Camera) onTable(dst *ebiten.Image) *ebiten.Image {
	lo, hi := c.at(Vec{}).Mul(c.Scale), c.at(c.table).Mul(c.Scale)
	return dst.SubImage(image.Rect(int(lo.X+1), int(lo.Y+1), int(hi.X), int(hi.Y))).(*ebiten.Image)
}

// drawAt draws a picture of ppi pixels to the inch with its corner on origin.
func (c *Camera) drawAt(dst, picture *ebiten.Image, origin Vec, ppi float64, tint ebiten.ColorScale) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, ColorScale: tint}
	at := c.at(origin).Mul(c.Scale)
	op.GeoM.Scale(c.ppi()/ppi, c.ppi()/ppi)
	op.GeoM.Translate(at.X, at.Y)
	dst.DrawImage(picture, &op)
}

// drawCentred draws a picture of ppi pixels to the inch, turned about its centre on spot.
func (c *Camera) drawCentred(dst, picture *ebiten.Image, spot Vec, angle, ppi float64, tint ebiten.ColorScale) {
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, ColorScale: tint}
	size := picture.Bounds().Size()
	at := c.at(spot).Mul(c.Scale)
	op.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	op.GeoM.Rotate(angle)
	op.GeoM.Scale(c.ppi()/ppi, c.ppi()/ppi)
	op.GeoM.Translate(at.X, at.Y)
	dst.DrawImage(picture, &op)
}

// dimmed returns the tint that dims a picture to a brightness and an opacity.
func dimmed(brightness, alpha float64) (tint ebiten.ColorScale) {
	b := float32(brightness * alpha)
	tint.Scale(b, b, b, float32(alpha))
	return tint
}
