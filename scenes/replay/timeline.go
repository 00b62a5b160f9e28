package replay

import (
	"math"
	"strconv"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// showTimeline gives each turn the same width. A turn's name jumps to it, and a
// press on the track below scrubs.
func (s *Scene) showTimeline(f *ui.Frame, r ui.Rect) {
	names := r.CutTop(22)
	track := r.Centred(r.W, 8)
	width := r.W / float64(len(s.numbers))
	x := func(at int) float64 { return track.X + width*s.along(at) }
	if f.Primary.Down && !f.InputBlocked && r.Contains(f.Primary.From) {
		if at := s.nearest((f.Pointer.X - track.X) / width); at != s.position() || s.playing {
			s.jump(at)
		}
	}

	f.Bar(track, paint.PanelLight)
	f.Bar(ui.Rect{X: track.X, Y: track.Y, W: x(s.position()) - track.X, H: track.H}, render.Mix(paint.Panel, paint.Amber, 0.7))
	// Where the turns are too many to name, only every so many are.
	every := int(math.Ceil(26 / width))
	for i := 0; i < len(s.numbers); i += every {
		cell := ui.Rect{X: names.X + width*float64(i), Y: names.Y, W: width * float64(min(every, len(s.numbers)-i)), H: names.H}
		s.showTurn(f, cell, i)
		f.Bar(ui.Rect{X: cell.X, Y: cell.Y + 3, W: 1, H: track.Y + track.H - cell.Y - 3}, ui.BorderColour())
	}
	for _, fall := range s.falls {
		at := ui.Vec{X: x(fall.position), Y: track.Centre().Y}
		f.Dot(at, 6, paint.Panel)
		f.Dot(at, 4.5, ui.ErrorColour())
		f.Tip(ui.Rect{X: at.X, Y: at.Y}.Centred(12, 16), fall.model.Name+" falls.")
	}
	knob := ui.Rect{X: x(s.position()), Y: track.Centre().Y}
	f.Bar(knob.Centred(7, 22), paint.Panel)
	f.Bar(knob.Centred(4, 20), paint.Cream)
}

func (s *Scene) showTurn(f *ui.Frame, r ui.Rect, i int) {
	name := turnName(s.numbers[i])
	style := ui.Quiet(12)
	switch {
	case i == s.turn():
		style = ui.Strong(12).In(paint.Amber)
	case f.Over(r):
		style = ui.Plain(12)
	}
	if f.Hotspot(r, ui.Button{Label: name}) {
		s.jump(s.turnStart(i))
	}
	r.CutLeft(6)
	if r.W < 48 {
		name = strconv.Itoa(s.numbers[i])
	}
	f.Text(r, name, style)
}

func turnName(number int) string {
	if number == 0 {
		return "Set-up"
	}
	return "Turn " + strconv.Itoa(number)
}

// along returns how far along the timeline a position is, in turns.
func (p *playback) along(at int) float64 {
	i := min(p.turns.index(at), len(p.numbers)-1)
	return float64(i) + float64(at-p.turns[i])/float64(max(p.turns[i+1]-p.turns[i], 1))
}

// nearest returns the step that is closest to so many turns along the timeline.
func (p *playback) nearest(along float64) int {
	best := 0
	for _, step := range p.steps {
		if math.Abs(p.along(step)-along) < math.Abs(p.along(best)-along) {
			best = step
		}
	}
	return best
}
