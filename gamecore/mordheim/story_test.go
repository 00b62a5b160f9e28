package mordheim

import (
	"testing"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
	"deadair/physics"
)

// story is a night on a 48" table, and the state that it is set in.
type story struct {
	*ruletest.Story
	set *game
}

// figurine is a model of a story. The living must be added first.
type figurine struct {
	s  *story
	id gamecore.ModelID
}

func xy(x, y float64) physics.Point { return physics.Point{X: physics.Inches(x), Y: physics.Inches(y)} }

func area(kind physics.Kind, x1, y1, x2, y2 float64) maps.Terrain {
	return maps.NewTerrain(kind, "", xy(x1, y1), xy(x2, y1), xy(x2, y2), xy(x1, y2))
}

// house is 6" square, with its door, piece 2, at (23, 26) in the south wall.
func house() []maps.Terrain {
	return []maps.Terrain{area(physics.Building, 20, 20, 26, 26), maps.NewTerrain(physics.Door, "", xy(22.25, 26), xy(23.75, 26))}
}

func newStory(t *testing.T, terrain ...maps.Terrain) *story {
	e := &maps.Episode{Night: true, Table: maps.Table{Width: rulebook.Inches(48), Depth: rulebook.Inches(48)}, Terrain: terrain, End: maps.End{Turns: lastNight}}
	e.Sides = Rules{}.Vocabulary().Usual.Sides
	s := &story{ruletest.NewStory(t), &game{Book: rulebook.Freeze(theBook()), episode: e, layout: e.Layout(), seats: [2]gamecore.SeatID{0, 1}}}
	s.set.Table.Turn = 1
	for i, piece := range terrain {
		if piece.Kind == physics.Door {
			s.set.Table.Gates = append(s.set.Table.Gates, gamecore.Gate{Piece: physics.PieceID(i + 1), Open: true})
		}
	}
	return s
}

func (s *story) add(profile maps.ProfileID, x, y float64, gear ...maps.WeaponID) figurine {
	h, m := theBook().build(maps.Member{Profile: profile, Weapons: gear})
	m.ID, m.Base.At, m.Posture = gamecore.ModelID(len(s.set.Records)+1), xy(x, y), gamecore.Standing
	if profile == zombieProfile {
		m.Side = undead
	}
	s.set.Table.Models, s.set.Records = append(s.set.Table.Models, m), append(s.set.Records, record{Hero: h})
	return figurine{s, m.ID}
}

// plays goes from one stage until another is next.
func (s *story) plays(from, until stage) {
	s.T.Helper()
	setup := gamecore.Setup{Episode: s.set.episode, Seats: gamecore.Seats(gamecore.Human, gamecore.Human)}
	s.set.Stage = from
	s.Start(Rules{}, setup, s.set.layout, s.set, func(r gamecore.Referee) bool { return r.(*game).Stage == until })
}

// livingTurn plays the first turn from its start, up to the undead's.
func (s *story) livingTurn() { s.T.Helper(); s.set.Table.Turn = 0; s.plays(duskStage, risingStage) }

func (s *story) undeadTurn() { s.T.Helper(); s.plays(risingStage, duskStage) }

// shooting plays that phase alone.
func (s *story) shooting() { s.T.Helper(); s.plays(shootingStage, combatStage) }

// fights plays the blows of the living's close combat phase.
func (s *story) fights() { s.T.Helper(); s.plays(labourStage, risingStage) }

func (s *story) game() *game {
	if s.Game == nil {
		return s.set
	}
	return s.Referee().(*game)
}

func (f figurine) unit() unit { return f.s.game().unit(f.id) }

func (f figurine) posed(p gamecore.Posture, tokens gamecore.Tokens) figurine {
	f.unit().Posture, f.unit().Tokens = p, tokens
	return f
}

func (f figurine) knowing(spell gamecore.RuleID) figurine { f.unit().Spells[0] = spell; return f }

func (f figurine) does(label string, target figurine) {
	f.s.T.Helper()
	f.s.Give(f.s.Order(f.id, label, target.id).Answer)
}

func (f figurine) cannot(because, label string, target figurine) {
	f.s.T.Helper()
	f.s.Refuses(f.s.Order(f.id, label, target.id), because)
}

func (f figurine) moves(x, y float64) {
	f.s.T.Helper()
	f.s.Give(gamecore.Answer{Verb: gamecore.Move, Model: f.id, At: xy(x, y)})
}

func (f figurine) is(want gamecore.Posture, tokens gamecore.Tokens) {
	f.s.T.Helper()
	if u := f.unit(); u.Posture != want || u.Tokens&^gamecore.Ready != tokens {
		f.s.Fail("%s has posture %d and tokens %b, want %d and %b", u.Name, u.Posture, u.Tokens, want, tokens)
	}
}

func (f figurine) isAt(x, y float64) {
	f.s.T.Helper()
	if at := f.unit().Base.At; at.Dist(xy(x, y)) > physics.Inch/10 {
		f.s.Fail("it is at %v, want %v", at, xy(x, y))
	}
}

var nobody figurine
