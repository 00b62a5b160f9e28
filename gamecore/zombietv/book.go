package zombietv

import (
	"sync"

	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// book is the rulebook's data and the tables of its rules. It never changes.
type book struct {
	*catalogue.Book
	abilities []ability
	orders    []order
	phase     *skirmish.Phase[unit]
}

var standardBook = sync.OnceValue(func() *book {
	b := &book{catalogue.Standard(), abilities(), orders(), nil}
	b.phase = actionPhase(b.orders)
	return b
})

func (b *book) builder() casting.Builder { return casting.Builder{Book: b.Book} }
