package battle

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/internal/ui"
)

// cursorTargets lists the spots that the cursor jumps between: the legal targets, nearest
// first, and then what a move or a throw might head for.
func (s *Scene) cursorTargets() []physics.Point {
	q := s.question()
	if _, sending := s.packToSend(); sending {
		return s.packTargets()
	}
	if q.Pick != nil {
		return s.spotsOf(q.Pick.Among)
	}
	from := s.camera.ToTable(s.panels.viewport.Centre())
	if spots := append(s.spotsOf(s.selected), s.spotsOf([]gamecore.ModelID{q.Model})...); len(spots) > 0 {
		from = spots[0]
	}
	targets := s.targetsOf(cmp.Or(s.armed, &action{options: slices.DeleteFunc(slices.Clone(s.options), s.needsArming)}))
	var landmarks []physics.Point
	if o := s.groundOption(); o != nil && o.Verb != gamecore.Place || len(s.selected) > 1 {
		landmarks = s.spotsOf(s.modelsWhere(func(m *gamecore.Model) bool { return m.InPlay() && m.Side != s.viewer }))
		for _, mark := range s.goal().Marks {
			landmarks = append(landmarks, mark.At)
		}
	} else if o != nil {
		landmarks = s.sampleSpots(o, from)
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

// needsArming reports whether a plain click on the table could not give an option.
func (s *Scene) needsArming(o gamecore.Option) bool {
	return !needsTarget(&o) || o.Target != 0 && s.optionOn(o.Target) == nil
}

// sampleSpots returns a few spots, well apart, that an option allows.
func (s *Scene) sampleSpots(o *gamecore.Option, from physics.Point) (found []physics.Point) {
	const pitch, apart = physics.Inch / 2, 8 * physics.Inch
	reach := s.game().Guide().Reach(o.Answer)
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
		if !slices.ContainsFunc(found, near) && reach.Grade(spot) != gamecore.Beyond && s.modelAt(spot) == 0 {
			found = append(found, spot)
		}
	}
	return found
}

// aimCursor takes the cursor to the first target of the action that has just been armed.
func (s *Scene) aimCursor() {
	if !s.cursor.on || s.armed == nil {
		return
	}
	s.cursor.onButton = false
	if o := s.groundOption(); o != nil && o.Verb == gamecore.Move {
		return // the player is already moving the cursor
	}
	if stops := s.cursorTargets(); len(stops) > 0 && !slices.Contains(stops, s.cursor.spot) {
		s.jumpCursor(stops[0])
	}
}

func (s *Scene) jumpCursor(spot physics.Point) {
	s.cursor.onButton, s.cursor.spot = false, spot
	if !s.camera.InView(spot) {
		s.camera.Reveal(spot)
	}
}

func (s *Scene) nextTarget(f *ui.Frame) {
	stops := s.cursorTargets()
	switch {
	case len(stops) > 0:
		s.jumpCursor(nextInRing(stops, s.cursor.spot, f.Shift()))
	case !s.question().TakesOrders:
		s.nextButton(f, s.buttonPlaces(f))
	default:
		s.app.Notify("There is nothing on the table to aim at.")
	}
}

func (s *Scene) nextCard(f *ui.Frame) {
	cards := slices.DeleteFunc(s.buttonPlaces(f), func(r ui.Rect) bool { return r.Y != s.panels.cards.Y })
	if len(cards) == 0 {
		s.app.Notify("You hold no cards.")
	}
	s.nextButton(f, cards)
}

// buttonPlaces lists where the buttons lie, those of the question first.
func (s *Scene) buttonPlaces(f *ui.Frame) []ui.Rect {
	var own, others []ui.Rect
	for _, b := range f.Buttons() {
		if at := b.Rect.Centre(); s.panels.bar.Contains(at) || s.panels.viewport.Contains(at) {
			own = append(own, b.Rect)
		} else {
			others = append(others, b.Rect)
		}
	}
	return append(own, others...)
}

func (s *Scene) nextButton(f *ui.Frame, places []ui.Rect) {
	c := &s.cursor
	if !c.onButton {
		c.button = ui.Rect{}
	}
	if len(places) > 0 {
		c.onButton = true
		c.button = nextInRing(places, c.button, f.Shift())
	}
}

// stepButton moves the cursor to the nearest button in a direction.
func (s *Scene) stepButton(f *ui.Frame, way ui.Vec) {
	places := s.buttonPlaces(f)
	if i := ui.NearestInDirection(s.cursor.button, way, places); i >= 0 {
		s.cursor.button = places[i]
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
