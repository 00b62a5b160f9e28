package zombietv

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a [ruletest.Story]. There is no Luck or Audience Appreciation unless it
// gives some, and the episode ends after turn 1 unless it [story.lasts] longer.
type story struct {
	*ruletest.Story
	// set is the referee being arranged.
	set *game
	// idle lists the models that start their action phase without a token.
	idle []gamecore.ModelID
}

// newStory sets a scene on a table 48" square.
func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	e := ruletest.Episode(Rules(), terrain...)
	e.Sides = []maps.Side{{ID: sideIDs[survivors]}, {ID: sideIDs[zombies]}}
	return storyOn(t, e)
}

// storyIn sets a scene in a built-in episode, without its casts.
func storyIn(t *testing.T, id maps.ID) *story {
	episode := ruletest.Builtin(t, id)
	// Where the mud lies is a matter of balance, and would add dice to every story.
	episode.Terrain = slices.DeleteFunc(episode.Terrain, func(piece maps.Terrain) bool { return piece.Kind == physics.Rough })
	return storyOn(t, episode)
}

// builtins lists the built-in episodes of these rules.
func builtins() []maps.Entry {
	return slices.DeleteFunc(maps.Builtin(), func(e maps.Entry) bool { return e.Episode.Rules != rulesID })
}

// storyOn sets a scene on an episode's table, with its gates and items but no models.
func storyOn(t *testing.T, episode *maps.Episode) *story {
	base, g := ruletest.NewStory[*game](t, Rules(), episode)
	g.Step = ruletest.SettingStep(&g.Board)
	g.hangGates()
	g.Scenario.Open()
	g.Scenario.Starting = make([]int, len(g.Sides))
	g.Board.Turn = 1
	return &story{Story: base, set: g}
}

func (s *story) lasts(turns int) { s.set.Episode.End.Turns = turns }

func (s *story) atNight() { s.set.Board.Night = true }

// luckPool gives the survivors some points of a pool that started with full.
func (s *story) luckPool(points, full int) {
	s.set.FullLuck = full
	s.set.setCounter(survivors, luckPool, points)
}

func (s *story) applause(side gamecore.Side, tokens int) {
	s.set.setCounter(side, appreciation, tokens)
}

// gate sets the state of a door, window or section of fence.
func (s *story) gate(state gamecore.Gate) {
	s.set.Emit(gamecore.Event{Kind: gamecore.GateChanged, Gate: &state})
}

// survivorsAct and zombiesAct start in the first action phase of the turn. Every
// model of that side that is able has a token, unless it is [figurine.idle].
func (s *story) survivorsAct() { s.T.Helper(); s.acts(survivors, survivors) }

func (s *story) zombiesAct() { s.T.Helper(); s.acts(zombies, zombies) }

// acts starts in a side's action phase, in a turn with the given first player.
func (s *story) acts(side, first gamecore.Side) {
	s.T.Helper()
	s.set.giveTokens(s.set.which(side, func(u unit) bool { return u.able() && !slices.Contains(s.idle, u.ID) }))
	s.set.Board.Acting, s.set.First = side, first
	s.startAt(actionStage)
}

// endPhase starts at the end phase, so its dice must be scripted first.
func (s *story) endPhase() { s.T.Helper(); s.startAt(exitStage) }

func (s *story) startAt(at stage) {
	s.T.Helper()
	s.set.enter(at)
	s.Start(s.set, nil)
}

// interjects expects an aside for a side, after any for the other.
func (s *story) interjects(side gamecore.Side) {
	s.T.Helper()
	if q := s.Question(); q.Aside && q.Seat != gamecore.SeatID(side) {
		s.Answers("Carry on")
	}
	if q := s.Question(); !q.Aside || q.Seat != gamecore.SeatID(side) {
		s.Fail("want an aside for the %s", sideIDs[side])
	}
}

// referee is the game as it stands, before or after the start.
func (s *story) referee() *game { return s.Referee().(*game) }

// counts expects the value of a side's counter.
func (s *story) counts(side gamecore.Side, counter gamecore.Term, want int) {
	s.T.Helper()
	if got := s.Board().Count(side, counter.Rule); got != want {
		s.Fail("the %s have %d %s, want %d", sideIDs[side], got, counter.Text, want)
	}
}
