package tools

import (
	"strings"

	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// group is a section of the palette.
type group struct {
	title   string
	entries []entry
}

// entry is one tool of the palette.
type entry struct {
	name, help string
	// sample is the terrain that its picture shows, unless it has an icon.
	sample func() *maps.Episode
	icon   func(b *Toolbox, f *ui.Frame, r ui.Rect)
	tool   func() tool
}

func groups() []group {
	return []group{
		{"Build", []entry{
			lineEntry("Wall", physics.Wall, 0),
			areaEntry("Room", "room", physics.Wall),
			areaEntry("Building", "building", physics.Building),
			fittingEntry("Door", physics.Door, 1800),
			fittingEntry("Window", physics.Window, 2000),
			fittingEntry("Ladder", physics.Ladder, 1200),
			prefabEntry("Cabin", "cabin"), prefabEntry("Crypt", "crypt"), prefabEntry("Tower", "watchtower"),
		}},
		{"Land", []entry{
			areaEntry("Wood", "wood", physics.Wood), areaEntry("Rock", "rock", physics.Rock), areaEntry("Hill", "hill", physics.Hill),
			areaEntry("Rough", "patch of rough ground", physics.Rough), areaEntry("Ruin", "ruin", physics.Ruin), areaEntry("Water", "pond", physics.Water),
		}},
		{"Dress", []entry{
			lineEntry("Road", physics.Road, 4*physics.Inch), areaEntry("Paving", "paved yard", physics.Road), lineEntry("Fence", physics.Obstacle, 0),
			stampEntry("Prop", widgets.EffectOf(physics.Prop), maps.Styles(physics.Prop), "car", propClip),
			brushEntry("Trees", "tree", 3*physics.Inch, false), brushEntry("Graves", "gravestone", 5*physics.Inch/2, true),
		}},
		{"Town", townEntries()},
		{"Play", []entry{
			{
				name: "Zone", help: "A part of the table where a side starts, arrives or leaves.",
				icon: func(_ *Toolbox, f *ui.Frame, r ui.Rect) { f.Border(r.Inset(8, 5), 2, paint.Sickly) },
				tool: func() tool { return &zoneTool{area: area{noun: "zone"}, stem: "zone"} },
			},
			{
				name: "Item", help: "Something to carry, which an exit or a switch may need.",
				icon: func(b *Toolbox, f *ui.Frame, r ui.Rect) { b.swatches.Item(f, r.Inset(3, 3), "gas-can") },
				tool: func() tool { return &itemTool{style: "gas-can"} },
			},
			{
				name: "Switch", help: "A lever, a radio or a generator, which one of the living can work. The Story tab says what it does.",
				icon: func(b *Toolbox, f *ui.Frame, r ui.Rect) { b.swatches.Switch(f, r.Inset(3, 3), maps.SwitchStyles()[0]) },
				tool: func() tool { return &switchTool{style: maps.SwitchStyles()[0]} },
			},
			{
				name: "Post", help: "Somebody who starts on a fixed spot, and costs their side nothing: a captive, a guard or a monster.",
				icon: func(b *Toolbox, f *ui.Frame, r ui.Rect) {
					b.swatches.Figure(f, r.Inset(8, 3), paint.Look{Undead: true, Radius: physics.StandardRadius})
				},
				tool: func() tool { return &postTool{} },
			},
		}},
	}
}

func lineEntry(name string, kind physics.Kind, width physics.Length) entry {
	template := maps.NewTerrain(kind, "")
	return entry{
		name: name, help: widgets.EffectOf(kind), sample: func() *maps.Episode { return prefabs.Sample(kind, template.Style) },
		tool: func() tool { return &lineTool{noun: strings.ToLower(name), template: template, width: width} },
	}
}

func areaEntry(name, noun string, kind physics.Kind) entry {
	template := maps.NewTerrain(kind, "")
	e := entry{name: name, help: widgets.EffectOf(kind), sample: func() *maps.Episode { return prefabs.Sample(kind, template.Style) }}
	uneven := false
	switch kind {
	case physics.Wall:
		e.help = "Walls all round, with no floor or roof of their own. Use it to divide a building, too."
		e.sample = func() *maps.Episode {
			return prefabs.Of(maps.NewTerrain(kind, "", prefabs.Points(-1.4, -0.8, 1.4, -0.8, 1.4, 0.8, -1.4, 0.8, -1.4, -0.8)...))
		}
	case physics.Road:
		template.Style = "concrete"
	case physics.Building, physics.Ruin:
	default:
		uneven = true
	}
	e.tool = func() tool { return &areaTool{area{noun: noun, uneven: uneven}, template} }
	return e
}

func fittingEntry(name string, kind physics.Kind, length physics.Length) entry {
	return entry{
		name: name, help: widgets.EffectOf(kind), sample: func() *maps.Episode { return prefabs.Sample(kind, "") },
		tool: func() tool { return &fittingTool{template: maps.NewTerrain(kind, ""), length: length} },
	}
}

func prefabEntry(name string, style maps.Style) entry {
	return stampEntry(name, "A ready-made building, with its doors and windows.", prefabs.Buildings(), style, prefabs.Building)
}

func stampEntry(name, help string, styles []maps.Style, first maps.Style, clip func(maps.Style) *maps.Episode) entry {
	return entry{
		name: name, help: help, sample: func() *maps.Episode { return clip(first) },
		tool: func() tool { return &stampTool{styles: styles, clip: clip, style: first} },
	}
}

func brushEntry(name string, style maps.Style, spacing physics.Length, rows bool) entry {
	return entry{
		name: name, help: "A brush that scatters them wherever there is room.", sample: func() *maps.Episode { return prefabs.Few(style) },
		tool: func() tool { return &scatterTool{style: style, radius: 3 * physics.Inch, spacing: spacing, rows: rows} },
	}
}
