package session

import (
	"context"

	"deadair/render/task"
)

// Job is work in the background that can be hurried. A nil Job never finishes.
type Job[T any] struct {
	task   *task.Task[Outcome[T]]
	cancel context.CancelFunc
}

// Outcome is what a [Job] gave.
type Outcome[T any] struct {
	Value T
	Err   error
}

// startJob starts work, which must share nothing with the caller.
func startJob[T any](wake func(), work func(context.Context) (T, error)) *Job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	return &Job[T]{cancel: cancel, task: task.Go(wake, func() (o Outcome[T]) {
		defer cancel()
		o.Value, o.Err = work(ctx)
		return o
	})}
}

// Hurry makes the job finish at once, with what it has.
func (j *Job[T]) Hurry() {
	if j != nil {
		j.cancel()
	}
}

// Result returns the outcome, or false if the job has not finished.
func (j *Job[T]) Result() (Outcome[T], bool) {
	if j == nil {
		return Outcome[T]{}, false
	}
	return j.task.Result()
}
