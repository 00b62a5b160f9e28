package ui

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/task"
)

const (
	ctrl, shift, alt, meta = ebiten.KeyControl, ebiten.KeyShift, ebiten.KeyAlt, ebiten.KeyMeta
	left, right, backspace = ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyBackspace
)

// writing returns a form whose text area has the keyboard, with the caret after a story.
func writing(story string) *testForm {
	f := newTestForm()
	f.story = story
	f.click("story")
	f.chord(ctrl, ebiten.KeyEnd)
	return f
}

func (f *testForm) chord(keys ...ebiten.Key) {
	for _, f.in.Keys = range [][]ebiten.Key{keys, nil} {
		f.tick()
	}
}

func (f *testForm) paste(text string) {
	f.Clipboard = &PrivateClipboard{text}
	f.chord(ctrl, ebiten.KeyV)
	task.Drain(f.tick)
}

// marks returns the text with its selection in brackets.
func (f *testForm) marks() string {
	b := f.editor.buffer
	from, to := b.Selection()
	return b.Text()[:from] + "[" + b.Selected() + "]" + b.Text()[to:]
}

func TestKeysMoveSelectAndErase(t *testing.T) {
	type keys = [][]ebiten.Key
	for _, c := range []struct {
		story string
		mac   bool
		keys  keys
		want  string
	}{
		{"They run", false, keys{{shift, left}, {shift, left}}, "They r[un]"},
		{"They run", false, keys{{shift, left}, {shift, left}, {left}}, "They r[]un"},
		{"They run", false, keys{{ctrl, left}, {ctrl, shift, left}}, "[They ]run"},
		{"They run", false, keys{{ebiten.KeyHome}, {alt, right}, {shift, ebiten.KeyEnd}}, "They[ run]"},
		{"They run", false, keys{{ctrl, backspace}}, "They []"},
		{"They run", false, keys{{ebiten.KeyHome}, {ctrl, ebiten.KeyDelete}}, "[] run"},
		{"They run", true, keys{{alt, left}, {meta, shift, left}}, "[They ]run"},
		{"They run", true, keys{{alt, left}, {meta, backspace}}, "[]run"},
		{"They\nrun", false, keys{{shift, ebiten.KeyHome}}, "They\n[run]"},
		{"They\nrun", false, keys{{ctrl, shift, ebiten.KeyHome}}, "[They\nrun]"},
		{"1234\n\n123", false, keys{{ebiten.KeyArrowUp}, {shift, ebiten.KeyArrowUp}}, "123[4\n]\n123"},
		{"a👩\u200d👩\u200d👧e\u0301", false, keys{{left}, {backspace}}, "a[]e\u0301"},
		{"ليلة الموتى", false, keys{{ebiten.KeyHome}, {ctrl, shift, left}}, "[ليلة] الموتى"},
		{"They run", false, keys{{ctrl, shift, left}, {ctrl, ebiten.KeyX}, {ebiten.KeyHome}, {ctrl, ebiten.KeyV}}, "run[]They "},
		{"They run", false, keys{{ctrl, ebiten.KeyA}, {ctrl, ebiten.KeyInsert}, {right}, {shift, ebiten.KeyInsert}}, "They runThey run[]"},
		{"They run", false, keys{{ctrl, shift, left}, {backspace}, {ctrl, ebiten.KeyZ}}, "They [run]"},
		{"They run", false, keys{{backspace}, {ctrl, ebiten.KeyZ}, {ctrl, shift, ebiten.KeyZ}}, "They ru[]"},
	} {
		f := writing(c.story)
		f.in.Layout.Mac = c.mac
		for _, chord := range c.keys {
			f.chord(chord...)
			task.Drain(f.tick)
		}
		if f.marks() != c.want {
			t.Errorf("%v in %q gives %q, want %q", c.keys, c.story, f.marks(), c.want)
		}
	}
}

func TestTheMouseSelects(t *testing.T) {
	const story = "They run away"
	f := writing(story)
	box := f.editor.box.Inset(textMarginX, textMarginY)
	button := func(down bool, at int, want string) {
		t.Helper()
		f.in.Primary = down
		f.in.Pointer = Vec{X: box.X + f.CaretX(story, at, Plain(14)), Y: box.Y + 5}
		f.tick()
		if f.marks() != want {
			t.Fatalf("the field has %q, want %q", f.marks(), want)
		}
	}
	button(true, 2, "Th[]ey run away")
	button(true, 7, "Th[ey ru]n away")
	button(false, 7, "Th[ey ru]n away")
	f.in.Keys = []ebiten.Key{shift}
	button(true, 11, "Th[ey run aw]ay")
	f.in.Keys = nil
	button(false, 11, "Th[ey run aw]ay")
	button(true, 6, "They r[]un away")
	button(false, 6, "They r[]un away")
	button(true, 6, "They [run] away")
	button(true, 1, "[They run] away")
	button(false, 6, "[They run] away")
	button(true, 6, "[They run away]")
}

func TestAChordTypesNothingButAltGrDoes(t *testing.T) {
	for _, c := range []struct {
		keys        []ebiten.Key
		mac         bool
		typed, want string
	}{
		{[]ebiten.Key{ctrl, ebiten.KeyB}, false, "b", "-"},
		{[]ebiten.Key{ctrl, ebiten.KeySpace}, false, " ", "-"},
		{[]ebiten.Key{alt, ebiten.KeyF}, false, "f", "-"},
		{[]ebiten.Key{meta, ebiten.KeyF}, false, "f", "-"},
		{[]ebiten.Key{meta, ebiten.KeyB}, true, "b", "-"},
		{[]ebiten.Key{alt, ebiten.KeyAltRight, ebiten.KeyQ}, false, "@", "-@"},
		{[]ebiten.Key{ctrl, alt, ebiten.KeyA}, false, "ą", "-ą"},
		{[]ebiten.Key{alt, ebiten.KeyS}, true, "ß", "-ß"},
		{[]ebiten.Key{ctrl, ebiten.KeyA, ebiten.KeyH}, false, "h", "h"}, // a slow frame
	} {
		f := writing("-")
		f.in.Layout.Mac = c.mac
		f.in.Typed = c.typed
		f.chord(c.keys...)
		if f.story != c.want {
			t.Errorf("%v gives %q, want %q", c.keys, f.story, c.want)
		}
	}
}

func TestAPasteIsMadeToSuitItsField(t *testing.T) {
	f := writing("")
	var notices, pastes []string
	f.OnNotice = func(text string) { notices = append(notices, text) }
	f.OnPaste = func(text string) { pastes = append(pastes, text) }
	f.paste("One\r\ntwo\x07\r\n")
	f.paste(strings.Repeat("屍", 100_000))
	if want := "One\ntwo" + strings.Repeat("屍", 993); f.story != want || len(pastes[1]) > 4000 || len(notices) != 1 {
		t.Errorf("the story has %d bytes, want %d; the notices are %q", len(f.story), len(want), notices)
	}
	f.chord(ctrl, ebiten.KeyA)
	f.paste("\r\n")
	if f.story == "" || len(notices) != 2 {
		t.Errorf("an empty clipboard has erased the selection, or the notices are %q", notices)
	}
	f.click("width")
	f.paste("             ３６\t\r\n")
	f.press(ebiten.KeyEnter)
	if f.width != 36 {
		t.Errorf("the width is %v: %s", f.width, f.refusal)
	}
}

// slowClipboard answers when it is given something to say, and cannot be written to.
type slowClipboard chan string

func (c slowClipboard) Read() (string, error) { return <-c, nil }
func (slowClipboard) Write(string) error      { return errors.New("it is locked") }

func TestTypingWaitsItsTurnBehindASlowPaste(t *testing.T) {
	f, clipboard, notice := writing("a"), make(slowClipboard), ""
	f.Clipboard = clipboard
	f.OnNotice = func(text string) { notice = text }
	f.chord(ctrl, ebiten.KeyV)
	f.write("c")
	clipboard <- "b"
	task.Drain(f.tick)
	f.chord(ctrl, ebiten.KeyA)
	f.chord(ctrl, ebiten.KeyC)
	f.chord(ctrl, ebiten.KeyV)
	f.click("width")
	clipboard <- "too late"
	task.Drain(f.tick)
	if f.story != "abc" || f.marks() != "[48]" || notice != "Nothing was copied: it is locked." {
		t.Errorf("the story is %q, the width %q and the notice %q", f.story, f.marks(), notice)
	}
}

func TestACompositionIsShownButIsNotTextUntilItIsCommitted(t *testing.T) {
	f := writing("They run")
	f.chord(ctrl, shift, left)
	f.in.Composing = Composition{Text: "pao", From: 3, To: 99}
	f.press(backspace, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyTab)
	shown, editing := f.marked(&textBox{Field: Field{Name: "story"}}, f.story)
	if f.story != "They run" || !editing || shown.text != "They pao" || shown.caret != 8 || shown.composed != [2]int{5, 8} {
		t.Fatalf("the story is %q, and is shown as %+v", f.story, shown)
	}
	f.in.Composing = Composition{}
	f.write("跑")
	if f.marks() != "They 跑[]" {
		t.Errorf("the field has %q", f.marks())
	}
}

func TestTheCaretStaysInViewInALongLineAndATallPane(t *testing.T) {
	f, pane, area := NewFrame(), ScrollState{}, Rect{X: 50, Y: 50, W: 200, H: 100}
	text := map[string]*string{"line": new(""), "area": new("")}
	for _, name := range []string{"line", "area"} {
		inputs := []Input{{Typed: strings.Repeat("They run. ", 60)}, {Keys: []ebiten.Key{ctrl, ebiten.KeyHome}}}
		f.Edit(name)
		for _, in := range slices.Insert(append(inputs, Input{}, Input{}), 1, Input{}, Input{}) {
			in.Window = MinWindow()
			f.Tick(in, 0, func() {
				f.Scroll(area, &pane, func(column *Rect) {
					f.FormField(column.CutTop(30), text["line"], Field{Name: "line"}, "")
					f.TextArea(column, text["area"], Field{Name: "area"}, "")
				})
			})
			if caret := f.editor.caretBox; !f.again && !area.Contains(caret.Centre()) {
				t.Errorf("the caret of the %s is at %v", name, caret)
			}
		}
	}
}

func TestTextThatComesWithTheKeyThatLeavesAFieldIsKept(t *testing.T) {
	for _, keys := range [][]ebiten.Key{{ebiten.KeyTab}, {ebiten.KeyEnter}, {ctrl, ebiten.KeyS}} {
		f := newTestForm()
		f.click("width")
		f.in.Typed = "36"
		f.chord(keys...)
		if f.width != 36 || f.Editing("width") {
			t.Errorf("with %v the width is %v", keys, f.width)
		}
	}
}

func TestAPasteAnywhereGoesToTheSearchBox(t *testing.T) {
	f, sought := NewFrame(), ""
	f.Clipboard = &PrivateClipboard{"Break\nDown\n"}
	tick := func(keys ...ebiten.Key) {
		f.Tick(Input{Window: MinWindow(), Keys: keys}, 0, func() { f.SearchBox(Rect{W: 200, H: 30}, &sought, Field{Name: "Search"}) })
	}
	tick(ctrl, ebiten.KeyV)
	task.Drain(func() { tick() })
	if sought != "Break Down" {
		t.Errorf("the box has %q", sought)
	}
}

func TestAnEntryWhoseValueChangesUnderItIsSelectedAgain(t *testing.T) {
	f := newTestForm()
	f.click("width")
	f.width = 60
	f.Redraw()
	f.tick()
	if f.marks() != "[60]" {
		t.Errorf("the field has %q", f.marks())
	}
}
