// Package dialog shows the editor's dialogs: questions, reports and slow work.
package dialog

import (
	"strings"
	"time"

	"deadair/render/task"
	"deadair/scenes/internal/ui"
)

// Host shows one dialog at a time, over everything else.
type Host struct {
	frame *ui.Frame
	// describe is nil while no dialog is open.
	describe func(*ui.Frame)
}

// NewHost returns a host with no dialog open.
func NewHost(f *ui.Frame) *Host { return &Host{frame: f} }

// IsOpen reports whether a dialog is open.
func (h *Host) IsOpen() bool { return h.describe != nil }

// Show describes the open dialog, which takes all the input.
func (h *Host) Show(f *ui.Frame) {
	if h.IsOpen() {
		f.InputBlocked = false
		h.describe(f)
	}
}

// Close closes the open dialog, if there is one.
func (h *Host) Close() { h.Open(nil) }

// Open shows a dialog in place of any other.
func (h *Host) Open(describe func(*ui.Frame)) {
	h.describe = describe
	h.frame.CancelClick()
	h.frame.Redraw()
}

// CloseButton describes a button that closes the dialog, and reports whether it was used.
func (h *Host) CloseButton(f *ui.Frame, r ui.Rect, b ui.Button) bool {
	used := f.Button(r, b)
	if used {
		h.Close()
	}
	return used
}

// Ask asks a question.
func (h *Host) Ask(title, text string, answers ...ui.Answer) {
	q := &ui.Question{Title: title, Text: text, Answers: answers}
	h.Open(func(f *ui.Frame) { f.Ask(q, func() { h.Close() }) })
}

// Report shows text of any length, a paragraph to each line, with advice under it.
func (h *Host) Report(title, report, advice string) {
	var pane ui.ScrollState
	lines := strings.Split(report, "\n")
	h.Open(func(f *ui.Frame) {
		const width, gap = 760, 6
		style := ui.Plain(15)
		height := 0.0
		for _, line := range lines {
			height += f.Height(line, width-68, style) + gap
		}
		r := f.Dialog(title, width, min(height, 420)+160)
		footer := r.CutBottom(42)
		r.CutBottom(14)
		f.Scroll(r, &pane, func(column *ui.Rect) {
			for _, line := range lines {
				f.Paragraph(column, line, style)
				column.CutTop(gap)
			}
		})
		h.CloseButton(f, footer.CutRight(130), ui.Button{Label: "OK", Main: true, Command: ui.Confirm})
		if f.Pressed(ui.Cancel) {
			h.Close()
		}
		footer.CutRight(16)
		footer = footer.Centred(footer.W, min(f.Height(advice, footer.W, ui.Quiet(13)), footer.H))
		f.Paragraph(&footer, advice, ui.Quiet(13))
	})
}

// InBackground runs work off the drawing thread, where it must not touch the editor, and
// then calls the function that it returns. An error is shown under the title failure.
func (h *Host) InBackground(doing, failure string, work func() (then func(), err error)) {
	job := task.Go(h.frame.Wake, func() func() {
		then, err := work()
		if err != nil {
			return func() { h.Report(failure, err.Error(), "What you have open is as it was.") }
		}
		return then
	})
	// Show nothing for work that finishes quickly.
	shown := h.frame.Now + 200*time.Millisecond
	h.Open(func(f *ui.Frame) {
		if then, ok := job.Result(); ok {
			h.Close()
			then()
		} else if !f.Until(shown) {
			f.Text(f.Dialog(doing, 420, 130), "This may take a few seconds.", ui.Quiet(15))
		}
	})
}
