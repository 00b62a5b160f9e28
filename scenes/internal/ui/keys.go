package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Command is something that a key can do. Scenes know commands, never keys.
type Command string

// The commands.
const (
	Confirm  Command = "confirm"
	Cancel   Command = "cancel"
	Next     Command = "next"
	Skip     Command = "skip"
	Undo     Command = "undo"
	Save     Command = "save"
	Ruler    Command = "ruler"
	Hint     Command = "hint"
	Accept   Command = "accept"
	Overview Command = "overview"
	Centre   Command = "centre"
	ZoomIn   Command = "zoom-in"
	ZoomOut  Command = "zoom-out"
	Up       Command = "up"
	Down     Command = "down"
	Left     Command = "left"
	Right    Command = "right"
	Fill     Command = "full-screen"
	Rules    Command = "rules"

	NewFile  Command = "new"
	OpenFile Command = "open"
	Generate Command = "generate"
	Import   Command = "import"
	Print    Command = "print"
	Playtest Command = "playtest"
	Probe    Command = "probe"
)

// The editor's commands.
const (
	Redo      Command = "redo"
	Cut       Command = "cut"
	Copy      Command = "copy"
	Paste     Command = "paste"
	Duplicate Command = "duplicate"
	Delete    Command = "delete"
	SelectAll Command = "select-all"
	Point     Command = "select"
	TurnLeft  Command = "turn-left"
	TurnRight Command = "turn-right"
	Snap      Command = "snap"
)

// slots is the number of buttons in a row that get a digit.
const slots = 9

// Slot returns the command of button i, from 0, in a row of actions. It is
// empty once the digits run out.
func Slot(i int) Command {
	if i >= slots {
		return ""
	}
	return Command("slot-" + string(rune('1'+i)))
}

// Chord is a key, alone or with Ctrl. On a Mac, Cmd serves as Ctrl.
type Chord struct {
	Key  ebiten.Key
	Ctrl bool
}

// String names the chord as a keyboard does.
func (c Chord) String() string {
	name := strings.NewReplacer("Digit", "", "Escape", "Esc", "Equal", "+", "Minus", "−").Replace(c.Key.String())
	if c.Ctrl {
		return "Ctrl+" + name
	}
	return name
}

// Keymap gives each command its chords, the best known first.
type Keymap map[Command][]Chord

// DefaultKeys returns the keymap that the game comes with.
func DefaultKeys() Keymap {
	keys := Keymap{
		Confirm:  {{Key: ebiten.KeyEnter}, {Key: ebiten.KeyNumpadEnter}},
		Cancel:   {{Key: ebiten.KeyEscape}},
		Next:     {{Key: ebiten.KeyTab}},
		Skip:     {{Key: ebiten.KeySpace}},
		Undo:     {{ebiten.KeyZ, true}},
		Save:     {{ebiten.KeyS, true}},
		Ruler:    {{Key: ebiten.KeyR}},
		Hint:     {{Key: ebiten.KeyH}},
		Accept:   {{Key: ebiten.KeyY}},
		Overview: {{Key: ebiten.KeyF}},
		Centre:   {{Key: ebiten.KeyC}},
		ZoomIn:   {{Key: ebiten.KeyEqual}, {Key: ebiten.KeyNumpadAdd}},
		ZoomOut:  {{Key: ebiten.KeyMinus}, {Key: ebiten.KeyNumpadSubtract}},
		Up:       {{Key: ebiten.KeyW}, {Key: ebiten.KeyArrowUp}},
		Left:     {{Key: ebiten.KeyA}, {Key: ebiten.KeyArrowLeft}},
		Down:     {{Key: ebiten.KeyS}, {Key: ebiten.KeyArrowDown}},
		Right:    {{Key: ebiten.KeyD}, {Key: ebiten.KeyArrowRight}},
		Rules:    {{Key: ebiten.KeyF1}},
		Playtest: {{Key: ebiten.KeyF5}},
		Probe:    {{Key: ebiten.KeyP}},
		Fill:     {{Key: ebiten.KeyF11}},

		Redo:      {{ebiten.KeyY, true}},
		Cut:       {{ebiten.KeyX, true}},
		Copy:      {{ebiten.KeyC, true}},
		Paste:     {{ebiten.KeyV, true}},
		Duplicate: {{ebiten.KeyD, true}},
		Delete:    {{Key: ebiten.KeyDelete}, {Key: ebiten.KeyBackspace}},
		SelectAll: {{ebiten.KeyA, true}},
		Point:     {{Key: ebiten.KeyV}},
		TurnLeft:  {{Key: ebiten.KeyQ}},
		TurnRight: {{Key: ebiten.KeyE}},
		Snap:      {{Key: ebiten.KeyG}},
	}
	for command, key := range map[Command]ebiten.Key{NewFile: ebiten.KeyN, OpenFile: ebiten.KeyO, Generate: ebiten.KeyG, Import: ebiten.KeyI, Print: ebiten.KeyP} {
		keys[command] = []Chord{{Key: key, Ctrl: true}}
	}
	for i := range slots {
		keys[Slot(i)] = []Chord{{Key: ebiten.KeyDigit1 + ebiten.Key(i)}}
	}
	return keys
}

// Name returns the name of a command's first chord, or nothing.
func (k Keymap) Name(c Command) string {
	if len(k[c]) == 0 {
		return ""
	}
	return k[c][0].String()
}

// strike notes the chords that have gone down since the moment before. A key
// keeps the meaning that it went down with, so letting go of Ctrl before S
// does not pan the table.
func (f *Frame) strike(in, before *Input) {
	f.struck = f.struck[:0]
	f.held = slices.DeleteFunc(f.held, func(c Chord) bool { return !in.holds(c.Key) })
	for _, key := range in.Keys {
		if !before.holds(key) {
			chord := Chord{key, in.holds(ebiten.KeyControl, ebiten.KeyMeta)}
			f.struck, f.held = append(f.struck, chord), append(f.held, chord)
		}
	}
}

// Pressed reports whether a command has just been given. It says so only once.
func (f *Frame) Pressed(c Command) bool {
	i := slices.IndexFunc(f.struck, func(chord Chord) bool { return slices.Contains(f.Keys[c], chord) })
	if i < 0 || f.Deaf {
		return false
	}
	f.struck = slices.Delete(f.struck, i, i+1)
	return true
}

// Held reports whether a command's key is down.
func (f *Frame) Held(c Command) bool {
	return !f.Deaf && slices.ContainsFunc(f.held, func(chord Chord) bool { return slices.Contains(f.Keys[c], chord) })
}

// Shift reports whether a shift key is down.
func (f *Frame) Shift() bool { return f.input.holds(ebiten.KeyShift) }

// Digit returns the digit that has just been typed, if any. Backspace is -1.
func (f *Frame) Digit() (digit int, ok bool) {
	for _, c := range f.struck {
		switch {
		case c.Key >= ebiten.KeyDigit0 && c.Key <= ebiten.KeyDigit9:
			return int(c.Key - ebiten.KeyDigit0), true
		case c.Key >= ebiten.KeyNumpad0 && c.Key <= ebiten.KeyNumpad9:
			return int(c.Key - ebiten.KeyNumpad0), true
		case c.Key == ebiten.KeyBackspace:
			return -1, true
		}
	}
	return 0, false
}
