package editor

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// tool is what the pointer does on the table.
type tool interface {
	// prompt says what the tool does next.
	prompt(s *Scene) string
	// use acts on a frame's input and draws the tool's marks, which are clipped
	// to the table's panel. Cancel puts the tool down, unless use has taken it.
	use(s *Scene, f *ui.Frame, p pointer)
}

// pointer is the mouse as a tool sees it.
type pointer struct {
	// Mouse is the left button. It is still unless it was pressed on the table.
	ui.Mouse
	// over is set if no panel is in the way.
	over bool
	// at is the spot under the pointer, and from the spot of the last press.
	at, from physics.Point
}

// take picks up a tool. Nil is the one that selects.
func (s *Scene) take(t tool) { s.tool = t }

// work gives the input to the tool in hand.
func (s *Scene) work(f *ui.Frame) {
	if s.tool == nil {
		return
	}
	p := pointer{over: !f.Covered(f.Pointer), at: s.camera.Spot(f.Pointer), from: s.camera.Spot(f.Primary.From)}
	if !f.Covered(f.Primary.From) {
		p.Mouse = f.Primary
	}
	plate(f, s.panels.prompt)
	f.Text(s.panels.prompt.Inset(12, 0), s.tool.prompt(s), ui.Plain(14))
	f.Clip(s.panels.table, func() { s.tool.use(s, f, p) })
	if f.Pressed(ui.Cancel) {
		s.take(nil)
	}
}

// drawZone takes up the tool that draws a zone. Within the edit that adds the
// zone, then is called with its id, unless it is nil.
func (s *Scene) drawZone(stem maps.ID, then func(e *maps.Episode, zone maps.ID)) {}

// pickSpot takes up a tool that asks for one click on the table.
func (s *Scene) pickSpot(prompt string, then func(physics.Point)) { s.take(spotTool{prompt, then}) }

type spotTool struct {
	words string
	then  func(physics.Point)
}

func (t spotTool) prompt(*Scene) string { return t.words }

func (t spotTool) use(s *Scene, _ *ui.Frame, p pointer) {
	if p.Clicked() {
		s.take(nil)
		t.then(p.at)
	}
}
