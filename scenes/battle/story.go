package battle

import (
	"time"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/storypanel"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/ui"
)

// showAnnouncement draws any dialogue or news. A click that was meant for it, and comes just too late, gives no order.
func (s *Scene) showAnnouncement(f *ui.Frame) {
	if s.shown.Animator.Announcement != nil {
		s.player.AcceptClicksAt = f.Now + 400*time.Millisecond
	}
	s.marks.Labels().ShowAnnouncement(f, s.announcementRoom(), s.shown.Sides)
}

// announcementRoom is the part of the table where no button can be.
func (s *Scene) announcementRoom() ui.Rect { return s.panels.Viewport.Inset(0, 4) }

// storyPanelFor returns the panel that follows a playtest's story, or nil if there is none to follow.
func storyPanelFor(a *app.App, g *gamecore.Game) *storypanel.Panel {
	if e := g.Setup().Episode; !a.InPlaytest() || len(e.Triggers)+len(e.Objectives) == 0 {
		return nil
	}
	return storypanel.New(g.Rules(), g.Setup().Episode)
}
