package charactertab

import (
	"fmt"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/ui"
)

// decks has the size of a hand, and a box for each card.
func (b *builder) decks() {
	decks := &b.book.Decks
	if problems := form.ProblemsAt(b.problems, "cards"); problems != nil {
		b.Warn(problems...)
		if b.AddButton("Play with the usual cards", "", "") {
			b.Edit(form.ChangeLabel("Cards"), func(e *maps.Episode) { e.Book.Cards = maps.Cards{} })
		}
	}
	if len(decks.Cards) == 0 {
		b.Note("These rules have no cards.")
		return
	}
	n := ui.Number{Name: "Hand", Help: fmt.Sprintf("How many %s cards each side is dealt at the start.", decks.Dealt), Whole: true, Max: float64(decks.MostHand)}
	b.Warn(b.Frame.Number(b.Row(n.Name, n.Help), float64(decks.Hand), n, func(v float64) {
		b.Edit(form.ChangeLabel(n.Name), func(e *maps.Episode) {
			e.Book.Cards.Hand = new(int(v))
			if int(v) == b.standard.Decks.Hand {
				e.Book.Cards.Hand = nil
			}
		})
	}))
	left := len(slices.DeleteFunc(slices.Clone(decks.Cards), func(c design.Card) bool { return c.Out }))
	for i, c := range decks.Cards {
		if i == 0 || c.Deck != decks.Cards[i-1].Deck {
			b.Heading(c.Deck + " cards")
		}
		refusal := form.RefuseIf(!c.Out && left <= decks.Least, "The deck cannot do without all of its cards.")
		if b.Check(ui.Button{Label: c.Name, Help: c.Text, On: !c.Out, Refusal: refusal}) {
			b.Edit(form.ChangeLabel(c.Name), func(e *maps.Episode) { toggle(&e.Book.Cards.Without, c.ID) })
		}
	}
}

func toggle(list *[]maps.ID, id maps.ID) {
	if slices.Contains(*list, id) {
		draft.RemoveFunc(list, func(other *maps.ID) bool { return *other == id })
	} else {
		*list = append(*list, id)
	}
}
