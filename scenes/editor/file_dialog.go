package editor

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"deadair/render/task"
	"deadair/scenes/internal/browse"
	"deadair/scenes/internal/ui"
)

// present opens a dialog, from a click or from the end of slow work.
func (s *Scene) present(dialog func(*ui.Frame)) {
	s.dialog = dialog
	s.app.Frame.CancelClick()
	s.app.Frame.Redraw()
}

// closes describes a button that closes the dialog, and reports whether it has.
func (s *Scene) closes(f *ui.Frame, r ui.Rect, b ui.Button) bool {
	used := f.Button(r, b)
	if used {
		s.present(nil)
	}
	return used
}

func (s *Scene) ask(title, text string, answers ...ui.Answer) {
	q := &ui.Question{Title: title, Text: text, Answers: answers}
	s.present(func(f *ui.Frame) { f.Ask(q, func() { s.present(nil) }) })
}

// tell shows a report of any length, a paragraph to each line, with advice under it.
func (s *Scene) tell(title, report, advice string) {
	var pane ui.ScrollState
	lines := strings.Split(report, "\n")
	s.present(func(f *ui.Frame) {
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
		s.closes(f, footer.CutRight(130), ui.Button{Label: "OK", Main: true, Command: ui.Confirm})
		if f.Pressed(ui.Cancel) {
			s.present(nil)
		}
		footer.CutRight(16)
		footer = footer.Centred(footer.W, min(f.Height(advice, footer.W, ui.Quiet(13)), footer.H))
		f.Paragraph(&footer, advice, ui.Quiet(13))
	})
}

// browse asks for a file, starting where the last of its kind was.
func (s *Scene) browse(r browse.Request, then func(path string)) {
	kind := r.Extensions[0]
	r.Episodes = s.app.Folder.Episodes()
	r.Dir = r.Episodes
	if path := s.files.doc.Path; path != "" {
		r.Dir = filepath.Dir(path)
	}
	r.Dir = cmp.Or(s.files.dirs[kind], r.Dir)
	b := browse.New(r)
	s.present(func(f *ui.Frame) {
		path, done := b.Update(f)
		if done {
			s.present(nil)
		}
		if path != "" {
			if s.files.dirs == nil {
				s.files.dirs = map[string]string{}
			}
			s.files.dirs[kind] = filepath.Dir(path)
			then(path)
		}
	})
}

// slowly runs work off the drawing thread, where it must not touch the scene,
// and then calls what it returns. An error is shown under the title failure.
func (s *Scene) slowly(doing, failure string, work func() (then func(), err error)) {
	job := task.Go(s.app.Frame.Wake, func() func() {
		then, err := work()
		if err != nil {
			return func() { s.tell(failure, err.Error(), "The open episode is as it was.") }
		}
		return then
	})
	// Work that is over in a blink shows nothing.
	shown := s.app.Frame.Now + 200*time.Millisecond
	s.present(func(f *ui.Frame) {
		if then, ok := job.Result(); ok {
			s.present(nil)
			then()
		} else if !f.Until(shown) {
			f.Text(f.Dialog(doing, 420, 130), "This may take a few seconds.", ui.Quiet(15))
		}
	})
}
