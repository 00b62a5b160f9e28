package battle

import (
	"context"
	"time"

	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// thought is the computer at work, away from the drawing thread.
type thought[T any] struct {
	task *task.Task[outcome[T]]
	// hurry has it finish at once, with what it has.
	hurry context.CancelFunc
	began time.Duration
}

type outcome[T any] struct {
	value T
	err   error
}

// ponder starts work, which must touch nothing that the scene does.
func ponder[T any](f *ui.Frame, work func(context.Context) (T, error)) *thought[T] {
	ctx, cancel := context.WithCancel(context.Background())
	return &thought[T]{hurry: cancel, began: f.Now, task: task.Go(f.Wake, func() (o outcome[T]) {
		defer cancel()
		o.value, o.err = work(ctx)
		return o
	})}
}

// result returns what came of the thought, or false if there is none or it goes on.
func (t *thought[T]) result() (outcome[T], bool) {
	if t == nil {
		return outcome[T]{}, false
	}
	return t.task.Result()
}

// noticeable reports whether a thought has gone on for long enough to be worth
// showing. One that has not would only flicker.
func (t *thought[T]) noticeable(f *ui.Frame) bool {
	return t != nil && !f.Until(t.began+150*time.Millisecond)
}

// showSpinner runs a light along a row of dots. It redraws rarely, to leave the cores to the planner.
func (s *Scene) showSpinner(f *ui.Frame, r ui.Rect) {
	if s.animator.Accessibility.ReducedMotion {
		return
	}
	const dots, pitch, step = 4, 14, 250 * time.Millisecond
	f.Until(f.Now.Truncate(step) + step)
	r = r.Centred(dots*pitch, r.H)
	for i := range dots {
		colour := render.Fade(paint.Dim, 0.5)
		if int(f.Now/step)%dots == i {
			colour = paint.Amber
		}
		f.Dot(r.CutLeft(pitch).Centre(), 3.5, colour)
	}
}
