package pointer

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// targets lists the spots that the cursor jumps between: the legal targets, nearest
// first, and then what a move or a throw might head for.
func (cu *Cursor) targets() []physics.Point {
	q := cu.Shown.Question()
	if _, sending := cu.Selection.PackToSend(); sending {
		return cu.Clicks.PackTargets()
	}
	if q.Pick != nil {
		return cu.Shown.SpotsOf(q.Pick.Among)
	}
	from := cu.Shown.Camera.ToTable(cu.Panels.Viewport.Centre())
	if spots := append(cu.Shown.SpotsOf(cu.Selection.Models), cu.Shown.SpotsOf([]gamecore.ModelID{q.Model})...); len(spots) > 0 {
		from = spots[0]
	}
	plain := &orders.Action{Options: slices.DeleteFunc(slices.Clone(cu.Selection.Options), cu.Selection.NeedsArming)}
	targets := cu.Selection.TargetsOf(cmp.Or(cu.Selection.Armed, plain))
	var landmarks []physics.Point
	if o := cu.Selection.GroundOption(); o != nil && o.Verb != gamecore.Place || len(cu.Selection.Models) > 1 {
		landmarks = cu.Shown.SpotsOf(cu.Shown.ModelsWhere(func(m *gamecore.Model) bool { return m.InPlay() && m.Side != cu.Shown.Viewer }))
		for _, mark := range cu.Shown.Goal().Marks {
			landmarks = append(landmarks, mark.At)
		}
	} else if o != nil {
		landmarks = cu.sampleSpots(o, from)
	}
	var stops []physics.Point
	for _, spots := range [][]physics.Point{targets, landmarks} {
		slices.SortStableFunc(spots, func(a, b physics.Point) int { return cmp.Compare(from.Dist(a), from.Dist(b)) })
		for _, spot := range spots {
			if !slices.Contains(stops, spot) {
				stops = append(stops, spot)
			}
		}
	}
	return stops
}

// sampleSpots returns a few spots, well apart, that an option allows.
func (cu *Cursor) sampleSpots(o *gamecore.Option, from physics.Point) (found []physics.Point) {
	const pitch, apart = physics.Inch / 2, 8 * physics.Inch
	reach := cu.Shown.Game().Guide().Reach(o.Answer)
	if reach.Grade == nil {
		return nil
	}
	var spots []physics.Point
	for y := reach.Area.Lo.Y + pitch/2; y <= reach.Area.Hi.Y; y += pitch {
		for x := reach.Area.Lo.X + pitch/2; x <= reach.Area.Hi.X; x += pitch {
			spots = append(spots, physics.Point{X: x, Y: y})
		}
	}
	slices.SortStableFunc(spots, func(a, b physics.Point) int { return cmp.Compare(from.Dist(a), from.Dist(b)) })
	for _, spot := range spots {
		near := func(other physics.Point) bool { return other.Dist(spot) < apart }
		if !slices.ContainsFunc(found, near) && reach.Grade(spot) != gamecore.Beyond && cu.Clicks.ModelAt(spot) == 0 {
			found = append(found, spot)
		}
	}
	return found
}

// Aim takes the cursor to the first target of the action that has just been armed.
func (cu *Cursor) Aim() {
	if !cu.On || cu.Selection.Armed == nil {
		return
	}
	cu.OnButton = false
	if o := cu.Selection.GroundOption(); o != nil && o.Verb == gamecore.Move {
		return // the player is already moving the cursor
	}
	if stops := cu.targets(); len(stops) > 0 && !slices.Contains(stops, cu.Spot) {
		cu.jump(stops[0])
	}
}

func (cu *Cursor) jump(spot physics.Point) {
	cu.OnButton, cu.Spot = false, spot
	if !cu.Shown.Camera.InView(spot) {
		cu.Shown.Camera.Reveal(spot)
	}
}

func (cu *Cursor) nextTarget(f *ui.Frame) {
	stops := cu.targets()
	switch {
	case len(stops) > 0:
		cu.jump(nextInRing(stops, cu.Spot, f.Shift()))
	case !cu.Shown.Question().TakesOrders:
		cu.NextButton(f, cu.buttonPlaces(f))
	default:
		cu.Notify("There is nothing on the table to aim at.")
	}
}

func (cu *Cursor) nextCard(f *ui.Frame) {
	cards := slices.DeleteFunc(cu.buttonPlaces(f), func(r ui.Rect) bool { return r.Y != cu.Panels.Cards.Y })
	if len(cards) == 0 {
		cu.Notify("You hold no cards.")
	}
	cu.NextButton(f, cards)
}

// buttonPlaces lists where the buttons lie, those of the question first.
func (cu *Cursor) buttonPlaces(f *ui.Frame) []ui.Rect {
	var own, others []ui.Rect
	for _, b := range f.Buttons() {
		if at := b.Rect.Centre(); cu.Panels.Bar.Contains(at) || cu.Panels.Viewport.Contains(at) {
			own = append(own, b.Rect)
		} else {
			others = append(others, b.Rect)
		}
	}
	return append(own, others...)
}

// NextButton moves the cursor to the next of some places, or with Shift the one before.
func (cu *Cursor) NextButton(f *ui.Frame, places []ui.Rect) {
	if !cu.OnButton {
		cu.button = ui.Rect{}
	}
	if len(places) > 0 {
		cu.OnButton = true
		cu.button = nextInRing(places, cu.button, f.Shift())
	}
}

// stepButton moves the cursor to the nearest button in a direction.
func (cu *Cursor) stepButton(f *ui.Frame, way ui.Vec) {
	places := cu.buttonPlaces(f)
	if i := ui.NearestInDirection(cu.button, way, places); i >= 0 {
		cu.button = places[i]
	}
}

// nextInRing returns the element after now, or before it, wrapping round. If now is not in
// the ring, that is the first or the last.
func nextInRing[T comparable](ring []T, now T, backward bool) T {
	i := slices.Index(ring, now)
	if backward {
		return ring[(max(i, 0)+len(ring)-1)%len(ring)]
	}
	return ring[(i+1)%len(ring)]
}
