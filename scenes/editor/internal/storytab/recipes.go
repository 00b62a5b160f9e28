package storytab

import (
	"deadair/gamecore/recipe"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// recipes lists the ready-made pieces of story.
func (b *builder) recipes() {
	b.scrolling(&b.lists[recipes].scroll, func(ui.Rect) {
		b.Note("Each adds a piece of story that works as it is. Then change its words, and drag its parts about.")
		for _, r := range recipe.All() {
			help := ui.Quiet(13)
			tile := b.Column.CutTop(titleHeight + b.Frame.Height(r.Help, b.Column.W-2*cardPad, help) + 1.5*cardPad)
			b.Column.CutTop(form.Gap)
			if b.Frame.Tile(tile, ui.Button{Label: r.Name, Detail: r.Help}) {
				b.chooseRecipe(r)
			}
			inside := tile.Inset(cardPad, cardPad*0.75)
			b.Frame.Text(inside.CutTop(titleHeight), r.Name, ui.Strong(14))
			b.Frame.Paragraph(&inside, r.Help, help)
		}
	})
}

// chooseRecipe asks where a recipe goes, if it has a place.
func (b *builder) chooseRecipe(r recipe.Recipe) {
	if r.Place == "" {
		b.addRecipe(r, b.ViewCentre)
		return
	}
	prompt := "Click on the table where " + r.Place + "."
	b.Notify(prompt)
	b.PickSpot(prompt, func(at physics.Point) {
		b.Env = b.current()
		b.addRecipe(r, at)
	})
}

func (b *builder) addRecipe(r recipe.Recipe, at physics.Point) {
	var added recipe.Added
	var err error
	b.Edit("adding “"+r.Name+"”", func(e *maps.Episode) { added, err = r.AddTo(e, b.Rules, at) })
	if err != nil {
		b.Explain("That cannot be added: " + err.Error() + ".")
		return
	}
	b.Open(added.Key)
	b.Explain(draft.Tell("Added “"+r.Name+"”.", added.Notes))
}
