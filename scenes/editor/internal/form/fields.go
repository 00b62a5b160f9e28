package form

import (
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// Lens finds one value in an episode, to be read from the current one or written in a copy.
type Lens[T any] func(*maps.Episode) *T

// Compose returns a lens on a part of what another finds.
func Compose[T, Part any](whole Lens[T], part func(*T) *Part) Lens[Part] {
	return func(e *maps.Episode) *Part { return part(whole(e)) }
}

// Set changes one value, as an edit of the field with a label.
func Set[T any](b *Form, label string, at Lens[T], v T) {
	b.Edit(ChangeLabel(label), func(e *maps.Episode) { *at(e) = v })
}

// TextField is a line of text. Each letter is an edit, and a run of them is undone as one.
func (b *Form) TextField(field ui.Field, help, text string, change func(*maps.Episode, string)) {
	field.MaxLength = maps.MaxName
	if b.Frame.FormField(b.Row(field.Name, help), &text, field, help) {
		b.Draft.Merge(field.Name, ChangeLabel(field.Name), func(e *maps.Episode) { change(e, text) })
	}
}

// IDField is the id of an objective, a model or a post, which changes when Enter is pressed. The name tells it from other fields.
func (b *Form) IDField(label, name string, noun maps.Noun, at Lens[maps.ID]) {
	const help = "What a season calls it. The story follows when it changes; a season does not."
	field := ui.Field{Name: name, Hint: "None", MaxLength: draft.MaxID}
	b.Warn(b.Frame.Entry(b.Row(label, help), string(*at(b.Episode)), field, help, func(typed string) (refusal string) {
		b.Edit("the change to an id", func(e *maps.Episode) {
			if err := draft.SetID(e, noun, at(e), draft.Slug(typed)); err != nil {
				refusal = words.Sentence(err.Error())
			}
		})
		return refusal
	}))
}

// TextArea is a few sentences of text, under its label.
func (b *Form) TextArea(field ui.Field, help string, at Lens[string]) {
	text := *at(b.Episode)
	field.MaxLength = maps.MaxSynopsis
	b.Frame.Text(b.Column.CutTop(22), field.Name, ui.Quiet(14))
	if b.Frame.TextArea(b.Column, &text, field, help) {
		b.Draft.Merge(field.Name, ChangeLabel(field.Name), func(e *maps.Episode) { *at(e) = text })
	}
	b.Column.CutTop(Gap)
}

// Checkbox is a box that turns one value on and off.
func (b *Form) Checkbox(button ui.Button, at Lens[bool]) {
	button.On = *at(b.Episode)
	if b.Check(button) {
		Set(b, button.Label, at, !button.On)
	}
}

// Check is a box that is ticked if the button is on. It reports whether it was clicked.
func (b *Form) Check(button ui.Button) bool {
	used := b.Frame.Check(b.Column.CutTop(24), button)
	b.Column.CutTop(Gap)
	return used
}

// WholeNumber is a row with a field for one.
func WholeNumber[T ~int](b *Form, n ui.Number, at Lens[T]) {
	b.Warn(WholeNumberIn(b, b.Row(n.Name, n.Help), n, at))
}

// WholeNumberIn is a field in r. It returns why what was typed is refused, if it is.
func WholeNumberIn[T ~int](b *Form, r ui.Rect, n ui.Number, at Lens[T]) (refusal string) {
	n.Whole = true
	return b.Frame.Number(r, float64(*at(b.Episode)), n, func(v float64) { Set(b, n.Name, at, T(v)) })
}

// Length is a field in inches, by default up to the longest that a file allows.
func (b *Form) Length(n ui.Number, at Lens[physics.Length]) {
	b.Warn(b.LengthIn(b.Row(n.Name, n.Help), n, at))
}

// LengthIn is a [Form.Length] in r. It returns why what was typed is refused, if it is.
func (b *Form) LengthIn(r ui.Rect, n ui.Number, at Lens[physics.Length]) (refusal string) {
	n.Unit = "in"
	if n.Max == 0 {
		n.Max = 2 * maps.MaxTable.Inches()
	}
	return b.Frame.Number(r, at(b.Episode).Inches(), n, func(v float64) { Set(b, n.Name, at, physics.Inches(v)) })
}

// PointFields is a point on the table, in two fields.
func (b *Form) PointFields(label string, at Lens[physics.Point]) {
	if b.HidePosition {
		return
	}
	const drag = " You can also drag it on the table."
	r := b.Row(label, strings.TrimSpace(drag))
	axis := func(cell int, name, edge string, most physics.Length, part func(*physics.Point) *physics.Length) string {
		n := ui.Number{Name: label + " " + name, Help: "Inches from the " + edge + " edge." + drag, Max: most.Inches(), Refuse: func(v float64) string {
			_, broken := b.NewProblem(func(e *maps.Episode) { *part(at(e)) = physics.Inches(v) })
			return RefuseIf(broken, "The outline would cross or touch itself.")
		}}
		return b.LengthIn(r.Cell(cell, 2, 1, Gap), n, Compose(at, part))
	}
	b.Warn(
		axis(0, "x", "west", b.Episode.Table.Width, func(p *physics.Point) *physics.Length { return &p.X }),
		axis(1, "y", "north", b.Episode.Table.Depth, func(p *physics.Point) *physics.Length { return &p.Y }),
	)
}

// RefuseIf returns a refusal if a condition holds.
func RefuseIf(wrong bool, refusal string) string {
	if wrong {
		return refusal
	}
	return ""
}
