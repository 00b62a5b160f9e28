package zombietv

import (
	"encoding/json"
	"sync"

	"deadair/gamecore/design"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// book is an episode's data and the tables of the rules. It never changes.
type book struct {
	*catalogue.Book
	abilities []ability
	orders    []order
	phase     *skirmish.Phase[unit]
}

var standardBook = sync.OnceValue(func() *book {
	b := &book{catalogue.Standard(), abilities(), orders(), nil}
	b.phase = withWalks(actionPhase(b.orders))
	return b
})

func (b *book) builder() casting.Builder { return casting.Builder{Book: b.Book} }

var library = skirmish.NewLibrary(standardBook)

// Adopt implements [skirmish.Adaptable].
func (b *book) Adopt(designs *design.Book) { b.Book = b.With(designs) }

// UnmarshalJSON reads the data that a save holds, and takes the rest from the ruleset's own book.
func (b *book) UnmarshalJSON(text []byte) error {
	*b = *standardBook()
	b.Book = &catalogue.Book{Effects: b.Effects, Rules: b.Rules}
	return json.Unmarshal(text, b.Book)
}

// book is the one that the game is played with.
func (g *game) book() *book { return g.Book.Get() }
