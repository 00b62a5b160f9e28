package columns

import (
	"cmp"

	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// pin keeps a model on the sheet while the pointer goes to read it. It holds until the selection or the game changes.
type pin struct {
	model, selected gamecore.ModelID
	revision        int
}

func (c *Columns) pinSheet(id gamecore.ModelID) {
	c.pin = pin{id, c.Selection.Single(), c.Shown.Session.Revision()}
}

func (c *Columns) pinned() gamecore.ModelID {
	if p := c.pin; p.selected != c.Selection.Single() || p.revision != c.Shown.Session.Revision() {
		c.pin = pin{}
	}
	return c.pin.model
}

// SheetSubject is the model under the pointer, or one that is being read about, or else the one in question.
func (c *Columns) SheetSubject() gamecore.ModelID {
	pointed := cmp.Or(c.pointed, c.Mouse.Over, c.pinned())
	q := c.Shown.Question()
	if q == nil {
		return cmp.Or(pointed, c.Selection.Single(), c.Selection.Last)
	}
	if a := c.Mouse.HoveredAction; a != nil && !q.TakesOrders {
		pointed = cmp.Or(a.Primary().Target, pointed)
	}
	return cmp.Or(pointed, c.Selection.Single(), q.Model)
}

// NextTerm moves the cursor to the next term that explains itself, starting with those of the sheet.
func (c *Columns) NextTerm(f *ui.Frame) {
	c.pinSheet(c.SheetSubject())
	c.Cursor.Activate()
	var sheet, others []ui.Rect
	for _, link := range f.Links() {
		if c.SheetArea.Contains(link.Rect.Centre()) {
			sheet = append(sheet, link.Rect)
		} else {
			others = append(others, link.Rect)
		}
	}
	c.Cursor.NextButton(f, append(sheet, others...))
}
