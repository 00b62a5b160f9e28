package maps

import (
	"deadair/maps/internal/form"
	"deadair/physics"
)

func (t *Table) fields() []form.Field {
	return []form.Field{
		form.Need("width", &t.Width, inches(MinTable, MaxTable), "Inches from west to east."),
		form.Need("depth", &t.Depth, inches(MinTable, MaxTable), "Inches from north to south."),
		form.Default("ground", &t.Ground, form.Choice(Grounds()), func() Ground { return Grounds()[0] }, "The look of the bare table.").Since(grounds.since(t.Ground)),
		form.Maybe("picture", &t.Picture, pictureName(), "A PNG, JPEG or WebP in the episode's own folder, stretched over the table."),
	}
}

func (t *Terrain) fields() []form.Field {
	return []form.Field{
		form.Need("kind", &t.Kind, form.Choice(physics.Kinds()), "How the piece acts on movement and sight.").Since(t.format()),
		form.Default("style", &t.Style, form.Word[Style](), t.usualStyle, "Its look, from those of its kind."),
		form.Maybe("id", &t.ID, form.Word[ID](), "What zones and searches call it."),
		form.Maybe("name", &t.Name, form.Text(maxName), "The name that players see."),
		form.Maybe("text", &t.Text, form.Text(maxName), "What a sign or a label says.").Since(2),
		form.Need("points", &t.Points, form.List[[]physics.Point](point()), "The line, or the corners of the polygon."),
		form.Default("thickness", &t.Thickness, inches(10, MaxThickness), t.usualThickness, "The width of a line, or of a building's walls."),
		form.Default("height", &t.Height, form.Whole[physics.Storeys](0, MaxHeight), t.usualHeight, "Storeys of two inches."),
		form.Maybe("locked", &t.Locked, form.Bool(), "Keeps a door or window shut to everyone."),
		form.Maybe("fortifiable", &t.Fortifiable, form.Bool(), "Lets each two-inch section of an obstacle be barricaded."),
		form.Maybe("perilous", &t.Perilous, form.Bool(), "Makes a polygon a perilous area, under rules that have them."),
	}
}
