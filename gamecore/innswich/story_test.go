package innswich

import (
	"cmp"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a 48" table with a road end at the middle of each edge, and the state that it is set in.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story.
type figurine struct {
	ruletest.Actor
	s *story
}

func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	return storyOn(t, ruletest.Episode(Rules(), terrain...))
}

func storyOn(t *testing.T, e *maps.Episode) *story {
	base, g := ruletest.NewStory[*game](t, Rules(), e)
	g.Step = ruletest.SettingStep(&g.Board)
	g.OpenDoors()
	g.Board.Turn = 1
	return &story{base, g}
}

// rivals is the first side that joinedBy adds.
const rivals gamecore.Side = 2

// joinedBy starts the story afresh with more sides.
func (s *story) joinedBy(ids ...maps.SideID) *story {
	e := s.set.Episode
	for _, id := range ids {
		e.Sides = append(e.Sides, maps.Side{ID: id})
	}
	return storyOn(s.T, e)
}

func (s *story) with(variants ...maps.Special) *story {
	s.set.Episode.Specials = variants
	return s
}

func (s *story) add(side gamecore.Side, profile maps.ProfileID, at physics.Point) figurine {
	id := s.set.AddModel(side, maps.Member{Profile: profile})
	s.set.Emit(gamecore.Event{Kind: gamecore.Placed, Model: id, At: at, Facing: physics.Bearing(0)})
	return s.figurine(id)
}

func (s *story) figurine(id gamecore.ModelID) figurine { return figurine{s.Actor(id), s} }

func (s *story) soldier(x, y float64) figurine {
	return s.add(firstSoldiers, deserter, ruletest.XY(x, y))
}
func (s *story) zombie(x, y float64) figurine { return s.add(firstZombies, zombie, ruletest.XY(x, y)) }

func (s *story) token(x, y float64) { s.set.Scenario.AddItem(gamecore.Item{At: ruletest.XY(x, y)}) }

// plays goes from a stage of one team's turn until another stage is next.
func (s *story) plays(c team, from, until stage) {
	s.T.Helper()
	g := s.set
	g.Moving = c
	g.Picking = c
	g.enter(from)
	for _, u := range g.which(living, nil) {
		u.ThisTurn.Left = u.pace()
	}
	first := true
	s.Start(g, func(r gamecore.Referee) bool {
		defer func() { first = false }()
		return !first && r.(*game).Stage == until && !r.(*game).Scenario.Interrupts()
	})
}

// only plays a single phase.
func (s *story) only(c team, at stage) {
	s.T.Helper()
	until := cmp.Or(after[at], turnStage)
	if at == onrushStage {
		until = combatStage
	}
	s.plays(c, at, until)
}

func (s *story) game() *game { return s.Referee().(*game) }

func (f figurine) unit() unit { return f.s.game().Unit(f.ID) }

// beside adds a zombie on a bearing from the model, with a gap between their bases.
func (f figurine) beside(degrees int, gap float64) figurine {
	return f.s.add(firstZombies, zombie, physics.Point(f.Off(degrees, gap)))
}

// crowd adds zombies in rows along the north edge.
func (s *story) crowd(n int) {
	for i := range n {
		s.zombie(float64(1+i%16), float64(1+i/16))
	}
}

// soldiersMove plays their turn from its start, up to the combat phase.
func (s *story) soldiersMove() { s.T.Helper(); s.plays(living, turnStage, combatStage) }

func (s *story) hasZombies(side gamecore.Side, want int) {
	s.T.Helper()
	if got := len(s.game().of(side, dead)); got != want {
		s.Fail("side %d has %d zombies, want %d", side, got, want)
	}
}
