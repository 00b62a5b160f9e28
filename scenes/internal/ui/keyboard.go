package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyboard says where each chord is in a layout. Every chord has one key and every key one
// chord, so commands that do not collide in one layout collide in none.
type keyboard struct {
	Layout
	// places are the positions of the chords that may have moved, and caps what is on the key at each.
	places map[Chord]ebiten.Key
	caps   map[ebiten.Key]rune
}

func newKeyboard(layout Layout) *keyboard {
	k := &keyboard{Layout: layout, places: map[Chord]ebiten.Key{}, caps: keycaps(layout.Printed)}
	k.arrange(true)
	// These are used for the shape that they make under the hand.
	k.arrange(false, ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyQ, ebiten.KeyE)
	return k
}

// keycaps returns what is printed on the typing keys. A keyboard for Russian, Greek or the like
// has the US letters on it too, and those are the ones that shortcuts use.
func keycaps(printed string) map[ebiten.Key]rune {
	const fewestLetters = 13
	keys := typingKeys()
	upper := strings.ToUpper(printed)
	if strings.ContainsRune(printed, 'ı') {
		upper = strings.ToUpperSpecial(unicode.TurkishCase, printed)
	}
	chars := []rune(upper)
	latin := slices.DeleteFunc(slices.Clone(chars), func(r rune) bool { return r < 'A' || r > 'Z' })
	if len(latin) < fewestLetters || len(chars) != len(keys) {
		chars = []rune(strings.ToUpper(usPrinted))
	}
	caps := map[ebiten.Key]rune{}
	for i, key := range keys {
		caps[key] = chars[i]
	}
	return caps
}

// arrange places the chords with Ctrl, or those without. The pinned keys stay where they are.
// Each other goes to the key with its character, or else stays, or else takes a key that is left over.
func (k *keyboard) arrange(ctrl bool, pinned ...ebiten.Key) {
	us := keycaps(usPrinted)
	free := typingKeys()
	for _, suits := range []func(key, place ebiten.Key) bool{
		func(key, place ebiten.Key) bool { return key == place && slices.Contains(pinned, key) },
		func(key, place ebiten.Key) bool { return key == ebiten.KeyEqual && k.caps[place] == '+' },
		func(key, place ebiten.Key) bool { return k.caps[place] == us[key] },
		func(key, place ebiten.Key) bool { return key == place },
		func(key, place ebiten.Key) bool { return unicode.IsLetter(us[key]) == unicode.IsLetter(k.caps[place]) },
		func(_, _ ebiten.Key) bool { return true },
	} {
		for _, key := range typingKeys() {
			_, placed := k.places[Chord{key, ctrl}]
			i := slices.IndexFunc(free, func(place ebiten.Key) bool { return suits(key, place) })
			if !placed && i >= 0 {
				k.places[Chord{key, ctrl}] = free[i]
				free = slices.Delete(free, i, i+1)
			}
		}
	}
}

// place returns the position of a chord's key.
func (k *keyboard) place(c Chord) ebiten.Key {
	if place, ok := k.places[c]; ok {
		return place
	}
	return c.Key
}

// chordAt returns the chord that the key at a position makes.
func (k *keyboard) chordAt(position ebiten.Key, ctrl bool) Chord {
	for c, place := range k.places {
		if place == position && c.Ctrl == ctrl {
			return c
		}
	}
	return Chord{position, ctrl}
}

// label names a chord by what is printed on its key.
func (k *keyboard) label(c Chord) string {
	name := k.keyLabel(k.place(c))
	if c.Ctrl {
		return k.ctrl() + "+" + name
	}
	return name
}

func (k *keyboard) ctrl() string {
	if k.Mac {
		return "Cmd"
	}
	return "Ctrl"
}

func (k *keyboard) keyLabel(position ebiten.Key) string {
	switch printed := k.caps[position]; {
	case printed == '=' && position == ebiten.KeyEqual:
		return "+"
	case printed == '-':
		return "−"
	case printed > ' ':
		return string(printed)
	}
	return strings.NewReplacer("Digit", "", "Escape", "Esc", "Numpad", "Num ", "IntlBackslash", "Extra key",
		"ArrowUp", "↑", "ArrowDown", "↓", "ArrowLeft", "←", "ArrowRight", "→").Replace(position.String())
}
