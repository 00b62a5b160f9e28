package browse

import (
	"path/filepath"
	"strings"

	"deadair/internal/typeset"

	"deadair/scenes/internal/ui"
)

// Update describes the dialog. Once it is done, path is the file that was
// chosen, or empty if none was.
func (b *Browser) Update(f *ui.Frame) (path string, done bool) {
	r := f.Dialog(b.Title, 900, 620)
	asking := b.toReplace != ""
	f.InputBlocked = asking
	b.chosen = ""
	footer := r.CutBottom(40)
	f.Text(r.CutBottom(30), b.problem, ui.Plain(13).In(ui.ErrorColour()))
	b.showName(f, r.CutBottom(38))
	r.CutBottom(12)
	b.showShortcuts(f, r.CutLeft(160))
	r.CutLeft(14)
	b.showFolder(f, r.CutTop(34))
	r.CutTop(8)
	b.showRows(f, r)

	cancelled := f.Button(footer.CutRight(130), ui.Button{Label: "Cancel", Command: ui.Cancel})
	footer.CutRight(8)
	accept := ui.Button{Label: b.Verb, Main: true, Command: ui.Confirm}
	if b.name == "" && !b.writing() {
		accept.Refusal = "Pick a file, or type its name."
	}
	if f.Button(footer.CutRight(170), accept) {
		b.submit()
	}
	f.Text(footer, "Showing "+strings.Join(b.Extensions, "  "), ui.Quiet(13))
	if asking {
		b.confirmReplace(f)
	}
	return b.chosen, cancelled || b.chosen != ""
}

func (b *Browser) showName(f *ui.Frame, r ui.Rect) {
	f.Text(r.CutLeft(162), "Name", ui.Quiet(15).To(ui.End))
	r.CutLeft(12)
	field := ui.Field{Name: "File name", Hint: "a name, or a whole path", AlwaysFocused: true, MaxLength: 1000}
	if b.writing() {
		field.Hint = b.Stem + b.Extensions[0]
		folder := ui.Button{Label: "New folder", Help: "Make a folder of this name, and go into it."}
		if b.name == "" {
			folder.Refusal = "Type the folder's name first."
		}
		if f.Button(r.CutRight(110), folder) {
			b.makeFolder()
		}
		r.CutRight(6)
	}
	if f.Field(r, &b.name, field) {
		b.problem = ""
	}
}

func (b *Browser) showShortcuts(f *ui.Frame, r ui.Rect) {
	height := min(39, r.H/float64(len(b.shortcuts)))
	for _, p := range b.shortcuts {
		if f.Button(r.CutTop(height-5), ui.Button{Label: p.name, Help: p.dir, On: p.dir == b.Dir, AlignLeft: true}) {
			b.enter(p.dir)
		}
		r.CutTop(5)
	}
}

func (b *Browser) showFolder(f *ui.Frame, r ui.Rect) {
	up := ui.Button{Label: "↑ Up"}
	if filepath.Dir(b.Dir) == b.Dir {
		up.Refusal = "This is the top folder."
	}
	if f.Button(r.CutLeft(70), up) {
		b.enterNearest(filepath.Dir(b.Dir))
	}
	r.CutLeft(12)
	f.Text(r, Shorten(f, b.Dir, r.W, ui.Plain(14)), ui.Plain(14))
}

// Shorten cuts the start off a path that is wider than there is room for.
func Shorten(f *ui.Frame, path string, width float64, style ui.Style) string {
	if f.Width(path, style) <= width {
		return path
	}
	room := width - f.Width("…", style)
	for at := range typeset.Clusters(path) {
		if f.Width(path[at:], style) <= room {
			return "…" + path[at:]
		}
	}
	return "…"
}

func (b *Browser) confirmReplace(f *ui.Frame) {
	r := f.Dialog("Replace the file?", 560, 240)
	footer := r.CutBottom(42)
	f.Paragraph(&r, filepath.Base(b.toReplace)+" is already in this folder. What it holds now would be lost.", ui.Plain(15))
	f.Menu("replace", func() {
		if f.Button(footer.Cell(0, 2, 1, 8), ui.Button{Label: "Choose another name", Command: ui.Cancel}) {
			b.toReplace = ""
		}
		if f.Button(footer.Cell(1, 2, 1, 8), ui.Button{Label: "Replace", Main: true}) {
			b.chosen, b.toReplace = b.toReplace, ""
		}
	})
}
