package episodetab

import (
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// lens finds one value in an episode, to be read from the current one or written in a copy.
type lens[T any] func(*maps.Episode) *T

// compose returns a lens on a part of what another finds.
func compose[T, Part any](whole lens[T], part func(*T) *Part) lens[Part] {
	return func(e *maps.Episode) *Part { return part(whole(e)) }
}

func set[T any](b *builder, label string, at lens[T], v T) {
	b.edit(changeLabel(label), func(e *maps.Episode) { *at(e) = v })
}

// textField is a line of text. Each letter is an edit, and a run of them is undone as one.
func (b *builder) textField(field ui.Field, help, text string, change func(*maps.Episode, string)) {
	field.MaxLength = maps.MaxName
	if b.f.FormField(b.row(field.Name, help), &text, field, help) {
		b.Draft.Merge(field.Name, changeLabel(field.Name), func(e *maps.Episode) { change(e, text) })
	}
}

// textArea is a few sentences of text, under its label.
func (b *builder) textArea(field ui.Field, help string, at lens[string]) {
	text := *at(b.e)
	field.MaxLength = maps.MaxSynopsis
	b.f.Text(b.column.CutTop(22), field.Name, ui.Quiet(14))
	if b.f.TextArea(b.column, &text, field, help) {
		b.Draft.Merge(field.Name, changeLabel(field.Name), func(e *maps.Episode) { *at(e) = text })
	}
	b.column.CutTop(gap)
}

func (b *builder) checkbox(button ui.Button, at lens[bool]) {
	button.On = *at(b.e)
	if b.check(button) {
		set(b, button.Label, at, !button.On)
	}
}

func (b *builder) check(button ui.Button) bool {
	used := b.f.Check(b.column.CutTop(24), button)
	b.column.CutTop(gap)
	return used
}

func wholeNumber[T ~int](b *builder, n ui.Number, at lens[T]) {
	b.warn(wholeNumberIn(b, b.row(n.Name, n.Help), n, at))
}

func wholeNumberIn[T ~int](b *builder, r ui.Rect, n ui.Number, at lens[T]) (refusal string) {
	n.Whole = true
	return b.f.Number(r, float64(*at(b.e)), n, func(v float64) { set(b, n.Name, at, T(v)) })
}

// length is a field in inches, by default up to the longest that a file allows.
func (b *builder) length(n ui.Number, at lens[physics.Length]) {
	b.warn(b.lengthIn(b.row(n.Name, n.Help), n, at))
}

func (b *builder) lengthIn(r ui.Rect, n ui.Number, at lens[physics.Length]) (refusal string) {
	n.Unit = "in"
	if n.Max == 0 {
		n.Max = 2 * maps.MaxTable.Inches()
	}
	return b.f.Number(r, at(b.e).Inches(), n, func(v float64) { set(b, n.Name, at, physics.Inches(v)) })
}

// pointFields is a point on the table, in two fields.
func (b *builder) pointFields(label string, at lens[physics.Point]) {
	if b.hidePosition {
		return
	}
	const drag = " You can also drag it on the table."
	r := b.row(label, strings.TrimSpace(drag))
	axis := func(cell int, name, edge string, most physics.Length, part func(*physics.Point) *physics.Length) string {
		n := ui.Number{Name: label + " " + name, Help: "Inches from the " + edge + " edge." + drag, Max: most.Inches(), Refuse: func(v float64) string {
			_, broken := b.newProblem(func(e *maps.Episode) { *part(at(e)) = physics.Inches(v) })
			return refuseIf(broken, "The outline would cross or touch itself.")
		}}
		return b.lengthIn(r.Cell(cell, 2, 1, gap), n, compose(at, part))
	}
	b.warn(
		axis(0, "x", "west", b.e.Table.Width, func(p *physics.Point) *physics.Length { return &p.X }),
		axis(1, "y", "north", b.e.Table.Depth, func(p *physics.Point) *physics.Length { return &p.Y }),
	)
}

// refuseIf returns a refusal if a condition holds.
func refuseIf(wrong bool, refusal string) string {
	if wrong {
		return refusal
	}
	return ""
}
