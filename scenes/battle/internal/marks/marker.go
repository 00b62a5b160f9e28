// Package marks marks the table: rings, paths, labels and the enemy's threat.
package marks

import (
	"slices"

	"deadair/gamecore"
	"deadair/render"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/hint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/battle/internal/panels"
	"deadair/scenes/battle/internal/pointer"
	"deadair/scenes/battle/internal/prompts"
	"deadair/scenes/battle/internal/selection"
	"deadair/scenes/battle/internal/shown"
	"deadair/scenes/internal/app"
)

// Marker decides what is ringed and labelled on the table.
type Marker struct {
	App       *app.App
	Panels    *panels.Layout
	Shown     *shown.State
	Selection *selection.Selection
	Clicks    *clicks.Reader
	Mouse     *pointer.Mouse
	Hint      *hint.Hint
	Prompts   *prompts.Prompts

	// covered are the viewer's models that lie under a panel.
	covered []gamecore.ModelID
}

// Overlay gathers the marks to draw on the table.
func (mk *Marker) Overlay() render.Overlay {
	m := mk.Mouse
	o := render.Overlay{Pointer: m.Spot, Ruler: m.Ruler, Acting: mk.Shown.StillActing(), Marks: mk.Shown.Goal().Marks}
	ring := func(kind render.RingKind, ids ...gamecore.ModelID) {
		for _, id := range ids {
			if mk.Shown.Board().Has(id) && !slices.ContainsFunc(o.Rings, func(r render.Ring) bool { return r.Model == id }) {
				o.Rings = append(o.Rings, render.Ring{Model: id, Kind: kind})
			}
		}
	}
	if q := mk.Shown.Question(); q != nil {
		if advice := mk.Hint.Advice; advice != nil {
			mk.Hint.Mark(&o, advice)
			if id := advice.Answer.Target; mk.Shown.Board().Has(id) && mk.Shown.Board().Model(id).Side != mk.Shown.Viewer {
				ring(render.Target, id)
			}
		}
		ring(render.Selected, m.Boxed...)
		ring(render.Selected, mk.Selection.Models...)
		if mk.ShowsIntent() {
			o.Preview = m.Intent.Preview
		}
		mk.markTargets(&o, q, ring)
		if a := m.HoveredAction; a != nil && !orders.NeedsTarget(a.Primary()) && !a.NeedsModel {
			o.Preview = *mk.Shown.Preview(a.Primary().Answer, false)
		}
		if mk.Shown.Board().Turn > 0 {
			ring(render.Eligible, mk.Shown.Placeable()...) // not during deployment, when every model is
		}
		if q.Pick != nil {
			ring(render.Eligible, q.Pick.Among...)
		} else if !q.TakesOrders {
			ring(render.Selected, q.Model)
		}
	}
	ring(render.Hovered, m.Over)
	if id := mk.Selection.Single(); id != 0 && mk.Shown.Board().Model(id).OnTable() {
		o.ActiveBase = mk.Shown.Board().Model(id).Base
	}
	mk.Prompts.MarkTopic(&o)
	return o
}

// ShowsIntent reports whether to show what a click would do. An idle pointer does not compete with a hint.
func (mk *Marker) ShowsIntent() bool {
	return mk.Mouse.Intent != nil && (mk.Hint.Advice == nil || !mk.App.Frame.PointerIdle())
}

// markedActions returns the actions whose targets are marked. The pointer on a
// button adds to the marks, and never takes one away.
func (mk *Marker) markedActions(q *gamecore.Question) []*orders.Action {
	resting := mk.Selection.Armed
	if resting == nil {
		resting = &orders.Action{Options: slices.DeleteFunc(slices.Concat(mk.Selection.Options, mk.Selection.Group.Attacks), func(o gamecore.Option) bool {
			return !orders.NeedsTarget(&o) || q.TakesOrders && !orders.Attacks(o.Kind)
		})}
	}
	if mk.Mouse.HoveredAction == nil {
		return []*orders.Action{resting}
	}
	return []*orders.Action{resting, mk.Mouse.HoveredAction}
}

// markTargets marks what the offered options can be done to. Cross-hairs are only for
// an enemy that can be attacked.
func (mk *Marker) markTargets(o *render.Overlay, q *gamecore.Question, ring func(render.RingKind, ...gamecore.ModelID)) {
	if mk.Selection.Doubted != nil {
		ring(render.Eligible, mk.Selection.WastedBy(mk.Selection.Doubted)...)
		return
	}
	for _, action := range mk.markedActions(q) {
		for _, option := range orders.Allowed(action.Options) {
			id := action.Subject(&option)
			if mk.Shown.Board().Has(id) && mk.Shown.Board().Model(id).Side != mk.Shown.Viewer && option.Kind != gamecore.MoveOrder {
				ring(render.Target, id)
			} else {
				ring(render.Eligible, id)
			}
			if option.Piece != 0 && !action.NeedsModel {
				o.Pieces = append(o.Pieces, option.Piece)
			}
			if option.Item != 0 && !action.NeedsModel {
				o.Items = append(o.Items, option.Item)
			}
		}
	}
}
