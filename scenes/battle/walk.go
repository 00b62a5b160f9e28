package battle

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// groundIntent is the intent of a click on bare ground. A model goes as far as its phase allows.
func (s *Scene) groundIntent(spot, facing physics.Point) *intent {
	o := s.groundOption()
	if len(s.selected) > 1 && s.armed == nil {
		o = &gamecore.Option{Answer: gamecore.Answer{Verb: gamecore.Move, Models: s.selected}, Label: "Move together", NeedsSpot: true}
	}
	if o == nil {
		return nil
	}
	with := *o
	with.At, with.Facing = spot, facing
	if with.Refusal == "" {
		with.Answer = s.game().Guide().Walk(with.Answer)
	}
	in := s.intentOf(&with)
	if with.Verb == gamecore.Move && in.preview.Refusal == "" {
		s.addRisk(&in.preview)
	}
	return in
}

// addRisk adds to a move's preview the chance of being wounded at its end. Of a group, it gives the worst.
func (s *Scene) addRisk(p *gamecore.Preview) {
	var worst gamecore.Risk
	var who *gamecore.Model
	for _, ghost := range p.Moves {
		if ghost.Leaves {
			continue
		}
		m := s.animator.Board.Model(ghost.Model)
		risk := s.dash.threat.riskTo(s.game(), s.session.Revision(), m.ID, physics.Base{At: ghost.End(), Radius: m.Base.Radius, Level: ghost.Level})
		if who == nil || risk.Wounded > worst.Wounded {
			worst = risk
			who = m
		}
	}
	if who == nil {
		return
	}
	label := "Wounded next enemy phase"
	if len(p.Moves) > 1 && worst.Wounded > 0 {
		label = who.Name + " wounded next phase"
	}
	p.Odds = append(slices.Clip(p.Odds), gamecore.Chance{Label: label, P: worst.Wounded, Bad: true})
	p.Assumes = worst.Assumes
	if worst.Shooters > 0 {
		p.Assumes += fmt.Sprintf(" Shots are not counted, and %d could fire at it.", worst.Shooters)
	}
}

// groundLabels writes on the table what each band of a reach costs, and how long a path is.
type groundLabels struct {
	camera *render.Camera
	// place picks the least obscuring of some places.
	place func(...ui.Rect) ui.Rect
	taken []ui.Rect
}

// showGroundLabels says what each band of the selected model's reach costs, unless a shot is being aimed.
func (s *Scene) showGroundLabels(f *ui.Frame) {
	if s.question() == nil || s.showsIntent() && s.mouse.intent.preview.Sight != nil {
		return
	}
	l := s.bandLabels(f)
	for _, legend := range s.view.ReachLegends() {
		l.show(f, legend)
	}
}

// bandLabels returns labels that keep clear of the buttons and of the goal's marks.
func (s *Scene) bandLabels(f *ui.Frame) groundLabels {
	l := groundLabels{camera: &s.camera, place: s.labels().LeastObscuring, taken: slices.Clone(s.prompts.markTags)}
	for _, b := range f.Buttons() {
		l.taken = append(l.taken, b.Rect)
	}
	if s.camera.Units(physics.Inch) < render.ReadableZoom { // from so far off, a label would hide whole models
		l.taken = append(l.taken, s.modelRects()...)
	}
	return l
}

// modelRects returns where on the screen the models in play are.
func (s *Scene) modelRects() (rects []ui.Rect) {
	for i := range s.animator.Board.Models {
		if m := &s.animator.Board.Models[i]; m.InPlay() {
			at := s.camera.ToScreen(m.Base.At)
			width := 2 * s.camera.Units(m.Base.Radius)
			rects = append(rects, ui.Rect{X: at.X, Y: at.Y}.Centred(width, width))
		}
	}
	return rects
}

// showWay marks where a click would lead: with an arrow for a pack, or else with the inches of the longest path.
func (s *Scene) showWay(f *ui.Frame, in *intent) {
	switch {
	case in.answer.Verb == gamecore.Send:
		s.packTable().ShowOrder(f, &in.answer.Packs[0], true)
	case len(in.preview.Moves) > 0:
		longest := slices.MaxFunc(in.preview.Moves, func(a, b gamecore.Ghost) int { return cmp.Compare(a.Length, b.Length) })
		if longest.Length > 0 {
			l := groundLabels{camera: &s.camera, place: s.labels().LeastObscuring}
			l.show(f, render.Legend{Text: longest.Length.String(), Colour: paint.Cream, Spots: spotsAlong(longest.Path)})
		}
	}
}

// spotsAlong returns spots on a path's longest leg, from its middle outward.
func spotsAlong(path []physics.Point) []physics.Point {
	from, to := path[0], path[0]
	for i := 1; i < len(path); i++ {
		if path[i-1].Dist(path[i]) > from.Dist(to) {
			from, to = path[i-1], path[i]
		}
	}
	quarter := from.Dist(to) / 4
	return []physics.Point{from.Toward(to, 2*quarter), from.Toward(to, 3*quarter), from.Toward(to, quarter)}
}

// show writes a legend on the best of its spots that is in view and clear of the others.
func (l *groundLabels) show(f *ui.Frame, legend render.Legend) {
	const height, pad = 17, 10
	style := ui.Strong(11.5).In(legend.Colour).To(ui.Middle)
	var places []ui.Rect
	for _, spot := range legend.Spots {
		at := l.camera.ToScreen(spot)
		r := ui.Rect{X: at.X, Y: at.Y}.Centred(f.Width(legend.Text, style)+pad, height)
		if ui.Within(r, l.camera.Viewport) == r && !slices.ContainsFunc(l.taken, r.Overlaps) {
			places = append(places, r)
		}
	}
	if len(places) == 0 {
		return
	}
	r := l.place(places...)
	l.taken = append(l.taken, r)
	f.Box(r, render.Fade(paint.Panel, 0.82))
	f.Text(r, legend.Text, style)
}
