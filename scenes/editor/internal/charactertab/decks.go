package charactertab

import (
	"fmt"
	"slices"

	"deadair/gamecore/design"
	"deadair/maps"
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
		switch {
		case i > 0 && c.Deck == decks.Cards[i-1].Deck && c.Set == decks.Cards[i-1].Set:
		case c.Set == "":
			b.Heading(c.Deck + " cards")
		default:
			b.cardSet(decks.Sets[slices.IndexFunc(decks.Sets, func(s design.Set) bool { return s.ID == c.Set })])
		}
		refusal := form.RefuseIf(!c.Out && left <= decks.Least, "The deck cannot do without all of its cards.")
		if b.Check(ui.Button{Label: c.Name, Help: c.Text, On: !c.Out, Refusal: refusal}) {
			b.Edit(form.ChangeLabel(c.Name), func(e *maps.Episode) { c.Switch(&e.Book.Cards) })
		}
	}
}

// cardSet heads the cards of a set, with a box for them all.
func (b *builder) cardSet(set design.Set) {
	decks := &b.book.Decks
	b.Heading(set.Name)
	if b.Check(ui.Button{Label: "Play with this set", Help: set.Text, On: decks.Has(set.ID)}) {
		b.Edit(form.ChangeLabel(set.Name), func(e *maps.Episode) { decks.SwitchSet(&e.Book.Cards, set.ID) })
	}
}
