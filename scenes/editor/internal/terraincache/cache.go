// Package terraincache keeps a picture of a table that is being edited. It paints in
// the background, and only the tiles that an edit has touched.
package terraincache

import (
	"hash/maphash"
	"slices"
	"sync"

	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
)

// spill is the furthest that a piece's paint or shadow extends outside it.
const spill = 3500

// Cache is the picture of a table, in tiles.
type Cache struct {
	wake func()
	// episode is the one being shown, and roofs whether its roofs are drawn.
	episode *maps.Episode
	roofs   bool
	// scenery is made by the first painter to need it.
	scenery func() *paint.Scenery
	// pieces are those being shown, by a hash of their appearance.
	pieces map[uint64]piece
	seed   maphash.Seed
	// invalid and unpainted index the episode's terrain.
	invalid, unpainted []int

	tiles map[tileKey]*tile
	// wanted is what the camera needs, the most urgent first.
	wanted []tileKey
	jobs   map[tileKey]*task.Task[paintedTile]
	// clock counts the episodes shown.
	clock int
}

type piece struct {
	bounds  physics.Box
	invalid bool
}

// New returns an empty cache. It calls wake, on any goroutine, when there is more to show.
func New(wake func()) *Cache {
	return &Cache{wake: wake, seed: maphash.MakeSeed(), tiles: map[tileKey]*tile{}, jobs: map[tileKey]*task.Task[paintedTile]{}}
}

// SetEpisode changes the episode to show. It need not be valid, and must not be changed afterwards.
func (c *Cache) SetEpisode(e *maps.Episode, roofs bool) {
	was := c.episode
	before := c.pieces
	if e == was && roofs == c.roofs {
		return
	}
	var touched []physics.Box
	whole := was == nil || was.Table != e.Table
	if whole || roofs != c.roofs {
		touched = append(touched, draft.Limits())
	}
	c.episode = e
	c.roofs = roofs
	c.pieces = make(map[uint64]piece, len(e.Terrain))
	c.invalid = nil
	c.unpainted = nil
	valid := &maps.Episode{Table: e.Table}
	valid.Table.Width, valid.Table.Depth = draft.Table(e).Hi.X, draft.Table(e).Hi.Y
	for i, t := range e.Terrain {
		key := c.hash(&t)
		p, known := before[key]
		if !known || whole {
			p = piece{physics.Around(t.Points...).Grown(spill + t.Thickness), draft.PieceProblem(e, t) != ""}
		}
		if !known && !whole {
			touched = append(touched, p.bounds)
			c.unpainted = append(c.unpainted, i)
		}
		c.pieces[key] = p
		if p.invalid {
			c.invalid = append(c.invalid, i)
		} else {
			valid.Terrain = append(valid.Terrain, t)
		}
	}
	for key, p := range before {
		if _, kept := c.pieces[key]; !kept {
			touched = append(touched, p.bounds)
		}
	}
	if len(touched) > 0 {
		c.scenery = sync.OnceValue(func() *paint.Scenery { return prepare(valid) })
		c.invalidate(touched)
	}
}

func prepare(e *maps.Episode) *paint.Scenery {
	for i := range e.Terrain {
		e.Terrain[i].Points = slices.Compact(slices.Clone(e.Terrain[i].Points))
	}
	return paint.NewScenery(e.Layout())
}

func (c *Cache) hash(t *maps.Terrain) uint64 {
	type looks struct {
		physics.Kind
		maps.Style
		physics.Length
		physics.Storeys
		text                string
		locked, fortifiable bool
	}
	var h maphash.Hash
	h.SetSeed(c.seed)
	maphash.WriteComparable(&h, looks{t.Kind, t.Style, t.Thickness, t.Height, t.Text, t.Locked, t.Fortifiable})
	for _, p := range t.Points {
		maphash.WriteComparable(&h, p)
	}
	return h.Sum64()
}

// Invalid lists the pieces that are left out, since they cannot be laid.
func (c *Cache) Invalid() []int { return c.invalid }

// Unpainted lists the pieces that the last edit changed, until they are painted.
func (c *Cache) Unpainted() []int { return c.unpainted }

// Painting reports whether any tile in view is out of date.
func (c *Cache) Painting() bool { return len(c.jobs) > 0 }
