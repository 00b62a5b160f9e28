package episodetab

import (
	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/editor/internal/objectives"
	"deadair/scenes/internal/ui"
)

const (
	rowHeight  = 30
	labelWidth = 118
	gap        = 6
)

// builder describes a column of forms, for one frame.
type builder struct {
	*Tab
	Env
	f      *ui.Frame
	column *ui.Rect
	// window is the visible part of the column.
	window ui.Rect
	// e is the episode at the start of the frame.
	e          *maps.Episode
	vocabulary *gamecore.Vocabulary
	// hidePosition leaves out where a thing lies, for a caller that shows that itself.
	hidePosition bool
}

func (t *Tab) builder(f *ui.Frame, column *ui.Rect, env Env) *builder {
	t.review.update(env.Draft.Episode(), env.Rules)
	return &builder{Tab: t, Env: env, f: f, column: column, e: env.Draft.Episode(), vocabulary: &t.review.vocabulary}
}

// edit changes the episode, as one step to undo.
func (b *builder) edit(label string, change func(*maps.Episode)) {
	b.Draft.Edit(label, change)
	b.f.Redraw()
}

// write is an edit that adds something.
func (b *builder) write(label string, add func(objectives.Writer)) {
	b.edit(label, func(e *maps.Episode) { add(objectives.NewWriter(e, b.Rules)) })
}

// changeLabel returns the undo label for an edit of a field.
func changeLabel(label string) string { return "the change to “" + label + "”" }

// line cuts off the space for one control.
func (b *builder) line() ui.Rect {
	r := b.column.CutTop(rowHeight)
	b.column.CutTop(gap)
	return r
}

// row draws a label, and returns the space beside it.
func (b *builder) row(label, help string) ui.Rect {
	r := b.line()
	name := r.CutLeft(labelWidth)
	b.f.Tip(name, help)
	name.W -= gap
	b.f.Text(name, label, ui.Quiet(14))
	return r
}

func (b *builder) heading(title string) { b.f.Section(b.column, title) }

func (b *builder) note(text string) { b.paragraph(text, ui.Quiet(13)) }

// warn shows problems under the field that they are about.
func (b *builder) warn(problems ...string) {
	for _, problem := range problems {
		b.paragraph(problem, ui.Plain(13).In(ui.ErrorColour()))
	}
}

func (b *builder) paragraph(text string, style ui.Style) {
	if text != "" {
		b.f.Paragraph(b.column, text, style)
		b.column.CutTop(gap)
	}
}

// needsSides returns a refusal if the episode is only a map.
func (b *builder) needsSides() string {
	if b.e.IsMap() {
		return "Nobody plays on this table yet. Choose an objective under Story, or add the sides."
	}
	return ""
}
