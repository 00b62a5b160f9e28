package editor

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

// drawZone takes up the tool that draws a zone. Within the edit that adds the
// zone, then is called with its id, unless it is nil.
func (s *Scene) drawZone(stem maps.ID, then func(e *maps.Episode, zone maps.ID)) {
	s.take(&zoneTool{area: area{noun: "zone"}, stem: stem, then: then})
}

func (t *zoneTool) prompt(s *Scene) string {
	if t.round {
		return "Drag from the middle of the zone to its rim." + s.putDown()
	}
	return t.area.prompt(s)
}

func (t *zoneTool) use(s *Scene, f *ui.Frame, p pointer) {
	const usualRadius = 3 * physics.Inch
	z := maps.Zone{ID: draft.Zones.UnusedID(s.episode(), t.stem)}
	switch {
	case !t.round:
		z.Points = t.outline(s, f, p)
		if z.Points == nil {
			return
		}
	case p.dragging():
		z.At = new(s.snap(p.from))
		z.Within = min(s.snapLength(z.At.Dist(p.at)), maps.MaxTable)
	default:
		z.At, z.Within = new(s.snap(p.at)), usualRadius
	}
	if t.round && !p.Released {
		if p.over {
			s.traceRing(f, *z.At, z.Within, 2, paint.Cream)
			s.gauge(f, z.Within.String())
		}
		return
	}
	if refusal := draft.RefuseAdd(s.episode(), &maps.Episode{Zones: []maps.Zone{z}}); refusal != "" {
		s.app.Notify("That cannot be added: " + refusal + ".")
		return
	}
	s.draft.Edit("draw a zone", func(e *maps.Episode) {
		e.Zones = append(e.Zones, z)
		if t.then != nil {
			t.then(e, z.ID)
		}
	})
	s.take(nil)
	if r, ok := draft.Zones.Find(s.episode(), z.ID); ok {
		s.choose(r)
	}
	s.canvas.hideZones = false
}

func (t *zoneTool) adjust(_ *Scene, f *ui.Frame, column *ui.Rect) {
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
