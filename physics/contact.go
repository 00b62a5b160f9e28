package physics

// Touch says whether two bases are in base contact.
type Touch uint8

// Anything but Apart is base contact.
const (
	Apart Touch = iota
	Touching
	// Across is contact over an obstacle or through a window.
	Across
)

// acrossSlack is how much wider than an obstacle the gap across it may be,
// which lets the bases stand a little to one side of each other.
const acrossSlack Length = 100

// Reaches reports whether a and b are in base contact. They are Across if they
// touch an obstacle or window from opposite sides and are about its thickness
// apart. Nothing reaches through a wall, a shut door or a Barred piece.
func (s *Scene) Reaches(a, b Base) Touch {
	if a.Level != b.Level || !Within(a, b, s.Table.thickestHurdle+acrossSlack) {
		return Apart
	}
	touch := Apart
	if InContact(a, b) {
		touch = Touching
	}
	if a.Level > 0 {
		return touch
	}
	for o := range s.Table.index.along(a.At, b.At, 0, crowding(0)) {
		switch {
		case !o.shape.cutBy(a.At, b.At):
		case s.Barred.Has(o.piece) || !o.is(roleHurdle) && s.crowds(o, 0):
			return Apart
		case o.is(roleHurdle) && Within(a, b, s.Table.span(o)) && s.leans(a) && s.leans(b):
			touch = Across
		}
	}
	return touch
}

// span returns the widest gap that is still contact across a hurdle.
func (t *Table) span(hurdle *solid) Length { return t.Piece(hurdle.piece).Thickness + acrossSlack }

// leans reports whether b touches a hurdle. Any will do, because one fence may
// be laid in several pieces.
func (s *Scene) leans(b Base) bool {
	reach := b.Radius + Contact + 1
	for o := range s.Table.index.around(b.At, reach, roleHurdle) {
		if o.shape.overlaps(b.At, reach) {
			return true
		}
	}
	return false
}
