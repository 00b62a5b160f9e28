package textedit

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"deadair/internal/typeset"
)

const family = "👩\u200d👩\u200d👧"

func TestPastedTextIsCleaned(t *testing.T) {
	for _, c := range []struct{ pasted, line, lines string }{
		{"\ufeffThe dead\r\n\r\nwalk\r\n", "The dead walk", "The dead\n\nwalk"},
		{"a\tb\x00\x1b[0m\u2028c\xff", "a b[0m c", "a b[0m\nc"},
		{"\u202aC:\\maps\u202c", `C:\maps`, `C:\maps`},
		{" می\u200cروم " + family, " می\u200cروم " + family, " می\u200cروم " + family},
	} {
		if line, lines := Line(c.pasted), Lines(c.pasted); line != c.line || lines != c.lines {
			t.Errorf("%q gives %q and %q, want %q and %q", c.pasted, line, lines, c.line, c.lines)
		}
	}
	for number, want := range map[string]string{"１２．５": "12.5", "−٣٫٥": "-3.5", "۴۹″": `49"`, "𝟗𝟘": "90", "7 in": "7 in"} {
		if got := Digits(number); got != want {
			t.Errorf("%q is read as %q, want %q", number, got, want)
		}
	}
}

func TestWordsAreUnicodes(t *testing.T) {
	const text = "Don't go, Nguyễn… 3.5 屍體"
	var forward, back []string
	for at := 0; at < len(text); at = WordAfter(text, at) {
		forward = append(forward, text[at:WordAfter(text, at)])
	}
	for at := len(text); at > 0; at = WordBefore(text, at) {
		back = append(back, text[WordBefore(text, at):at])
	}
	if !slices.Equal(forward, []string{"Don't", " go", ", Nguyễn", "… 3.5", " 屍", "體"}) || !slices.Equal(back, []string{"體", "屍", "3.5 ", "Nguyễn… ", "go, ", "Don't "}) {
		t.Errorf("the steps are %q, and back %q", forward, back)
	}
	for at, want := range map[int]string{0: "Don't", 3: "Don't", 5: "Don't", 6: "go", 9: " ", len(text): "體"} {
		if from, to := WordAt(text, at); text[from:to] != want {
			t.Errorf("the word at %d is %q, want %q", at, text[from:to], want)
		}
	}
}

func TestTheLimitCutsNoClusterInTwo(t *testing.T) {
	b := New("ab", 6)
	if b.Insert("c"+family) || b.Text() != "abc" {
		t.Errorf("the text is %q", b.Text())
	}
	b.Select(0, 1)
	if b.Insert(family) || b.Text() != "abc" {
		t.Errorf("a paste that does not fit at all has left %q", b.Text())
	}
}

func TestAnAccentJoinsItsLetterAndAMenuOfAccentsReplacesIt(t *testing.T) {
	b := New("", 3)
	for _, typed := range []string{"l", "e", "\u0302", "\u0303", "e"} {
		b.Type(typed, "")
	}
	b.Type("é", "e")
	if b.Text() != "lễé" {
		t.Errorf("the text is %+q", b.Text())
	}
}

func TestUndoGoesBackAWordAtATime(t *testing.T) {
	b := New("", 80)
	for _, letter := range "They run fast" {
		b.Type(string(letter), "")
	}
	b.Erase(b.Caret() - 1)
	b.Erase(b.Caret() - 1)
	var texts []string
	for b.CanUndo() {
		b.Undo()
		texts = append(texts, b.Text())
	}
	if want := []string{"They run fast", "They run ", "They ", ""}; !slices.Equal(texts, want) {
		t.Errorf("undo gives %q, want %q", texts, want)
	}
}

func TestAnyEditsKeepToTheLimitAndCanBeUndoneAndRedone(t *testing.T) {
	const start, limit = "Zoë", 12
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{"a", " ", "\u0301", "屍", "م", family, "🇻", "\u200d", "\u1112", "\u1161"}), 1, 3)
	rapid.Check(t, func(t *rapid.T) {
		b := New(start, limit)
		place := func(t *rapid.T) int {
			return typeset.Before(b.Text(), rapid.IntRange(0, len(b.Text())+1).Draw(t, "at"))
		}
		t.Repeat(map[string]func(*rapid.T){
			"type":   func(t *rapid.T) { b.Type(strings.Join(pieces.Draw(t, "typed"), ""), "") },
			"insert": func(t *rapid.T) { b.Insert(strings.Join(pieces.Draw(t, "pasted"), "")) },
			"erase":  func(t *rapid.T) { b.Erase(place(t)) },
			"move":   func(t *rapid.T) { b.Move(place(t), rapid.Bool().Draw(t, "extend")) },
			"": func(t *rapid.T) {
				text, caret := b.Text(), b.Caret()
				if utf8.RuneCountInString(text) > limit || caret > 0 && typeset.After(text, typeset.Before(text, caret)) != caret {
					t.Fatalf("the caret is at %d in %+q", caret, text)
				}
			},
		})
		end := b.Text()
		for b.CanUndo() {
			b.Undo()
		}
		undone := b.Text()
		for b.CanRedo() {
			b.Redo()
		}
		if undone != start || b.Text() != end {
			t.Fatalf("undo gives %q, and redo %q in place of %q", undone, b.Text(), end)
		}
	})
}
