package ui

// Command is something that a key can do. Scenes know commands, never keys.
type Command string

// The commands.
const (
	Confirm    Command = "confirm"
	Cancel     Command = "cancel"
	Next       Command = "next"
	CutIn      Command = "cut-in"
	Skip       Command = "skip"
	Undo       Command = "undo"
	Save       Command = "save"
	Ruler      Command = "ruler"
	Hint       Command = "hint"
	Accept     Command = "accept"
	Overview   Command = "overview"
	Centre     Command = "centre"
	ZoomIn     Command = "zoom-in"
	ZoomOut    Command = "zoom-out"
	Up         Command = "up"
	Down       Command = "down"
	Left       Command = "left"
	Right      Command = "right"
	FullScreen Command = "full-screen"
	Rules      Command = "rules"

	PreviousGroup Command = "previous-group"
	NextGroup     Command = "next-group"

	NewFile  Command = "new"
	OpenFile Command = "open"
	Generate Command = "generate"
	Import   Command = "import"
	Print    Command = "print"
	Playtest Command = "playtest"
	Probe    Command = "probe"
)

// The commands of a battle, where [Up], [Down], [Left] and [Right] are kept for the menus.
const (
	PanUp       Command = "pan-up"
	PanDown     Command = "pan-down"
	PanLeft     Command = "pan-left"
	PanRight    Command = "pan-right"
	CursorUp    Command = "cursor-up"
	CursorDown  Command = "cursor-down"
	CursorLeft  Command = "cursor-left"
	CursorRight Command = "cursor-right"
	NextTarget  Command = "next-target"
	NextCard    Command = "next-card"
	NextButton  Command = "next-button"
	NextPack    Command = "next-pack"
	Threat      Command = "threat"
	NextTerm    Command = "next-term"
	LogBack     Command = "log-back"
	LogForward  Command = "log-on"
)

// The editor's commands.
const (
	Redo       Command = "redo"
	Cut        Command = "cut"
	Copy       Command = "copy"
	Paste      Command = "paste"
	Duplicate  Command = "duplicate"
	Delete     Command = "delete"
	SelectAll  Command = "select-all"
	SelectTool Command = "select"
	TurnLeft   Command = "turn-left"
	TurnRight  Command = "turn-right"
	Snap       Command = "snap"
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
