package form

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
	// made, if set, makes what the value is to name, in the edit that chooses it.
	made func(*maps.Episode) T
	// then, if set, is called after that edit.
	then func()
}

func offer[T comparable](value T, label, help string) option[T] {
	return option[T]{Button: ui.Button{Label: label, Help: help}, value: value}
}

func fromWords[ID ~string](words []gamecore.Word[ID]) (options []option[ID]) {
	for _, w := range words {
		options = append(options, offer(w.ID, w.Name, w.Help))
	}
	return options
}

// fromIDs offers words that are plain enough to speak for themselves.
func fromIDs[ID ~string](ids []ID) (options []option[ID]) {
	for _, id := range ids {
		options = append(options, offer(id, objectives.Plain(id), ""))
	}
	return options
}

func indexOf[T comparable](options []option[T], v T) int {
	return slices.IndexFunc(options, func(o option[T]) bool { return o.value == v && o.made == nil })
}

// labelOf names a value, even one that is not on offer.
func labelOf[ID ~string](options []option[ID], v ID) string {
	if i := indexOf(options, v); i >= 0 {
		return options[i].Label
	}
	return objectives.Plain(v)
}

// drop describes a drop-down, and makes the change if another option than now is chosen.
func drop[T comparable](s *sheet, r ui.Rect, b ui.Button, now int, options []option[T], change func(*maps.Episode, T)) {
	buttons := make([]ui.Button, len(options))
	for i, o := range options {
		buttons[i] = o.Button
	}
	chosen := s.f.Dropdown(r, b, now, buttons...)
	if chosen == now {
		return
	}
	o := options[chosen]
	s.edit(changing(b.Label), func(e *maps.Episode) {
		if o.made != nil {
			o.value = o.made(e)
		}
		change(e, o.value)
	})
	if o.then != nil {
		o.then()
	}
}

// choose is a row that chooses one of several ways for something to be.
func choose[T comparable](s *sheet, label, help string, now T, options []option[T], change func(*maps.Episode, T)) {
	drop(s, s.row(label, help), ui.Button{Label: label, Help: help, Detail: "Choose…"}, indexOf(options, now), options, change)
}

// pick is a row that chooses one value.
func pick[T comparable](s *sheet, label, help string, at place[T], options []option[T]) {
	choose(s, label, help, *at(s.e), options, func(e *maps.Episode, v T) { *at(e) = v })
}

// list is a row that gathers several values.
type list[ID ~string] struct {
	label, help string
	// none says what an empty list means. If it is empty, so the list may not be.
	none    string
	at      place[[]ID]
	options []option[ID]
}

func (l list[ID]) describe(s *sheet) {
	values := *l.at(s.e)
	label := l.label
	for i, v := range values {
		r := s.row(label, l.help)
		name := labelOf(l.options, v)
		label = ""
		if s.cross(r.CutRight(rowHeight), ui.Button{Label: "Drop " + name, Refusal: unless(len(values) == 1 && l.none == "", "It needs at least one. Add another first.")}) {
			s.edit(changing(l.label), func(e *maps.Episode) { remove(l.at(e), i) })
		}
		s.f.Text(r.Inset(10, 0), name, ui.Plain(14))
	}
	left := slices.DeleteFunc(slices.Clone(l.options), func(o option[ID]) bool { return o.made == nil && slices.Contains(values, o.value) })
	b := ui.Button{Label: l.label, Help: l.help, Detail: "Add another…", Refusal: unless(len(left) == 0, "There are no more to add.")}
	if len(values) == 0 {
		b.Detail = l.none
	}
	drop(s, s.row(label, l.help), b, -1, left, func(e *maps.Episode, v ID) {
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
