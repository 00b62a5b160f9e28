package seasons

import (
	"deadair/render/task"
	"deadair/scenes/internal/app"
)

// reading is something that is being read in the background.
type reading[T any] struct {
	task *task.Task[outcome[T]]
}

type outcome[T any] struct {
	value T
	err   error
}

func read[T any](a *app.App, work func() (T, error)) reading[T] {
	return reading[T]{task.Go(a.Frame.Wake, func() outcome[T] {
		value, err := work()
		return outcome[T]{value, err}
	})}
}

// get returns what was read, or nil until it has been. A nil reading never finishes.
func (r *reading[T]) get() *outcome[T] {
	if r == nil {
		return nil
	}
	if o, ok := r.task.Result(); ok {
		return &o
	}
	return nil
}
