package zombietv

// slot indexes a character's attacks.
type slot uint8

// slots is a set of them.
type slots uint64

func (s slots) has(i slot) bool { return s&(1<<i) != 0 }

// slotOf finds the attack that an answer's variant names.
func (u unit) slotOf(variant string) (slot, bool) {
	for i := range u.Attacks {
		if u.Attacks[i].Name == variant {
			return slot(i), true
		}
	}
	return 0, false
}
