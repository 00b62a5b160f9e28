// Package task runs slow work away from the drawing thread.
package task

// Task is one piece of work in the background. A nil Task never finishes.
type Task[T any] struct {
	done   chan struct{}
	result T
}

// Go starts work, and calls wake once its result can be collected.
func Go[T any](wake func(), work func() T) *Task[T] {
	t := &Task[T]{done: make(chan struct{})}
	go func() {
		t.result = work()
		close(t.done)
		wake()
	}()
	return t
}

// Result returns what the work gave, or false if it has not finished.
func (t *Task[T]) Result() (result T, ok bool) {
	if t == nil {
		return result, false
	}
	select {
	case <-t.done:
		return t.result, true
	default:
		return result, false
	}
}
