package tools

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/editor/internal/probe"
	"deadair/scenes/internal/ui"
)

// Probing reports whether the probe is in use.
func (b *Toolbox) Probing() bool {
	_, ok := b.current.(*probeTool)
	return ok
}

// ToggleProbe switches between the probe and the selector.
func (b *Toolbox) ToggleProbe() {
	if b.Probing() {
		b.UseSelector()
	} else {
		b.use(&probeTool{})
	}
}

// probeTool shows sight and reach from wherever was last clicked.
type probeTool struct {
	// wanted is the probe that has been asked for, and begun the last one started.
	wanted, begun probeRequest
	running       *task.Task[probeResult]
	probeResult
	picture *ebiten.Image
	// note describes the spot under the pointer.
	note string
}

type probeRequest struct {
	episode *maps.Episode
	at      physics.Point
	aloft   bool
}

type probeResult struct {
	result *probe.Result
	err    error
}

func (t *probeTool) prompt(b *Toolbox) string {
	switch {
	case t.err != nil:
		return "Nothing can be shown: " + t.err.Error() + "."
	case t.result == nil:
		return "Click where a model would stand. Shift-click stands it on a roof." + b.cancelHelp()
	}
	return fmt.Sprintf("%sDark is hidden and amber is cover, with the doors shut. Blue rings mark each %v on foot.", t.note, probe.RingSpacing)
}

func (t *probeTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	if p.Down && p.over {
		t.wanted = probeRequest{b.workspace.Episode(), p.at, f.Shift()}
	}
	t.update(b.workspace.Episode(), f.Wake)
	t.note = ""
	r := t.result
	if r == nil {
		return
	}
	f.Picture(render.Span(b.canvas.Camera.ToScreen(r.Lo), b.canvas.Camera.ToScreen(r.Hi)), t.picture, 0, 1)
	f.Dot(b.canvas.Camera.ToScreen(r.From.At), max(b.canvas.Camera.Units(r.From.Radius), 3), paint.Cream)
	if p.over && !p.Down {
		b.canvas.DrawLine(f, []physics.Point{r.From.At, p.at}, false, 1, paint.Cream)
		b.canvas.DrawCircle(f, p.at, r.From.Radius, 1.5, paint.Cream)
		t.note = r.Describe(p.at) + ". "
	}
}

// update starts a new probe whenever the last is out of date and has finished.
func (t *probeTool) update(e *maps.Episode, wake func()) {
	if result, ok := t.running.Result(); ok {
		if t.picture != nil {
			t.picture.Deallocate()
		}
		t.probeResult, t.running = result, nil
		if t.err == nil {
			t.picture = render.Texture(t.result.Picture)
		}
	}
	if t.wanted.episode != nil {
		t.wanted.episode = e
	}
	if w := t.wanted; t.running == nil && w != t.begun {
		t.begun, t.running = w, task.Go(wake, func() probeResult {
			reading, err := probe.At(w.episode, w.at, w.aloft)
			return probeResult{reading, err}
		})
	}
}
