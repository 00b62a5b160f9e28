package hand

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/internal/ui"
)

const mostTargetButtons = 6

// ShowWays fills the bar with the ways to play the armed card.
func (h *Hand) ShowWays(f *ui.Frame, r ui.Rect) {
	a := h.Selection.Armed
	ways := slices.DeleteFunc(slices.Clone(a.Options), func(o gamecore.Option) bool { return o.NeedsSpot && !a.NeedsModel })
	if a.NeedsModel {
		ways = slices.CompactFunc(ways, func(x, y gamecore.Option) bool { return x.Model == y.Model })
	}
	if len(ways) > mostTargetButtons && !slices.ContainsFunc(ways, func(o gamecore.Option) bool { return o.Target == 0 }) {
		ways = nil // their names would not fit, and they are marked on the table
	}
	cells := panels.Grid(r, len(ways)+1)
	if rest := r; len(ways) == 0 {
		rest.CutLeft(cells[0].W + 14)
		f.Paragraph(&rest, h.Shown.Board().Card(a.Card).Detail, ui.Plain(14))
	}
	for i, o := range ways {
		label := h.WayLabel(&o)
		if a.NeedsModel {
			label = h.Shown.Board().Model(o.Model).Name
		}
		if f.Over(cells[i]) {
			h.Mouse.HoveredAction = &orders.Action{Options: ways[i : i+1], Card: a.Card, NeedsModel: a.NeedsModel}
		}
		if f.Button(cells[i], ui.Button{Label: label, Command: ui.Slot(i), Size: 13}) && h.Selection.Armed == a && !h.Player.PlayCardOn(o.Model) {
			h.Player.Answer(o.Answer)
		}
	}
	if f.Button(cells[len(ways)], ui.Button{Label: "Put it back", Size: 13}) && h.Selection.Armed == a {
		h.Selection.Arm(nil)
	}
}

// WayLabel tells one way of playing a card from the others.
func (h *Hand) WayLabel(o *gamecore.Option) string {
	switch b := h.Shown.Board(); {
	case o.Piece != 0:
		return "On the " + h.Shown.Game().Layout().PieceName(o.Piece)
	case o.Target != 0:
		return "On " + b.Model(o.Target).Name
	case o.Variant != "":
		return o.Variant
	case o.Model != 0:
		return "On " + b.Model(o.Model).Name
	}
	return o.Label
}

// ShowCutIn offers the next chance to act out of turn, beside the cards.
func (h *Hand) ShowCutIn(f *ui.Frame) {
	for _, aside := range h.Shown.Session.OpenAsides(h.Shown.Animator.Progress()) {
		if q := h.Shown.Question(); q != nil && aside.Side == h.Shown.Viewer && q.Pick == nil {
			continue // the player has something else to decide
		}
		b := ui.Button{Label: "Cut in", Command: ui.CutIn, Size: 13, Help: "Stop play at the next chance to use a card or a power out of turn."}
		if aside.Side != h.Shown.Viewer {
			b.Label = h.Shown.Sides[aside.Side].Name + ": cut in"
		}
		if f.Button(h.Panels.CutIn, b) {
			h.Player.CutIn(aside)
		}
		return
	}
}
