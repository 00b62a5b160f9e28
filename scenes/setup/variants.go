package setup

import (
	"fmt"
	"slices"

	"deadair/maps"
	"deadair/scenes/internal/ui"
)

// showVariantsButton opens the list of variants, under rules that have some.
func (sc *Scene) showVariantsButton(f *ui.Frame, r *ui.Rect) {
	if sc.err != nil || !sc.lineup.Rules.Vocabulary().Variants {
		return
	}
	b := ui.Button{Label: "Variants", Help: "Optional rules for this game."}
	if n := len(sc.episode.Specials); n > 0 {
		b.Label, b.On = fmt.Sprintf("Variants: %d", n), true
	}
	if f.Button(r.CutRight(112).Inset(0, 5), b) {
		sc.variantsOpen = true
	}
	r.CutRight(8)
}

// showCardSets has a box for each set of cards that can be shuffled into the usual deck.
func (sc *Scene) showCardSets(f *ui.Frame, r *ui.Rect) {
	if sc.err != nil {
		return
	}
	book, _ := sc.lineup.Rules.Designs().With(&maps.Book{Cards: sc.episode.Book.Cards})
	for _, set := range book.Decks.Sets {
		row := r.CutBottom(22)
		if f.Check(row.CutLeft(160), ui.Button{Label: set.Name, Help: set.Text, On: book.Decks.Has(set.ID)}) {
			e := sc.episode.Clone()
			book.Decks.SwitchSet(&e.Book.Cards, set.ID)
			sc.rearrange(e)
		}
	}
}

func (sc *Scene) showVariants(f *ui.Frame) {
	const row = 52
	words := sc.lineup.Rules.Vocabulary()
	r := f.Dialog("Variants", 640, float64(len(words.Specials))*row+160)
	f.Menu("variants", func() {
		for _, w := range words.Specials {
			line := r.CutTop(row)
			if f.Check(line.CutTop(28), ui.Button{Label: w.Name, On: slices.Contains(sc.episode.Specials, w.ID)}) {
				e := sc.episode.Clone()
				e.Specials = words.Switch(e.Specials, w)
				sc.rearrange(e)
			}
			line.CutLeft(28)
			line.CutTop(2)
			f.Text(line.CutTop(18), w.Help, ui.Quiet(13))
		}
		if f.Button(r.CutBottom(42), ui.Button{Label: "Done", Main: true, Command: ui.Cancel}) {
			sc.variantsOpen = false
		}
	})
}
