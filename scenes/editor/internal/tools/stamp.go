package tools

import (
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
}

func propClip(style maps.Style) *maps.Episode { return prefabs.Of(prefabs.Prop(style)) }

// worded returns the thing to place, with the text on its first piece.
func (t *stampTool) worded() *maps.Episode {
	if t.style == "label" {
		return prefabs.Of(prefabs.Label(t.text))
	}
	clip := t.clip(t.style)
	if first := &clip.Terrain[0]; first.ShowsText() {
		first.Text = t.text
	}
	return clip
}

func (t *stampTool) prompt(b *Toolbox) string {
	return "Click to place the " + widgets.Words(t.style) + ", or drag to point it. " +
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
	clip := draft.Moved(draft.Moved(t.worded(), plane.Turn(physics.Point{}, turn)), plane.Shift(at))
	switch {
	case p.Released:
		b.Selection.add("place a "+widgets.Words(t.style), clip)
	case p.over:
		b.canvas.DrawGhost(f, clip)
	}
}

func (t *stampTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	if len(t.styles) > 1 {
		t.style = widgets.PickStyle(f, column, t.styles, t.style, func(r ui.Rect, style maps.Style) {
			b.swatches.Clip(f, r, "stamp "+b.Name()+string(style), func() *maps.Episode { return t.clip(style) })
		})
	}
	if first := t.worded().Terrain[0]; widgets.PieceWording(f, column, &first) {
		t.text = first.Text
	}
}
