package seasoneditor

import (
	"slices"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/editor/internal/widgets"
	"deadair/scenes/internal/ui"
)

// edit is one frame's work on a copy of the season. The controls change the copy as they are used.
type edit struct {
	*ui.Frame
	season *maps.Season
	// shown is the id of the page that is open.
	shown    *maps.ID
	problems []maps.Problem
	// label names the change for Undo, and run is set if it is typing.
	label, run string
	// afterwards is a change to a list, which waits until that has been described.
	afterwards func()
}

func (e *edit) later(label string, change func()) {
	e.label = label
	e.afterwards = change
}

func (e *edit) finish() {
	if e.afterwards != nil {
		e.afterwards()
	}
}

func (e *edit) typed(field ui.Field) {
	e.label = "the typing"
	e.run = string(*e.shown) + field.Name
}

// line cuts off the space for a row of controls.
func line(column *ui.Rect) ui.Rect {
	r := column.CutTop(form.RowHeight)
	column.CutTop(form.Gap)
	return r
}

// left and right cut a control's space from the ends of a row.
func left(row *ui.Rect, width float64) ui.Rect {
	r := row.CutLeft(width)
	row.CutLeft(form.Gap)
	return r
}

func right(row *ui.Rect, width float64) ui.Rect {
	r := row.CutRight(width)
	row.CutRight(form.Gap)
	return r
}

func (e *edit) text(r ui.Rect, text *string, field ui.Field) bool {
	field.MaxLength = maps.MaxName
	changed := e.FormField(r, text, field, "")
	if changed {
		e.typed(field)
	}
	return changed
}

func (e *edit) textArea(column *ui.Rect, text *string, field ui.Field) {
	if e.TextArea(column, text, field, "") {
		e.typed(field)
	}
	column.CutTop(form.Gap)
}

func (e *edit) number(r ui.Rect, name string, n *int, least, most int) {
	e.Number(r, float64(*n), ui.Number{Name: name, Min: float64(least), Max: float64(most), Whole: true}, func(v float64) { *n = int(v) })
}

func (e *edit) note(column *ui.Rect, text string) {
	e.Paragraph(column, text, ui.Quiet(13))
	column.CutTop(form.Gap)
}

// warn shows the problems of the value at a key, and of those within it.
func (e *edit) warn(column *ui.Rect, key string) {
	for _, p := range e.problems {
		if p.Key == key || strings.HasPrefix(p.Key, key+".when") {
			widgets.Problem(e.Frame, column, words.Sentence(p.Cause))
		}
	}
}

// option is a value that can be picked, and what it is called.
type option[T comparable] struct {
	value T
	label string
}

// pick describes a dropdown, and reports whether the value has just been changed.
func pick[T comparable](e *edit, r ui.Rect, name string, value *T, options []option[T]) bool {
	const arrowWidth = 34
	buttons := make([]ui.Button, len(options))
	for i, o := range options {
		buttons[i].Label = o.label
		if e.Width(o.label, ui.Plain(14)) > r.W-arrowWidth {
			buttons[i].Help = o.label
		}
	}
	box := ui.Button{Label: name, Detail: "Choose…"}
	if len(options) == 0 {
		box.Detail = "There is none"
		box.Refusal = "There is nothing to choose from."
	}
	was := slices.IndexFunc(options, func(o option[T]) bool { return o.value == *value })
	now := e.Dropdown(r, box, was, buttons...)
	if now != was {
		*value = options[now].value
	}
	return now != was
}

// small describes a square button for a sign.
func (e *edit) small(row *ui.Rect, sign, help string, usable bool) bool {
	b := ui.Button{Label: sign, Help: help}
	if !usable {
		b.Refusal = "It can go no further."
	}
	return e.Button(right(row, form.RowHeight), b)
}

// arrange describes the buttons that remove and move an element of a list, at the right of its row.
func arrange[T any](e *edit, row *ui.Rect, noun string, list *[]T, i int) {
	if e.small(row, "×", "Remove this "+noun+".", true) {
		e.later("removing the "+noun, func() { *list = slices.Delete(*list, i, i+1) })
	}
	for _, move := range []struct {
		sign, way string
		to        int
	}{{"↓", "down", i + 1}, {"↑", "up", i - 1}} {
		if e.small(row, move.sign, "Move it "+move.way+".", move.to >= 0 && move.to < len(*list)) {
			e.later("moving the "+noun, func() { (*list)[i], (*list)[move.to] = (*list)[move.to], (*list)[i] })
		}
	}
}

// add describes a button that adds to a list, unless that is full, and reports whether it has just been used.
func (e *edit) add(r ui.Rect, b ui.Button, has, most int) bool {
	b.Size = 14
	if has >= most {
		b.Refusal = "There can be no more."
	}
	return e.Button(r, b)
}
