// Package textedit is the text of a field while it is being edited: its caret, selection and
// history. It needs no display. Places in the text are byte offsets, between grapheme clusters.
package textedit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"deadair/internal/typeset"
)

// Buffer is a text with a selection, and the states that it can go back and forward to.
type Buffer struct {
	state
	// limit is the most characters that an edit may leave.
	limit        int
	past, future []state
	// run is the kind of the last edit, if the next of that kind is to be undone with it.
	run run
}

type state struct {
	text string
	// The selection lies between anchor and caret, in either order.
	anchor, caret int
}

type run uint8

const (
	noRun run = iota
	typing
	erasing
)

// New returns a buffer with the caret at the end.
func New(text string, limit int) *Buffer {
	return &Buffer{state: state{text, len(text), len(text)}, limit: limit}
}

// Text returns the whole text.
func (b *Buffer) Text() string { return b.text }

// Caret returns the end of the selection that moves.
func (b *Buffer) Caret() int { return b.caret }

// Selection returns the ends of the selection, in order.
func (b *Buffer) Selection() (from, to int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

// Selected returns the text that is selected.
func (b *Buffer) Selected() string {
	from, to := b.Selection()
	return b.text[from:to]
}

// Select selects from one place to another, where it leaves the caret.
func (b *Buffer) Select(anchor, caret int) {
	b.anchor, b.caret = anchor, caret
	b.run = noRun
}

// SelectAll selects the whole text.
func (b *Buffer) SelectAll() { b.Select(0, len(b.text)) }

// Move moves the caret, and either extends the selection or drops it.
func (b *Buffer) Move(to int, extend bool) {
	if extend {
		b.Select(b.anchor, to)
	} else {
		b.Select(to, to)
	}
}

// Adopt takes up the text as its owner has it. If that is different, the caret goes to the end.
func (b *Buffer) Adopt(text string) {
	if text != b.text {
		b.text = text
		b.Move(len(text), false)
	}
}

// Type puts typed text in place of the selection. Each word is one step to undo.
// If the text before the caret ends with replaced, that goes too.
func (b *Buffer) Type(typed, replaced string) {
	from, to := b.Selection()
	before := b.text[:from]
	first, _ := utf8.DecodeRuneInString(typed)
	switch {
	case typed == "":
		return
	case replaced != "" && strings.HasSuffix(before, replaced):
		from -= len(replaced)
	case unicode.IsMark(first): // some keyboards send an accent after its letter
		from = typeset.Before(b.text, from)
		typed = norm.NFC.String(before[from:] + typed)
	case strings.HasSuffix(before, " ") && first != ' ':
		b.run = noRun
	}
	if fitted := b.fit(from, to, typed); fitted != "" {
		b.replace(from, to, fitted, typing)
	}
}

// Insert puts text in place of the selection, as one step to undo, and reports whether all of it fitted.
func (b *Buffer) Insert(text string) (whole bool) {
	from, to := b.Selection()
	fitted := b.fit(from, to, text)
	if fitted != "" {
		b.replace(from, to, fitted, noRun)
	}
	return fitted == text
}

// Erase removes the selection, or if there is none the text between the caret and a place.
func (b *Buffer) Erase(until int) {
	if from, to := b.Selection(); from < to {
		b.replace(from, to, "", noRun)
	} else if until != b.caret {
		b.replace(min(until, b.caret), max(until, b.caret), "", erasing)
	}
}

// fit returns as many whole clusters of text as there is room for in place of a span.
func (b *Buffer) fit(from, to int, text string) string {
	room := b.limit - utf8.RuneCountInString(b.text[:from]) - utf8.RuneCountInString(b.text[to:])
	kept := First(text, room)
	if kept == text {
		return text
	}
	return text[:typeset.Before(text, typeset.After(text, len(kept)))]
}

func (b *Buffer) replace(from, to int, text string, kind run) {
	if kind == noRun || kind != b.run {
		b.past = append(b.past, b.state)
	}
	b.future = nil
	b.text = b.text[:from] + text + b.text[to:]
	end := from + len(text)
	if end > 0 { // the edit may have joined two clusters
		end = typeset.After(b.text, typeset.Before(b.text, end))
	}
	b.Move(end, false)
	b.run = kind
}

// CanUndo reports whether there is an edit to take back.
func (b *Buffer) CanUndo() bool { return len(b.past) > 0 }

// CanRedo reports whether an edit has just been taken back.
func (b *Buffer) CanRedo() bool { return len(b.future) > 0 }

// Undo takes back the last edit, if there is one.
func (b *Buffer) Undo() { b.step(&b.past, &b.future) }

// Redo repeats the last edit that was taken back, if there is one.
func (b *Buffer) Redo() { b.step(&b.future, &b.past) }

func (b *Buffer) step(from, to *[]state) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, b.state)
	b.state = (*from)[last]
	*from = (*from)[:last]
	b.run = noRun
}
