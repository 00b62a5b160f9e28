package form

import (
	"fmt"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/internal/ui"
)

// KeyOf names an entry of a list, as [maps.Problem] does.
func KeyOf(list string, i int) string { return fmt.Sprintf("%s[%d]", list, i) }

// Card is one entry of a list, which opens to show its form.
type Card struct {
	// Key tells it from the other entries of its pane.
	Key, Title, Summary string
	// Problems are sentences. The first stands in for the summary while the entry is closed.
	Problems []string
	// Ref, if set, is the entry's counterpart on the table.
	Ref  *draft.Ref
	Form func()
	// Remove deletes it, and returns a phrase for each further change.
	Remove func(*maps.Episode) (notes []string)
}

// Card shows an entry, and its form if it is open.
func (b *Form) Card(c Card) {
	const height, indent = 42, 10
	c.Title = b.titles.distinct(c.Title)
	head := b.Column.CutTop(height)
	open := b.pane.open == c.Key
	top := head.Y
	b.Column.CutTop(Gap)
	bin := head.CutRight(RowHeight)
	if b.Frame.Tile(head, ui.Button{Label: c.Title, Detail: c.Summary, On: open}) {
		b.pane.open = ""
		if !open {
			b.OpenCard(c.Key, c.Ref)
		}
	}
	summary := c.Summary
	style := ui.Quiet(12)
	if len(c.Problems) > 0 && !open {
		summary = c.Problems[0]
		style = style.In(ui.ErrorColour())
	}
	head = head.Inset(indent, 4)
	b.Frame.Text(head.CutTop(18), c.Title, ui.Strong(14))
	b.Frame.Text(head, summary, style)
	if b.RemoveButton(bin, ui.Button{Label: "Delete " + c.Title, Help: "Deletes it. You are told what else that changes."}) {
		b.delete(c)
	}
	if !open {
		return
	}
	rule := b.Column.CutLeft(indent)
	b.Warn(c.Problems...)
	c.Form()
	b.Column.X, b.Column.W = b.Column.X-indent, b.Column.W+indent
	b.Frame.Bar(ui.Rect{X: rule.X + 1, Y: rule.Y, W: 2, H: b.Column.Y - rule.Y - Gap}, render.Fade(paint.Amber, 0.5))
	if b.pane.unfolded && b.pane.open == c.Key {
		b.pane.unfolded = false
		b.pane.scroll.Move(min(top-b.window.Y, max(b.Column.Y-b.window.Y-b.window.H, 0)))
		b.Frame.Redraw()
	}
	b.Column.CutTop(Gap)
}

// OpenCard opens an entry, and selects its counterpart on the table if it has one.
func (b *Form) OpenCard(key string, spot *draft.Ref) {
	b.pane.Unfold(key)
	if spot != nil {
		b.Select(*spot)
	}
}

func (b *Form) delete(c Card) {
	b.Rework("deleting “"+c.Title+"”", "Deleted.", c.Remove)
	b.Fold()
	if c.Ref != nil {
		b.Deselect()
	}
}

// DeleteFromTable removes something that is on the table.
func DeleteFromTable(r draft.Ref) func(*maps.Episode) []string {
	return func(e *maps.Episode) []string { return draft.Delete(e, r) }
}

// DeleteFromList removes an entry of a list, and deals with whatever names it.
func DeleteFromList[T any](list Lens[[]T], i int) func(*maps.Episode) []string {
	return func(e *maps.Episode) []string { return draft.Removing(e, func() { draft.Remove(list(e), i) }) }
}

// RemoveButton is a small × button.
func (b *Form) RemoveButton(r ui.Rect, button ui.Button) bool {
	used := b.Frame.Hotspot(r, button)
	style := ui.Quiet(20).To(ui.Middle)
	switch {
	case button.Refusal != "":
		style.Colour = ui.BorderColour()
	case b.Frame.Highlighted(r):
		style.Colour = ui.ErrorColour()
		b.Frame.Box(r.Centred(26, 26), paint.PanelLight)
	}
	b.Frame.Text(r, "×", style)
	return used
}

// AddButton is the button at the foot of a list.
func (b *Form) AddButton(label, help, refusal string) bool {
	return b.Frame.Button(b.Line(), ui.Button{Label: label, Help: help, Refusal: refusal, Size: 13})
}

// ProblemsAt returns, as sentences, those of some problems that are with the entry at a key.
func ProblemsAt(problems []maps.Problem, key string) (sentences []string) {
	for _, p := range problems {
		if p.Key == key || strings.HasPrefix(p.Key, key+".") {
			sentences = append(sentences, words.Sentence(p.Cause))
		}
	}
	return sentences
}
