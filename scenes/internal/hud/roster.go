package hud

import (
	"slices"
	"strconv"
	"strings"

	"deadair/gamecore"
	"deadair/render/paint"
	"deadair/scenes/internal/ui"
)

// Roster lists every side's models, or its squads, with the actions that each has left.
type Roster struct {
	Game
	// Viewer is the side that is listed first, and at greatest length.
	Viewer   gamecore.Side
	Selected []gamecore.ModelID
	// Over is the model under the pointer on the table.
	Over gamecore.ModelID
	// Actions counts those that a model has left. It may be nil.
	Actions func(gamecore.ModelID) int
	// Packs, if there are any, are the viewer's rows in place of its [Game.Squads].
	Packs []Squad
	// Tasks hide the counters that they repeat.
	Tasks []gamecore.Task
	// Gear, if set, draws what a model holds at the right of r, and cuts its width off r.
	Gear func(f *ui.Frame, r *ui.Rect, m *gamecore.Model)

	pointing Pointing
}

// Pointing is what the pointer is doing in the roster.
type Pointing struct {
	// Over is the model whose row it is on, or the first of a squad's.
	Over gamecore.ModelID
	// Clicked are the models of a row that has just been clicked.
	Clicked []gamecore.ModelID
}

// section is one side's part of the roster.
type section struct {
	side     gamecore.Side
	counters []gamecore.Counter
	squads   []Squad
	// roomy is set if people have two lines, and squads a chip for each model.
	roomy bool
	// folded is set if all the squads share one line.
	folded bool
}

const (
	rosterPad                    = 4
	headingHeight, counterHeight = 18, 14
)

// Show draws the roster at the top of room. It scrolls if it cannot be made short enough.
func (r Roster) Show(f *ui.Frame, room ui.Rect, scroll *ui.ScrollState) Pointing {
	sections := r.sections()
	if len(sections) == 0 {
		return Pointing{}
	}
	r.shorten(sections, room.H)
	height := r.height(sections)
	describe := func(column *ui.Rect) {
		for i := range sections {
			r.showSection(f, column, &sections[i])
		}
	}
	plate := room.CutTop(min(height, room.H))
	Plate(f, plate)
	inside := plate.Inset(rosterPad, rosterPad)
	if height > plate.H {
		f.Scroll(inside, scroll, describe)
	} else {
		describe(&inside)
	}
	return r.pointing
}

// shorten fits the sections to a height: by folding the other sides, or else by closing up the first, or else both.
func (r *Roster) shorten(sections []section, height float64) {
	for _, try := range [...]struct{ roomy, folded bool }{{true, false}, {true, true}, {false, false}, {false, true}} {
		sections[0].roomy = try.roomy && sections[0].side == r.Viewer
		for i := 1; i < len(sections); i++ {
			rows := len(sections[i].squads)
			sections[i].folded = try.folded && rows > 1 && rows <= mostFolded
		}
		if r.height(sections) <= height {
			return
		}
	}
}

// sections lists the sides that have anything to show, the viewer's first.
func (r *Roster) sections() (sections []section) {
	for side := range gamecore.Side(len(r.Sides)) {
		s := section{side: side, counters: r.countersOf(side), squads: r.Packs}
		if side != r.Viewer || len(r.Packs) == 0 {
			s.squads = r.Squads(side)
		}
		switch {
		case len(s.squads)+len(s.counters) == 0:
		case side == r.Viewer:
			sections = slices.Insert(sections, 0, s)
		default:
			sections = append(sections, s)
		}
	}
	return sections
}

// countersOf lists a side's pools, and the size of its hand.
func (r *Roster) countersOf(side gamecore.Side) (counters []gamecore.Counter) {
	b := r.board()
	for _, c := range b.Counters {
		repeats := func(t gamecore.Task) bool { return t.Rule == c.Rule }
		if c.Side == side && (side != r.Viewer || !slices.ContainsFunc(r.Tasks, repeats)) {
			counters = append(counters, c)
		}
	}
	if len(b.Cards) > 0 && !r.Sides[side].Automatic {
		counters = append(counters, gamecore.Counter{Term: gamecore.Term{Text: "Cards"}, Side: side, Value: len(b.Hand(side))})
	}
	return counters
}

func (r *Roster) height(sections []section) float64 {
	height := 2.0 * rosterPad
	for _, s := range sections {
		height += headingHeight + counterHeight*float64(min(len(s.counters), 1))
		if s.folded {
			height += foldedRow
			continue
		}
		for i := range s.squads {
			height += r.rowHeight(&s.squads[i], s.roomy)
		}
	}
	return height
}

func (r *Roster) showSection(f *ui.Frame, column *ui.Rect, s *section) {
	colour := r.colour(s.side)
	heading := column.CutTop(headingHeight).Inset(0, 1)
	f.Gradient(heading, tint(f, colour, 0.3), tint(f, colour, 0.04))
	f.Bar(heading.CutLeft(2), colour)
	heading = heading.Inset(4, 0)
	name := ui.Strong(11)
	cutText(f, &heading, ui.Capitals(r.Sides[s.side].Name), name, 3)
	f.Text(heading, r.Strength(s.side), ui.Plain(11).To(ui.End))
	if len(s.counters) > 0 {
		r.showCounters(f, column.CutTop(counterHeight).Inset(4, 0), s.counters)
	}
	if s.folded {
		r.showFolded(f, column.CutTop(foldedRow), s.squads)
		return
	}
	for i := range s.squads {
		r.showRow(f, column.CutTop(r.rowHeight(&s.squads[i], s.roomy)), &s.squads[i], s.roomy)
	}
}

// showCounters draws a line of pools. A long name is cut to its first word, and the tooltip has the rest.
func (r *Roster) showCounters(f *ui.Frame, row ui.Rect, counters []gamecore.Counter) {
	const longest, space = 12, 3
	name := ui.Quiet(11)
	value := ui.Strong(11).In(paint.Amber)
	short := func(c gamecore.Counter) string {
		if first, _, _ := strings.Cut(c.Text, " "); len(c.Text) > longest {
			return first
		}
		return c.Text
	}
	spare := row.W
	for _, c := range counters {
		spare -= f.Width(short(c), name) + f.Width(strconv.Itoa(c.Value), value) + space + 2
	}
	gap := min(spare/float64(max(len(counters)-1, 1)), 12)
	for _, c := range counters {
		cell := cutText(f, &row, short(c), name, space)
		cell.W += space + cutText(f, &row, strconv.Itoa(c.Value), value, gap).W
		note := gamecore.Note{Term: c.Term, Detail: r.Glossary.Rule(c.Rule).Detail}
		if c.Rule == "" {
			note.Detail = "The number in this side's hand."
		}
		link(f, cell, note)
	}
}
