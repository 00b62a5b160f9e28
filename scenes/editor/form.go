package editor

import (
	"deadair/gamecore"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/form"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// forms is the state of the Episode tab.
type forms = form.Page

// episodePage fills the Episode tab.
func (s *Scene) episodePage(f *ui.Frame, r ui.Rect) { s.forms.Describe(f, r, s.desk()) }

// formOf cuts from a scrolling column of the Terrain tab the form of the
// selected zone, item or post. The inspector adds its points below.
func (s *Scene) formOf(f *ui.Frame, column *ui.Rect, r draft.Ref) { s.forms.Of(f, column, s.desk(), r) }

func (s *Scene) desk() form.Desk {
	return form.Desk{
		Draft: s.draft, Rules: s.rules(), Rulesets: s.app.Rulesets,
		Selected: s.selected, Show: s.show, Deselect: func() { s.selected = nil },
		Middle: s.camera.ToTable(s.panels.table.Centre()), DrawZone: s.drawZone, PickSpot: s.pickSpot, Say: s.app.Notify,
		Cast: func(l *lineup.Lineup, side gamecore.Side, done func()) {
			s.app.Open.Cast(l, side, func() {
				done()
				s.app.Show(s)
			})
		},
	}
}
