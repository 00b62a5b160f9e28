package physics

import "slices"

// PieceSet is a set of pieces, one bit each. The zero value is empty. Copies
// share their storage: Clone one before changing it.
type PieceSet []uint64

// Has reports whether id is in s.
func (s PieceSet) Has(id PieceID) bool {
	word := uint(id) / 64
	return word < uint(len(s)) && s[word]&bit(id) != 0
}

// Add puts id in s.
func (s *PieceSet) Add(id PieceID) {
	for int(id/64) >= len(*s) {
		*s = append(*s, 0)
	}
	(*s)[id/64] |= bit(id)
}

// Remove takes id out of s.
func (s *PieceSet) Remove(id PieceID) {
	if s.Has(id) {
		(*s)[id/64] &^= bit(id)
	}
}

// Clone returns a copy of s with storage of its own.
func (s PieceSet) Clone() PieceSet { return slices.Clone(s) }

func bit(id PieceID) uint64 { return 1 << (uint(id) % 64) }
