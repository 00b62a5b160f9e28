package ai

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"golang.org/x/sync/errgroup"

	"deadair/internal/fault"
)

// Pool plays numbered games, or runs of them, several at once.
type Pool[T any] struct {
	Jobs int
	// Play is called on several goroutines at once. A panic in it is an error.
	Play func(ctx context.Context, number int) (T, error)
	// Name says which one has failed.
	Name func(number int) string
	// Count is given each that has been played, one call at a time.
	Count func(T)
}

// Run plays those from 0 up to n, and stops at the first error. If ctx ends first, it returns ctx's error.
func (p Pool[T]) Run(ctx context.Context, n int) error {
	var mu sync.Mutex
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(max(p.Jobs, 1))
	for number := 0; number < n && running.Err() == nil; number++ {
		group.Go(func() error {
			var played T
			var err error
			if caught := fault.Catch(func() { played, err = p.Play(running, number) }); caught != nil {
				err = caught
			}
			if err != nil {
				return fmt.Errorf("%s: %w", p.Name(number), err)
			}
			mu.Lock()
			defer mu.Unlock()
			p.Count(played)
			return nil
		})
	}
	if err := group.Wait(); err != nil && !errors.Is(err, ctx.Err()) {
		return err
	}
	return ctx.Err()
}
