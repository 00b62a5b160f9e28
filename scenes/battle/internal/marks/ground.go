package marks

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/battle/internal/orders"
	"deadair/scenes/internal/ui"
)

// GroundLabels writes on the table what each band of a reach costs, and how long a path is.
type GroundLabels struct {
	camera *render.Camera
	// place picks the least obscuring of some places.
	place func(...ui.Rect) ui.Rect
	Taken []ui.Rect
}

// ShowGroundLabels says what each band of the selected model's reach costs, unless a shot is being aimed.
func (mk *Marker) ShowGroundLabels(f *ui.Frame) {
	if mk.Shown.Question() == nil || mk.ShowsIntent() && mk.Mouse.Intent.Preview.Sight != nil {
		return
	}
	l := mk.BandLabels(f)
	for _, legend := range mk.Shown.View.ReachLegends() {
		l.Show(f, legend)
	}
}

// BandLabels returns labels that keep clear of the buttons and of the goal's marks.
func (mk *Marker) BandLabels(f *ui.Frame) GroundLabels {
	l := GroundLabels{camera: &mk.Shown.Camera, place: mk.Labels().LeastObscuring, Taken: slices.Clone(mk.Prompts.MarkTags)}
	for _, b := range f.Buttons() {
		l.Taken = append(l.Taken, b.Rect)
	}
	if mk.Shown.Camera.Units(physics.Inch) < render.ReadableZoom { // from so far off, a label would hide whole models
		l.Taken = append(l.Taken, mk.modelRects()...)
	}
	return l
}

// modelRects returns where on the screen the models in play are.
func (mk *Marker) modelRects() (rects []ui.Rect) {
	for i := range mk.Shown.Board().Models {
		if m := &mk.Shown.Board().Models[i]; m.InPlay() {
			at := mk.Shown.Camera.ToScreen(m.Base.At)
			width := 2 * mk.Shown.Camera.Units(m.Base.Radius)
			rects = append(rects, ui.Rect{X: at.X, Y: at.Y}.Centred(width, width))
		}
	}
	return rects
}

// ShowWay marks where a click would lead: with an arrow for a pack, or else with the inches of the longest path.
func (mk *Marker) ShowWay(f *ui.Frame, in *orders.Intent) {
	switch {
	case in.Answer.Verb == gamecore.Send:
		mk.Shown.PackTable().ShowOrder(f, &in.Answer.Packs[0], true)
	case len(in.Preview.Moves) > 0:
		longest := slices.MaxFunc(in.Preview.Moves, func(a, b gamecore.Ghost) int { return cmp.Compare(a.Length, b.Length) })
		if longest.Length > 0 {
			l := GroundLabels{camera: &mk.Shown.Camera, place: mk.Labels().LeastObscuring}
			l.Show(f, render.Legend{Text: longest.Length.String(), Colour: paint.Cream, Spots: spotsAlong(longest.Path)})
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

// Show writes a legend on the best of its spots that is in view and clear of the others.
func (l *GroundLabels) Show(f *ui.Frame, legend render.Legend) {
	const height, pad = 17, 10
	style := ui.Strong(11.5).In(legend.Colour).To(ui.Middle)
	var places []ui.Rect
	for _, spot := range legend.Spots {
		at := l.camera.ToScreen(spot)
		r := ui.Rect{X: at.X, Y: at.Y}.Centred(f.Width(legend.Text, style)+pad, height)
		if ui.Within(r, l.camera.Viewport) == r && !slices.ContainsFunc(l.Taken, r.Overlaps) {
			places = append(places, r)
		}
	}
	if len(places) == 0 {
		return
	}
	r := l.place(places...)
	l.Taken = append(l.Taken, r)
	f.Box(r, render.Fade(paint.Panel, 0.82))
	f.Text(r, legend.Text, style)
}
