// Package storypanel shows an author, during a playtest, which triggers have fired and why the rest have not.
package storypanel

import (
	"deadair/gamecore"
	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/gameui"
	"deadair/scenes/internal/ui"
)

// Panel lists an episode's triggers, objectives and counters. It tells every secret.
type Panel struct {
	// Open is set while it takes the place of the model sheet.
	Open bool

	episode *maps.Episode
	writer  *sentence.Writer
	rows    []Row
	scroll  ui.ScrollState
}

// New returns an open panel for an episode.
func New(rules gamecore.Ruleset, e *maps.Episode) *Panel {
	return &Panel{Open: true, episode: e, writer: sentence.New(rules, e)}
}

// Rows returns what the panel lists.
func (p *Panel) Rows() []Row { return p.rows }

// ShowTabs offers the choice between the panel and the model sheet.
func (p *Panel) ShowTabs(f *ui.Frame, r ui.Rect) {
	story := ui.Button{Label: "Story", Size: 13, Help: "What has fired, and what the rest is waiting for. Only a playtest shows this."}
	chosen := 1
	if p.Open {
		chosen = 0
	}
	p.Open = f.Choice(r, chosen, story, ui.Button{Label: "Model", Size: 13}) == 0
}

// Show fills r with the list.
func (p *Panel) Show(f *ui.Frame, r ui.Rect) {
	f.Panel(r)
	r = r.Inset(9, 8)
	r.W += 5 // the scroll bar may use the margin
	f.Scroll(r, &p.scroll, func(column *ui.Rect) {
		for i := range p.rows {
			row := &p.rows[i]
			if row.height == 0 {
				row.measure(f, column.W)
			}
			if at := column.CutTop(row.height); at.Overlaps(r) {
				row.show(f, at)
			}
		}
	})
}

// look returns how a row is set: its style, its indent and the space above it.
func (row *Row) look() (style ui.Style, indent, above float64) {
	switch row.Kind {
	case Heading:
		return ui.Strong(12).In(paint.Amber), 0, 6
	case Beat:
		return ui.Strong(13), gameui.CheckWidth, 6
	case Condition:
		return ui.Plain(12), 2 * gameui.CheckWidth, 1
	default:
		return ui.Quiet(12), gameui.CheckWidth, 1
	}
}

func (row *Row) measure(f *ui.Frame, width float64) {
	style, indent, above := row.look()
	row.height = above + f.Height(row.Text, width-indent, style)
}

func (row *Row) show(f *ui.Frame, r ui.Rect) {
	style, indent, above := row.look()
	r.CutTop(above)
	if row.Help != "" {
		f.Tip(r, row.Help)
	}
	margin := r.CutLeft(indent)
	if row.Kind == Beat || row.Kind == Condition {
		check := margin.CutRight(gameui.CheckWidth)
		check.H = style.Leading()
		gameui.Check(f, &check, row.Ticked)
	}
	f.Paragraph(&r, row.Text, style)
}
