package editor

import (
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// panels is where each part of the screen lies.
type panels struct{ top, palette, side, prompt, table ui.Rect }

func layOut(window ui.Rect) (p panels) {
	p.top = window.CutTop(48)
	p.palette, p.side = window.CutLeft(216), window.CutRight(380)
	p.prompt = window.CutBottom(44)
	p.table = window
	return p
}

// plate draws a panel with square corners.
func plate(f *ui.Frame, r ui.Rect) {
	f.Cover(r)
	f.Bar(r, paint.PanelLight)
	f.Bar(r.Inset(1, 1), paint.Panel)
}

// tab is a page of the side panel.
type tab int

const (
	terrainTab tab = iota
	episodeTab
	checksTab
	balanceTab
)

func (s *Scene) sidePanel(f *ui.Frame) {
	plate(f, s.panels.side)
	r := s.panels.side.Inset(12, 10)
	s.tab = tab(f.Choice(r.CutTop(32), int(s.tab),
		ui.Button{Label: "Terrain", Help: "The table, and the exact numbers of whatever is selected."},
		ui.Button{Label: "Episode", Help: "The story, the sides and what they play for."},
		ui.Button{Label: s.checksLabel(), Help: "What would keep the episode from playing well."},
		ui.Button{Label: "Balance", Help: "Let the computer play both sides, and see who wins."},
	))
	r.CutTop(10)
	switch s.tab {
	case terrainTab:
		s.inspect(f, r)
	case episodeTab:
		s.episodePage(f, r)
	case checksTab:
		s.checksPage(f, r)
	case balanceTab:
		s.balancePage(f, r)
	}
}
