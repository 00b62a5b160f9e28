package files

import (
	"image"
	"math/rand/v2"

	"deadair/gamecore/rulesets"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/generate"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

const maxSeed = 999_999

// recipe is what a table is generated from.
type recipe struct {
	theme int
	seed  generate.Seed
}

// offerThemes opens the dialog that generates a table from a theme and a seed.
func (m *Manager) offerThemes() {
	themes := generate.Themes()
	buttons := make([]ui.Button, len(themes))
	for i, theme := range themes {
		buttons[i].Label = words.Label(theme)
	}
	shuffle := func() generate.Seed { return generate.Seed(1 + rand.N(maxSeed)) }
	wanted := recipe{seed: shuffle()}
	var p preview[recipe, *maps.Episode]
	m.dialogs.Open(func(f *ui.Frame) {
		r := f.Dialog("Generate a table", 900, 540)
		picture := r.CutRight(r.H)
		r.CutRight(24)
		footer := r.CutBottom(42)
		wanted.theme = f.Choice(r.CutTop(40), wanted.theme, buttons...)
		r.CutTop(10)
		row := r.CutTop(36)
		f.Text(row.CutLeft(50), "Seed", ui.Quiet(15))
		if f.Button(row.CutRight(100), ui.Button{Label: "Shuffle"}) {
			wanted.seed = shuffle()
		}
		row.CutRight(6)
		seed := ui.Number{Name: "Seed", Help: "The same theme and seed give the same episode.", Max: maxSeed, Whole: true}
		refusal := f.Number(row, float64(wanted.seed), seed, func(v float64) { wanted.seed = generate.Seed(v) })
		f.Text(r.CutTop(24), refusal, ui.Plain(12).In(ui.ErrorColour()))

		room := f.Pixels(picture)
		ready := p.update(f, wanted, func(want recipe) (*maps.Episode, *image.RGBA) {
			e := rulesets.Generate(themes[want.theme], want.seed)
			return e, thumbnail(e, room)
		})
		p.show(f, picture, 1.25, ready) // a night table has no models to light it
		if p.result != nil {
			f.Text(r.CutTop(36), p.result.Title, ui.Strong(22))
			f.Paragraph(&r, p.result.Synopsis, ui.Style{Font: ui.Italic, Size: 16, Colour: ui.Plain(0).Colour})
		}
		use := ui.Button{Label: "Use this table", Main: true, Command: ui.Confirm}
		if !ready {
			use.Refusal = "The table is still being laid out."
		}
		if m.dialogs.CloseButton(f, footer.Cell(0, 2, 1, 8), use) {
			m.switchTo(store.Document{Episode: p.result})
		}
		m.dialogs.CloseButton(f, footer.Cell(1, 2, 1, 8), ui.Button{Label: "Cancel", Command: ui.Cancel})
	})
}
