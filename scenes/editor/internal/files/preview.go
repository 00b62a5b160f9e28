package files

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// preview is what a dialog's settings would make, and a picture of it. It works
// in the background, on one set of settings at a time.
type preview[Settings comparable, Result any] struct {
	result  Result
	picture *ebiten.Image
	// settings are those of the job, or else of the result, if started is set.
	settings Settings
	started  bool
	job      *task.Task[pictured[Result]]
}

type pictured[Result any] struct {
	result  Result
	picture *image.RGBA
}

// update reports whether the result is that of the settings wanted.
func (p *preview[Settings, Result]) update(f *ui.Frame, wanted Settings, work func(Settings) (Result, *image.RGBA)) bool {
	if done, ok := p.job.Result(); ok {
		p.result, p.picture, p.job = done.result, nil, nil
		if done.picture != nil {
			p.picture = render.Texture(done.picture)
		}
	}
	if p.job == nil && (!p.started || p.settings != wanted) {
		p.settings, p.started = wanted, true
		p.job = task.Go(f.Wake, func() pictured[Result] {
			result, picture := work(wanted)
			return pictured[Result]{result, picture}
		})
	}
	return p.job == nil
}

// show draws the picture, dimmed while it is out of date.
func (p *preview[Settings, Result]) show(f *ui.Frame, r ui.Rect, brightness float64, ready bool) {
	f.Box(r, color.RGBA{A: 110})
	if !ready {
		brightness = 0.5
	}
	if p.picture != nil {
		f.Picture(r, p.picture, 0, brightness)
	}
	if !ready {
		f.Text(r, "Working…", ui.Strong(16).To(ui.Middle))
	}
}

// thumbnail paints a valid episode's table, as large as fits in some pixels.
func thumbnail(e *maps.Episode, room image.Point) *image.RGBA {
	return paint.Still(e.Layout(), nil, nil, min(float64(room.X)/e.Table.Width.Inches(), float64(room.Y)/e.Table.Depth.Inches()))
}
