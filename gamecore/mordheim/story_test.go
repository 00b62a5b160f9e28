package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a night on a 48" table, and the state that it is set in.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story.
type figurine struct {
	ruletest.Actor
	s *story
}

// house is 6" square, with its door, piece 2, at (23, 26) in the south wall.
func house() []maps.Terrain {
	return []maps.Terrain{ruletest.Area(physics.Building, 20, 20, 26, 26), ruletest.Outline(physics.Door, 22.25, 26, 23.75, 26)}
}

func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	base, g := ruletest.NewStory[*game](t, Rules(), ruletest.Episode(Rules(), terrain...))
	g.Step = ruletest.SettingStep(&g.Board)
	g.OpenDoors()
	g.Board.Turn = 1
	g.Board.Night = true
	return &story{base, g}
}

func (s *story) add(profile maps.ProfileID, x, y float64, gear ...maps.WeaponID) figurine {
	h, m := s.set.book().build(maps.Member{Profile: profile, Weapons: gear})
	m.Base.At = ruletest.XY(x, y)
	m.Posture = gamecore.Standing
	if profile == zombieProfile {
		m.Side = undead
	}
	return figurine{s.Actor(s.set.Enter(m, record{Hero: h})), s}
}

// plays goes from one stage until another is next.
func (s *story) plays(from, until stage) {
	s.T.Helper()
	s.set.Stage = from
	s.Start(s.set, func(r gamecore.Referee) bool { return r.(*game).Stage == until && !r.(*game).Scenario.Interrupts() })
}

// livingTurn plays the first turn from its start, up to the undead's.
func (s *story) livingTurn() {
	s.T.Helper()
	s.set.Board.Turn = 0
	s.plays(duskStage, risingStage)
}

func (s *story) undeadTurn() {
	s.T.Helper()
	s.plays(risingStage, duskStage)
}

// shooting plays that phase alone.
func (s *story) shooting() {
	s.T.Helper()
	s.plays(shootingStage, combatStage)
}

// fights plays the blows of the living's close combat phase.
func (s *story) fights() {
	s.T.Helper()
	s.plays(labourStage, risingStage)
}

func (s *story) game() *game { return s.Referee().(*game) }

func (f figurine) unit() unit { return f.s.game().Unit(f.ID) }

func (f figurine) posed(p gamecore.Posture, tokens gamecore.Tokens) figurine {
	f.unit().Posture = p
	f.unit().Tokens = tokens
	return f
}

func (f figurine) knowing(spell gamecore.RuleID) figurine {
	f.unit().Spells[0] = spell
	return f
}

// is expects a posture, and exactly some tokens besides that of a model that has yet to act.
func (f figurine) is(want gamecore.Posture, tokens gamecore.Tokens) {
	f.s.T.Helper()
	f.Is(want)
	f.Holds(tokens)
	f.Lacks(^(tokens | gamecore.Ready))
}
