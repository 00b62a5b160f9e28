package ui

// Question is a dialog that waits for one of a few answers. Enter gives the first, and Esc the last.
type Question struct {
	Title, Text string
	Answers     []Answer
}

// Answer is a button under a question. Then may be nil.
type Answer struct {
	Label string
	Then  func()
}

// Ask describes a question. When it is answered, Ask calls dismiss and then the answer's Then.
func (f *Frame) Ask(q *Question, dismiss func()) {
	width := max(600, 170*float64(len(q.Answers)))
	style := Plain(15)
	r := f.Dialog(q.Title, width, min(f.Height(q.Text, width-56, style), 300)+164)
	footer := r.CutBottom(42)
	f.Paragraph(&r, q.Text, style)
	f.Menu(q.Title, func() {
		for i, a := range q.Answers {
			b := Button{Label: a.Label, Main: i == 0}
			if i == len(q.Answers)-1 {
				b.Command = Cancel
			}
			if !f.Button(footer.Cell(i, len(q.Answers), 1, 8), b) {
				continue
			}
			dismiss()
			if a.Then != nil {
				a.Then()
			}
		}
	})
}
