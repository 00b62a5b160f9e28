package tray

import (
	"deadair/gamecore"
	"deadair/scenes/internal/ui"
)

// A proxy is a way that differs from another only in who pays, so it gets a small button with that name.
// Their Help heads them.

const (
	proxyColumns                    = 3
	proxyHeight, proxyHeadingHeight = 20, 18
)

// splitProxies returns the indexes of the ways that get a full button, and of the proxies.
func (p *Prompt) splitProxies() (ways, proxies []int) {
	for i := range p.Ways {
		if p.Ways[i].Proxy && i != p.bright() {
			proxies = append(proxies, i)
		} else {
			ways = append(ways, i)
		}
	}
	return ways, proxies
}

func proxyRows(proxies []int) int { return (len(proxies) + proxyColumns - 1) / proxyColumns }

func proxiesHeight(proxies []int) float64 {
	if len(proxies) == 0 {
		return 0
	}
	return proxyHeadingHeight + float64(proxyRows(proxies))*(proxyHeight+wayGap)
}

func (p *Prompt) showProxies(f *ui.Frame, r ui.Rect, board *gamecore.Board, proxies []int, reply *Reply) {
	if len(proxies) == 0 {
		return
	}
	f.Text(r.CutTop(proxyHeadingHeight), p.Ways[proxies[0]].Help, ui.Quiet(12))
	r.CutBottom(wayGap)
	for place, i := range proxies {
		w := &p.Ways[i]
		b := ui.Button{Label: board.Model(w.Model).Name, Help: w.Label + ".", Rule: ui.RuleID(w.Rule), Size: 11}
		if f.Button(r.Cell(place, proxyColumns, proxyRows(proxies), wayGap), b) || !p.Ahead && f.Pressed(ui.Slot(i)) {
			reply.Taken = i
		}
	}
}
