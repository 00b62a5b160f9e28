package pointer

import (
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// SubjectCard is the card that stands beside a subject, and shows its menu.
type SubjectCard struct {
	On orders.Subject
	// Area is where it was drawn, and Bridge the way to it from its subject.
	Area, Bridge ui.Rect
}

// DropCard takes down the card that stands beside a subject.
func (ms *Mouse) DropCard() { ms.Card = SubjectCard{} }

func (ms *Mouse) cardHasAlternatives() bool {
	return ms.Card.On != (orders.Subject{}) && ms.Shown.Question() != nil && ms.Clicks.MenuOn(ms.Card.On).HasAlternatives()
}

// Shield hides the pointer from what lies under the list or the card, until the function that it returns is called.
func (ms *Mouse) Shield(f *ui.Frame) (lift func()) {
	pointer := f.Pointer
	if ms.Selection.List.Covers(pointer) || ms.Card.Area.Contains(pointer) && ms.cardHasAlternatives() {
		f.Pointer = ui.Vec{X: -1, Y: -1}
	}
	return func() { f.Pointer = pointer }
}

// onSubjectCard reports whether the mouse has left a subject for its card, which then stays up to be clicked.
func (ms *Mouse) onSubjectCard(f *ui.Frame) bool {
	c := &ms.Card
	if !ms.cardHasAlternatives() {
		return false
	}
	if spot := ms.Shown.Camera.ToTable(f.Pointer); !c.Area.Contains(f.Pointer) && c.Bridge.Contains(f.Pointer) {
		in := ms.Clicks.IntentAt(spot)
		return ms.Clicks.ModelAt(spot) == 0 && (in == nil || in.Menu == nil)
	}
	return c.Area.Contains(f.Pointer)
}
