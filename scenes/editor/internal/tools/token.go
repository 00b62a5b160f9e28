package tools

import (
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// placeToken adds a token on a click, and selects it so that its form shows. clip makes it,
// for a spot and a level. With Shift, it goes on any roof that is there.
func (b *Toolbox) placeToken(f *ui.Frame, p pointer, label string, clip func(physics.Point, physics.Storeys) *maps.Episode) {
	at := b.canvas.Snap(p.at)
	roof := b.workspace.Episode().RoofAt(at)
	var level physics.Storeys
	measure := "On the floor. Shift for the roof"
	if f.Shift() && roof > 0 {
		level = roof
		measure = "On the roof"
	}
	switch {
	case p.Released:
		if added := b.Selection.add(label, clip(at, level)); added != nil {
			b.UseSelector()
			b.Selection.Set(added...)
		}
	case p.over:
		b.canvas.DrawGhost(f, clip(at, level))
		if roof > 0 {
			b.canvas.DrawMeasure(f, measure)
		}
	}
}

// itemTool places one item.
type itemTool struct {
	style maps.Style
	// native makes it of the ruleset's own kind, in place of a thing to carry.
	native bool
}

func (t *itemTool) prompt(b *Toolbox) string {
	return "Click where the " + words.Spaced(t.style) + " lies at the start. You can hide it afterwards." + b.cancelHelp()
}

func (t *itemTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	it := maps.Item{ID: maps.ID(t.style), Name: words.Label(t.style), Style: t.style}
	if !t.native {
		it.Kind = objectives.KindKey(new(b.workspace.Rules().Vocabulary()), maps.Carried)
	}
	b.placeToken(f, p, "place an item", func(at physics.Point, level physics.Storeys) *maps.Episode {
		it.At, it.Level = at, level
		return &maps.Episode{Items: []maps.Item{it}}
	})
}

func (t *itemTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	t.style = widgets.PickStyle(f, column, maps.ItemStyles(), t.style, func(r ui.Rect, style maps.Style) { b.swatches.Item(f, r.Inset(4, 4), style) })
	kind := b.workspace.Rules().Vocabulary().ItemKind
	button := ui.Button{Label: "Make it a " + words.Spaced(kind), Help: "Otherwise it is a thing to carry.", On: t.native}
	if kind != maps.Carried && f.Check(column.CutTop(24), button) {
		t.native = !t.native
	}
}

// switchTool places one switch.
type switchTool struct{ style maps.Style }

func (t *switchTool) prompt(b *Toolbox) string {
	return "Click where the " + words.Spaced(t.style) + " stands." + b.cancelHelp()
}

func (t *switchTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	b.placeToken(f, p, "place a switch", func(at physics.Point, level physics.Storeys) *maps.Episode {
		return &maps.Episode{Switches: []maps.Switch{{ID: maps.ID(t.style), Name: words.Label(t.style), Style: t.style, At: at, Level: level}}}
	})
}

func (t *switchTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	t.style = widgets.PickStyle(f, column, maps.SwitchStyles(), t.style, func(r ui.Rect, style maps.Style) { b.swatches.Switch(f, r.Inset(4, 4), style) })
}
