// Package bar is the bar at the foot of the battle screen, which holds the actions or a question's answers.
package bar

import (
	"fmt"
	"strings"

	"deadair/gamecore"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// Heading is the bar's top row, which says who is being asked, and what.
type Heading struct {
	Shown     *shown.State
	Selection *selection.Selection
	Mouse     *pointer.Mouse
	Cursor    *pointer.Cursor
}

// show draws the bar's top row: who is being asked, and what.
func (h *Heading) show(f *ui.Frame, r *ui.Rect, text string) {
	row := r.CutTop(22)
	r.CutTop(4)
	side := h.Shown.Sides[h.Shown.Viewer]
	style := ui.Strong(12).To(ui.Middle)
	name := ui.Capitals(side.Name)
	tag := row.CutLeft(f.Width(name, style) + 18)
	f.Box(tag, render.Mix(paint.Panel, f.DisplayColour(app.SideColour(side)), 0.35))
	f.Text(tag, name, style)
	row.CutLeft(10)
	lines := f.Wrap(text, row.W, ui.Strong(12))
	if len(lines) < 2 {
		f.Text(row, text, ui.Strong(15))
		return
	}
	row = row.Inset(0, -2)
	f.Text(row.CutTop(row.H/2), lines[0], ui.Strong(12))
	f.Text(row, strings.Join(lines[1:], " "), ui.Strong(12))
}

// Instruction words what the player should do now.
func (h *Heading) Instruction(f *ui.Frame, q *gamecore.Question) string {
	cancel := "Right-click"
	if h.Cursor.On {
		cancel = f.Keys.Name(ui.Cancel)
	}
	pack, sending := h.Selection.PackToSend()
	switch {
	case h.Mouse.Measuring:
		return "Ruler: click where to measure from. " + cancel + " puts it away."
	case h.Selection.Doubted != nil:
		return h.doubt()
	case h.Selection.ListPinned() && h.Selection.Armed == nil:
		return h.Selection.List.Kind.String() + ": choose from the list. " + cancel + " cancels."
	case h.Selection.ListPinned():
		return h.Selection.List.Kind.String() + ": choose from the list, or on the table. " + cancel + " cancels."
	case !q.TakesOrders && h.Selection.Armed != nil && h.Selection.Armed.Card == 0 && h.Selection.Armed.Primary().NeedsSpot:
		return q.Prompt + " Click a shaded spot."
	case h.Selection.Armed != nil && h.Selection.Armed.NeedsModel:
		return h.Selection.Armed.Label + ": who uses it? Click one of the marked models. " + cancel + " cancels."
	case h.Selection.Armed != nil && h.Selection.Armed.Primary().NeedsSpot:
		return h.Selection.Armed.Label + ": click a spot on the table. " + cancel + " cancels."
	case h.Selection.Armed != nil:
		return h.Selection.Armed.Label + ": click one of the marked targets. " + cancel + " cancels."
	case sending:
		return h.Shown.PackTable().Counted(&pack) + ": click an enemy, a door or a spot. It keeps the order. " + cancel + " cancels."
	case len(h.Selection.Models) > 1 && q.TakesOrders:
		return h.Selection.Group.Instruction(len(h.Selection.Models)) + " " + cancel + " cancels."
	case h.Shown.PickOffered():
		return "To act: " + h.Shown.OpenOffer().Ways[0].Label + ". Give an order."
	}
	return h.endingsOffered(q) + q.Prompt
}

// doubt words the question of ending a phase early.
func (h *Heading) doubt() string {
	idle := h.Selection.WastedBy(h.Selection.Doubted)
	who := fmt.Sprintf("%d models", len(idle))
	if len(idle) <= 2 {
		who = h.Shown.Names(idle)
	}
	if verdict := h.Shown.Ending(h.Selection.Doubted); verdict != "" {
		return who + " can still act. End the game, and " + verdict + "?"
	}
	return who + " can still act. Stop here anyway?"
}

// endingsOffered starts a prompt with how each of its answers would end the game, as in "Leave now: lose 2–6. ".
func (h *Heading) endingsOffered(q *gamecore.Question) (text string) {
	for i := range q.Options {
		o := &q.Options[i]
		if orders.NeedsTarget(o) || len(h.Selection.WastedBy(o)) > 0 || q.TakesOrders && o.Verb != gamecore.Done {
			continue
		}
		if verdict := h.Shown.Ending(o); verdict != "" {
			text += o.Label + ": " + verdict + ". "
		}
	}
	return text
}
