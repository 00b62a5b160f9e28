package form

import (
	"strings"

	"deadair/maps"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// place finds one value in an episode, to be read from the one on show or written in its copy.
type place[T any] func(*maps.Episode) *T

// within finds a part of what another place finds.
func within[T, Part any](whole place[T], part func(*T) *Part) place[Part] {
	return func(e *maps.Episode) *Part { return part(whole(e)) }
}

func set[T any](s *sheet, label string, at place[T], v T) {
	s.edit(changing(label), func(e *maps.Episode) { *at(e) = v })
}

// name is a line of text. Each letter is an edit, and a run of them is undone as one.
func (s *sheet) name(field ui.Field, help, text string, change func(*maps.Episode, string)) {
	field.MaxLength = maps.MaxName
	if s.f.FormField(s.row(field.Name, help), &text, field, help) {
		s.Draft.Merge(field.Name, changing(field.Name), func(e *maps.Episode) { change(e, text) })
	}
}

// prose is a few sentences of text, under its label.
func (s *sheet) prose(field ui.Field, help string, at place[string]) {
	text := *at(s.e)
	field.MaxLength = maps.MaxSynopsis
	s.f.Text(s.column.CutTop(22), field.Name, ui.Quiet(14))
	if s.f.TextArea(s.column, &text, field, help) {
		s.Draft.Merge(field.Name, changing(field.Name), func(e *maps.Episode) { *at(e) = text })
	}
	s.column.CutTop(gap)
}

func (s *sheet) tick(b ui.Button, at place[bool]) {
	b.On = *at(s.e)
	if s.check(b) {
		set(s, b.Label, at, !b.On)
	}
}

func (s *sheet) check(b ui.Button) bool {
	used := s.f.Check(s.column.CutTop(24), b)
	s.column.CutTop(gap)
	return used
}

func whole[T ~int](s *sheet, n ui.Number, at place[T]) {
	s.warn(wholeIn(s, s.row(n.Name, n.Help), n, at))
}

func wholeIn[T ~int](s *sheet, r ui.Rect, n ui.Number, at place[T]) (refusal string) {
	n.Whole = true
	return s.f.Number(r, float64(*at(s.e)), n, func(v float64) { set(s, n.Name, at, T(v)) })
}

// length is in inches, and by default as long as a file allows.
func (s *sheet) length(n ui.Number, at place[physics.Length]) {
	s.warn(s.lengthIn(s.row(n.Name, n.Help), n, at))
}

func (s *sheet) lengthIn(r ui.Rect, n ui.Number, at place[physics.Length]) (refusal string) {
	n.Unit = "in"
	if n.Max == 0 {
		n.Max = 2 * maps.MaxTable.Inches()
	}
	return s.f.Number(r, at(s.e).Inches(), n, func(v float64) { set(s, n.Name, at, physics.Inches(v)) })
}

// spot is a point on the table, in two fields.
func (s *sheet) spot(label string, at place[physics.Point]) {
	if s.pointless {
		return
	}
	const drag = " You can also drag it on the table."
	r := s.row(label, strings.TrimSpace(drag))
	axis := func(cell int, name, edge string, most physics.Length, part func(*physics.Point) *physics.Length) string {
		n := ui.Number{Name: label + " " + name, Help: "Inches from the " + edge + " edge." + drag, Max: most.Inches(), Refuse: func(v float64) string {
			_, broken := s.breaks(func(e *maps.Episode) { *part(at(e)) = physics.Inches(v) })
			return unless(broken, "The outline would cross or touch itself.")
		}}
		return s.lengthIn(r.Cell(cell, 2, 1, gap), n, within(at, part))
	}
	s.warn(
		axis(0, "x", "west", s.e.Table.Width, func(p *physics.Point) *physics.Length { return &p.X }),
		axis(1, "y", "north", s.e.Table.Depth, func(p *physics.Point) *physics.Length { return &p.Y }),
	)
}

// unless returns a refusal if a condition holds.
func unless(wrong bool, refusal string) string {
	if wrong {
		return refusal
	}
	return ""
}
