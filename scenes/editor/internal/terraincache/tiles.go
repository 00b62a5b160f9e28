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
	// spareTiles is how many tiles are kept besides those in sight.
	spareTiles = 300
	painters   = 2
)

// place names a square of the table's picture at one resolution.
type place struct {
	x, y int
	ppi  float64
}

func (p place) box() physics.Box {
	at := func(x, y int) physics.Point {
		return physics.Point{X: physics.Inches(float64(x) * tileSize / p.ppi), Y: physics.Inches(float64(y) * tileSize / p.ppi)}
	}
	return physics.Box{Lo: at(p.x, p.y), Hi: at(p.x+1, p.y+1)}
}

// tile keeps its old picture until the new one is ready.
type tile struct {
	picture *ebiten.Image
	// painted and spoilt are times on the easel's clock.
	painted, spoilt int
}

func (t *tile) current() bool { return t.picture != nil && t.painted >= t.spoilt }

type painting struct {
	picture *image.RGBA
	clock   int
}

func (a *Easel) spoil(touched []physics.Box) {
	a.clock++
	for p, t := range a.tiles {
		if slices.ContainsFunc(touched, p.box().Meets) {
			t.spoilt = a.clock
		}
	}
}

// detail returns the resolution to paint at for a camera. It rises in steps, so
// that zooming does not repaint everything at every notch.
func detail(c *render.Camera) float64 {
	const least, step = 4, 1.5
	ppi := max(c.Units(physics.Inch)*c.Scale, least)
	return math.Round(least * math.Pow(step, math.Ceil(math.Log(ppi/least)/math.Log(step)-0.1)))
}

func sight(c *render.Camera) physics.Box {
	return physics.Box{Lo: c.ToTable(c.Viewport.Min()), Hi: c.ToTable(c.Viewport.Max())}
}

// update collects what has been painted, and orders what the camera needs.
func (a *Easel) update(c render.Camera) {
	for p, job := range a.jobs {
		if done, ok := job.Result(); ok {
			t := a.tiles[p]
			if t.picture == nil {
				t.picture = ebiten.NewImage(tileSize+2, tileSize+2)
			}
			t.picture.WritePixels(done.picture.Pix)
			t.painted = done.clock
			delete(a.jobs, p)
		}
	}
	c.Snap()
	a.want(&c)
	for _, p := range a.wanted {
		if a.tiles[p] == nil {
			a.tiles[p] = &tile{}
		}
		if !a.tiles[p].current() && a.jobs[p] == nil && len(a.jobs) < painters {
			a.order(p)
		}
	}
	if !a.Painting() && a.fresh != nil {
		a.fresh = nil
		a.wake()
	}
	a.evict()
}

func (a *Easel) want(c *render.Camera) {
	table := draft.Surface(a.episode)
	seen := sight(c)
	ppi := detail(c)
	index := func(l physics.Length) float64 { return l.Inches() * ppi / tileSize }
	lo, hi := table.Clamp(seen.Lo), table.Clamp(seen.Hi)
	a.wanted = a.wanted[:0]
	for y := int(index(lo.Y)); float64(y) < index(hi.Y); y++ {
		for x := int(index(lo.X)); float64(x) < index(hi.X); x++ {
			a.wanted = append(a.wanted, place{x, y, ppi})
		}
	}
	focus := seen.Middle()
	if len(a.fresh) > 0 {
		focus = physics.Around(a.episode.Terrain[a.fresh[0]].Points...).Middle()
	}
	slices.SortFunc(a.wanted, func(p, q place) int { return cmp.Compare(p.box().Middle().Dist(focus), q.box().Middle().Dist(focus)) })
}

func (a *Easel) order(p place) {
	// The extra pixel all round lets the filter blend across seams.
	area := image.Rect(p.x*tileSize, p.y*tileSize, (p.x+1)*tileSize, (p.y+1)*tileSize).Inset(-1)
	scenery := a.scenery
	lids := a.lids
	clock := a.clock
	a.jobs[p] = task.Go(a.wake, func() painting { return painting{scenery().Patch(area, p.ppi, lids), clock} })
}

// evict drops the tiles out of sight that are out of date, and the finest of any that are too many.
func (a *Easel) evict() {
	places := slices.SortedFunc(maps.Keys(a.tiles), func(p, q place) int { return cmp.Compare(q.ppi, p.ppi) })
	for _, p := range places {
		t := a.tiles[p]
		useless := !t.current() && !a.Painting() || len(a.tiles) > len(a.wanted)+spareTiles
		if useless && a.jobs[p] == nil && !slices.Contains(a.wanted, p) {
			if t.picture != nil {
				t.picture.Deallocate()
			}
			delete(a.tiles, p)
		}
	}
}

// Draw lays the picture on dst, and has what it lacks painted. Tiles of other
// sizes stand in meanwhile.
func (a *Easel) Draw(dst *ebiten.Image, c render.Camera) {
	a.update(c)
	heading := c
	heading.Snap()
	table := draft.Surface(a.episode)
	seen := sight(&c)
	ppi := detail(&heading)
	lo, hi := c.ToScreen(table.Lo).Mul(c.Scale), c.ToScreen(table.Hi).Mul(c.Scale)
	area := image.Rect(int(lo.X+1), int(lo.Y+1), int(hi.X), int(hi.Y)).Intersect(dst.Bounds())
	if area.Empty() {
		return
	}
	dst = dst.SubImage(area).(*ebiten.Image)
	gaps := c != heading || slices.ContainsFunc(a.wanted, func(p place) bool { return a.tiles[p].picture == nil })
	var shown []place
	for p, t := range a.tiles {
		if t.picture != nil && (p.ppi == ppi || gaps && p.ppi < 2.5*ppi) && p.box().Meets(seen) {
			shown = append(shown, p)
		}
	}
	slices.SortFunc(shown, func(p, q place) int {
		return cmp.Or(cmp.Compare(math.Abs(q.ppi-ppi), math.Abs(p.ppi-ppi)), p.y-q.y, p.x-q.x)
	})
	for _, p := range shown {
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		k := c.Units(physics.Inch) * c.Scale / p.ppi
		op.GeoM.Translate(float64(p.x*tileSize), float64(p.y*tileSize))
		op.GeoM.Scale(k, k)
		op.GeoM.Translate(lo.X, lo.Y)
		dst.DrawImage(a.tiles[p].picture.SubImage(image.Rect(1, 1, tileSize+1, tileSize+1)).(*ebiten.Image), &op)
	}
}
