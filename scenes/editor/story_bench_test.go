package editor

import (
	"testing"
	"time"

	"deadair/gamecore/rulesets"
	"deadair/maps"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/store"
	"deadair/scenes/internal/ui"
)

// BenchmarkStoryTab describes the Story tab of an episode with 1,000 triggers. The checks run beside it.
func BenchmarkStoryTab(b *testing.B) {
	retype := func(e *maps.Episode) { e.Triggers[500].Do[0].Text += "!" }
	for _, c := range []struct {
		name, open string
		edit       func(*maps.Episode)
	}{{"list", "", nil}, {"list after an edit", "", retype}, {"a letter typed", "trigger[500]", retype}} {
		b.Run(c.name, func(b *testing.B) {
			e := maps.Builtin()[0].Episode
			addChain(e, 1000)
			a := app.New(rulesets.All(), store.Folder(b.TempDir()), nil)
			b.Cleanup(a.DraftSaver.Discard)
			s := New(a, e)
			a.Show(s)
			s.tabs.current = s.tabs.story
			s.tabs.openAt(c.open)
			for b.Loop() {
				if c.edit != nil {
					s.workspace.Draft.Merge("typing", "", c.edit)
				}
				a.Frame.Redraw()
				a.Tick(ui.Input{Window: ui.MinWindow(), Density: 1}, time.Microsecond)
			}
		})
	}
}
