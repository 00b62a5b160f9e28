package innswich

import (
	"math"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a 48" table with a road end at the middle of each edge, and the state that it is set in.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story. The soldiers must be added first.
type figurine struct {
	s  *story
	id gamecore.ModelID
}

var nobody figurine

func xy(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

func area(kind physics.Kind, x1, y1, x2, y2 float64) maps.Terrain {
	return maps.NewTerrain(kind, "", xy(x1, y1), xy(x2, y1), xy(x2, y2), xy(x1, y2))
}

// across is the width of a base: two centres are this much further apart than their rims.
var across = 2 * physics.StandardRadius.Inches()

func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	e := &maps.Episode{Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}, Terrain: terrain, End: maps.End{Turns: lastRound}}
	e.Sides = Rules{}.Vocabulary().Usual.Sides
	s := &story{ruletest.NewStory(t), &game{Book: rulebook.Freeze(theBook()), village: surveyVillage(e, e.Layout())}}
	s.set.Table.Turn, s.set.seats = 1, [...]gamecore.SeatID{0, 1, 2, 3, 4, 5}
	return s
}

// rivals is the side that the first call of joinedBy adds.
const rivals gamecore.Side = 2

func (s *story) joinedBy(ids ...maps.SideID) *story {
	e := s.set.episode
	for _, id := range ids {
		e.Sides = append(e.Sides, maps.Side{ID: id})
	}
	s.set.sides = rulesFor(e).Sides()
	return s
}

func (s *story) with(variants ...maps.Special) *story { s.set.episode.Specials = variants; return s }

func (s *story) add(side gamecore.Side, profile maps.ProfileID, at physics.Point) figurine {
	k, m := theBook().build(maps.Member{Profile: profile})
	m.ID, m.Side, m.Base.At, m.Posture, m.Facing = gamecore.ModelID(len(s.set.Records)+1), side, at, gamecore.Standing, physics.Bearing(0)
	s.set.Table.Models, s.set.Records = append(s.set.Table.Models, m), append(s.set.Records, record{Kit: k})
	return figurine{s, m.ID}
}

func (s *story) soldier(x, y float64) figurine { return s.add(firstSoldiers, deserter, xy(x, y)) }
func (s *story) zombie(x, y float64) figurine  { return s.add(firstZombies, zombie, xy(x, y)) }

// crowd adds zombies in rows along the north edge.
func (s *story) crowd(n int) {
	for i := range n {
		s.zombie(float64(1+i%16), float64(1+i/16))
	}
}

func (s *story) token(x, y float64) {
	s.set.Table.Items = append(s.set.Table.Items, gamecore.Item{ID: gamecore.ItemID(len(s.set.Table.Items) + 1), At: xy(x, y)})
}

// plays goes from a stage of one camp's turn until another stage is next.
func (s *story) plays(c camp, from, until stage) {
	s.T.Helper()
	g := s.set
	levels := make([]gamecore.Level, len(g.sides))
	g.Moving, g.Picking = c, c
	g.enter(from)
	for _, u := range g.which(living, nil) {
		u.ThisTurn.Left = u.pace()
	}
	first := true
	s.Start(rulesFor(g.episode), gamecore.Setup{Episode: g.episode, Seats: gamecore.Seats(levels...)}, g.layout, g, func(r gamecore.Referee) bool {
		defer func() { first = false }()
		return !first && r.(*game).Stage == until
	})
}

// soldiersMove plays their turn from its start, up to the combat phase.
func (s *story) soldiersMove() { s.T.Helper(); s.plays(living, turnStage, combatStage) }

// only plays a single phase.
func (s *story) only(c camp, at stage) {
	s.T.Helper()
	until := turnStage
	if p := phases()[at]; p != nil {
		until = p.next
	} else if at == onrushStage {
		until = combatStage
	}
	s.plays(c, at, until)
}

func (s *story) game() *game {
	if s.Game == nil {
		return s.set
	}
	return s.Referee().(*game)
}

func (s *story) asks(side gamecore.Side, id gamecore.QuestionID) {
	s.T.Helper()
	if q := s.Game.Question(); q == nil || q.ID != id || q.Seat != gamecore.SeatID(side) {
		s.Fail("the question is %+v, want %q for side %d", q, id, side)
	}
}

func (s *story) hasZombies(side gamecore.Side, want int) {
	s.T.Helper()
	if got := len(s.game().of(side, dead)); got != want {
		s.Fail("side %d has %d zombies, want %d", side, got, want)
	}
}

// foretells checks one line of an answer's odds.
func (s *story) foretells(a gamecore.Answer, label string, want float64) {
	s.T.Helper()
	odds := s.Game.Guide().Preview(a).Odds
	for _, c := range odds {
		if c.Label == label && math.Abs(c.P-want) < 1e-9 {
			return
		}
	}
	s.Fail("the odds are %+v, want %q at %v", odds, label, want)
}

func (f figurine) unit() unit { return f.s.game().unit(f.id) }

// beside adds a zombie on a bearing from the model, with a gap between their bases.
func (f figurine) beside(degrees int, gap float64) figurine {
	at := f.unit().Base.At
	return f.s.add(firstZombies, zombie, at.Toward(at.Add(physics.Bearing(degrees)), physics.Inches(gap+across)))
}

func (f figurine) order(label string, target figurine) gamecore.Answer {
	f.s.T.Helper()
	return f.s.Order(f.id, label, target.id).Answer
}

func (f figurine) does(label string, target figurine) {
	f.s.T.Helper()
	f.s.Give(f.order(label, target))
}

func (f figurine) cannot(because, label string, target figurine) {
	f.s.T.Helper()
	f.s.Refuses(f.s.Order(f.id, label, target.id), because)
}

func (f figurine) orderTo(label string, x, y float64) gamecore.Answer {
	f.s.T.Helper()
	a := f.order(label, nobody)
	a.At = xy(x, y)
	return a
}

func (f figurine) goes(label string, x, y float64) { f.s.T.Helper(); f.s.Give(f.orderTo(label, x, y)) }

func (f figurine) cannotGo(because, label string, x, y float64) {
	f.s.T.Helper()
	f.s.Refuses(gamecore.Option{Label: label, Refusal: f.s.Game.Check(f.orderTo(label, x, y))}, because)
}

func (f figurine) has(wounds int, want gamecore.Posture) {
	f.s.T.Helper()
	if u := f.unit(); u.Hits != wounds || u.Posture != want {
		f.s.Fail("%s has %d wounds and posture %d, want %d and %d", u.Name, u.Hits, u.Posture, wounds, want)
	}
}

func (f figurine) isAt(x, y float64) {
	f.s.T.Helper()
	if at := f.unit().Base.At; at.Dist(xy(x, y)) > physics.Inch/10 {
		f.s.Fail("it is at %v, want %v", at, xy(x, y))
	}
}

func (f figurine) isFrom(other figurine, gap float64) {
	f.s.T.Helper()
	if got := f.unit().gapTo(other.unit()); math.Abs(got.Inches()-gap) > 0.1 {
		f.s.Fail("the gap is %v, want %v", got, gap)
	}
}
