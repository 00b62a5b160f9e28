package charactertab

import (
	"fmt"
	"image/color"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

func (en *entry) looks() {
	en.Heading("Look")
	label, help, usual := "Looks like", "How it is drawn and heard.", "As "+en.design.Like.Name
	if en.own.Profile != nil {
		en.figure()
		label, help, usual = "Holding", "What the figure holds. It changes no rule.", "Its own weapon"
	}
	options := []form.Option[maps.WeaponID]{form.NewOption(maps.WeaponID(""), usual, "")}
	for _, look := range design.Looks() {
		options = append(options, form.NewOption(look.ID, look.Name, ""))
	}
	form.Pick(en.Form, label, help, func(e *maps.Episode) *maps.WeaponID { return &en.own.In(e).Looks }, options)
	if en.own.Profile != nil {
		en.colours()
	}
}

// figure offers every figure as a picture.
func (en *entry) figure() {
	const columns, gap = 7, 3
	for row := range slices.Chunk(design.Figures(), columns) {
		r := en.Column.CutTop(en.Column.W / columns)
		for i, figure := range row {
			cell := r.Cell(i, columns, 1, gap).Inset(0, gap/2)
			if en.Frame.Tile(cell, ui.Button{Label: figure.Name + " figure", Help: figure.Name, On: figure.ID == en.design.Figure}) {
				en.set("Figure", func(own draft.Own) { own.Profile.Figure = figure.ID })
			}
			model := gamecore.Model{Figure: figure.ID, Base: physics.StandardBase(physics.Point{})}
			gameui.Portrait(en.Frame, cell.Inset(5, 5), model, en.design.Kind == design.Undead, 1)
		}
	}
	en.Column.CutTop(form.Gap)
}

// palette has the colours that are a click away: clothes first, and then skin and hair.
var palette = []struct {
	name string
	rgb  uint32
}{
	{"Red", 0xc8362c}, {"Orange", 0xe07828}, {"Yellow", 0xf0cc38}, {"Green", 0x4aa060}, {"Olive", 0x66783a},
	{"Teal", 0x2cb0b0}, {"Blue", 0x4f86d6}, {"Navy", 0x24397a}, {"Purple", 0x8c4cb0}, {"Pink", 0xf0509c},
	{"White", 0xf0eee6}, {"Grey", 0x8a8e96}, {"Black", 0x26242a}, {"Dark brown", 0x5a3a22}, {"Brown", 0x8a5a3a},
	{"Tan", 0xc98f62}, {"Fair", 0xf0c4a0}, {"Blond", 0xe6c66a}, {"Sickly", 0xa9c486}, {"Bruised", 0xb89ca4},
}

// colours paints one part of the figure at a time.
func (en *entry) colours() {
	const columns, height = 10, 24
	parts := en.own.Profile.Colours.Parts()
	var buttons []ui.Button
	for _, part := range parts {
		buttons = append(buttons, ui.Button{Label: part.Name, Help: part.Help + ".", Size: 12})
	}
	en.colourPart = en.Frame.Choice(en.Line(), en.colourPart, buttons...)
	part := parts[en.colourPart]
	paintIn := func(c maps.Colour) {
		en.set(part.Name, func(own draft.Own) { *own.Profile.Colours.Parts()[en.colourPart].Colour = c })
	}
	for row := range slices.Chunk(palette, columns) {
		r := en.Column.CutTop(height)
		en.Column.CutTop(3)
		for i, swatch := range row {
			cell := r.Cell(i, columns, 1, 3)
			if en.Frame.Hotspot(cell, ui.Button{Label: swatch.name, Help: swatch.name}) {
				paintIn(maps.RGB(swatch.rgb))
			}
			en.Frame.Box(cell, color.RGBA{uint8(swatch.rgb >> 16), uint8(swatch.rgb >> 8), uint8(swatch.rgb), 255})
			if *part.Colour == maps.RGB(swatch.rgb) || en.Frame.Highlighted(cell) {
				en.Frame.Border(cell, 2, paint.Amber)
			}
		}
	}
	en.Column.CutTop(3)
	en.typedColour(*part.Colour, paintIn)
}

// typedColour is a field for any colour at all. Emptying it gives the figure its own back.
func (en *entry) typedColour(now maps.Colour, set func(maps.Colour)) {
	const help = "Any colour, as in #c8362c. Leave it empty for the figure's own."
	field := ui.Field{Name: "Colour", Hint: "The figure's own", MaxLength: len("#rrggbb")}
	text := ""
	if now != 0 {
		text = now.String()
	}
	en.Warn(en.Frame.Entry(en.Row(field.Name, help), text, field, help, func(typed string) (refusal string) {
		var c maps.Colour
		if typed != "" && c.UnmarshalText([]byte(typed)) != nil {
			return fmt.Sprintf("%q is not a colour such as #c8362c.", typed)
		}
		set(c)
		return ""
	}))
}
