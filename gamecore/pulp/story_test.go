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
	s  *story
	id gamecore.ModelID
}

const rivals = zombies + 1

func xy(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

// fence runs right across the table, from north to south.
func fence(x float64) maps.Terrain { return maps.NewTerrain(physics.Obstacle, "", xy(x, 0), xy(x, 48)) }

func area(kind physics.Kind, x1, y1, x2, y2 float64) maps.Terrain {
	return maps.NewTerrain(kind, "", xy(x1, y1), xy(x2, y1), xy(x2, y2), xy(x1, y2))
}

// stream is a perilous area right across the table.
func stream(from, to float64) maps.Terrain {
	t := area(physics.Water, from, 0, to, 48)
	t.Perilous = true
	return t
}

// newStory is turn 1 of a solo game on a 48" table.
func newStory(t *testing.T, terrain ...maps.Terrain) *story { return storyFor(t, 1, terrain...) }

func storyFor(t *testing.T, leagues int, terrain ...maps.Terrain) *story {
	t.Helper()
	e := &maps.Episode{Rules: rulesID, Table: maps.Table{Width: 48 * physics.Inch, Depth: 48 * physics.Inch}, Terrain: terrain, End: maps.End{Turns: 6}}
	e.Sides = Rules{}.Vocabulary().Usual.Sides
	e = gamecore.WithPlayers(Rules{}, e, leagues)
	s := &story{Story: ruletest.NewStory(t)}
	referee, err := Rules{}.Start(s.setup(e), e.Layout())
	if err != nil {
		t.Fatal(err)
	}
	s.set = referee.(*game)
	s.set.Table.Turn = 1
	return s
}

func (s *story) setup(e *maps.Episode) gamecore.Setup {
	levels := slices.Repeat([]gamecore.Level{gamecore.Human}, len(e.Sides))
	levels[zombies] = gamecore.Book
	return gamecore.Setup{Episode: e, Seats: gamecore.Seats(levels...)}
}

func (s *story) add(profile maps.ProfileID, x, y float64) figurine {
	c, m := build(maps.Member{Profile: profile})
	m.ID, m.Base.At, m.Facing, m.Posture, m.Tokens = gamecore.ModelID(len(s.set.Records)+1), xy(x, y), xy(1, 0), gamecore.Standing, gamecore.Ready
	if profile == zombieProfile {
		m.Side, m.Tokens = zombies, 0
	}
	s.set.Table.Models, s.set.Records = append(s.set.Table.Models, m), append(s.set.Records, record{Character: c})
	return figurine{s, m.ID}
}

// bystander has yet to act, far away, and so keeps the turn from going on.
func (s *story) bystander() { s.add("student", 47, 47) }

// plot puts a plot point on the table.
func (s *story) plot(x, y float64, major bool) gamecore.ItemID {
	id := gamecore.ItemID(len(s.set.Plots) + 1)
	s.set.Table.Items, s.set.Plots = append(s.set.Table.Items, gamecore.Item{ID: id, Name: "The cache", At: xy(x, y)}), append(s.set.Plots, plot{Major: major})
	return id
}

// deals puts a card with an effect in the first league's hand.
func (s *story) deals(effect gamecore.RuleID) {
	c := card(drawn(3, effect) - 1)
	s.set.Deck[c], s.set.Dealt = inHand, append(s.set.Dealt, c)
	s.set.Table.Cards = append(s.set.Table.Cards, c.face(gamecore.CardID(len(s.set.Dealt)), firstLeague))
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
	s.Start(Rules{}, s.setup(s.set.episode), s.set.layout, s.set, func(r gamecore.Referee) bool { return r.(*game).Stage == at })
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

func (s *story) game() *game {
	if s.Game == nil {
		return s.set
	}
	return s.Referee().(*game)
}

func (s *story) hasZombies(want int) []unit {
	s.T.Helper()
	horde := s.game().which(unit.zombie)
	if len(horde) != want {
		s.Fail("%d zombies stand, want %d", len(horde), want)
	}
	return horde
}
