package ui

// TextArea is a [Frame.FormField] whose text wraps. It grows to hold it all, and cuts its height off column.
func (f *Frame) TextArea(column *Rect, text *string, field Field, help string) bool {
	const fewest = 2
	box := textBox{Field: field, Rect: *column, style: Plain(14), wraps: true, inForm: true}
	m, _ := f.marked(&box, *text)
	lines := max(box.layOut(&f.Typesetter, m.text).lines(), fewest)
	box.Rect = column.CutTop(float64(lines)*box.style.Leading() + 2*textMarginY)
	f.control(box.Rect, Button{Label: field.Name, Detail: *text, Help: help})
	return f.field(box, text)
}
