package tools

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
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

// PickThing switches to a tool that asks for a click on one of the things that suit, and outlines them.
func (b *Toolbox) PickThing(prompt string, suits func(*maps.Episode, draft.Ref) bool, then func(draft.Ref)) {
	b.use(thingTool{prompt, suits, then})
}

type thingTool struct {
	words string
	suits func(*maps.Episode, draft.Ref) bool
	then  func(draft.Ref)
}

func (t thingTool) prompt(b *Toolbox) string { return t.words + b.cancelHelp() }

func (t thingTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	e := b.workspace.Episode()
	suits := func(r draft.Ref) bool { return t.suits(e, r) }
	for _, r := range draft.All(e) {
		if suits(r) {
			b.canvas.DrawThing(f, e, r, 1.5, render.Fade(paint.Cream, 0.6))
		}
	}
	hits := b.Selection.thingsAt(f, p.at, suits)
	i := slices.IndexFunc(hits, suits)
	if i < 0 || !p.over {
		return
	}
	b.canvas.DrawThing(f, e, hits[i], 3, paint.Amber)
	b.canvas.DrawMeasure(f, b.workspace.Label(hits[i]))
	if p.Clicked() {
		b.UseSelector()
		t.then(hits[i])
	}
}
