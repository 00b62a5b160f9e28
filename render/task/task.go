// Package task runs slow work away from the drawing thread.
package task

import "deadair/internal/fault"

// Task is one piece of work in the background. A nil Task never finishes.
type Task[T any] struct {
	done     chan struct{}
	result   T
	panicked *fault.Panic
}

// Go starts work, and calls wake once its result can be collected.
func Go[T any](wake func(), work func() T) *Task[T] {
	t := &Task[T]{done: make(chan struct{})}
	countStart()
	go func() {
		defer countEnd()
		t.panicked = fault.Catch(func() { t.result = work() })
		close(t.done)
		wake()
	}()
	return t
}

// Result returns what the work gave, or false if it has not finished. If the
// work panicked then so does Result, where the window can report it.
func (t *Task[T]) Result() (result T, ok bool) {
	if t == nil {
		return result, false
	}
	select {
	case <-t.done:
		t.panicked.Raise()
		return t.result, true
	default:
		return result, false
	}
}
