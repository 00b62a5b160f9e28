package ui

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestRebindingNeverLeavesTwoCommandsOnOneKey(t *testing.T) {
	r, keys, all := rand.New(rand.NewPCG(1, 2)), DefaultKeys(), Bindings()
	rebinds := 200
	if testing.Short() {
		rebinds = 30
	}
	for range rebinds {
		b, chord := all[r.IntN(len(all))], all[r.IntN(len(all))].defaultChord
		next, _, err := keys.Rebind(b.Command, chord)
		keys = next
		if err == nil && keys.Chords(b.Command)[0] != chord {
			t.Fatalf("%s is on %v, want %v", b.Command, keys.Chords(b.Command), chord)
		}
		for i, b := range all {
			for _, other := range all[:i] {
				if b.Scope&other.Scope != 0 && slices.ContainsFunc(keys.Chords(b.Command), func(c Chord) bool { return slices.Contains(keys.Chords(other.Command), c) }) {
					t.Fatalf("%s is on %v, and %s on %v", b.Command, keys.Chords(b.Command), other.Command, keys.Chords(other.Command))
				}
			}
		}
		if again, err := KeysWith(keys.Changes()); err != nil || !reflect.DeepEqual(again, keys) {
			t.Fatalf("the changes %v were not read back: %v", keys.Changes(), err)
		}
	}
}
