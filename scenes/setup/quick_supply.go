package setup

import (
	"context"
	"slices"

	"deadair/gamecore/quick"
	"deadair/render/task"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
)

// tablesAhead is how many are kept ready for someone who has used Quick game. Anyone else gets one.
const tablesAhead = 3

// quickSupply makes Quick game's tables in the background, before they are wanted, and keeps them between launches.
type quickSupply struct {
	// tables is nil until it has been read.
	tables *store.QuickTables
	job    *task.Task[madeTable]
	stop   context.CancelFunc
	// err is why the last table could not be made.
	err error
}

type madeTable struct {
	quick.Table
	err error
}

// Collect takes in a table that has been made, and starts on the next. It is for every frame, on any screen.
func (c *Catalogue) Collect(a *app.App) {
	s := &c.supply
	job := s.job
	s.job = nil // so that a panic in it is raised only once
	made, done := job.Result()
	if !done {
		s.job = job
		return
	}
	s.stop()
	s.err = made.err
	if made.err == nil {
		s.tables.Ready = append(s.tables.Ready, made.Table)
		s.save(a)
		s.topUp(a)
	}
}

func (s *quickSupply) load(a *app.App) {
	if s.tables == nil {
		s.tables = new(a.Folder.QuickTables())
	}
}

func (s *quickSupply) save(a *app.App) {
	_ = a.Folder.SaveQuickTables(*s.tables) // at worst, the next launch makes its own
}

// topUp starts on a table that is unlike the one before it, if one is needed.
func (s *quickSupply) topUp(a *app.App) {
	s.load(a)
	before, ready := s.tables.Last, len(s.tables.Ready)
	if s.job != nil || ready >= tablesAhead || ready > 0 && before == nil {
		return
	}
	if ready > 0 {
		before = &s.tables.Ready[ready-1].Seed
	}
	seed := quick.Seed(app.RandomSeed())
	for before != nil && !seed.Unlike(*before) {
		seed = quick.Seed(app.RandomSeed())
	}
	s.start(a, seed)
}

func (s *quickSupply) start(a *app.App, seed quick.Seed) {
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.job = task.Go(a.Frame.Wake, func() madeTable {
		t, err := quick.Make(ctx, seed)
		return madeTable{t, err}
	})
}

// order makes a seed's table the next, in place of any that are ready.
func (s *quickSupply) order(a *app.App, seed quick.Seed) {
	s.load(a)
	if s.job != nil {
		s.stop()
	}
	s.tables.Ready = nil
	s.start(a, seed)
}

// take returns the next table, or nil while it is being made.
func (s *quickSupply) take(a *app.App) (*quick.Table, error) {
	s.load(a)
	if err := s.err; err != nil && len(s.tables.Ready) == 0 {
		s.err = nil
		return nil, err
	}
	defer s.topUp(a)
	if len(s.tables.Ready) == 0 {
		return nil, nil
	}
	next := s.tables.Ready[0]
	s.tables = &store.QuickTables{Last: &next.Seed, Ready: slices.Clone(s.tables.Ready[1:])}
	s.save(a)
	return &next, nil
}
