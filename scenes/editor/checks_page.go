package editor

import (
	"strings"

	"deadair/internal/words"

	"deadair/gamecore/checks"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// checksPage fills the Checks tab.
func (s *Scene) checksPage(f *ui.Frame, r ui.Rect) {
	c := &s.checks
	f.Form("checks", func() {
		tester := r.CutBottom(32)
		r.CutBottom(10)
		headline, detail, style := s.summary()
		top := r.CutTop(28)
		if c.of != s.episode() {
			f.Text(top.CutRight(80), "Checking…", ui.Quiet(12).To(ui.End))
		}
		f.Text(top, headline, style)
		f.Paragraph(&r, detail, ui.Quiet(13))
		r.CutTop(10)
		r.W += 10 // the scroll bar hangs in the margin
		f.Scroll(r, &c.pane, func(column *ui.Rect) {
			for i, finding := range c.findings {
				s.showFinding(f, column, i, finding)
			}
		})
		s.chooseTester(f, tester)
	})
}

func (s *Scene) summary() (headline, detail string, style ui.Style) {
	c := &s.checks
	style = ui.Strong(18)
	switch n := len(c.findings); {
	case c.of == nil:
		return "", "", style
	case c.blocked():
		return words.Count(n, "problem"), "It cannot be played like this. Once it can, its exits, doors, zones and scores are checked too.", style.In(ui.ErrorColour())
	case n > 0:
		return words.Count(n, "warning"), "It can be played, but perhaps not as you mean it to be.", style.In(paint.Amber)
	case c.of.IsMap():
		return "The map is sound", "Give it sides and an objective in the Episode tab, and those are checked too.", style.In(paint.Sickly)
	}
	return "Ready to play", "Every objective can be reached, the casts fit their zones and the doors, and each side can score.", style.In(paint.Sickly)
}

func (s *Scene) showFinding(f *ui.Frame, column *ui.Rect, i int, finding checks.Finding) {
	const gutter, button = 40, 48
	words := strings.ToUpper(finding.Cause[:1]) + finding.Cause[1:]
	style := ui.Plain(13)
	if !strings.HasSuffix(words, ")") {
		words += "."
	}
	row := column.CutTop(max(f.Height(words, column.W-gutter-button-12, style), 24) + 16)
	column.CutTop(6)
	if f.Button(row.CutRight(button), ui.Button{Label: "Edit", Help: "Open its form.", Size: 13}) {
		s.mend(finding)
	}
	row.CutRight(4)
	if f.Tile(row, ui.Button{Label: words, On: finding.Problem == s.checks.chosen.Problem}) {
		s.goTo(finding)
	}
	flag(f, row.CutLeft(gutter).Centre(), i, finding)
	row.CutRight(8)
	row = row.Centred(row.W, f.Height(words, row.W, style))
	f.Paragraph(&row, words, style)
}
