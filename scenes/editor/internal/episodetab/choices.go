package episodetab

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

// option is one line of a drop-down.
type option[T comparable] struct {
	ui.Button
	value T
	// create, if set, makes the thing that the value names, within the edit that chooses it.
	create func(*maps.Episode) T
	// then, if set, is called after that edit.
	then func()
}

func newOption[T comparable](value T, label, help string) option[T] {
	return option[T]{Button: ui.Button{Label: label, Help: help}, value: value}
}

func fromWords[ID ~string](words []gamecore.Word[ID]) (options []option[ID]) {
	for _, w := range words {
		options = append(options, newOption(w.ID, w.Name, w.Help))
	}
	return options
}

// fromIDs makes options whose labels are their ids.
func fromIDs[ID ~string](ids []ID) (options []option[ID]) {
	for _, id := range ids {
		options = append(options, newOption(id, objectives.Label(id), ""))
	}
	return options
}

func indexOf[T comparable](options []option[T], v T) int {
	return slices.IndexFunc(options, func(o option[T]) bool { return o.value == v && o.create == nil })
}

// labelOf names a value, even one that is not on offer.
func labelOf[ID ~string](options []option[ID], v ID) string {
	if i := indexOf(options, v); i >= 0 {
		return options[i].Label
	}
	return objectives.Label(v)
}

// dropdown describes a drop-down, and makes the change if an option other than now is chosen.
func dropdown[T comparable](b *builder, r ui.Rect, button ui.Button, now int, options []option[T], change func(*maps.Episode, T)) {
	buttons := make([]ui.Button, len(options))
	for i, o := range options {
		buttons[i] = o.Button
	}
	chosen := b.f.Dropdown(r, button, now, buttons...)
	if chosen == now {
		return
	}
	o := options[chosen]
	b.edit(changeLabel(button.Label), func(e *maps.Episode) {
		if o.create != nil {
			o.value = o.create(e)
		}
		change(e, o.value)
	})
	if o.then != nil {
		o.then()
	}
}

// choose is a row with a drop-down, whose choice runs an edit.
func choose[T comparable](b *builder, label, help string, now T, options []option[T], change func(*maps.Episode, T)) {
	dropdown(b, b.row(label, help), ui.Button{Label: label, Help: help, Detail: "Choose…"}, indexOf(options, now), options, change)
}

// pick is a row with a drop-down that sets one value.
func pick[T comparable](b *builder, label, help string, at lens[T], options []option[T]) {
	choose(b, label, help, *at(b.e), options, func(e *maps.Episode, v T) { *at(e) = v })
}

// list is a row that edits a list of values.
type list[ID ~string] struct {
	label, help string
	// none says what an empty list means. If it is "", the list may not be empty.
	none    string
	at      lens[[]ID]
	options []option[ID]
}

func (l list[ID]) describe(b *builder) {
	values := *l.at(b.e)
	label := l.label
	for i, v := range values {
		r := b.row(label, l.help)
		name := labelOf(l.options, v)
		label = ""
		if b.removeButton(r.CutRight(rowHeight), ui.Button{Label: "Drop " + name, Refusal: refuseIf(len(values) == 1 && l.none == "", "It needs at least one. Add another first.")}) {
			b.edit(changeLabel(l.label), func(e *maps.Episode) { remove(l.at(e), i) })
		}
		b.f.Text(r.Inset(10, 0), name, ui.Plain(14))
	}
	left := slices.DeleteFunc(slices.Clone(l.options), func(o option[ID]) bool { return o.create == nil && slices.Contains(values, o.value) })
	button := ui.Button{Label: l.label, Help: l.help, Detail: "Add another…", Refusal: refuseIf(len(left) == 0, "There are no more to add.")}
	if len(values) == 0 {
		button.Detail = l.none
	}
	dropdown(b, b.row(label, l.help), button, -1, left, func(e *maps.Episode, v ID) {
		if v != "" && !slices.Contains(*l.at(e), v) {
			*l.at(e) = append(*l.at(e), v)
		}
	})
}

// remove takes an entry from a list. An empty list is nil, as one read from a file is.
func remove[T any](list *[]T, i int) {
	*list = slices.Delete(*list, i, i+1)
	if len(*list) == 0 {
		*list = nil
	}
}
