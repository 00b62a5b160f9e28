package checkstab

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"deadair/gamecore/checks"
	"deadair/internal/words"
	"deadair/physics"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Show fills the tab.
func (t *Tab) Show(f *ui.Frame, r ui.Rect) {
	f.Form("checks", func() {
		footer := r.CutBottom(32)
		r.CutBottom(10)
		headline, detail, style := t.summary()
		top := r.CutTop(28)
		if t.of != t.Workspace.Episode() {
			f.Text(top.CutRight(80), "Checking…", ui.Quiet(12).To(ui.End))
		}
		f.Text(top, headline, style)
		f.Paragraph(&r, detail, ui.Quiet(13))
		r.CutTop(10)
		r.W += 10 // the scroll bar hangs in the margin
		f.Scroll(r, &t.pane, func(column *ui.Rect) {
			for i, finding := range t.findings {
				t.showFinding(f, column, i, finding)
			}
		})
		t.Footer(f, footer)
	})
}

func (t *Tab) summary() (headline, detail string, style ui.Style) {
	style = ui.Strong(18)
	switch n := len(t.findings); {
	case t.of == nil:
		return "", "", style
	case t.blocked():
		return words.Count(n, "problem"), "It cannot be played like this. Once it can, its exits, doors, zones, story and scores are checked too.", style.In(ui.ErrorColour())
	case n > 0:
		return words.Count(n, "warning"), "It can be played, but perhaps not as you mean it to be.", style.In(paint.Amber)
	case t.of.IsMap():
		return "The map is sound", "Give it sides and an objective in the Episode tab, and those are checked too.", style.In(paint.Sickly)
	}
	return "Ready to play", "Nothing keeps a trigger from firing or an objective from being won, the casts fit their zones and the doors, and each side can score.", style.In(paint.Sickly)
}

func (t *Tab) showFinding(f *ui.Frame, column *ui.Rect, i int, finding checks.Finding) {
	const gutter, button = 40, 48
	cause := words.Capitalised(finding.Cause)
	style := ui.Plain(13)
	if !strings.HasSuffix(cause, ")") {
		cause += "."
	}
	row := column.CutTop(max(f.Height(cause, column.W-gutter-button-12, style), 24) + 16)
	column.CutTop(6)
	if f.Button(row.CutRight(button), ui.Button{Label: "Edit", Help: "Open its form.", Size: 13}) {
		t.openForm(finding)
	}
	row.CutRight(4)
	if f.Tile(row, ui.Button{Label: cause, On: finding.Problem == t.chosen.Problem}) {
		t.goTo(f, finding)
	}
	drawFlag(f, row.CutLeft(gutter).Centre(), i, finding)
	row.CutRight(8)
	row = row.Centred(row.W, f.Height(cause, row.W, style))
	f.Paragraph(&row, cause, style)
}

func findingColour(finding checks.Finding) color.RGBA {
	if finding.Blocking {
		return ui.ErrorColour()
	}
	return paint.Amber
}

// Overlay flags each finding's place on the table, and rings the chosen one.
func (t *Tab) Overlay(f *ui.Frame) {
	flag := func(i int) {
		drawFlag(f, t.Canvas.Camera.ToScreen(*t.findings[i].At).Add(ui.Vec{X: 12, Y: -12}), i, t.findings[i])
	}
	// Of several in one place, the first or the chosen one is on top.
	for i, finding := range slices.Backward(t.findings) {
		if finding.At != nil {
			flag(i)
		}
	}
	for i, finding := range t.findings {
		if finding.At != nil && finding.Problem == t.chosen.Problem {
			t.Canvas.DrawCircle(f, *finding.At, max(2*physics.Inch, t.Canvas.Camera.Length(28)), 3, findingColour(finding))
			flag(i)
		}
	}
}

// drawFlag draws a finding's number in the list.
func drawFlag(f *ui.Frame, at ui.Vec, i int, finding checks.Finding) {
	f.Dot(at, 12, paint.Panel)
	f.Dot(at, 10.5, findingColour(finding))
	f.Text(ui.Rect{X: at.X, Y: at.Y}.Centred(20, 20), fmt.Sprint(i+1), ui.Strong(12).In(paint.Panel).To(ui.Middle))
}
