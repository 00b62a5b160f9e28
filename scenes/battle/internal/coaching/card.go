package coaching

import (
	"fmt"

	"deadair/render"
	"deadair/render/paint"
	"deadair/scenes/internal/hud"
	"deadair/scenes/internal/teach"
	"deadair/scenes/internal/ui"
)

const coachHeight = 104

// MakeRoom cuts the coach's card off the top of the viewport.
func (co *Coaching) MakeRoom() {
	if co.coach != nil {
		co.Panels.Viewport.CutTop(coachHeight + hud.Gutter)
	}
}

// Show draws the coach's card, and finds what to click. Call it after describing the buttons.
func (co *Coaching) Show(f *ui.Frame) {
	if co.coach == nil {
		return
	}
	co.updateInstruction()
	r := co.Panels.Viewport
	r.Y, r.H = r.Y-coachHeight-hud.Gutter, coachHeight
	f.Box(r, paint.Panel)
	f.Border(r, 1.5, render.HintColour())
	f.Cover(r)
	r = r.Inset(12, 8)
	if remark := co.remark(); remark != nil {
		co.showRemark(f, r, remark)
		return
	}
	co.showExits(f, &r)
	showLessons(f, r.CutTop(18), co.instruction.Lessons, "")
	f.Text(r.CutTop(28), co.instruction.Order, ui.Strong(18))
	f.Paragraph(&r, co.instruction.Reason, ui.Plain(13))
	if r.H >= ui.Plain(13).Leading() {
		f.Text(r.CutTop(ui.Plain(13).Leading()), co.instruction.News, ui.Plain(13).In(paint.Amber))
	}
	co.Prompt = co.nextClick(f)
	if co.Prompt.Round && co.Mouse.Card.Area.Contains(co.Prompt.At.Centre()) {
		co.Mouse.DropCard() // or it would stay up, and take the click
	}
	if tag, _ := co.tagOf(f, co.Prompt); co.Prompt.Round {
		f.Cover(tag) // a click on the label must not move a model there
	}
}

// showRemark fills the card with a remark, and rings its subject.
func (co *Coaching) showRemark(f *ui.Frame, r ui.Rect, remark *teach.Remark) {
	column := r.CutRight(112)
	r.CutRight(14)
	showLessons(f, r.CutTop(18), co.instruction.Lessons, remark.Lesson)
	f.Text(r.CutTop(28), remark.Title, ui.Strong(18).In(paint.Amber))
	f.Paragraph(&r, remark.Text, ui.Plain(13))
	subject := pointAtButton(f, func(b ui.Button) bool { return b.Label == "Score" })
	if !remark.Score {
		subject = co.pointAtModel(f, remark.Model, "")
	}
	subject.Label = ""
	co.ShowClickPrompt(f, subject)
	button := column.CutBottom(36)
	co.Prompt = teach.ClickPrompt{}
	if !f.InputBlocked {
		co.Prompt.At = button
	}
	if f.Button(button, ui.Button{Label: "Go on", Main: true}) {
		co.acknowledged[remark.Lesson] = true
		co.revealInstruction()
	}
}

// showLessons draws a lamp for each lesson, and names the current one, or another if one is given.
func showLessons(f *ui.Frame, r ui.Rect, lessons []teach.Lesson, named string) {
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
func (co *Coaching) showExits(f *ui.Frame, r *ui.Rect) {
	const row, gap = 32, 5
	instruction := &co.instruction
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
			co.Menu.Leave(exit.Open)
		}
	}
}
