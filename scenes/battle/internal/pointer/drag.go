package pointer

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/scenes/battle/internal/clicks"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// DragMode is what a press of the left button has turned into.
type DragMode uint8

// The modes.
const (
	notPressed    DragMode = iota
	pressing               // not yet moved: a click so far
	draggingModel          // dragging a model to its spot
	Turning                // setting the facing at the end of a move
	Boxing
	panning
)

// followDrag decides what a drag means, and follows it.
func (ms *Mouse) followDrag(f *ui.Frame) {
	q := ms.Shown.Question()
	if ms.Drag == pressing {
		ms.Drag = ms.dragModeFor(f, q)
	}
	if ms.Drag == Turning || ms.Drag == Boxing {
		box := render.Span(ms.Shown.Camera.ToScreen(ms.Anchor), f.Pointer)
		ms.Boxed = ms.Shown.ModelsWhere(func(m *gamecore.Model) bool {
			return m.InPlay() && ms.Shown.Selectable(m.ID) && box.Inset(-clicks.Slack, -clicks.Slack).Contains(ms.Shown.Camera.ToScreen(m.Base.At))
		})
	}
	// A drag across several of the player's own models is a selection box, not a facing.
	if ms.Drag == Turning && len(ms.Boxed) > 1 && ms.Selection.Armed == nil && ms.Anchor.Dist(ms.Spot) > 2*physics.Inch {
		ms.Drag = Boxing
	}
	switch ms.Drag {
	case draggingModel:
		ms.Intent = ms.Clicks.GroundIntent(ms.Spot, ms.Selection.Facing.Direction())
	case Turning:
		ms.Intent = ms.Clicks.GroundIntent(ms.Anchor, ms.Spot.Sub(ms.Anchor))
		ms.Boxed = nil
	case panning:
		ms.Shown.Camera.Pan(f.Moved)
	case notPressed, pressing, Boxing:
	}
}

func (ms *Mouse) dragModeFor(f *ui.Frame, q *gamecore.Question) DragMode {
	switch held := ms.Clicks.ModelAt(ms.Anchor); {
	case q == nil || q.Pick == nil && !q.TakesOrders:
		return panning
	case q.Pick != nil || f.Shift():
		return Boxing
	case ms.Selection.Armed == nil && ms.Shown.Selectable(held):
		if !slices.Contains(ms.Selection.Models, held) {
			ms.Selection.Select(held)
		}
		return draggingModel
	}
	// A drag sets the facing only if it starts on a spot that the model can reach.
	in := ms.Clicks.IntentAt(ms.Anchor)
	if in != nil && orders.MovesModel(in.Answer.Verb) && in.Preview.Refusal == "" && len(in.Preview.Moves) == 1 {
		if path := in.Preview.Moves[0].Path; len(path) > 0 && (ms.Selection.Armed != nil || path[len(path)-1].Dist(ms.Anchor) < physics.Inch) {
			return Turning
		}
	}
	return Boxing
}

// ToggleRuler takes the ruler out, or puts it away.
func (ms *Mouse) ToggleRuler() { ms.mouseState = mouseState{Measuring: !ms.Measuring} }

// measure runs the ruler from where the button last went down to the pointer.
// On a model it starts from the base's rim, as the rules measure.
func (ms *Mouse) measure(f *ui.Frame, onTable bool) {
	if f.Primary.Pressed && onTable {
		ms.Anchor, ms.Drag = ms.Spot, pressing
	}
	if ms.Drag == notPressed {
		return
	}
	from, to := ms.Clicks.BaseAt(ms.Anchor), ms.Clicks.BaseAt(ms.Spot)
	ms.Ruler = nil
	if physics.Gap(from, to) > 0 {
		ms.Ruler = []physics.Point{from.At.Toward(to.At, from.Radius), to.At.Toward(from.At, to.Radius)}
	}
}

// RulerText returns what the ruler says.
func (ms *Mouse) RulerText() string { return ms.Ruler[0].Dist(ms.Ruler[1]).String() }
