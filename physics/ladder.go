package physics

import "slices"

// SameRoof reports whether two bases stand on one roof.
func (t *Table) SameRoof(a, b Base) bool { return t.roof(a) != nil && t.roof(a) == t.roof(b) }

// LeadsTo reports whether a ladder serves the roof that b stands on.
func (t *Table) LeadsTo(ladder PieceID, b Base) bool {
	roof := t.roof(b)
	return roof != nil && slices.ContainsFunc(t.parts[ladder-1].solids, func(s *solid) bool { return t.serves(s, roof) })
}
