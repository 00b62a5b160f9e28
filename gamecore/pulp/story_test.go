package pulp

import (
	"slices"
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a scene, and the state that it is set in.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story.
type figurine struct {
	ruletest.Actor
	s *story
}

const rivals = zombies + 1

// fence runs right across the table, from north to south.
func fence(x float64) maps.Terrain {
	return maps.NewTerrain(physics.Obstacle, "", ruletest.XY(x, 0), ruletest.XY(x, 48))
}

// stream is a perilous area right across the table.
func stream(from, to float64) maps.Terrain {
	t := ruletest.Area(physics.Water, from, 0, to, 48)
	t.Perilous = true
	return t
}

// newStory is turn 1 of a solo game on a 48" table.
func newStory(t *testing.T, terrain ...maps.Terrain) *story { return storyFor(t, 1, terrain...) }

func storyFor(t *testing.T, leagues int, terrain ...maps.Terrain) *story {
	e := ruletest.Episode(Rules(), terrain...)
	base, g := ruletest.NewStory[*game](t, Rules(), gamecore.WithPlayers(Rules().For(e), e, leagues))
	g.Step = ruletest.SettingStep(&g.Board)
	g.OpenDoors()
	g.Board.Turn = 1
	return &story{base, g}
}

func (s *story) add(profile maps.ProfileID, x, y float64) figurine {
	side := firstLeague
	if profile == zombieProfile {
		side = zombies
	}
	f := s.figurine(s.set.AddModel(side, maps.Member{Profile: profile}))
	s.set.Emit(gamecore.Event{Kind: gamecore.Placed, Model: f.ID, At: ruletest.XY(x, y), Facing: ruletest.XY(1, 0)})
	if side != zombies {
		f.Model().Tokens = gamecore.Ready
	}
	return f
}

func (s *story) figurine(id gamecore.ModelID) figurine { return figurine{s.Actor(id), s} }

// bystander has yet to act, far away, and so keeps the turn from going on.
func (s *story) bystander() { s.add("student", 47, 47) }

// plot puts a plot point on the table.
func (s *story) plot(x, y float64, major bool) gamecore.ItemID {
	s.set.Episode.Items = append(s.set.Episode.Items, maps.Item{})
	s.set.Plots = append(s.set.Plots, plot{Major: major})
	return s.set.Scenario.AddItem(gamecore.Item{Name: "The cache", At: ruletest.XY(x, y)})
}

// deals puts a card with an effect in the first league's hand.
func (s *story) deals(effect gamecore.RuleID) {
	c := card(drawn(3, effect) - 1)
	s.set.Deck[c], s.set.Dealt = inHand, append(s.set.Dealt, c)
	s.set.Board.Cards = append(s.set.Board.Cards, c.face(gamecore.CardID(len(s.set.Dealt)), firstLeague))
}

// drawn is the roll that draws a card, known by its value and its line's effect.
func drawn(value int, effect gamecore.RuleID) gamecore.Face {
	return gamecore.Face(len(values)*slices.IndexFunc(lines[:], func(l line) bool { return l.effect == effect }) + slices.Index(values[:], value) + 1)
}

// begins starts play at the activations.
func (s *story) begins() { s.T.Helper(); s.beginsAt(directStage) }

// zombiesAct plays the zombies' step, and stops before the end of the turn.
func (s *story) zombiesAct() {
	s.T.Helper()
	s.set.Stage = strangerStage
	s.stopsAt(endStage)
}

// stopsAt plays from where the story is set until a stage is next.
func (s *story) stopsAt(at stage) {
	s.T.Helper()
	s.Start(s.set, func(r gamecore.Referee) bool { return r.(*game).Stage == at })
}

func (s *story) beginsAt(at stage) {
	s.T.Helper()
	s.set.Stage = at
	s.stopsAt("never")
}

// turnEnds plays the end of the turn, and stops before the next.
func (s *story) turnEnds() {
	s.T.Helper()
	s.set.Stage = endStage
	s.stopsAt(turnStage)
}

func (s *story) game() *game { return s.Referee().(*game) }

func (s *story) hasZombies(want int) []unit {
	s.T.Helper()
	horde := s.game().which(unit.zombie)
	if len(horde) != want {
		s.Fail("%d zombies stand, want %d", len(horde), want)
	}
	return horde
}
