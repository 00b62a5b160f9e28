package episodetab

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

// card is one entry of a list, which opens to show its form.
type card struct {
	key, title, summary string
	// ref, if set, is the entry's counterpart on the table.
	ref  *draft.Ref
	form func()
	// remove returns what else had to change.
	remove func(*maps.Episode) (notes []string)
}

func (b *builder) card(c card) {
	const height, indent = 42, 10
	head := b.column.CutTop(height)
	open := b.open == c.key
	problems := b.review.problemsAt(c.key)
	top := head.Y
	b.column.CutTop(gap)
	bin := head.CutRight(rowHeight)
	if b.f.Tile(head, ui.Button{Label: c.title, Detail: c.summary, On: open}) {
		b.open = ""
		if !open {
			b.openCard(c.key, c.ref)
		}
	}
	summary := c.summary
	style := ui.Quiet(12)
	if len(problems) > 0 && !open {
		summary = problems[0]
		style = style.In(ui.ErrorColour())
	}
	head = head.Inset(indent, 4)
	b.f.Text(head.CutTop(18), c.title, ui.Strong(14))
	b.f.Text(head, summary, style)
	if b.removeButton(bin, ui.Button{Label: "Delete " + c.title, Help: "Deletes it, and every mention of it."}) {
		b.delete(c)
	}
	if !open {
		return
	}
	rule := b.column.CutLeft(indent)
	b.warn(problems...)
	c.form()
	b.column.X, b.column.W = b.column.X-indent, b.column.W+indent
	b.f.Bar(ui.Rect{X: rule.X + 1, Y: rule.Y, W: 2, H: b.column.Y - rule.Y - gap}, render.Fade(paint.Amber, 0.5))
	if b.unfolded && b.open == c.key {
		b.unfolded = false
		b.panes[b.section].Move(min(top-b.window.Y, max(b.column.Y-b.window.Y-b.window.H, 0)))
		b.f.Redraw()
	}
	b.column.CutTop(gap)
}

// openCard opens an entry, and selects its counterpart on the table if it has one.
func (b *builder) openCard(key string, spot *draft.Ref) {
	b.unfold(key)
	if spot != nil {
		b.Select(*spot)
	}
}

func (b *builder) delete(c card) {
	var notes []string
	b.edit("deleting “"+c.title+"”", func(e *maps.Episode) { notes = c.remove(e) })
	b.open = ""
	if c.ref != nil {
		b.Deselect()
	}
	if len(notes) > 0 {
		b.Notify("Deleted, so " + strings.Join(notes, "; ") + ".")
	}
}

// deleteFromTable removes something that is on the table.
func deleteFromTable(r draft.Ref) func(*maps.Episode) []string {
	return func(e *maps.Episode) []string { return draft.Delete(e, r) }
}

// deleteFromList removes something that nothing else mentions.
func deleteFromList[T any](list lens[[]T], i int) func(*maps.Episode) []string {
	return func(e *maps.Episode) []string {
		remove(list(e), i)
		return nil
	}
}

// removeButton is a small × button.
func (b *builder) removeButton(r ui.Rect, button ui.Button) bool {
	used := b.f.Hotspot(r, button)
	style := ui.Quiet(20).To(ui.Middle)
	switch {
	case button.Refusal != "":
		style.Colour = ui.BorderColour()
	case b.f.Highlighted(r):
		style.Colour = ui.ErrorColour()
		b.f.Box(r.Centred(26, 26), paint.PanelLight)
	}
	b.f.Text(r, "×", style)
	return used
}

// addButton is the button at the foot of a list.
func (b *builder) addButton(label, help, refusal string) bool {
	return b.f.Button(b.line(), ui.Button{Label: label, Help: help, Refusal: refusal, Size: 13})
}
