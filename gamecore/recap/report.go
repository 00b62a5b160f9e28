package recap

import (
	"slices"

	"deadair/gamecore"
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

// Audience is the side that a report is for, and what it knows of the game.
type Audience struct {
	Side gamecore.Side
	// Layout is the table as the game began.
	Layout *maps.Layout
	// IsFixture reports whether a model is a thing, such as a pit, and no fighter.
	IsFixture func(*gamecore.Model) bool
}

// reporter follows a history for an audience.
type reporter struct {
	Audience
	board gamecore.Board

	// These are of the side's own models.
	fallen, wounded, stunned, floored, turned tally
	// These are of the enemy's.
	arrived, risen, killed, appeared, destroyed tally
	broken, opened, unbarred, cards, spent      tally

	attacks int
	movers  map[gamecore.ModelID]bool
	enemies []gamecore.Side
}

// Report tells of the events from an index on.
func (a Audience) Report(events []gamecore.Event, from int) Report {
	r := reporter{Audience: a, movers: map[gamecore.ModelID]bool{}}
	for i := range events {
		e := &events[i]
		setUp := r.board.Turn == 0 && (e.Kind != gamecore.PhaseBegan || e.Value == 0)
		if i >= from && !setUp {
			r.follow(e)
		}
		r.board.Apply(e)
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
		if e.Side != r.Side && !slices.Contains(r.enemies, e.Side) {
			r.enemies = append(r.enemies, e.Side)
		}
	case gamecore.CardChanged:
		r.followCard(e)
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

// followCard notes a card that the enemy has used up. One that goes unannounced was spent, and not played.
func (r *reporter) followCard(e *gamecore.Event) {
	switch card := (mention{name: e.Card.Text}); {
	case e.Card.Side == r.Side || e.Card.Place != gamecore.Discarded:
	case e.Text == "":
		r.spent = append(r.spent, card)
	default:
		r.cards = append(r.cards, card)
	}
}

func (r *reporter) followGate(now *gamecore.Gate) {
	was := r.board.Gate(now.Piece)
	if was == nil || r.board.Acting == r.Side {
		return
	}
	piece := r.Layout.Piece(now.Piece)
	lo, hi := physics.Polygon(piece.Points).Bounds()
	gate := mention{name: "the " + r.Layout.PieceName(now.Piece), spots: []physics.Point{lo.Toward(hi, lo.Dist(hi)/2)}}
	switch {
	case now.Broken && !was.Broken:
		r.broken = append(r.broken, gate)
	case now.Open && !was.Open:
		r.opened = append(r.opened, gate)
	}
	for range was.Barricades - now.Barricades {
		r.unbarred = append(r.unbarred, gate)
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
		r.turned.addModel(r.board.Model(m.Was), at)
	case m.Side != r.Side && r.IsFixture(m):
		r.appeared.addModel(m, at)
	case m.Side != r.Side:
		r.arrived.addModel(m, at)
	}
}

func (r *reporter) followModel(m *gamecore.Model, e *gamecore.Event) {
	own := m.Side == r.Side
	switch {
	case e.Kind == gamecore.Placed && m.Posture == gamecore.Waiting:
		r.arrive(m, e.At)
	case e.Kind == gamecore.Posed && m.InPlay() && down(e.Posture) && r.IsFixture(m):
		r.destroyed.addModel(m, m.Base.At)
	case e.Kind == gamecore.Posed && m.InPlay() && down(e.Posture) && own:
		r.fallen.addModel(m, m.Base.At)
	case e.Kind == gamecore.Posed && m.InPlay() && down(e.Posture):
		r.killed.addModel(m, m.Base.At)
	case e.Kind == gamecore.Posed && m.Posture == gamecore.Body && !down(e.Posture) && !own:
		r.risen.addModel(m, m.Base.At)
	case e.Kind == gamecore.Posed && m.Posture == gamecore.Standing && e.Posture == gamecore.Prone && own && r.board.Acting != r.Side:
		r.floored.addModel(m, m.Base.At)
	case e.Kind == gamecore.Wounded && own && e.Value > 0:
		r.wounded.addModel(m, m.Base.At)
	case e.Kind == gamecore.Marked && own && (e.Tokens &^ m.Tokens).Has(gamecore.Stunned):
		r.stunned.addModel(m, m.Base.At)
	case e.Kind == gamecore.Moved && !own:
		r.movers[m.ID] = true
	case (e.Kind == gamecore.Struck || e.Kind == gamecore.Shot) && !own && r.board.Has(e.Target) && r.board.Model(e.Target).Side == r.Side:
		r.attacks++
	}
}
