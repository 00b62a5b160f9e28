package tools

import (
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// zoneTool draws one zone.
type zoneTool struct {
	area
	round bool
	stem  maps.ID
	then  func(e *maps.Episode, zone maps.ID)
}

// DrawZone switches to the tool that draws a zone. If then is not nil, it is called with the
// zone's id within the edit that adds the zone.
func (b *Toolbox) DrawZone(stem maps.ID, then func(e *maps.Episode, zone maps.ID)) {
	b.use(&zoneTool{area: area{noun: "zone"}, stem: stem, then: then})
}

func (t *zoneTool) prompt(b *Toolbox) string {
	if t.round {
		return "Drag from the middle of the zone to its rim." + b.cancelHelp()
	}
	return t.area.prompt(b)
}

func (t *zoneTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	const usualRadius = 3 * physics.Inch
	z := maps.Zone{ID: draft.FreshID(b.workspace.Episode(), maps.AZone, t.stem)}
	switch {
	case !t.round:
		z.Points = t.outline(b, f, p)
		if z.Points == nil {
			return
		}
	case p.dragging():
		z.At = new(b.canvas.Snap(p.from))
		z.Within = min(b.canvas.SnapLength(z.At.Dist(p.at)), maps.MaxTable)
	default:
		z.At, z.Within = new(b.canvas.Snap(p.at)), usualRadius
	}
	if t.round && !p.Released {
		if p.over {
			b.canvas.DrawCircle(f, *z.At, z.Within, 2, paint.Cream)
			b.canvas.DrawMeasure(f, z.Within.String())
		}
		return
	}
	if refusal := draft.RefuseAdd(b.workspace.Episode(), &maps.Episode{Zones: []maps.Zone{z}}); refusal != "" {
		b.notifier.Notify("That cannot be added: " + refusal + ".")
		return
	}
	b.workspace.Draft.Edit("draw a zone", func(e *maps.Episode) {
		e.Zones = append(e.Zones, z)
		if t.then != nil {
			t.then(e, z.ID)
		}
	})
	b.UseSelector()
	if r, ok := draft.Zones.Find(b.workspace.Episode(), z.ID); ok {
		b.Selection.Set(r)
	}
	b.canvas.HideZones = false
}

func (t *zoneTool) showSettings(_ *Toolbox, f *ui.Frame, column *ui.Rect) {
	shape := 0
	if t.round {
		shape = 1
	}
	if f.Choice(column.CutTop(32), shape,
		ui.Button{Label: "Polygon", Help: "It holds the bases whose centres are inside."},
		ui.Button{Label: "Circle", Help: "It holds the bases that touch it."},
	) != shape {
		t.round, t.points = !t.round, nil
	}
}
