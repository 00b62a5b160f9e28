package sbg

import (
	"math"
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/gamecore/internal/skirmish"
	"deadair/maps"
	"deadair/physics"
)

// story is a 48" table in turn 1, and the state that it is set in. Its pits lie far off the table until it places them.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story.
type figurine struct {
	ruletest.Actor
	s *story
}

var (
	faraway = ruletest.XY(400, 400)
	// nothing is the aim of an order that needs none.
	nothing ruletest.Spot
)

// The profiles of the company.
const (
	captain    maps.ProfileID = "captain"
	priest     maps.ProfileID = "priest"
	swordsman  maps.ProfileID = "swordsman"
	archer     maps.ProfileID = "archer"
	pikeman    maps.ProfileID = "pikeman"
	halberdier maps.ProfileID = "halberdier"
	musketeer  maps.ProfileID = "musketeer"
	drummer    maps.ProfileID = "drummer"
	cannon     maps.ProfileID = "cannon"
)

// line runs right across the table, from west to east.
func line(kind physics.Kind, y float64) maps.Terrain {
	return maps.NewTerrain(kind, "", ruletest.XY(0, y), ruletest.XY(48, y))
}

func episodeOf(company []maps.Member, terrain ...maps.Terrain) *maps.Episode {
	e := ruletest.Episode(Rules(), terrain...)
	e.Sides[living] = maps.Side{ID: sides[living].ID, Models: company}
	return e
}

func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	base, g := ruletest.NewStory[*game](t, Rules(), episodeOf(nil, terrain...))
	g.Step = ruletest.SettingStep(&g.Board)
	g.OpenDoors()
	g.Board.Turn = 1
	g.Pits = slices.Repeat([]pit{{At: faraway}}, pitCount)
	return &story{base, g}
}

func (s *story) with(variants ...maps.Special) *story { s.set.Episode.Specials = variants; return s }

func (s *story) add(id maps.ProfileID, at physics.Point) figurine {
	p := s.set.book().Profile(id)
	m := modelOf(p, "")
	m.Base.At = at
	m.Posture = gamecore.Standing
	return s.figurine(s.set.Enter(m, record{stores: p.Stats.stores}))
}

func (s *story) figurine(id gamecore.ModelID) figurine { return figurine{s.Actor(id), s} }

func (s *story) man(id maps.ProfileID, x, y float64) figurine { return s.add(id, ruletest.XY(x, y)) }
func (s *story) zombie(x, y float64) figurine                 { return s.add(zombie, ruletest.XY(x, y)) }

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
	p.At = ruletest.XY(x, y)
	return p
}

// pit places one that woke before this turn.
func (s *story) pit(x, y float64) figurine {
	f := s.add(plaguePit, ruletest.XY(x, y))
	s.hidden(x, y).Model = f.ID
	return f
}

// plays goes through some stages from wherever the story has got to, and stops after them or as a turn begins.
func (s *story) plays(stages ...stage) {
	s.T.Helper()
	g := s.game().clone()
	g.Agenda = stages
	turn := g.Board.Turn
	s.Start(g, func(r gamecore.Referee) bool {
		return len(r.(*game).Agenda) == 0 && !r.(*game).Scenario.Interrupts() || r.Visible().Turn != turn
	})
}

// nextTurn skips to it, with no roll for priority.
func (s *story) nextTurn() {
	s.set = s.Reset().(*game)
	s.set.Step = ruletest.SettingStep(&s.set.Board)
	s.set.Board.Turn++
	for i := range s.set.Records {
		s.set.Records[i].ThisTurn = thisTurn{}
	}
}

// deadMove plays their move, and leaves every choice to instinct.
func (s *story) deadMove(dice ...gamecore.Face) {
	s.T.Helper()
	s.ThenRolls(dice...)
	s.plays(spawnStage)
	if s.Game.Question().ID == skirmish.AskOrders {
		s.Answers("Advance the rest")
	}
}

// fight plays the fights as they are paired, and with no stance.
func (s *story) fight(dice ...gamecore.Face) {
	s.T.Helper()
	s.ThenRolls(dice...)
	s.plays(clashStage)
	for q := s.Game.Question(); q != nil && q.ID == skirmish.AskOrders; q = s.Game.Question() {
		s.Give(gamecore.Answer{Verb: gamecore.Done})
	}
}

func (s *story) game() *game { return s.Referee().(*game) }

// isOver checks that the stages have been played with no more to ask.
func (s *story) isOver() { s.T.Helper(); s.Asks(living, ruletest.Paused) }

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

// enumerate runs a rule on a copy of the game for each fall of its dice, with nothing spent, and returns the chance that it comes out true.
func (s *story) enumerate(rule func(*game) bool) (p float64) {
	thrifty := func(q *gamecore.Question) gamecore.Answer {
		if q.ID == askTarget {
			return q.Options[0].Answer
		}
		return gamecore.Answer{Verb: gamecore.Decline}
	}
	gamecore.Forecast(thrifty, func(f *gamecore.Future) {
		g := s.game().clone()
		g.Step = f.Begin(&g.Board)
		if rule(g) {
			p += f.Chance()
		}
	})
	return p
}

func (f figurine) unit() unit { return f.s.game().Unit(f.ID) }

// beside adds a model on a bearing from this one, with a gap between their bases.
func (f figurine) beside(id maps.ProfileID, degrees int, gap float64) figurine {
	b := f.unit().Base
	at := b.At.Toward(b.At.Add(physics.Bearing(degrees)), b.Radius+physics.Inches(gap)+modelOf(f.s.set.book().Profile(id), "").Base.Radius+physics.Contact/4)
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

func (f figurine) stands()  { f.s.T.Helper(); f.Has(f.unit().MaxHits, gamecore.Standing) }
func (f figurine) isSlain() { f.s.T.Helper(); f.Has(0, gamecore.Body) }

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
		f.s.Fail("model %d is engaged: %v", f.ID, !want)
	}
}

// fightsWith checks the enemies that it is paired with.
func (f figurine) fightsWith(want ...figurine) {
	f.s.T.Helper()
	got := skirmish.IDs(f.s.game().fightOf(f.unit()).sides[1-f.unit().Side])
	if !slices.EqualFunc(got, want, func(id gamecore.ModelID, w figurine) bool { return id == w.ID }) {
		f.s.Fail("model %d fights %v, want %v", f.ID, got, want)
	}
}

// does gives an order, with the dice that it will take.
func (f figurine) does(label string, target ruletest.Aim, dice ...gamecore.Face) {
	f.s.T.Helper()
	f.s.ThenRolls(dice...)
	f.Does(label, target)
}
