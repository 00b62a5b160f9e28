package ui

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

var layouts = map[string]Layout{
	"US":      {},
	"Mac":     {Mac: true},
	"German":  {Printed: "qwertzuiopü+" + "asdfghjklöä#" + "yxcvbnm,.-" + "^ß´"},
	"French":  {Printed: "azertyuiop^$" + "qsdfghjklmù*" + "wxcvbn,;:!" + "²)="},
	"Dvorak":  {Printed: "',.pyfgcrl/=" + `aoeuidhtns-\` + ";qjkxbmwvz" + "`[]"},
	"Colemak": {Printed: "qwfpgjluy;[]" + `arstdhneio'\` + "zxcvbkm,./" + "`-="},
	"Turkish": {Printed: "qwertyuıopğü" + "asdfghjklşi," + "zxcvbnmöç." + `"*-`},
	"Russian": {Printed: "йцукенгшщзхъ" + `фывапролджэ\` + "ячсмитьбю." + "ё-="},
	"Greek":   {Printed: ";ςερτυθιοπ[]" + `ασδφγηξκλ´'\` + "ζχψωβνμ,./" + "`-="},
	"unknown": {Printed: strings.Repeat(" ", len(usPrinted))},
}

// given presses some keys together in a layout, and returns the commands of a scope that they give.
func given(f *Frame, layout Layout, scope Scope, keys ...ebiten.Key) (commands []Command) {
	all := Bindings()
	for _, held := range [][]ebiten.Key{keys, nil} {
		f.Tick(Input{Window: MinWindow(), Layout: layout, Keys: held}, time.Millisecond, func() {
			for _, b := range all {
				if b.Scope&scope != 0 && f.Held(b.Command) && !slices.Contains(commands, b.Command) {
					commands = append(commands, b.Command)
				}
			}
		})
	}
	return commands
}

func TestShortcutsAndTheirLabelsFollowTheLayoutAsItChanges(t *testing.T) {
	const ctrl = ebiten.KeyControl
	type keys = []ebiten.Key
	f := NewFrame()
	for _, c := range []struct {
		layout string
		scope  Scope
		keys   keys
		want   Command
		label  string
	}{
		{"US", InEditor, keys{ctrl, ebiten.KeyZ}, Undo, "Ctrl+Z"},
		{"US", InBattle, keys{ebiten.KeyEqual}, ZoomIn, "+"},
		{"Mac", InEditor, keys{ebiten.KeyMeta, ebiten.KeyZ}, Undo, "Cmd+Z"},
		{"German", InEditor, keys{ctrl, ebiten.KeyY}, Undo, "Ctrl+Z"},
		{"German", InEditor, keys{ctrl, ebiten.KeyZ}, Redo, "Ctrl+Y"},
		{"German", InBattle, keys{ebiten.KeyZ}, Accept, "Y"},
		{"German", InBattle, keys{ebiten.KeyBracketRight}, ZoomIn, "+"},
		{"German", InBattle, keys{ebiten.KeySlash}, ZoomOut, "−"},
		{"French", InEditor, keys{ctrl, ebiten.KeyW}, Undo, "Ctrl+Z"},
		{"French", InBattle, keys{ctrl, ebiten.KeyQ}, SelectAll, "Ctrl+A"},
		{"French", InBattle, keys{ebiten.KeyW}, PanUp, "Z"},
		{"French", InBattle, keys{ebiten.KeyA}, PanLeft, "Q"},
		{"French", InBattle, keys{ebiten.KeyQ}, TurnLeft, "A"},
		{"French", InBattle, keys{ebiten.KeyDigit1}, Slot(0), "1"},
		{"French", InBattle, keys{ebiten.KeyMinus}, ZoomOut, ")"},
		{"Dvorak", InEditor, keys{ctrl, ebiten.KeySemicolon}, Save, "Ctrl+S"},
		{"Dvorak", InBattle, keys{ebiten.KeyJ}, Hint, "H"},
		{"Dvorak", InBattle, keys{ebiten.KeyS}, PanDown, "O"},
		{"Colemak", InBattle, keys{ebiten.KeyS}, PanDown, "R"},
		{"Colemak", InBattle, keys{ebiten.KeyG}, Ruler, "D"},
		{"Turkish", InEditor, keys{ctrl, ebiten.KeyI}, Import, "Ctrl+I"},
		{"Russian", InEditor, keys{ctrl, ebiten.KeyZ}, Undo, "Ctrl+Z"},
		{"Russian", InBattle, keys{ebiten.KeyH}, Hint, "H"},
		{"Greek", InBattle, keys{ebiten.KeyQ}, TurnLeft, "Q"},
		{"unknown", InEditor, keys{ctrl, ebiten.KeyS}, Save, "Ctrl+S"},
	} {
		got := given(f, layouts[c.layout], c.scope, c.keys...)
		if !slices.Equal(got, []Command{c.want}) || f.Keys.Name(c.want) != c.label {
			t.Errorf("%s: %v gives %v, and %s is labelled %s; want it alone, labelled %s", c.layout, c.keys, got, c.want, f.Keys.Name(c.want), c.label)
		}
	}
}

func TestKeysThatAreMeantForSomethingElseGiveNoCommand(t *testing.T) {
	for name, keys := range map[string][]ebiten.Key{
		"Ctrl+W":           {ebiten.KeyControl, ebiten.KeyZ},
		"AltGr":            {ebiten.KeyAlt, ebiten.KeyAltRight, ebiten.KeyE},
		"AltGr on a digit": {ebiten.KeyAlt, ebiten.KeyAltRight, ebiten.KeyDigit3},
		"Windows's AltGr":  {ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyS},
		"the logo key":     {ebiten.KeyMeta, ebiten.KeyS},
	} {
		if got := given(NewFrame(), layouts["French"], Everywhere, keys...); got != nil {
			t.Errorf("%s gives %v", name, got)
		}
	}
}

func TestInAnyLayoutEachChordHasAKeyOfItsOwnAndIsLabelledByIt(t *testing.T) {
	all := slices.Collect(maps.Values(layouts))
	r := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		printed := []rune(usPrinted + "éß+aa ")
		r.Shuffle(len(printed), func(i, j int) { printed[i], printed[j] = printed[j], printed[i] })
		all = append(all, Layout{Printed: string(printed[:len(usPrinted)])})
	}
	for _, layout := range all {
		k := newKeyboard(layout)
		for i, position := range typingKeys() {
			for _, ctrl := range []bool{false, true} {
				chord := k.chordAt(position, ctrl)
				if k.place(chord) != position {
					t.Fatalf("in %q, %v makes %v, which is on %v", layout.Printed, position, chord, k.place(chord))
				}
				if layout.Printed == "" || layout == layouts["Turkish"] {
					continue
				}
				letter := []rune(layout.Printed)[i]
				if letter >= 'a' && letter <= 'z' && !strings.HasSuffix(k.label(chord), strings.ToUpper(string(letter))) {
					t.Fatalf("in %q, the key for %c is labelled %s", layout.Printed, letter, k.label(chord))
				}
			}
		}
	}
}

func TestStoredKeysHoldInEveryLayout(t *testing.T) {
	stored := map[string]string{"hint": "Z", "ruler": "Semicolon", "save": "Ctrl+W", "threat": "F2", "pan-up": "M"}
	for name, layout := range layouts {
		keys, err := KeysWith(stored)
		if got := keys.on(layout).Changes(); err != nil || !maps.Equal(got, stored) {
			t.Errorf("%s: read back %v, %v", name, got, err)
		}
	}
}

func TestARebindingTakesTheKeyThatWasPressed(t *testing.T) {
	for name, layout := range layouts {
		for _, position := range []ebiten.Key{ebiten.KeyZ, ebiten.KeyW, ebiten.KeySemicolon, ebiten.KeySlash} {
			f := NewFrame()
			f.Tick(Input{Window: MinWindow(), Layout: layout, Keys: []ebiten.Key{position}}, time.Millisecond, func() {
				if chord, ok := f.Capture(); ok {
					rebound, _, _ := f.Keys.Rebind(Hint, chord)
					f.Keys, _ = KeysWith(rebound.Changes())
				}
			})
			given(f, layout, InBattle) // let go
			if got := given(f, layout, InBattle, position); !slices.Equal(got, []Command{Hint}) {
				t.Errorf("%s: %v gives %v", name, position, got)
			}
		}
	}
}

func TestShiftIsNamedWithAnyChord(t *testing.T) {
	keys := DefaultKeys().on(layouts["Mac"])
	for command, want := range map[Command]string{Save: "Cmd+Shift+S", ZoomIn: "Shift++", Rules: "Shift+F1"} {
		if got := keys.Shifted(command); got != want {
			t.Errorf("%s with Shift is %s, want %s", command, got, want)
		}
	}
}
