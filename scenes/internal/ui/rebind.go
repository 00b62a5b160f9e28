package ui

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// keymapOf adds to each command's first chord its fixed chords, and the alternates that are free.
func keymapOf(first map[Command]Chord, board *keyboard) Keymap {
	all := Bindings()
	keys := Keymap{chords: map[Command][]Chord{}, keyboard: board}
	for _, b := range all {
		chords := []Chord{first[b.Command]}
		for _, chord := range slices.Concat(b.fixed, b.alternates) {
			if chord != chords[0] && len(b.conflicts(all, first, chord)) == 0 {
				chords = append(chords, chord)
			}
		}
		keys.chords[b.Command] = chords
	}
	return keys
}

// conflicts lists the other commands that use a chord in the same scope as this one.
func (b *Binding) conflicts(all []Binding, first map[Command]Chord, chord Chord) (conflicts []Binding) {
	for _, other := range all {
		if other.Command != b.Command && other.Scope&b.Scope != 0 && (first[other.Command] == chord || slices.Contains(other.fixed, chord)) {
			conflicts = append(conflicts, other)
		}
	}
	return conflicts
}

// Rebind returns the keymap with a new first chord for a command, and the commands
// that had to give that chord up. Each of those gets the command's old chord if it
// can, and otherwise one that is free: no command is ever left without a key.
func (k Keymap) Rebind(c Command, chord Chord) (keys Keymap, displaced []Binding, err error) {
	all := Bindings()
	first := map[Command]Chord{}
	i := slices.IndexFunc(all, func(b Binding) bool { return b.Command == c })
	if i < 0 {
		return k, nil, fmt.Errorf("no command is called %q", c)
	}
	for command, chords := range k.chords {
		first[command] = chords[0]
	}
	old := first[c]
	displaced = all[i].conflicts(all, first, chord)
	first[c] = chord
	for _, b := range displaced {
		if slices.Contains(b.fixed, chord) {
			return k, nil, fmt.Errorf("%s always means “%s”, so that the menus can always be worked", k.Label(chord), b.Label)
		}
		offers := []Chord{old, b.defaultChord}
		for _, ctrl := range []bool{false, true} {
			for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
				offers = append(offers, Chord{key, ctrl})
			}
		}
		free := slices.IndexFunc(offers, func(offer Chord) bool { return len(b.conflicts(all, first, offer)) == 0 })
		if free < 0 {
			return k, nil, fmt.Errorf("%s is the key for “%s”, and no other is free for that", k.Label(chord), b.Label)
		}
		first[b.Command] = offers[free]
	}
	return keymapOf(first, k.keyboard), displaced, nil
}

const ctrlPrefix = "Ctrl+"

// Changes returns the names of the first chords that differ from the defaults, by command.
func (k Keymap) Changes() map[string]string {
	changes := map[string]string{}
	for _, b := range Bindings() {
		switch chord := k.chords[b.Command][0]; {
		case chord == b.defaultChord:
		case chord.Ctrl:
			changes[string(b.Command)] = ctrlPrefix + chord.Key.String()
		default:
			changes[string(b.Command)] = chord.Key.String()
		}
	}
	return changes
}

// KeysWith returns the default keymap with [Keymap.Changes] applied. Those that cannot be
// applied are left out, and reported in the error.
func KeysWith(changes map[string]string) (Keymap, error) {
	keys := DefaultKeys()
	var faults []error
	for _, command := range slices.Sorted(maps.Keys(changes)) {
		name, ctrl := strings.CutPrefix(changes[command], ctrlPrefix)
		chord := Chord{Ctrl: ctrl}
		var err error
		if chord.Key.UnmarshalText([]byte(name)) != nil || chord.modifier() {
			err = fmt.Errorf("%q is no key that can be bound", changes[command])
		} else {
			keys, _, err = keys.Rebind(Command(command), chord)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("keys.%s: %w", command, err))
		}
	}
	return keys, errors.Join(faults...)
}
