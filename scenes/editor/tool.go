package editor

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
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

// adjustable is a tool with settings, which fill the Terrain tab while it is in hand.
type adjustable interface {
	adjust(s *Scene, f *ui.Frame, column *ui.Rect)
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

// dragging reports whether a drag is under way, or has just ended.
func (p pointer) dragging() bool { return p.Dragged && (p.Down || p.Released) }

// take picks up a tool. Nil is the one that selects.
func (s *Scene) take(t tool) {
	s.tool = t
	s.canvas.holding = ""
	s.canvas.selector.grip = nil
	s.app.Frame.CancelClick()
}

func (s *Scene) inHand() tool {
	if s.tool == nil {
		return &s.canvas.selector
	}
	return s.tool
}

// work gives the input to the tool in hand.
func (s *Scene) work(f *ui.Frame) {
	table := s.panels.table
	if f.Primary.Pressed {
		s.canvas.pressed = s.camera.ToTable(f.Pointer)
	}
	p := pointer{over: f.Over(table) && !f.Covered(f.Pointer), at: s.camera.ToTable(f.Pointer), from: s.canvas.pressed}
	if table.Contains(f.Primary.From) && !f.Covered(f.Primary.From) {
		p.Mouse = f.Primary
	}
	f.Clip(table, func() {
		s.markSelection(f)
		s.inHand().use(s, f, p)
	})
	if s.tool != nil && (f.Pressed(ui.Cancel) || p.over && f.Secondary.Clicked()) {
		s.take(nil)
	}
	s.prune()
	s.obey(f)
	s.steerByKeys(f)
	s.showPrompt(f, p)
}

func (s *Scene) showPrompt(f *ui.Frame, p pointer) {
	plate(f, s.panels.prompt)
	r := s.panels.prompt.Inset(12, 2)
	style := ui.Plain(13)
	if place := r.CutRight(84); p.over {
		f.Text(place, p.at.X.String()+", "+p.at.Y.String(), ui.Quiet(12).To(ui.End))
	}
	text := s.inHand().prompt(s)
	r = r.Centred(r.W, min(f.Height(text, r.W, style), r.H))
	f.Paragraph(&r, text, style)
}

// add lays a clip on the table as one step, and names what it added. If it
// cannot, it says why.
func (s *Scene) add(label string, clip *maps.Episode) (added []draft.Ref) {
	if refusal := draft.RefuseAdd(s.episode(), clip); refusal != "" {
		s.app.Notify("That cannot be added: " + refusal + ".")
		return nil
	}
	s.draft.Edit(label, func(e *maps.Episode) { added = draft.Paste(e, clip) })
	return added
}

// ghost outlines a clip where it would be added.
func (s *Scene) ghost(f *ui.Frame, clip *maps.Episode) {
	clip.Table = s.episode().Table
	for _, r := range draft.All(clip) {
		c := paint.Cream
		if r.List == draft.Terrain && draft.IsFitting(clip.Terrain[r.Index].Kind) {
			c = paint.Amber
		}
		s.traceThing(f, clip, r, 2, c)
	}
}

// pickSpot takes up a tool that asks for one click on the table.
func (s *Scene) pickSpot(prompt string, then func(physics.Point)) { s.take(spotTool{prompt, then}) }

type spotTool struct {
	words string
	then  func(physics.Point)
}

func (t spotTool) prompt(*Scene) string { return t.words }

func (t spotTool) use(s *Scene, f *ui.Frame, p pointer) {
	if p.over {
		s.traceRing(f, s.snap(p.at), s.tokenRadius(), 2, paint.Cream)
	}
	if p.Clicked() {
		s.take(nil)
		t.then(s.snap(p.at))
	}
}
