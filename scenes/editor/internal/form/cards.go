package form

import (
	"fmt"
	"strings"

	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// keyOf names an entry of a list, as [maps.Problem] does.
func keyOf(list string, i int) string { return fmt.Sprintf("%s[%d]", list, i) }

// card is one entry of a list, which unfolds into its form.
type card struct {
	key, title, summary string
	// spot, if set, is what stands for it on the table.
	spot *draft.Ref
	form func()
	// remove returns what else had to change.
	remove func(*maps.Episode) (notes []string)
}

func (s *sheet) card(c card) {
	const height, indent = 42, 10
	head := s.column.CutTop(height)
	open := s.open == c.key
	faults := s.review.faults(c.key)
	top := head.Y
	s.column.CutTop(gap)
	bin := head.CutRight(rowHeight)
	if s.f.Tile(head, ui.Button{Label: c.title, Detail: c.summary, On: open}) {
		s.open = ""
		if !open {
			s.turnTo(c.key, c.spot)
		}
	}
	summary := c.summary
	style := ui.Quiet(12)
	if len(faults) > 0 && !open {
		summary = faults[0]
		style = style.In(ui.ErrorColour())
	}
	head = head.Inset(indent, 4)
	s.f.Text(head.CutTop(18), c.title, ui.Strong(14))
	s.f.Text(head, summary, style)
	if s.cross(bin, ui.Button{Label: "Delete " + c.title, Help: "Deletes it, and every mention of it."}) {
		s.delete(c)
	}
	if !open {
		return
	}
	rule := s.column.CutLeft(indent)
	s.warn(faults...)
	c.form()
	s.column.X, s.column.W = s.column.X-indent, s.column.W+indent
	s.f.Bar(ui.Rect{X: rule.X + 1, Y: rule.Y, W: 2, H: s.column.Y - rule.Y - gap}, render.Fade(paint.Amber, 0.5))
	if s.unfolded && s.open == c.key {
		s.unfolded = false
		s.panes[s.section].Move(min(top-s.window.Y, max(s.column.Y-s.window.Y-s.window.H, 0)))
		s.f.Redraw()
	}
	s.column.CutTop(gap)
}

// turnTo unfolds an entry, and shows it on the table if it has a spot there.
func (s *sheet) turnTo(key string, spot *draft.Ref) {
	s.unfold(key)
	if spot != nil {
		s.Show(*spot)
	}
}

func (s *sheet) delete(c card) {
	var notes []string
	s.edit("deleting “"+c.title+"”", func(e *maps.Episode) { notes = c.remove(e) })
	s.open = ""
	if c.spot != nil {
		s.Deselect()
	}
	if len(notes) > 0 {
		s.Say("Deleted, so " + strings.Join(notes, "; ") + ".")
	}
}

// deleting removes something that is on the table.
func deleting(r draft.Ref) func(*maps.Episode) []string {
	return func(e *maps.Episode) []string { return draft.Delete(e, r) }
}

// dropping removes something that nothing else mentions.
func dropping[T any](list place[[]T], i int) func(*maps.Episode) []string {
	return func(e *maps.Episode) []string {
		remove(list(e), i)
		return nil
	}
}

// cross is a button that takes something away.
func (s *sheet) cross(r ui.Rect, b ui.Button) bool {
	used := s.f.Hotspot(r, b)
	style := ui.Quiet(20).To(ui.Middle)
	switch {
	case b.Refusal != "":
		style.Colour = ui.BorderColour()
	case s.f.Highlighted(r):
		style.Colour = ui.ErrorColour()
		s.f.Box(r.Centred(26, 26), paint.PanelLight)
	}
	s.f.Text(r, "×", style)
	return used
}

// add is the button at the foot of a list.
func (s *sheet) add(label, help, refusal string) bool {
	return s.f.Button(s.line(), ui.Button{Label: label, Help: help, Refusal: refusal, Size: 13})
}
