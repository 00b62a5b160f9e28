package settings

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showKeys is the page of the commands and their keys.
func (sc *Scene) showKeys(f *ui.Frame, r ui.Rect, footer *ui.Rect) {
	const columns, height = 3, 34
	f.Scroll(r, &sc.pane, func(column *ui.Rect) {
		rest := ui.Bindings()
		for _, section := range []struct {
			title string
			holds func(ui.Scope) bool
		}{
			{"Everywhere", func(s ui.Scope) bool { return s == ui.Everywhere }},
			{"In a battle", func(s ui.Scope) bool { return s&ui.InBattle != 0 }},
			{"In the editor and the menus", func(ui.Scope) bool { return true }},
		} {
			f.Section(column, section.title)
			var line ui.Rect
			n := 0
			for _, b := range rest {
				if !section.holds(b.Scope) {
					continue
				}
				if n%columns == 0 {
					line = column.CutTop(height)
					stripe(f, line, n/columns)
				}
				sc.showKey(f, line.Cell(n%columns, columns, 1, 20).Inset(6, 3), b)
				n++
			}
			rest = slices.DeleteFunc(rest, func(b ui.Binding) bool { return section.holds(b.Scope) })
		}
	})
	reset := ui.Button{Label: "Reset the keys"}
	if len(sc.app.Settings.Keys) == 0 {
		reset.Refusal = "Every key is the usual one."
	}
	if f.Button(footer.CutLeft(180), reset) {
		sc.app.SetKeys(ui.DefaultKeys())
	}
	footer.CutLeft(16)
}

func (sc *Scene) showKey(f *ui.Frame, r ui.Rect, b ui.Binding) {
	chords := f.Keys.Chords(b.Command)
	_, changed := sc.app.Settings.Keys[string(b.Command)]
	button := ui.Button{Label: f.Keys.Label(chords[0]), On: changed, Size: 13}
	for _, spare := range chords[1:] {
		button.Help += f.Keys.Label(spare) + " works too. "
	}
	button.Help = strings.TrimSpace(button.Help)
	if f.Button(r.CutRight(110), button) {
		sc.rebinding = &rebinding{Binding: b}
	}
	f.Text(r, b.Label, ui.Plain(14))
}

// rebinding is a command that is being given a new key.
type rebinding struct {
	ui.Binding
	// refusal is why the last key was rejected.
	refusal string
	// keys is the proposed keymap, once a key has been pressed that the displaced commands would lose.
	keys      ui.Keymap
	displaced []ui.Binding
}

func (sc *Scene) showRebinding(f *ui.Frame) {
	rb := sc.rebinding
	r := f.Dialog(rb.Label, 560, 270)
	footer := r.CutBottom(44)
	cancel := footer.CutRight(150)
	footer.CutRight(8)
	if len(rb.displaced) == 0 {
		sc.captureKey(f, r)
	} else {
		key := rb.keys.Name(rb.Command)
		for _, b := range rb.displaced {
			f.Paragraph(&r, key+" is the key for “"+b.Label+"”. If you take it, that moves to "+rb.keys.Name(b.Command)+".", ui.Plain(16))
		}
		if f.Button(footer.CutRight(190), ui.Button{Label: "Take " + key, Main: true, Command: ui.Confirm}) {
			sc.app.SetKeys(rb.keys)
			sc.rebinding = nil
		}
	}
	if f.Button(cancel, ui.Button{Label: "Cancel", Command: ui.Cancel}) {
		sc.rebinding = nil
	}
}

// captureKey waits for the new key.
func (sc *Scene) captureKey(f *ui.Frame, r ui.Rect) {
	rb := sc.rebinding
	f.Paragraph(&r, "Press the new key, alone or with "+f.Keys.Ctrl()+".", ui.Strong(18).In(paint.Amber))
	r.CutTop(4)
	f.Paragraph(&r, "It is now "+f.Keys.Name(rb.Command)+". Esc leaves it so.", ui.Plain(15))
	r.CutTop(8)
	f.Paragraph(&r, rb.refusal, ui.Plain(14).In(ui.ErrorColour()))
	chord, ok := f.Capture()
	if !ok {
		return
	}
	switch keys, displaced, err := f.Keys.Rebind(rb.Command, chord); {
	case chord.Key == ebiten.KeyEscape:
		sc.rebinding = nil
	case err != nil:
		rb.refusal = err.Error() + ". Try another."
	case len(displaced) > 0:
		rb.keys, rb.displaced = keys, displaced
	default:
		sc.app.SetKeys(keys)
		sc.rebinding = nil
	}
}
