package battle

import (
	"fmt"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

const coachHeight = 104

// makeRoomForCoach cuts the coach's card off the top of the viewport.
func (s *Scene) makeRoomForCoach() {
	if s.coaching.coach != nil {
		s.panels.viewport.CutTop(coachHeight + gutter)
	}
}

// showCoach draws the coach's card, and finds what to click. Call it after describing the buttons.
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
	if remark := c.remark(); remark != nil {
		s.showRemark(f, r, remark)
		return
	}
	s.showExits(f, &r)
	showLessons(f, r.CutTop(18), c.instruction.Lessons, "")
	f.Text(r.CutTop(28), c.instruction.Order, ui.Strong(18))
	f.Paragraph(&r, c.instruction.Reason, ui.Plain(13))
	if r.H >= ui.Plain(13).Leading() {
		f.Text(r.CutTop(ui.Plain(13).Leading()), c.instruction.News, ui.Plain(13).In(paint.Amber))
	}
	c.prompt = s.nextClick(f)
	if c.prompt.round && s.mouse.card.area.Contains(c.prompt.At.Centre()) {
		s.mouse.card = subjectCard{} // or it would stay up, and take the click
	}
	if tag, _ := s.tagOf(f, c.prompt); c.prompt.round {
		f.Cover(tag) // a click on the label must not move a model there
	}
}

// showRemark fills the card with a remark, and rings its subject.
func (s *Scene) showRemark(f *ui.Frame, r ui.Rect, remark *Remark) {
	c := &s.coaching
	column := r.CutRight(112)
	r.CutRight(14)
	showLessons(f, r.CutTop(18), c.instruction.Lessons, remark.Lesson)
	f.Text(r.CutTop(28), remark.Title, ui.Strong(18).In(paint.Amber))
	f.Paragraph(&r, remark.Text, ui.Plain(13))
	subject := pointAtButton(f, func(b ui.Button) bool { return b.Label == "Score" })
	if !remark.Score {
		subject = s.pointAtModel(f, remark.Model, "")
	}
	subject.Label = ""
	s.showClickPrompt(f, subject)
	button := column.CutBottom(36)
	c.prompt = ClickPrompt{}
	if !f.InputBlocked {
		c.prompt.At = button
	}
	if f.Button(button, ui.Button{Label: "Go on", Main: true}) {
		c.acknowledged[remark.Lesson] = true
		s.revealInstruction()
	}
}

// showLessons draws a lamp for each lesson, and names the current one, or another if one is given.
func showLessons(f *ui.Frame, r ui.Rect, lessons []Lesson, named string) {
	const lamp = 14
	title := ui.Spaced("Director")
	style := ui.Strong(11).In(render.HintColour())
	f.Text(r.CutLeft(f.Width(title, style)+12), title, style)
	done, current := 0, ""
	for _, l := range lessons {
		cell := r.CutLeft(lamp)
		f.Tip(cell, l.Name)
		switch {
		case l.Name == named, named == "" && l.Current:
			current = " · " + l.Name
			f.Dot(cell.Centre(), 5, render.HintColour())
		case l.Done:
			f.Stroke(2, paint.Sickly, render.Tick(cell.Centre(), 4)...)
		default:
			f.Dot(cell.Centre(), 3, ui.BorderColour())
		}
		if l.Done {
			done++
		}
	}
	r.CutLeft(8)
	f.Text(r, fmt.Sprintf("%d of %d learnt%s", done, len(lessons), current), ui.Quiet(12))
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
	column = column.CutTop(float64(len(instruction.Exits))*(row+gap) - gap) // clear of a remark's button
	for i, exit := range instruction.Exits {
		b := ui.Button{Label: exit.Label, Help: exit.Help, Main: instruction.Final && i == 0, Size: 13}
		if f.Button(column.Cell(i, 1, len(instruction.Exits), gap), b) {
			s.leave(exit.Open)
		}
	}
}
