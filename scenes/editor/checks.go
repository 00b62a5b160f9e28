package editor

import (
	"fmt"
	"image/color"

	"deadair/gamecore/checks"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/render/task"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// liveChecks is the state of the Checks tab.
type liveChecks struct {
	// verdict is the latest to have come in, which may be an edit or two behind.
	verdict
	running *task.Task[verdict]
	// chosen is the finding that was last clicked.
	chosen checks.Finding
	pane   ui.ScrollState
	// tester is the choice of [Scene.chooseTester].
	tester int
}

// verdict is what is wrong with one state of the draft.
type verdict struct {
	of       *maps.Episode
	findings []checks.Finding
}

func (v verdict) blocked() bool { return len(v.findings) > 0 && v.findings[0].Blocking }

// tendChecks keeps one survey running until the findings are those of the
// episode on show. The states that a drag passes through are not worth one.
func (s *Scene) tendChecks(f *ui.Frame) {
	c := &s.checks
	if v, ok := c.running.Result(); ok {
		c.verdict, c.running = v, nil
	}
	if e, rules := s.episode(), s.rules(); c.running == nil && c.of != e && (!f.Primary.Down || !f.Primary.Dragged) {
		c.running = task.Go(f.Wake, func() verdict { return verdict{e, checks.Episode(rules, e)} })
	}
}

// checksLabel names the tab, with its count.
func (s *Scene) checksLabel() string {
	if s.checks.of == nil {
		return "Checks"
	}
	return fmt.Sprintf("Checks (%d)", len(s.checks.findings))
}

// goTo brings a finding's place into view, or opens its form if it has no place.
func (s *Scene) goTo(finding checks.Finding) {
	s.checks.chosen = finding
	if r, ok := refOf(s.episode(), finding.Key); ok {
		s.show(r)
	}
	if finding.At == nil {
		s.mend(finding)
		return
	}
	s.camera.Reveal(*finding.At)
	s.canvas.fitted = false
	s.app.Frame.Redraw()
}

// mend opens the form that holds the value that a finding blames.
func (s *Scene) mend(finding checks.Finding) {
	if r, ok := refOf(s.episode(), finding.Key); ok {
		s.show(r)
		s.tab = terrainTab
		return
	}
	s.tab = episodeTab
}

// refOf finds the thing on the table that a key is about.
func refOf(e *maps.Episode, key string) (draft.Ref, bool) {
	var i, j int
	if _, err := fmt.Sscanf(key, "side[%d].post[%d]", &i, &j); err == nil && i < len(e.Sides) && j < len(e.Sides[i].Posts) {
		return draft.PostRef(e, i, j), true
	}
	for list, format := range [...]string{draft.Terrain: "terrain[%d]", draft.Zones: "zone[%d]", draft.Items: "item[%d]"} {
		if _, err := fmt.Sscanf(key, format, &i); err == nil {
			r := draft.Ref{List: draft.List(list), Index: i}
			return r, r.In(e)
		}
	}
	return draft.Ref{}, false
}

func findingColour(finding checks.Finding) color.RGBA {
	if finding.Blocking {
		return ui.ErrorColour()
	}
	return paint.Amber
}

// markChecks flags each finding's place while the tab is open, and rings the chosen one.
func (s *Scene) markChecks(f *ui.Frame) {
	if s.tab != checksTab {
		return
	}
	for i, finding := range s.checks.findings {
		if finding.At == nil {
			continue
		}
		if finding.Problem == s.checks.chosen.Problem {
			s.traceRing(f, *finding.At, max(2*physics.Inch, s.camera.Length(28)), 3, findingColour(finding))
		}
		flag(f, s.camera.ToScreen(*finding.At).Add(ui.Vec{X: 12, Y: -12}), i, finding)
	}
}

// flag draws a finding's number in the list.
func flag(f *ui.Frame, at ui.Vec, i int, finding checks.Finding) {
	f.Dot(at, 12, paint.Panel)
	f.Dot(at, 10.5, findingColour(finding))
	f.Text(ui.Rect{X: at.X, Y: at.Y}.Centred(20, 20), fmt.Sprint(i+1), ui.Strong(12).In(paint.Panel).To(ui.Middle))
}
