package ui

import (
	"image/color"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"deadair/render/paint"
)

// TextArea is a [Frame.FormField] whose text wraps. It grows to hold it all, and cuts its height off column.
func (f *Frame) TextArea(column *Rect, text *string, field Field, help string) bool {
	const pad, fewest = 7, 2
	e := &f.editor
	was := *text
	style := Plain(14)
	letters := []rune(*text)
	width := column.W - 20
	starts := f.lineStarts(letters, width, style)
	r := column.CutTop(float64(max(len(starts)-1, fewest))*style.Leading() + 2*pad)
	inside := r.Inset(10, pad)
	caretAt := func(line int, x float64) int {
		line = max(min(line, len(starts)-2), 0)
		return starts[line] + f.lettersWithin(letters[starts[line]:starts[line+1]-1], x+style.Size/4, style)
	}
	place := func() (line int, x float64) {
		caret := min(e.caret, len(letters))
		line = slices.IndexFunc(starts, func(start int) bool { return start > caret }) - 1
		return line, f.Width(string(letters[starts[line]:caret]), style)
	}

	f.control(r, Button{Label: field.Name, Detail: was, Help: help})
	if f.Primary.Pressed && f.Over(r) {
		f.Edit(field.Name)
		e.caret = caretAt(int((f.Pointer.Y-inside.Y)/style.Leading()), f.Pointer.X-inside.X)
	}
	if f.Editing(field.Name) && !f.InputBlocked {
		if line, x := place(); slices.Contains(e.keys, ebiten.KeyArrowUp) {
			e.caret = caretAt(line-1, x)
		} else if slices.Contains(e.keys, ebiten.KeyArrowDown) {
			e.caret = caretAt(line+1, x)
		}
		e.seen, e.box = true, r
		if typed := e.apply(letters, f.raw.Typed, field.MaxLength); typed != string([]rune(was)) {
			*text = typed
			letters = []rune(typed)
			starts = f.lineStarts(letters, width, style)
			f.Redraw()
		}
	}

	edge := BorderColour()
	f.Box(r, color.RGBA{A: 110})
	if f.Editing(field.Name) {
		line, x := place()
		f.Bar(Rect{X: inside.X + x, Y: inside.Y + float64(line)*style.Leading(), W: 1.5, H: style.Leading()}, paint.Amber)
		edge = paint.Amber
	}
	f.Border(r, 1, edge)
	if len(letters) == 0 {
		f.Paragraph(new(inside.Inset(3, 0)), field.Hint, Quiet(style.Size))
	}
	inside.W += 8 // kerning must not shrink a line that its letters fill
	for i, start := range starts[:len(starts)-1] {
		line := inside.CutTop(style.Leading())
		words := strings.TrimRight(string(letters[start:min(starts[i+1], len(letters))]), " \n")
		if f.Editing(field.Name) && e.allSelected {
			f.highlight(line, words, style)
		}
		f.Text(line, words, style)
	}
	return *text != was
}
