package between

import (
	"cmp"
	"fmt"
	"strconv"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/app"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// tab is a place in the row at the top of the screen.
type tab int

const (
	recapTab tab = iota
	castTab
	// nextTab is the next episode, the choice of it, or the ending.
	nextTab
	runTab
	tabs
)

func (sc *Scene) page() page {
	switch s := sc.season(); {
	case sc.tab == recapTab:
		return &sc.recap
	case sc.tab == castTab:
		return &sc.cast
	case sc.tab == runTab:
		return &sc.run
	case s.Over():
		return &sc.ending
	case s.Upcoming() == nil:
		return &sc.fork
	}
	return &sc.tonight
}

func (sc *Scene) tabLabel(t tab) string {
	switch s := sc.season(); {
	case t == recapTab:
		return "Previously"
	case t == castTab:
		return "The cast"
	case t == runTab:
		return "The season"
	case s.Over():
		return "The ending"
	case s.Upcoming() == nil:
		return "What next?"
	}
	return "Tonight"
}

// toNext is the button that leads to the next tab, whatever that holds.
func (sc *Scene) toNext() (ui.Button, func()) {
	b := ui.Button{Label: "Choose what is next"}
	if s := sc.season(); s.Over() {
		b.Label = "See how it ends"
	} else if ch := s.Upcoming(); ch != nil {
		b = ui.Button{Label: fmt.Sprintf("On to episode %d", s.Aired()+1), Detail: ch.Episode.Title}
	}
	return b, func() { sc.tab = nextTab }
}

func (sc *Scene) showHeader(f *ui.Frame, r ui.Rect) {
	s := sc.season()
	row := r.CutRight(600).Inset(0, 3)
	for t := range tabs {
		b := ui.Button{Label: sc.tabLabel(t), On: t == sc.tab, Command: ui.Slot(int(t)), Size: 15}
		if t == recapTab && s.Aired() == 0 {
			b.Refusal = "Nothing has happened yet."
		}
		if f.Button(row.Cell(int(t), int(tabs), 1, 6), b) {
			sc.later(func() { sc.tab = t })
		}
	}
	r.CutRight(16)
	f.Text(r.CutTop(26), s.Title, ui.Strong(21))
	f.Text(r, seasonui.Progress(s.Summary())+sc.opponent(), ui.Quiet(13))
}

// opponent names the level of the first of the computer's sides that has one to choose.
func (sc *Scene) opponent() string {
	s := sc.season()
	sides := s.Rules().Sides()
	for _, seat := range s.Seats {
		if seat.Level != gamecore.Human && int(seat.Side) < len(sides) && !sides[seat.Side].Automatic {
			return " · " + app.OpponentName(seat.Level)
		}
	}
	return ""
}

// tally is a counter, or one of the cast's stores.
type tally struct {
	name, help string
	count      int
	// explained is set if the help is its author's, and is worth showing unasked.
	explained bool
}

func (sc *Scene) tallies() (list []tally) {
	s := sc.season()
	for _, counter := range s.Script.Counters {
		if counter.Name != "" {
			help := cmp.Or(counter.Text, "It carries over from one episode to the next.")
			list = append(list, tally{counter.Name, help, s.Counters[counter.ID], counter.Text != ""})
		}
	}
	for _, stock := range s.Stocks() {
		list = append(list, tally{stock.Text, stock.Detail, stock.Count, false})
	}
	return list
}

func (sc *Scene) showFooter(f *ui.Frame, r ui.Rect) {
	if f.Button(r.CutLeft(150), ui.Button{Label: "Leave", Help: "Everything is saved as you go.", Command: ui.Cancel}) {
		sc.later(sc.app.Open.Title)
	}
	r = r.Inset(20, 0)
	const widest, narrowest = 130, 84
	list := sc.tallies()
	shown := min(len(list), int(r.W/narrowest))
	width := min(r.W/float64(max(shown, 1)), widest)
	room := helpRoom(list, r.W-width*float64(shown))
	for i, t := range list[:shown] {
		cell := r.CutLeft(width).Inset(3, 0)
		count := strconv.Itoa(t.count)
		if rest := list[i:]; i == shown-1 && len(rest) > 1 {
			t = tally{name: "More"}
			count = "…"
			for _, other := range rest {
				t.help += fmt.Sprintf("%s: %d. ", other.name, other.count)
			}
		}
		f.Tip(cell, t.help)
		colour := paint.Amber
		if count == "0" {
			colour = paint.Dim
		}
		f.Text(cell.CutTop(28), count, ui.Strong(24).In(colour).To(ui.Middle))
		f.Text(cell, t.name, ui.Quiet(12).To(ui.Middle))
		if t.explained && room > 0 {
			showHelp(f, &r, room, t.help)
		}
	}
}

// helpRoom shares some spare width among the tallies that are explained. It is zero if that is too little to write in.
func helpRoom(list []tally, spare float64) float64 {
	const narrowest, widest = 160, 340
	explained := 0.0
	for _, t := range list {
		if t.explained {
			explained++
		}
	}
	if explained == 0 || spare < explained*narrowest {
		return 0
	}
	return min(spare/explained, widest)
}

// showHelp writes a tally's help if it fits a width, and then cuts that off r.
func showHelp(f *ui.Frame, r *ui.Rect, width float64, help string) {
	style := ui.Quiet(12)
	if height := f.Height(help, width, style); height <= r.H+4 {
		beside := r.CutLeft(width).Centred(width, height)
		f.Paragraph(&beside, help, style)
	}
}
