package battle

import (
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const coachHeight = 122

// makeRoomForCoach takes the coach's card off the top of the table.
func (s *Scene) makeRoomForCoach() {
	if s.coaching.coach != nil {
		s.panels.clear.CutTop(coachHeight + gutter)
	}
}

// showCoach sets the coach's card over the table, and points at what to click.
// It must come after the buttons that it may point at.
func (s *Scene) showCoach(f *ui.Frame) {
	c := &s.coaching
	if c.coach == nil {
		return
	}
	s.takeCue()
	r := s.panels.clear
	r.Y, r.H = r.Y-coachHeight-gutter, coachHeight
	f.Box(r, paint.Panel)
	f.Border(r, 1.5, render.HintColour())
	f.Cover(r)
	r = r.Inset(12, 8)
	showLessons(f, r.CutTop(20), c.cue.Lessons)
	r.CutTop(4)
	s.showExits(f, &r)
	f.Text(r.CutTop(26), c.cue.Order, ui.Strong(18))
	f.Paragraph(&r, c.cue.Reason, ui.Plain(13))
	f.Paragraph(&r, c.cue.News, ui.Plain(13).In(paint.Amber))
	c.pointer = s.nextClick(f)
	s.showPointer(f, c.pointer)
}

// showLessons ticks off the lessons along the head of the card.
func showLessons(f *ui.Frame, r ui.Rect, lessons []Lesson) {
	const lamp = 18
	title := ui.Spaced("Director")
	style := ui.Strong(11).In(render.HintColour())
	f.Text(r.CutLeft(f.Width(title, style)+1), title, style)
	style = ui.Strong(12)
	spare := r.W
	for _, l := range lessons {
		spare -= lamp + f.Width(l.Name, style) + 1
	}
	for _, l := range lessons {
		r.CutLeft(max(spare, 0) / float64(len(lessons)))
		at := r.CutLeft(lamp).Centre().Sub(ui.Vec{X: 3})
		switch {
		case l.Done:
			style.Colour = paint.Sickly
			f.Stroke(2, style.Colour, at.Add(ui.Vec{X: -5}), at.Add(ui.Vec{X: -1.5, Y: 4}), at.Add(ui.Vec{X: 5, Y: -4.5}))
		case l.Current:
			style.Colour = paint.Cream
			f.Dot(at, 5, render.HintColour())
		default:
			style.Colour = paint.Dim
			f.Dot(at, 3, ui.Edge())
		}
		f.Text(r.CutLeft(f.Width(l.Name, style)+1), l.Name, style)
	}
}

// showExits stacks the ways out at the right of r, and takes their room off it.
func (s *Scene) showExits(f *ui.Frame, r *ui.Rect) {
	const row, gap = 32, 5
	cue := &s.coaching.cue
	width := 112.0
	if cue.Final {
		width = 156
	}
	column := r.CutRight(width)
	r.CutRight(14)
	column = column.CutBottom(float64(len(cue.Exits))*(row+gap) - gap)
	for i, exit := range cue.Exits {
		b := ui.Button{Label: exit.Label, Help: exit.Help, Main: cue.Final && i == 0, Size: 13}
		if f.Button(column.Cell(i, 1, len(cue.Exits), gap), b) {
			s.leave(exit.Take)
		}
	}
}
