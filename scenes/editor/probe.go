package editor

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

// probeButton is the toolbar's button that takes up the probe.
func (s *Scene) probeButton(f *ui.Frame, r ui.Rect) {
	_, held := s.tool.(*probeTool)
	if !f.Button(r, ui.Button{Label: "Probe", Help: "See what a model would see from any spot, and how far it could walk.", Command: ui.Probe, On: held}) {
		return
	}
	s.take(nil)
	if !held {
		s.take(&probeTool{})
	}
}

// probeTool shows sight and reach from wherever was last clicked.
type probeTool struct {
	// wanted is the standpoint that has been asked for, and begun the last to be worked on.
	wanted, begun standpoint
	running       *task.Task[sounding]
	sounding
	picture *ebiten.Image
	// remark describes the spot under the pointer.
	remark string
}

type standpoint struct {
	episode *maps.Episode
	at      physics.Point
	aloft   bool
}

type sounding struct {
	reading *probe.Result
	err     error
}

func (t *probeTool) prompt(s *Scene) string {
	switch {
	case t.err != nil:
		return "Nothing can be shown: " + t.err.Error() + "."
	case t.reading == nil:
		return "Click where a model would stand. Shift-click stands it on a roof." + s.putDown()
	}
	return fmt.Sprintf("%sDark is hidden and amber is cover, with the doors shut. Blue rings mark each %v on foot.", t.remark, probe.RingSpacing)
}

func (t *probeTool) use(s *Scene, f *ui.Frame, p pointer) {
	if p.Down && p.over {
		t.wanted = standpoint{s.episode(), p.at, f.Shift()}
	}
	t.tend(s.episode(), f.Wake)
	t.remark = ""
	r := t.reading
	if r == nil {
		return
	}
	f.Picture(render.Span(s.camera.ToScreen(r.Lo), s.camera.ToScreen(r.Hi)), t.picture, 0, 1)
	f.Dot(s.camera.ToScreen(r.From.At), max(s.camera.Units(r.From.Radius), 3), paint.Cream)
	if p.over && !p.Down {
		s.trace(f, []physics.Point{r.From.At, p.at}, false, 1, paint.Cream)
		s.traceRing(f, p.at, r.From.Radius, 1.5, paint.Cream)
		t.remark = r.Describe(p.at) + ". "
	}
}

// tend keeps one reading under way until it has caught up with the pointer and the draft.
func (t *probeTool) tend(e *maps.Episode, wake func()) {
	if result, ok := t.running.Result(); ok {
		if t.picture != nil {
			t.picture.Deallocate()
		}
		t.sounding, t.running = result, nil
		if t.err == nil {
			t.picture = ebiten.NewImageFromImage(t.reading.Picture)
		}
	}
	if t.wanted.episode != nil {
		t.wanted.episode = e
	}
	if w := t.wanted; t.running == nil && w != t.begun {
		t.begun, t.running = w, task.Go(wake, func() sounding {
			reading, err := probe.At(w.episode, w.at, w.aloft)
			return sounding{reading, err}
		})
	}
}
