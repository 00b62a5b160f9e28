package tools

import (
	"math/rand/v2"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// scatterTool is a brush that scatters props wherever there is room.
type scatterTool struct {
	style           maps.Style
	radius, spacing physics.Length
	// rows keeps the props to a loose grid, as graves are.
	rows bool
	// stroke is what the drag has scattered so far, and last where the brush was.
	stroke []maps.Terrain
	last   physics.Point
	random *rand.Rand
}

func (t *scatterTool) prompt(b *Toolbox) string {
	return "Drag to scatter " + words.Spaced(t.style) + "s. They keep off walls, roads, water and one another." + b.cancelHelp()
}

func (t *scatterTool) use(b *Toolbox, f *ui.Frame, p pointer) {
	e := b.workspace.Episode()
	at := draft.Table(e).Clamp(p.at)
	switch {
	case p.Pressed:
		t.stroke = nil
		t.last = at
		t.random = rand.New(rand.NewPCG(uint64(at.X), uint64(at.Y)))
		t.dab(e)
	case t.random == nil:
	case p.Down:
		for t.last.Dist(at) > t.radius/2 {
			t.last = t.last.Toward(at, t.radius/2)
			t.dab(e)
		}
	case p.Released && len(t.stroke) == 0:
		b.notifier.Notify("There is no room for a " + words.Spaced(t.style) + " there.")
	case p.Released:
		b.Selection.add("scatter "+words.Count(len(t.stroke), words.Spaced(t.style)), prefabs.Of(t.stroke...))
	}
	if !p.Down {
		t.stroke, t.random = nil, nil
	}
	b.canvas.DrawGhost(f, prefabs.Of(t.stroke...))
	if p.over {
		b.canvas.DrawCircle(f, p.at, t.radius, 1.5, paint.Amber)
	}
}

// dab scatters props under the brush.
func (t *scatterTool) dab(e *maps.Episode) {
	const margin = 3 * physics.Inch / 4
	around := func(l physics.Length) physics.Length { return physics.Length(t.random.Int32N(2*int32(l)+1)) - l }
	brush := physics.Around(t.last).Grown(t.radius + 2*t.spacing)
	near := slices.DeleteFunc(slices.Concat(e.Terrain, t.stroke), func(o maps.Terrain) bool { return !brush.Meets(physics.Around(o.Points...)) })
	for range 4 + 6*t.radius/t.spacing*t.radius/t.spacing {
		at := t.last.Add(physics.Point{X: around(t.radius), Y: around(t.radius)})
		turn := 360 * t.random.Float64()
		if at.Dist(t.last) > t.radius {
			continue
		}
		if t.rows {
			at = plane.OnGrid(at, t.spacing).Add(physics.Point{X: around(t.spacing / 16), Y: around(t.spacing / 16)})
			turn = turn/15 - 12
		}
		if !draft.Table(e).Grown(-margin).Holds(at) || slices.ContainsFunc(near, func(o maps.Terrain) bool { return t.crowds(&o, at) }) {
			continue
		}
		prop := prefabs.Prop(t.style)
		prop.Points = plane.Shift(at).Apply(plane.Turn(physics.Point{}, turn).Apply(prop.Points))
		t.stroke, near = append(t.stroke, prop), append(near, prop)
	}
}

// crowds reports whether a piece leaves no room at a spot. Doors get room for a base to pass.
func (t *scatterTool) crowds(o *maps.Terrain, at physics.Point) bool {
	gap := draft.OutlineOf(o).Gap(at)
	switch o.Kind {
	case physics.Wood, physics.Hill, physics.Rough, physics.Ruin:
		return false
	case physics.Prop:
		if t.rows {
			return gap < t.spacing/2
		}
		return gap < t.spacing-physics.Inch/3
	case physics.Door, physics.Ladder:
		return gap < 5*physics.Inch/2
	default:
		return gap < physics.Inch
	}
}

func (t *scatterTool) showSettings(b *Toolbox, f *ui.Frame, column *ui.Rect) {
	t.style = widgets.PickStyle(f, column, []maps.Style{"tree", "gravestone", "barrel", "crate"}, t.style, func(r ui.Rect, style maps.Style) {
		b.swatches.Clip(f, r, "stamp "+string(style), func() *maps.Episode { return propClip(style) })
	})
	widgets.LengthRow(f, column, ui.Number{Name: "Brush radius", Min: 0.5, Max: 12}, t.radius, func(l physics.Length) { t.radius = l })
	widgets.LengthRow(f, column, ui.Number{Name: "Spacing", Help: `From middle to middle. Below 2.5", bases may not get through.`, Min: 1.25, Max: 12},
		t.spacing, func(l physics.Length) { t.spacing = l })
	if f.Check(column.CutTop(30), ui.Button{Label: "In rows", On: t.rows}) {
		t.rows = !t.rows
	}
}
