package battle

import (
	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const coachHeight = 122

// makeRoomForCoach cuts the coach's card off the top of the viewport.
func (s *Scene) makeRoomForCoach() {
	if s.coaching.coach != nil {
		s.panels.viewport.CutTop(coachHeight + gutter)
	}
}

// showCoach draws the coach's card, and points at what to click. Call it after describing the buttons.
func (s *Scene) showCoach(f *ui.Frame) {
	c := &s.coaching
	if c.coach == nil {
		return
	}
	s.updateInstruction()
	r := s.panels.viewport
	r.Y, r.H = r.Y-coachHeight-gutter, coachHeight
	f.Box(r, paint.Panel)
	f.Border(r, 1.5, render.HintColour())
	f.Cover(r)
	r = r.Inset(12, 8)
	showLessons(f, r.CutTop(20), c.instruction.Lessons)
	r.CutTop(4)
	s.showExits(f, &r)
	f.Text(r.CutTop(26), c.instruction.Order, ui.Strong(18))
	f.Paragraph(&r, c.instruction.Reason, ui.Plain(13))
	f.Paragraph(&r, c.instruction.News, ui.Plain(13).In(paint.Amber))
	c.prompt = s.nextClick(f)
	s.showClickPrompt(f, c.prompt)
}

// showLessons draws the checklist of lessons along the top of the card.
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
			f.Stroke(2, style.Colour, render.Tick(at, 5)...)
		case l.Current:
			style.Colour = paint.Cream
			f.Dot(at, 5, render.HintColour())
		default:
			style.Colour = paint.Dim
			f.Dot(at, 3, ui.BorderColour())
		}
		f.Text(r.CutLeft(f.Width(l.Name, style)+1), l.Name, style)
	}
}

// showExits stacks the exit buttons at the right of r, and cuts their width off it.
func (s *Scene) showExits(f *ui.Frame, r *ui.Rect) {
	const row, gap = 32, 5
	instruction := &s.coaching.instruction
	width := 112.0
	if instruction.Final {
		width = 156
	}
	column := r.CutRight(width)
	r.CutRight(14)
	column = column.CutBottom(float64(len(instruction.Exits))*(row+gap) - gap)
	for i, exit := range instruction.Exits {
		b := ui.Button{Label: exit.Label, Help: exit.Help, Main: instruction.Final && i == 0, Size: 13}
		if f.Button(column.Cell(i, 1, len(instruction.Exits), gap), b) {
			s.leave(exit.Open)
		}
	}
}
