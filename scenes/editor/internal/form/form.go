// Package form builds the forms of the editor's tabs: rows, fields, pickers, lists and cards,
// each of which edits the draft as one step to undo.
package form

import (
	"slices"

	"deadair/maps"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// The sizes of a row, and the gap between controls.
const (
	RowHeight  = 30
	LabelWidth = 118
	Gap        = 6
)

// Form describes a column of controls, for one frame.
type Form struct {
	Env
	Frame  *ui.Frame
	Column *ui.Rect
	// Episode is the episode at the start of the frame.
	Episode *maps.Episode
	// HidePosition leaves out where a thing lies, for a caller that shows that itself.
	HidePosition bool

	pane *Pane
	// window is the visible part of the column.
	window ui.Rect
	// titles are those of the cards so far.
	titles labels
}

// New returns a form that adds to a column. For one that scrolls or has cards, see [Pane].
func New(f *ui.Frame, column *ui.Rect, env Env) *Form {
	return &Form{Env: env, Frame: f, Column: column, Episode: env.Draft.Episode(), pane: &Pane{}, titles: labels{}}
}

// Edit changes the episode, as one step to undo.
func (b *Form) Edit(label string, change func(*maps.Episode)) {
	b.Draft.Edit(label, change)
	b.Frame.Redraw()
}

// Rework is an [Form.Edit] that returns a phrase for each further change that it has had to make.
// If there are any, the author is told what was done, and of them.
func (b *Form) Rework(label, done string, change func(*maps.Episode) (notes []string)) {
	b.Edit(label, func(e *maps.Episode) { b.Tell(done, change(e)) })
}

// Tell says what was done and what else that has changed, unless nothing has.
func (b *Form) Tell(done string, notes []string) {
	if len(notes) > 0 {
		b.Explain(draft.Tell(done, notes) + " " + b.Frame.Keys.Name(ui.Undo) + " brings it all back.")
	}
}

// ChangeLabel returns the undo label for an edit of a field.
func ChangeLabel(label string) string { return "the change to “" + label + "”" }

// Line cuts off the space for one control.
func (b *Form) Line() ui.Rect {
	r := b.Column.CutTop(RowHeight)
	b.Column.CutTop(Gap)
	return r
}

// Row draws a label, and returns the space beside it.
func (b *Form) Row(label, help string) ui.Rect {
	r := b.Line()
	name := r.CutLeft(LabelWidth)
	b.Frame.Tip(name, help)
	name.W -= Gap
	b.Frame.Text(name, label, ui.Quiet(14))
	return r
}

// Heading starts a section.
func (b *Form) Heading(title string) { b.Frame.Section(b.Column, title) }

// Note shows a quiet remark, unless it is empty.
func (b *Form) Note(text string) { b.Paragraph(text, ui.Quiet(13)) }

// Warn shows problems under the field that they are about.
func (b *Form) Warn(problems ...string) {
	for _, problem := range problems {
		b.Paragraph(problem, ui.Plain(13).In(ui.ErrorColour()))
	}
}

// Paragraph shows some text, unless it is empty.
func (b *Form) Paragraph(text string, style ui.Style) {
	if text != "" {
		b.Frame.Paragraph(b.Column, text, style)
		b.Column.CutTop(Gap)
	}
}

// NewProblem returns the first problem that a change would cause.
func (b *Form) NewProblem(change func(*maps.Episode)) (maps.Problem, bool) {
	old := b.Episode.Check()
	trial := b.Episode.Clone()
	change(trial)
	for _, p := range trial.Check() {
		if !slices.ContainsFunc(old, func(o maps.Problem) bool { return o.Key == p.Key }) {
			return p, true
		}
	}
	return maps.Problem{}, false
}
