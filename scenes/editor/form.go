package editor

import (
	"deadair/gamecore"
	"deadair/scenes/editor/internal/draft"
	"deadair/scenes/editor/internal/episodetab"
	"deadair/scenes/internal/lineup"
	"deadair/scenes/internal/ui"
)

// forms is the state of the Episode tab.
type forms = episodetab.Tab

// episodePage fills the Episode tab.
func (s *Scene) episodePage(f *ui.Frame, r ui.Rect) { s.forms.Show(f, r, s.desk()) }

// formOf cuts from a scrolling column of the Terrain tab the form of the
// selected zone, item or post. The inspector adds its points below.
func (s *Scene) formOf(f *ui.Frame, column *ui.Rect, r draft.Ref) {
	s.forms.ShowForm(f, column, s.desk(), r)
}

func (s *Scene) desk() episodetab.Env {
	return episodetab.Env{
		Draft: s.draft, Rules: s.rules(), Rulesets: s.app.Rulesets,
		Selected: s.selected, Select: s.show, Deselect: func() { s.selected = nil },
		ViewCentre: s.camera.ToTable(s.panels.table.Centre()), DrawZone: s.drawZone, PickSpot: s.pickSpot, Notify: s.app.Notify,
		EditCast: func(l *lineup.Lineup, side gamecore.Side, done func()) {
			s.app.Open.Cast(l, side, func() {
				done()
				s.app.Show(s)
			})
		},
	}
}
