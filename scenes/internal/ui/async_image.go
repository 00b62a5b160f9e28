package ui

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render"
	"deadair/render/task"
)

// AsyncImage is a large picture that is painted in the background, at the size that it is
// shown. The zero value is blank.
type AsyncImage struct {
	job   *task.Task[*image.RGBA]
	size  image.Point
	image *ebiten.Image
	queue *PaintQueue
}

// PaintQueue lets only a few pictures be painted at once. The others start when they are next
// shown, so one that has gone out of view is never painted. The zero value is empty.
type PaintQueue struct{ jobs [2]*task.Task[*image.RGBA] }

// start runs a job, unless the queue is full. A nil queue never is.
func (q *PaintQueue) start(wake func(), paint func() *image.RGBA) *task.Task[*image.RGBA] {
	if q == nil {
		return task.Go(wake, paint)
	}
	for i, job := range q.jobs {
		q.jobs[i] = nil // a job that has panicked must not block the queue
		if _, done := job.Result(); done || job == nil {
			q.jobs[i] = task.Go(wake, paint)
			return q.jobs[i]
		}
		q.jobs[i] = job
	}
	return nil
}

// In makes the picture wait its turn in a queue, and returns it.
func (a *AsyncImage) In(q *PaintQueue) *AsyncImage {
	a.queue = q
	return a
}

// Image returns the latest picture, or nil until there is one. If its size is wrong a new
// one is started, so paint must be safe to call on another goroutine.
func (a *AsyncImage) Image(f *Frame, size image.Point, paint func(w, h int) *image.RGBA) *ebiten.Image {
	if painted, ok := a.job.Result(); ok {
		a.image, a.job = render.Texture(painted), nil
	}
	// Nothing is painted for a frame that is never drawn.
	f.Paint(func(*ebiten.Image) {
		if a.job != nil || a.size == size {
			return
		}
		a.job = a.queue.start(f.Wake, func() *image.RGBA { return paint(size.X, size.Y) })
		if a.job != nil {
			a.size = size
		}
	})
	return a.image
}

// Show fills r with the picture, at a brightness from 0 to 1.
func (a *AsyncImage) Show(f *Frame, r Rect, brightness float64, paint func(w, h int) *image.RGBA) {
	r = f.SnapToPixels(r)
	if picture := a.Image(f, f.Pixels(r), paint); picture != nil {
		f.Picture(r, picture, 0, brightness)
	} else {
		f.Bar(r, color.RGBA{A: 110})
	}
}
