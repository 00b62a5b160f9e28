package ui

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"
)

// Scope is a set of screens. Two commands may share a key if their scopes do not meet.
type Scope uint8

// The scopes.
const (
	InMenus Scope = 1 << iota
	InBattle
	InEditor
	Everywhere = InMenus | InBattle | InEditor
)

// Binding describes a command for the key settings.
type Binding struct {
	Command Command
	Label   string
	Scope   Scope
	// defaultChord is its key until the player changes it. alternates work too, unless another
	// command has taken them.
	defaultChord Chord
	alternates   []Chord
	// fixed chords cannot be rebound, so that the menus always work.
	fixed []Chord
}

func bind(c Command, label string, scope Scope, usual ebiten.Key, spares ...ebiten.Key) Binding {
	b := Binding{Command: c, Label: label, Scope: scope, defaultChord: Chord{Key: usual}}
	for _, key := range spares {
		b.alternates = append(b.alternates, Chord{Key: key})
	}
	return b
}

func (b Binding) ctrl() Binding                    { b.defaultChord.Ctrl = true; return b }
func (b Binding) withFixed(key ebiten.Key) Binding { b.fixed = []Chord{{Key: key}}; return b }

// Bindings lists every command.
func Bindings() []Binding {
	const table = InBattle | InEditor
	all := []Binding{
		bind(Confirm, "Confirm, or end the phase", Everywhere, ebiten.KeyEnter, ebiten.KeyNumpadEnter).withFixed(ebiten.KeyEnter),
		bind(Cancel, "Cancel, or the menu", Everywhere, ebiten.KeyEscape).withFixed(ebiten.KeyEscape),
		bind(Next, "Next model or control", Everywhere, ebiten.KeyTab).withFixed(ebiten.KeyTab),
		bind(Skip, "Click, or skip ahead", Everywhere, ebiten.KeySpace),
		bind(Undo, "Undo", Everywhere, ebiten.KeyZ).ctrl(),
		bind(Save, "Save", Everywhere, ebiten.KeyS).ctrl(),
		bind(Rules, "The rules", Everywhere, ebiten.KeyF1),
		bind(FullScreen, "Full screen", Everywhere, ebiten.KeyF11),
		bind(Playtest, "Start or end a playtest", Everywhere, ebiten.KeyF5),
		bind(ZoomIn, "Zoom in", table, ebiten.KeyEqual, ebiten.KeyNumpadAdd),
		bind(ZoomOut, "Zoom out", table, ebiten.KeyMinus, ebiten.KeyNumpadSubtract),
		bind(Overview, "Show the whole table", table, ebiten.KeyF),
		bind(Centre, "Close in on the selection", table, ebiten.KeyC),
		bind(SelectAll, "Select all", table, ebiten.KeyA).ctrl(),
		bind(TurnLeft, "Turn left", table, ebiten.KeyQ),
		bind(TurnRight, "Turn right", table, ebiten.KeyE),

		bind(CursorUp, "Cursor up", InBattle, ebiten.KeyArrowUp),
		bind(CursorDown, "Cursor down", InBattle, ebiten.KeyArrowDown),
		bind(CursorLeft, "Cursor left", InBattle, ebiten.KeyArrowLeft),
		bind(CursorRight, "Cursor right", InBattle, ebiten.KeyArrowRight),
		bind(NextTarget, "Next target", InBattle, ebiten.KeyT),
		bind(NextCard, "Next card", InBattle, ebiten.KeyK),
		bind(NextButton, "Next button", InBattle, ebiten.KeyB),
		bind(NextTerm, "Next stat or term", InBattle, ebiten.KeyI),
		bind(NextPack, "Next pack of the horde", InBattle, ebiten.KeyP),
		bind(PanUp, "Pan up", InBattle, ebiten.KeyW),
		bind(PanDown, "Pan down", InBattle, ebiten.KeyS),
		bind(PanLeft, "Pan left", InBattle, ebiten.KeyA),
		bind(PanRight, "Pan right", InBattle, ebiten.KeyD),
		bind(Ruler, "Ruler", InBattle, ebiten.KeyR),
		bind(Threat, "Show the enemy's threat", InBattle, ebiten.KeyV),
		bind(CutIn, "Cut in, out of turn", InBattle, ebiten.KeyX),
		bind(Hint, "Ask for a hint", InBattle, ebiten.KeyH),
		bind(Accept, "Take the hint, or end early", InBattle, ebiten.KeyY),
		bind(LogBack, "Scroll the log back", InBattle, ebiten.KeyPageUp),
		bind(LogForward, "Scroll the log on", InBattle, ebiten.KeyPageDown),

		bind(Up, "Up", InMenus|InEditor, ebiten.KeyW).withFixed(ebiten.KeyArrowUp),
		bind(Down, "Down", InMenus|InEditor, ebiten.KeyS).withFixed(ebiten.KeyArrowDown),
		bind(Left, "Left", InMenus|InEditor, ebiten.KeyA).withFixed(ebiten.KeyArrowLeft),
		bind(Right, "Right", InMenus|InEditor, ebiten.KeyD).withFixed(ebiten.KeyArrowRight),
		bind(PreviousGroup, "Previous group of episodes", InMenus, ebiten.KeyPageUp),
		bind(NextGroup, "Next group of episodes", InMenus, ebiten.KeyPageDown),

		bind(SelectTool, "Select tool", InEditor, ebiten.KeyV),
		bind(Probe, "Probe", InEditor, ebiten.KeyP),
		bind(Snap, "Snap to the grid", InEditor, ebiten.KeyG),
		bind(Redo, "Redo", InEditor, ebiten.KeyY).ctrl(),
		bind(Cut, "Cut", InEditor, ebiten.KeyX).ctrl(),
		bind(Copy, "Copy", InEditor, ebiten.KeyC).ctrl(),
		bind(Paste, "Paste", InEditor, ebiten.KeyV).ctrl(),
		bind(Duplicate, "Duplicate", InEditor, ebiten.KeyD).ctrl(),
		bind(Delete, "Delete", InEditor, ebiten.KeyDelete, ebiten.KeyBackspace),
		bind(NewFile, "New episode", InEditor, ebiten.KeyN).ctrl(),
		bind(OpenFile, "Open", InEditor, ebiten.KeyO).ctrl(),
		bind(Generate, "Generate a table", InEditor, ebiten.KeyG).ctrl(),
		bind(Import, "Import", InEditor, ebiten.KeyI).ctrl(),
		bind(Print, "Print", InEditor, ebiten.KeyP).ctrl(),
	}
	for i := range slots {
		all = append(all, bind(Slot(i), "Action or answer "+strconv.Itoa(i+1), InBattle|InMenus, ebiten.KeyDigit1+ebiten.Key(i)))
	}
	return all
}

// DefaultKeys returns the keymap that the game comes with.
func DefaultKeys() Keymap {
	first := map[Command]Chord{}
	for _, b := range Bindings() {
		first[b.Command] = b.defaultChord
	}
	return keymapOf(first, newKeyboard(Layout{}))
}
