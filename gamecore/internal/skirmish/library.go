package skirmish

import (
	"sync"

	"deadair/gamecore/design"
	"deadair/maps"
)

// Adaptable is a pointer to a ruleset's book. A [Book] has its methods.
type Adaptable[B any] interface {
	*B
	// Designs describes the ruleset's own book.
	Designs() *design.Book
	// Adopt makes a shallow copy of that book into an episode's, and leaves the original alone.
	Adopt(*design.Book)
}

// Library gives each episode its own book.
type Library[B any] struct {
	// standard is shared by every episode with no book of its own, and so is its encoding.
	standard func() Frozen[B]
	designs  func() *design.Book
	adopt    func(*B, *design.Book)
}

// NewLibrary is given a function that returns the ruleset's own book.
func NewLibrary[B any, P Adaptable[B]](standard func() *B) Library[B] {
	return Library[B]{
		standard: sync.OnceValue(func() Frozen[B] { return Freeze(standard()) }),
		designs:  sync.OnceValue(func() *design.Book { return P(standard()).Designs() }),
		adopt:    func(b *B, designs *design.Book) { P(b).Adopt(designs) },
	}
}

// Book returns the one that an episode is played with.
func (l Library[B]) Book(e *maps.Episode) *B { return l.frozen(e).Get() }

func (l Library[B]) frozen(e *maps.Episode) Frozen[B] {
	if e.Book.IsEmpty() {
		return l.standard()
	}
	own := *l.standard().Get()
	designs, _ := l.Designs(e) // an episode with faults can be shown, and is never played
	l.adopt(&own, designs)
	return Freeze(&own)
}

// Designs describes an episode's book, and says what is wrong with it.
func (l Library[B]) Designs(e *maps.Episode) (*design.Book, []maps.Problem) {
	return l.designs().With(&e.Book)
}
