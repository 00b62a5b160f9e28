package between

import (
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint"
	"deadair/scenes/internal/seasonui"
	"deadair/scenes/internal/ui"
)

// castPage has the cast's faces in a row, over all about the one who is chosen.
type castPage struct {
	// chosen is a member's name, which is its alone. It is empty for the company as a whole.
	chosen string
	// opened is set once the first choice has been made.
	opened bool
	// first is the place in the row of the first face that is shown.
	first   int
	story   ui.ScrollState
	profile ui.ScrollState
	options optionList
}

func (*castPage) backdrop(sc *Scene) (*maps.Episode, float64) {
	if ch := sc.season().Upcoming(); ch != nil {
		return ch.Episode, 0.3
	}
	return sc.episodeOf(sc.last()), 0.3
}

func (*castPage) onward(sc *Scene) (ui.Button, func()) { return sc.toNext() }

// row returns whom the row has. Nil stands for the company, which is there if it has anything to do or undo.
func (c *company) row(decided bool) []*member {
	if len(c.shared) == 0 && !decided {
		return c.members
	}
	living := slices.IndexFunc(c.members, func(m *member) bool { return !m.Alive() })
	if living < 0 {
		living = len(c.members)
	}
	return slices.Insert(slices.Clone(c.members), living, nil)
}

func nameOf(m *member) string {
	if m == nil {
		return ""
	}
	return m.Name
}

func (p *castPage) choose(m *member) {
	*p = castPage{chosen: nameOf(m), opened: true, first: p.first}
}

func (p *castPage) show(sc *Scene, f *ui.Frame, r ui.Rect) {
	const gap = 10
	row := sc.company.row(len(sc.decisionsOf(0)) > 0)
	at := slices.IndexFunc(row, func(m *member) bool { return nameOf(m) == p.chosen })
	if at < 0 || !p.opened {
		at = max(slices.IndexFunc(row, func(m *member) bool { return m != nil && worthBuying(m.options) }), 0)
		p.choose(row[at])
	}
	p.showRow(sc, f, r.CutTop(112), row)
	r.CutTop(gap)
	m := row[at]
	options := seasonui.Panel(f, r.CutRight(r.W*0.38))
	r.CutRight(gap)
	if m == nil {
		seasonui.Text(f, seasonui.Panel(f, r), &p.story, func(column *ui.Rect) { sc.showCompany(f, column) })
		p.options.show(sc, f, options, 0, "The company's stores", sc.company.shared)
		return
	}
	p.showStory(sc, f, seasonui.Panel(f, r.Cell(0, 2, 1, gap)), m)
	seasonui.Text(f, seasonui.Panel(f, r.Cell(1, 2, 1, gap)), &p.profile, func(column *ui.Rect) { sc.showProfile(f, column, m) })
	if !m.Alive() || m.stranger() || sc.season().Over() {
		showRemark(f, options, m)
		return
	}
	p.options.show(sc, f, options, m.ID, m.career.Experience, m.options)
}

// showRemark fills the place of the options, for a member who has none.
func showRemark(f *ui.Frame, r ui.Rect, m *member) {
	text := "Lived to see the end."
	switch {
	case !m.Alive():
		text = m.Fate() + " " + m.Epitaph
	case m.billing == joining:
		text = "A stranger, who joins tonight unless you say otherwise."
	case m.billing == turnedAway:
		text = "A stranger, whom you have turned away. There is still time to think again."
	}
	style := seasonui.Slanted(17).To(ui.Middle)
	r = r.Centred(r.W-40, min(f.Height(text, r.W-40, style), r.H))
	f.Paragraph(&r, text, style)
}

// showRow draws as many faces as fit, and then a button that leads to the rest.
func (p *castPage) showRow(sc *Scene, f *ui.Frame, r ui.Rect, row []*member) {
	const widest, narrowest, gap = 124, 96, 6
	room := int(r.W / narrowest)
	width := min((r.W+gap)/float64(min(len(row), room)), widest)
	shown := row
	if len(row) > room {
		p.first = min(p.first, len(row)-1)
		shown = row[p.first:min(p.first+room-1, len(row))]
		if f.Button(r.CutRight(width-gap), ui.Button{Label: "More"}) {
			sc.later(func() { p.first = (p.first + len(shown)) % len(row) })
		}
	}
	for _, m := range shown {
		cell := r.CutLeft(width)
		cell.W -= gap
		if showTile(sc, f, cell, m, nameOf(m) == p.chosen) {
			sc.later(func() { p.choose(m) })
		}
	}
}

// showTile draws a member's place in the row, and reports whether it was used.
func showTile(sc *Scene, f *ui.Frame, r ui.Rect, m *member, chosen bool) bool {
	b := ui.Button{Label: "The company", On: chosen}
	options := sc.company.shared
	if m != nil {
		b.Label = m.Name
		options = m.options
	}
	used := f.Tile(r, b)
	r = r.Inset(4, 6)
	status := ui.Quiet(11).To(ui.Middle)
	text := m.status()
	if m != nil && m.Alive() && len(m.career.Injuries) > 0 {
		status.Colour = ui.ErrorColour()
	}
	if worthBuying(options) && !sc.saved.Begun() {
		f.Dot(ui.Vec{X: r.Max().X - 7, Y: r.Y + 5}, 4.5, paint.Amber)
		if text == "" {
			text = "Can spend"
			status.Colour = paint.Amber
		}
	}
	f.Text(r.CutBottom(15), text, status)
	if m == nil {
		f.Text(r.CutBottom(19), b.Label, ui.Strong(13).To(ui.Middle))
		f.Text(r, "Stores", seasonui.Slanted(20).In(paint.Amber).To(ui.Middle))
		return used
	}
	m.ShowName(f, r.CutBottom(19), 13)
	brightness := 1.0
	if m.billing == resting || m.billing == turnedAway {
		brightness = 0.5
	}
	m.ShowFace(f, r, brightness)
	return used
}

// status is a word or two for what is out of the ordinary about a member, which may be nil.
func (m *member) status() string {
	switch {
	case m == nil:
		return ""
	case m.Condition == gamecore.Walking:
		return "With the horde"
	case m.Condition == gamecore.AtRest:
		return "At rest"
	case m.billing == resting:
		return "Sits out"
	case m.billing == joining:
		return "Joins tonight"
	case m.billing == turnedAway:
		return "Turned away"
	case len(m.career.Injuries) > 0:
		return "Injured"
	}
	return ""
}
