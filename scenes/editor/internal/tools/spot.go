package tools

import (
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// PickSpot switches to a tool that asks for one click on the table.
func (b *Toolbox) PickSpot(prompt string, then func(physics.Point)) { b.use(spotTool{prompt, then}) }

type spotTool struct {
	words string
	then  func(physics.Point)
}

func (t spotTool) prompt(*Toolbox) string { return t.words }

func (t spotTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	if p.over {
		b.canvas.DrawCircle(f, b.canvas.Snap(p.at), b.canvas.TokenRadius(), 2, paint.Cream)
	}
	if p.Clicked() {
		b.UseSelector()
		t.then(b.canvas.Snap(p.at))
	}
}
