package sbg

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a 48" table in turn 1, and the state that it is set in. Its pits lie far off the table until it places them.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story. The living must be added first.
type figurine struct {
	s  *story
	id gamecore.ModelID
}

var (
	nobody  figurine
	faraway = xy(400, 400)
	// across is the width of a base: two centres are this much further apart than their rims.
	across = 2 * physics.StandardRadius.Inches()
)

func xy(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

func area(kind physics.Kind, x1, y1, x2, y2 float64) maps.Terrain {
	return maps.NewTerrain(kind, "", xy(x1, y1), xy(x2, y1), xy(x2, y2), xy(x1, y2))
}

// line runs right across the table, from west to east.
func line(kind physics.Kind, y float64) maps.Terrain {
	return maps.NewTerrain(kind, "", xy(0, y), xy(48, y))
}

func episodeOf(company []maps.Member, terrain ...maps.Terrain) *maps.Episode {
	return &maps.Episode{
		Title: "A test", Rules: rulesID, Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}, Terrain: terrain, End: maps.End{Turns: usualTurns},
		Sides: []maps.Side{{ID: sideIDs[living], Models: company}, {ID: sideIDs[dead]}},
	}
}

func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	e := episodeOf(nil, terrain...)
	s := &story{ruletest.NewStory(t), &game{Book: rulebook.Freeze(theBook()), field: surveyField(e, e.Layout()), Pits: slices.Repeat([]pit{{At: faraway}}, pitCount)}}
	s.set.Table.Turn, s.set.seats = 1, [...]gamecore.SeatID{0, 1}
	return s
}

func (s *story) with(variants ...maps.Special) *story { s.set.episode.Specials = variants; return s }

func (s *story) add(id maps.ProfileID, at physics.Point) figurine {
	g, p := s.set, theBook().profile(id)
	m := p.model()
	m.ID, m.Base.At, m.Posture, m.Facing = gamecore.ModelID(len(g.Records)+1), at, gamecore.Standing, north
	g.Table.Models, g.Records = append(g.Table.Models, m), append(g.Records, record{stores: p.stores})
	if m.Side == living {
		g.Mustered++
	}
	return figurine{s, m.ID}
}

func (s *story) man(id maps.ProfileID, x, y float64) figurine { return s.add(id, xy(x, y)) }
func (s *story) zombie(x, y float64) figurine                 { return s.add(zombie, xy(x, y)) }

// reserves adds swordsmen along the south edge, out of the way.
func (s *story) reserves(n int) (men []figurine) {
	for i := range n {
		men = append(men, s.man(swordsman, float64(1+i), 47))
	}
	return men
}

// fallen adds some who are already slain.
func (s *story) fallen(n int) {
	for _, f := range s.reserves(n) {
		f.unit().Posture = gamecore.Body
	}
}

// crowd adds zombies in rows along the north edge, who feed and so stay there.
func (s *story) crowd(n int) {
	for i := range n {
		z := s.zombie(float64(1+i%30), float64(1+i/30)).unit()
		z.Tokens, z.Busy = gamecore.Feeding, usualTurns
	}
}

// hidden places the next pit.
func (s *story) hidden(x, y float64) *pit {
	p := &s.set.Pits[slices.IndexFunc(s.set.Pits, func(p pit) bool { return p.At == faraway })]
	p.At = xy(x, y)
	return p
}

// pit places one that woke before this turn.
func (s *story) pit(x, y float64) figurine {
	f := s.add(plaguePit, xy(x, y))
	s.hidden(x, y).Model = f.id
	return f
}

// plays goes through some stages from wherever the story has got to, and stops after them or as a turn begins.
func (s *story) plays(stages ...stage) {
	s.T.Helper()
	g := s.game().clone()
	g.Agenda = stages
	turn := g.Table.Turn
	s.Start(Rules{}, gamecore.Setup{Episode: g.episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Human)}, g.layout, g, func(r gamecore.Referee) bool {
		return len(r.(*game).Agenda) == 0 || r.Board().Turn != turn
	})
}

// nextTurn skips to it, with no roll for priority.
func (s *story) nextTurn() {
	s.set, s.Game = s.game().clone(), nil
	s.set.Table.Turn++
	for i := range s.set.Records {
		s.set.Records[i].ThisTurn = thisTurn{}
	}
}

// deadMove plays their move, and leaves every choice to instinct.
func (s *story) deadMove(dice ...gamecore.Face) {
	s.T.Helper()
	s.Rolls(dice...)
	s.plays(spawnStage)
	if s.Game.Question().ID == askOrders {
		s.Answers("Advance the rest")
	}
}

// fight plays the fights as they are paired, and with no stance.
func (s *story) fight(dice ...gamecore.Face) {
	s.T.Helper()
	s.Rolls(dice...)
	s.plays(clashStage)
	for q := s.Game.Question(); q != nil && q.ID == askOrders; q = s.Game.Question() {
		s.Give(gamecore.Answer{Verb: gamecore.Done})
	}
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

// isOver checks that the stages have been played with no more to ask.
func (s *story) isOver() { s.T.Helper(); s.asks(living, "paused") }

func (s *story) hasZombies(want int) {
	s.T.Helper()
	if got := len(s.game().zombies()); got != want {
		s.Fail("there are %d zombies, want %d", got, want)
	}
}

// shows checks where the open pits are.
func (s *story) shows(want ...physics.Point) {
	s.T.Helper()
	var got []physics.Point
	for _, p := range s.game().openPits() {
		got = append(got, p.Base.At)
	}
	if !slices.Equal(got, want) {
		s.Fail("the open pits are at %v, want %v", got, want)
	}
}

// foretells checks one line of an answer's odds.
func (s *story) foretells(a gamecore.Answer, label string, want float64) {
	s.T.Helper()
	odds := s.Game.Guide().Preview(a).Odds
	if !slices.ContainsFunc(odds, func(c gamecore.Chance) bool { return c.Label == label && math.Abs(c.P-want) < 1e-9 }) {
		s.Fail("the odds are %+v, want %q at %v", odds, label, want)
	}
}

// enumerate runs a rule on a copy of the game for each fall of its dice, with nothing spent, and returns the chance that it comes out true.
func (s *story) enumerate(rule func(*game) bool) (p float64) {
	thrifty := func(q *gamecore.Question) gamecore.Answer {
		if q.ID == askTarget {
			return q.Options[0].Answer
		}
		return gamecore.Answer{Verb: decline}
	}
	gamecore.Forecast(thrifty, func(f *gamecore.Future) {
		g := s.game().clone()
		g.step = f.Begin(&g.Table)
		if rule(g) {
			p += f.Chance()
		}
	})
	return p
}

func (f figurine) unit() unit { return f.s.game().unit(f.id) }

// beside adds a model on a bearing from this one, with a gap between their bases.
func (f figurine) beside(id maps.ProfileID, degrees int, gap float64) figurine {
	b := f.unit().Base
	at := b.At.Toward(b.At.Add(physics.Bearing(degrees)), b.Radius+physics.Inches(gap)+theBook().profile(id).model().Base.Radius+physics.Contact/4)
	if id == plaguePit {
		return f.s.pit(at.X.Inches(), at.Y.Inches())
	}
	return f.s.add(id, at)
}

// facing adds one of the dead on a bearing, engaged with the model.
func (f figurine) facing(id maps.ProfileID, degrees int) figurine {
	foe := f.beside(id, degrees, 0)
	engaged(f, foe)
	return foe
}

func engaged(models ...figurine) {
	for _, f := range models {
		f.unit().ThisTurn.Engaged = true
	}
}

func (f figurine) order(label string, target figurine) gamecore.Answer {
	f.s.T.Helper()
	return f.s.Order(f.id, label, target.id).Answer
}

func (f figurine) does(label string, target figurine, dice ...gamecore.Face) {
	f.s.T.Helper()
	f.s.Rolls(dice...)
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

func (f figurine) moves(x, y float64, dice ...gamecore.Face) {
	f.s.T.Helper()
	f.s.Rolls(dice...)
	f.s.Give(f.orderTo("Move", x, y))
}

func (f figurine) has(wounds int, want gamecore.Posture) {
	f.s.T.Helper()
	if u := f.unit(); u.Hits != wounds || u.Posture != want {
		f.s.Fail("%s has %d Wounds and posture %d, want %d and %d", u.Name, u.Hits, u.Posture, wounds, want)
	}
}

func (f figurine) stands()  { f.s.T.Helper(); f.has(f.unit().MaxHits, gamecore.Standing) }
func (f figurine) isSlain() { f.s.T.Helper(); f.has(0, gamecore.Body) }

func (f figurine) keeps(want stores) {
	f.s.T.Helper()
	if got := f.unit().stores; got != want {
		f.s.Fail("he has %+v, want %+v", got, want)
	}
}

func (f figurine) hasLeft(inches float64) {
	f.s.T.Helper()
	if got := f.unit().ThisTurn.Left; math.Abs(got.Inches()-inches) > 0.1 {
		f.s.Fail("it has %v of its move left, want %v", got, inches)
	}
}

func (f figurine) isEngaged(want bool) {
	f.s.T.Helper()
	if f.unit().ThisTurn.Engaged != want {
		f.s.Fail("model %d is engaged: %v", f.id, !want)
	}
}

func (f figurine) isAt(x, y float64) {
	f.s.T.Helper()
	if at := f.unit().Base.At; at.Dist(xy(x, y)) > physics.Inch/8 {
		f.s.Fail("it is at %v, want %v", at, xy(x, y))
	}
}

func (f figurine) isFrom(other figurine, gap float64) {
	f.s.T.Helper()
	if got := f.unit().gapTo(other.unit()); math.Abs(got.Inches()-gap) > 0.1 {
		f.s.Fail("the gap is %v, want %v", got, gap)
	}
}

// fightsWith checks the enemies that it is paired with.
func (f figurine) fightsWith(want ...figurine) {
	f.s.T.Helper()
	got := rulebook.IDs(f.s.game().fightOf(f.unit()).sides[1-f.unit().Side])
	if !slices.EqualFunc(got, want, func(id gamecore.ModelID, w figurine) bool { return id == w.id }) {
		f.s.Fail("model %d fights %v, want %v", f.id, got, want)
	}
}
