package tools

import (
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// stampTool places ready-made things, one for each click.
type stampTool struct {
	// styles are the things on offer, and clip makes one.
	styles []maps.Style
	clip   func(maps.Style) *maps.Episode
	style  maps.Style
	turn   float64
	// text is for the sign of a thing that has one.
	text string
	// size is the length and breadth that the author has typed, or zero for the style's usual.
	size physics.Point
}

func propClip(style maps.Style) *maps.Episode { return prefabs.Of(prefabs.Prop(style)) }

// thing returns what to place, at its size and with the text on its first piece.
func (t *stampTool) thing() *maps.Episode {
	if t.style == "label" {
		return prefabs.Of(prefabs.Label(t.text))
	}
	clip := t.clip(t.style)
	if first := &clip.Terrain[0]; first.ShowsText() {
		first.Text = t.text
	}
	if t.size == (physics.Point{}) {
		return clip
	}
	usual := sizeOf(clip)
	return draft.Moved(clip, plane.Scale(physics.Point{}, t.size.X.Inches()/usual.X.Inches(), t.size.Y.Inches()/usual.Y.Inches()))
}

func sizeOf(clip *maps.Episode) physics.Point {
	return physics.Around(clip.Terrain[0].Points...).Size()
}

func (t *stampTool) prompt(b *Toolbox) string {
	return "Click to place the " + words.Spaced(t.style) + ", or drag to point it. " +
		b.keyName(ui.TurnLeft) + " and " + b.keyName(ui.TurnRight) + " turn it." + b.cancelHelp()
}

func (t *stampTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	t.turn += turnKeys(f)
	at := b.canvas.Snap(p.at)
	turn := t.turn
	if p.dragging() {
		at = b.canvas.Snap(p.from)
		turn = b.canvas.SnapAngle(plane.Bearing(p.at.Sub(p.from)))
	}
	clip := draft.Moved(draft.Moved(t.thing(), plane.Turn(physics.Point{}, turn)), plane.Shift(at))
	switch {
	case p.Released:
		b.Selection.add("place a "+words.Spaced(t.style), clip)
	case p.over:
		b.canvas.DrawGhost(f, clip)
	}
}

func (t *stampTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	if len(t.styles) > 1 {
		style := widgets.PickStyle(f, column, t.styles, t.style, func(r ui.Rect, style maps.Style) {
			b.swatches.Clip(f, r, "stamp "+b.Name()+string(style), func() *maps.Episode { return t.clip(style) })
		})
		if style != t.style {
			t.style = style
			t.size = physics.Point{}
		}
	}
	clip := t.thing()
	first := clip.Terrain[0]
	if widgets.PieceWording(f, column, &first) {
		t.text = first.Text
	}
	// A label fits its text, and a building's doors and furniture would not bear stretching.
	if len(clip.Terrain) == 1 && t.style != "label" {
		t.showSize(f, column, sizeOf(clip))
	}
}

func (t *stampTool) showSize(f *ui.Frame, column *ui.Rect, size physics.Point) {
	const least, most = 0.2, 48
	widgets.LengthRow(f, column, ui.Number{Name: "Length", Min: least, Max: most}, size.X, func(l physics.Length) {
		t.size = physics.Point{X: l, Y: size.Y}
	})
	widgets.LengthRow(f, column, ui.Number{Name: "Breadth", Min: least, Max: most}, size.Y, func(l physics.Length) {
		t.size = physics.Point{X: size.X, Y: l}
	})
}
