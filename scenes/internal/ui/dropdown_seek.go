package ui

import (
	"strings"

	"deadair/scenes/internal/search"
)

// seek adds a letter to the word that is being typed, and highlights an option that has the word.
// If none has, the letter begins a new one, so typing it again steps through the options that have it.
func (d *dropdown) seek(letter rune) {
	if d.sought != "" && d.find(d.sought+string(letter), d.highlighted) {
		d.sought += string(letter)
		return
	}
	d.sought = string(letter)
	d.find(d.sought, d.highlighted+1)
}

// find highlights the first option from an index on that starts with some letters, or else the first that has a word which does.
func (d *dropdown) find(letters string, from int) (found bool) {
	for _, matches := range []func(label, letters string) bool{strings.HasPrefix, strings.Contains} {
		for step := range d.options {
			i := (from + step) % len(d.options)
			if matches(" "+search.Fold(d.options[i].Label), " "+letters) {
				d.highlighted = i
				return true
			}
		}
	}
	return false
}
