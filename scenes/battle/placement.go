package battle

import (
	"cmp"
	"math"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/packs"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// labels places words over the table. They keep clear of the selected models and the one under the pointer, above all.
func (s *Scene) labels() gameui.Labels {
	l := gameui.Labels{Camera: &s.camera, Animator: s.animator, Favoured: append([]gamecore.ModelID{s.mouse.over}, s.selected...), Marks: s.goal().Marks}
	if s.openOffer() != nil {
		l.Prompt = s.prompts.tray.Rect
	}
	return l
}

// spotsAffected returns spots that cover what an intent is about: its models, their
// paths, the line of sight and the template.
func (s *Scene) spotsAffected(in *intent) []physics.Point {
	a := &in.answer
	p := &in.preview
	spots := s.spotsOf(append([]gamecore.ModelID{a.Model, a.Target}, a.Models...))
	line := func(from, to physics.Point) {
		for d, length := physics.Length(0), from.Dist(to); d < length; d += physics.Inch {
			spots = append(spots, from.Toward(to, d))
		}
		spots = append(spots, to)
	}
	for _, ghost := range p.Moves {
		for i, to := range ghost.Path {
			line(ghost.Path[max(i-1, 0)], to)
		}
	}
	for _, pack := range a.Packs {
		line(packs.Middle(&s.animator.Board, &pack), pack.Aim.Spot(&s.animator.Board, s.game().FirstLayout().Table))
	}
	if p.Sight != nil {
		line(p.Sight.From.At, p.Sight.To.At)
	}
	if p.Template != nil {
		spots = append(append(spots, p.Template.At), s.spotsOf(p.Template.Under)...)
	}
	if a.Piece != 0 {
		spots = append(spots, s.middleOf(a.Piece))
	}
	if a.Item != 0 {
		spots = append(spots, s.animator.Board.Item(a.Item).At)
	}
	return spots
}

// countCovered counts the spots on which a card would hide part of a base.
func (s *Scene) countCovered(card ui.Rect, spots []physics.Point) (n int) {
	margin := s.camera.Units(physics.Inch/2) + 4
	for _, spot := range spots {
		if card.Inset(-margin, -margin).Contains(s.camera.ToScreen(spot)) {
			n++
		}
	}
	return n
}

// placeBesidePointer places an intent's card a gap from the pointer, or further if it would
// hide what the intent affects. It prefers the side away from the selected model.
func (s *Scene) placeBesidePointer(card ui.Rect, pointer ui.Vec, gap float64, in *intent) ui.Rect {
	const stride = 40
	away := ui.Vec{X: 1, Y: 1}
	if spots := s.spotsOf(s.selected); len(spots) > 0 {
		from := pointer.Sub(s.camera.ToScreen(spots[0]))
		away = ui.Vec{X: math.Copysign(1, from.X), Y: math.Copysign(1, from.Y)}
	}
	trace := s.spotsAffected(in)
	best := []ui.Rect{ui.Within(card, s.panels.viewport)}
	least := math.MaxInt
	for off := gap; least > 0 && off < s.panels.viewport.W/2; off += stride {
		x, y := away.X*(off+card.W/2), away.Y*(off+card.H/2)
		half := away.Y * card.H / 2
		nearer := least
		for _, by := range []ui.Vec{{X: x, Y: half}, {X: x, Y: -half}, {X: -x, Y: half}, {X: -x, Y: -half}, {Y: y}, {Y: -y}} {
			r := ui.Within(ui.Rect{X: pointer.X + by.X, Y: pointer.Y + by.Y}.Centred(card.W, card.H), s.panels.viewport)
			switch n := s.countCovered(r, trace); {
			case r.Inset(-gap/2, -gap/2).Contains(pointer):
			case n < least:
				best = []ui.Rect{r}
				least = n
			case n == least && n < nearer:
				best = append(best, r)
			}
		}
	}
	return s.labels().LeastObscuring(best...)
}

// placeInCorner places a card in the corner that hides least of an intent, and then of the
// models. It ignores the pointer, so that the card stays still to be clicked.
func (s *Scene) placeInCorner(card ui.Rect, in *intent) ui.Rect {
	room := s.panels.viewport.Inset(0, 4)
	trace := s.spotsAffected(in)
	models := s.spotsOf(s.modelsWhere((*gamecore.Model).InPlay))
	var corners []ui.Rect
	for _, y := range []float64{room.Y, room.Max().Y - card.H} {
		for _, x := range []float64{room.Max().X - card.W, room.X} {
			corners = append(corners, ui.Rect{X: x, Y: y, W: card.W, H: card.H})
		}
	}
	return slices.MinFunc(corners, func(a, b ui.Rect) int {
		return cmp.Or(cmp.Compare(s.countCovered(a, trace), s.countCovered(b, trace)), cmp.Compare(s.countCovered(a, models), s.countCovered(b, models)))
	})
}
