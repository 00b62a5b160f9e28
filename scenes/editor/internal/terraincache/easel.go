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

// spill is the furthest that a piece's paint or shadow lies outside it.
const spill = 3500

// Easel is the picture.
type Easel struct {
	wake func()
	// episode is the one on show, and lids whether it has its roofs.
	episode *maps.Episode
	lids    bool
	// scenery is made by the first painter to need it.
	scenery func() *paint.Scenery
	// pieces are those on show, by a hash of their looks.
	pieces map[uint64]piece
	seed   maphash.Seed
	// faulty and fresh index the episode's terrain.
	faulty, fresh []int

	tiles map[place]*tile
	// wanted is what the camera needs, the most urgent first.
	wanted []place
	jobs   map[place]*task.Task[painting]
	// clock counts the episodes shown.
	clock int
}

type piece struct {
	bounds physics.Box
	faulty bool
}

// New returns a bare easel. It calls wake, on any goroutine, when there is more to show.
func New(wake func()) *Easel {
	return &Easel{wake: wake, seed: maphash.MakeSeed(), tiles: map[place]*tile{}, jobs: map[place]*task.Task[painting]{}}
}

// Show changes the subject. The episode need not be sound, and must not change.
func (a *Easel) Show(e *maps.Episode, lids bool) {
	was := a.episode
	before := a.pieces
	if e == was && lids == a.lids {
		return
	}
	var touched []physics.Box
	whole := was == nil || was.Table != e.Table
	if whole || lids != a.lids {
		touched = append(touched, draft.Reach())
	}
	a.episode = e
	a.lids = lids
	a.pieces = make(map[uint64]piece, len(e.Terrain))
	a.faulty = nil
	a.fresh = nil
	sound := &maps.Episode{Table: e.Table}
	sound.Table.Width, sound.Table.Depth = draft.Surface(e).Hi.X, draft.Surface(e).Hi.Y
	for i, t := range e.Terrain {
		key := a.hash(&t)
		p, known := before[key]
		if !known || whole {
			p = piece{physics.Around(t.Points...).Grown(spill + t.Thickness), draft.PieceFault(e, t) != ""}
		}
		if !known && !whole {
			touched = append(touched, p.bounds)
			a.fresh = append(a.fresh, i)
		}
		a.pieces[key] = p
		if p.faulty {
			a.faulty = append(a.faulty, i)
		} else {
			sound.Terrain = append(sound.Terrain, t)
		}
	}
	for key, p := range before {
		if _, kept := a.pieces[key]; !kept {
			touched = append(touched, p.bounds)
		}
	}
	if len(touched) > 0 {
		a.scenery = sync.OnceValue(func() *paint.Scenery { return prepare(sound) })
		a.spoil(touched)
	}
}

func prepare(e *maps.Episode) *paint.Scenery {
	for i := range e.Terrain {
		e.Terrain[i].Points = slices.Compact(slices.Clone(e.Terrain[i].Points))
	}
	return paint.NewScenery(e.Layout())
}

func (a *Easel) hash(t *maps.Terrain) uint64 {
	type looks struct {
		physics.Kind
		maps.Style
		physics.Length
		physics.Storeys
		locked, fortifiable bool
	}
	var h maphash.Hash
	h.SetSeed(a.seed)
	maphash.WriteComparable(&h, looks{t.Kind, t.Style, t.Thickness, t.Height, t.Locked, t.Fortifiable})
	for _, p := range t.Points {
		maphash.WriteComparable(&h, p)
	}
	return h.Sum64()
}

// Faulty lists the pieces that are left out, since they cannot be laid.
func (a *Easel) Faulty() []int { return a.faulty }

// Fresh lists the pieces that the last edit changed, until they are painted.
func (a *Easel) Fresh() []int { return a.fresh }

// Painting reports whether any of what is in sight is out of date.
func (a *Easel) Painting() bool { return len(a.jobs) > 0 }
