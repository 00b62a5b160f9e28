package form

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

// sheet is one frame's description of a column of forms.
type sheet struct {
	*Page
	Desk
	f      *ui.Frame
	column *ui.Rect
	// window is the part of the column that is in sight.
	window ui.Rect
	// e is the episode as the frame found it.
	e     *maps.Episode
	words *gamecore.Vocabulary
	// pointless leaves out where a thing lies, for a caller that shows that itself.
	pointless bool
}

func (p *Page) sheet(f *ui.Frame, column *ui.Rect, d Desk) *sheet {
	p.review.update(d.Draft.Episode(), d.Rules)
	return &sheet{Page: p, Desk: d, f: f, column: column, e: d.Draft.Episode(), words: &p.review.words}
}

// edit changes the episode, as one step to undo.
func (s *sheet) edit(label string, change func(*maps.Episode)) {
	s.Draft.Edit(label, change)
	s.f.Redraw()
}

// write is an edit that adds something.
func (s *sheet) write(label string, add func(objectives.Writer)) {
	s.edit(label, func(e *maps.Episode) { add(objectives.On(e, s.Rules)) })
}

// changing words an edit of the field with a label, to finish "Undo ...".
func changing(label string) string { return "the change to “" + label + "”" }

// line takes the room for one control.
func (s *sheet) line() ui.Rect {
	r := s.column.CutTop(rowHeight)
	s.column.CutTop(gap)
	return r
}

// row sets a label, and returns the room beside it.
func (s *sheet) row(label, help string) ui.Rect {
	r := s.line()
	name := r.CutLeft(labelWidth)
	s.f.Tip(name, help)
	name.W -= gap
	s.f.Text(name, label, ui.Quiet(14))
	return r
}

func (s *sheet) heading(title string) { s.f.Section(s.column, title) }

func (s *sheet) note(text string) { s.paragraph(text, ui.Quiet(13)) }

// warn sets what is wrong, under the field that it is about.
func (s *sheet) warn(faults ...string) {
	for _, err := range faults {
		s.paragraph(err, ui.Plain(13).In(ui.ErrorColour()))
	}
}

func (s *sheet) paragraph(text string, style ui.Style) {
	if text != "" {
		s.f.Paragraph(s.column, text, style)
		s.column.CutTop(gap)
	}
}

// needsSides is the refusal of whatever a map cannot have.
func (s *sheet) needsSides() string {
	if s.e.IsMap() {
		return "Nobody plays on this table yet. Choose an objective under Story, or add the sides."
	}
	return ""
}
