package tools

import (
	"slices"

	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
	"deadair/scenes/editor/internal/widgets"
)

func townEntries() []entry {
	furniture := slices.DeleteFunc(maps.Styles(physics.Decor), func(style maps.Style) bool { return style == "label" })
	return []entry{
		stampEntry("Shop", "A furnished shop, mall, hospital, police station, farm, diner or motel.", prefabs.Town(), "shop", prefabs.Building),
		stampEntry("Vehicle", widgets.EffectOf(physics.Prop), prefabs.Vehicles(), "truck", propClip),
		stampEntry("Fixture", "Shelves, counters and other things that stop models and give cover.", prefabs.Fixtures(), "shelves", propClip),
		{
			name: "Floor", help: "Tiles, carpet or tarmac, indoors or out. It is open ground.",
			sample: func() *maps.Episode { return prefabs.Sample(physics.Road, "carpet") },
			tool:   func() tool { return &areaTool{area{noun: "floor"}, maps.NewTerrain(physics.Road, "tiles")} },
		},
		stampEntry("Decor", widgets.EffectOf(physics.Decor), furniture, "sofa", decorClip),
		stampEntry("Label", "Words on the table, and on its printed map.", []maps.Style{"label"}, "label", decorClip),
	}
}

func decorClip(style maps.Style) *maps.Episode { return prefabs.Of(prefabs.Decor(style)) }
