package recap

import (
	"cmp"
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
)

// Topic is what a line of a [Report] is about.
type Topic uint8

// The topics, in the order that they are reported.
const (
	Falls Topic = iota
	Wounds
	Breaches
	Cards
	Arrivals
	Kills
	Moves
)

// News is a line of a report.
type News struct {
	Topic Topic
	Text  string
	// Spots are where it happened.
	Spots []physics.Point
}

// Report is what has happened to a side while it was giving no orders.
type Report struct {
	// Enemy is the other side that had a phase. Several is set if more than one did, or none.
	Enemy   gamecore.Side
	Several bool
	News    []News
}

// tally is the things that one sentence is about, each with a name and a spot.
type tally struct {
	names []string
	spots []physics.Point
}

func (t *tally) add(name string, at physics.Point) {
	t.names = append(t.names, name)
	t.spots = append(t.spots, at)
}

// list names the things once each, and counts those that are too many to name.
func (t *tally) list() string {
	const most = 3
	var names []string
	for _, name := range t.names {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > most {
		names = append(names[:most-1], fmt.Sprintf("%d others", len(names)-most+1))
	}
	return words.List(names, "and")
}

// reporter follows a history for one side.
type reporter struct {
	side   gamecore.Side
	layout *maps.Layout
	board  gamecore.Board

	fallen, wounded, stunned, turned, broken, opened, unbarred, cards, arrived, risen, killed tally

	attacks int
	movers  map[gamecore.ModelID]bool
	enemies []gamecore.Side
}

// ReportFor tells a side of the events from an index on. The layout is the table as the game began.
func ReportFor(side gamecore.Side, layout *maps.Layout, events []gamecore.Event, from int) Report {
	r := reporter{side: side, layout: layout, movers: map[gamecore.ModelID]bool{}}
	for i := range events {
		if started := r.board.Turn > 0 || events[i].Kind == gamecore.PhaseBegan && events[i].Value > 0; started && i >= from {
			r.follow(&events[i])
		}
		r.board.Apply(&events[i])
	}
	report := Report{Several: len(r.enemies) != 1, News: r.news()}
	if !report.Several {
		report.Enemy = r.enemies[0]
	}
	return report
}

// follow takes in an event, before it is applied to the board.
func (r *reporter) follow(e *gamecore.Event) {
	switch e.Kind {
	case gamecore.PhaseBegan:
		if e.Side != r.side && !slices.Contains(r.enemies, e.Side) {
			r.enemies = append(r.enemies, e.Side)
		}
	case gamecore.CardChanged:
		if e.Card.Side != r.side && e.Card.Place == gamecore.Discarded && e.Text != "" {
			r.cards.names = append(r.cards.names, e.Card.Text)
		}
	case gamecore.GateChanged:
		r.followGate(e.Gate)
	case gamecore.Entered:
		r.followEntry(e.Entry)
	default:
		if r.board.Has(e.Model) {
			r.followModel(r.board.Model(e.Model), e)
		}
	}
}

func (r *reporter) followGate(now *gamecore.Gate) {
	was := r.board.Gate(now.Piece)
	if was == nil || r.board.Acting == r.side {
		return
	}
	piece := r.layout.Piece(now.Piece)
	name := "the " + lowerFirst(cmp.Or(piece.Name, string(piece.Kind)))
	lo, hi := physics.Polygon(piece.Points).Bounds()
	at := lo.Toward(hi, lo.Dist(hi)/2)
	switch {
	case now.Broken && !was.Broken:
		r.broken.add(name, at)
	case now.Open && !was.Open:
		r.opened.add(name, at)
	}
	for range was.Barricades - now.Barricades {
		r.unbarred.add(name, at)
	}
}

func (r *reporter) followEntry(m *gamecore.Model) {
	known := r.board.Has(m.ID) && r.board.Model(m.ID).InPlay()
	if m.InPlay() && !known {
		r.arrive(m, m.Base.At)
	}
}

func (r *reporter) arrive(m *gamecore.Model, at physics.Point) {
	switch {
	case m.Was != 0:
		r.turned.add(r.board.Model(m.Was).Name, at)
	case m.Side != r.side:
		r.arrived.add(m.Name, at)
	}
}

func (r *reporter) followModel(m *gamecore.Model, e *gamecore.Event) {
	own := m.Side == r.side
	switch {
	case e.Kind == gamecore.Placed && m.Posture == gamecore.Waiting:
		r.arrive(m, e.At)
	case e.Kind == gamecore.Posed && m.InPlay() && down(e.Posture) && own:
		r.fallen.add(m.Name, m.Base.At)
	case e.Kind == gamecore.Posed && m.InPlay() && down(e.Posture):
		r.killed.add(m.Name, m.Base.At)
	case e.Kind == gamecore.Posed && m.Posture == gamecore.Body && !down(e.Posture) && !own:
		r.risen.add(m.Name, m.Base.At)
	case e.Kind == gamecore.Wounded && own && e.Value > 0:
		r.wounded.add(m.Name, m.Base.At)
	case e.Kind == gamecore.Marked && own && (e.Tokens &^ m.Tokens).Has(gamecore.Stunned):
		r.stunned.add(m.Name, m.Base.At)
	case e.Kind == gamecore.Moved && !own:
		r.movers[m.ID] = true
	case (e.Kind == gamecore.Struck || e.Kind == gamecore.Shot) && !own && r.board.Has(e.Target) && r.board.Model(e.Target).Side == r.side:
		r.attacks++
	}
}
