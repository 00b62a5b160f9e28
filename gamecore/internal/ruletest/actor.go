package ruletest

import (
	"deadair/gamecore"
	"deadair/physics"
)

// Actor is a model in a [Story].
type Actor struct {
	story *Story
	ID    gamecore.ModelID
}

// Actor returns the model with an id.
func (s *Story) Actor(id gamecore.ModelID) Actor { return Actor{s, id} }

// Model returns it as it stands.
func (a Actor) Model() *gamecore.Model { return a.story.Board().Model(a.ID) }

// Aim is what an order is aimed at: an [Actor], a [Spot], a [Piece] or an [Item].
type Aim interface{ fill(*gamecore.Answer) }

type (
	// Spot is a place on the table.
	Spot physics.Point
	// Piece counts from 1, in the order of the episode's terrain.
	Piece physics.PieceID
	// Item counts from 1.
	Item gamecore.ItemID
)

func (a Actor) fill(answer *gamecore.Answer) { answer.Target = a.ID }
func (s Spot) fill(answer *gamecore.Answer)  { answer.At = physics.Point(s) }
func (p Piece) fill(answer *gamecore.Answer) { answer.Piece = physics.PieceID(p) }
func (i Item) fill(answer *gamecore.Answer)  { answer.Item = gamecore.ItemID(i) }

// IDs lists those of some actors.
func IDs[A Aim](actors ...A) []gamecore.ModelID {
	ids := make([]gamecore.ModelID, len(actors))
	for i, actor := range actors {
		var a gamecore.Answer
		actor.fill(&a)
		ids[i] = a.Target
	}
	return ids
}

// Spot is where it stands.
func (a Actor) Spot() Spot { return Spot(a.Model().Base.At) }

// East is the centre of a 25 mm base that is so many inches from this one's edge. Zero is base contact.
func (a Actor) East(gap float64) Spot { return a.Off(0, gap) }

// South is as [Actor.East].
func (a Actor) South(gap float64) Spot { return a.Off(90, gap) }

// West is as [Actor.East].
func (a Actor) West(gap float64) Spot { return a.Off(180, gap) }

// North is as [Actor.East].
func (a Actor) North(gap float64) Spot { return a.Off(270, gap) }

// Off is as [Actor.East], on a bearing clockwise from there.
func (a Actor) Off(degrees int, gap float64) Spot {
	b := a.Model().Base
	return Spot(b.At.Toward(b.At.Add(physics.Bearing(degrees)), b.Radius+physics.Inches(gap)+physics.StandardRadius))
}

// LookUp finds an order on the model's menu, and completes its answer.
func (a Actor) LookUp(label string, aims ...Aim) (gamecore.Option, bool) {
	var want gamecore.Answer
	for _, aim := range aims {
		aim.fill(&want)
	}
	for _, o := range a.story.Game.Guide().Orders(a.ID) {
		if o.Label == label && (len(aims) == 0 || o.Target == want.Target && o.Piece == want.Piece && o.Item == want.Item) {
			if o.NeedsSpot {
				o.At = want.At
			}
			return o, true
		}
	}
	return gamecore.Option{}, false
}

// Order returns an order that must be on the model's menu, refused or not.
func (a Actor) Order(label string, aims ...Aim) gamecore.Option {
	a.story.T.Helper()
	o, ok := a.LookUp(label, aims...)
	if !ok {
		a.story.Fail("%s has no order %q on %v, only %q", a.Model().Name, label, aims, Labels(a.story.Game.Guide().Orders(a.ID)))
	}
	return o
}

// Does gives an order.
func (a Actor) Does(label string, aims ...Aim) {
	a.story.T.Helper()
	o := a.Order(label, aims...)
	if o.Refusal != "" {
		a.story.Fail("%s is refused %q: %s", a.Model().Name, label, o.Refusal)
	}
	a.story.Give(o.Answer)
}

// Moves gives the plain order to move.
func (a Actor) Moves(x, y float64) {
	a.story.T.Helper()
	a.Does("Move", At(x, y))
}

// Cannot expects an order to be refused, for a reason that holds some words.
func (a Actor) Cannot(because, label string, aims ...Aim) {
	a.story.T.Helper()
	a.story.Refuses(a.Order(label, aims...).Answer, because)
}

// LacksOrder expects an order not to be on the menu at all.
func (a Actor) LacksOrder(label string, aims ...Aim) {
	a.story.T.Helper()
	if _, ok := a.LookUp(label, aims...); ok {
		a.story.Fail("%s is offered %q", a.Model().Name, label)
	}
}

// Previews returns the preview of an order.
func (a Actor) Previews(label string, aims ...Aim) gamecore.Preview {
	a.story.T.Helper()
	return a.story.Game.Guide().Preview(a.Order(label, aims...).Answer)
}

// Is expects a posture.
func (a Actor) Is(want gamecore.Posture) {
	a.story.T.Helper()
	names := [...]string{"waiting", "standing", "prone", "a body", "removed", "escaped", "a bystander"}
	if m := a.Model(); m.Posture != want {
		a.story.Fail("%s is %s, want %s", m.Name, names[m.Posture], names[want])
	}
}

// HasHits expects the number that it has left.
func (a Actor) HasHits(want int) {
	a.story.T.Helper()
	if m := a.Model(); m.Hits != want {
		a.story.Fail("%s has %d Hits, want %d", m.Name, m.Hits, want)
	}
}

// Has expects both its Hits and its posture.
func (a Actor) Has(hits int, posture gamecore.Posture) {
	a.story.T.Helper()
	a.HasHits(hits)
	a.Is(posture)
}

// HasActions expects the number on its sheet.
func (a Actor) HasActions(want int) {
	a.story.T.Helper()
	if got := a.story.Game.Guide().Sheet(a.ID).Actions; got != want {
		a.story.Fail("%s has %d actions, want %d", a.Model().Name, got, want)
	}
}

// Holds expects all of some tokens.
func (a Actor) Holds(tokens gamecore.Tokens) {
	a.story.T.Helper()
	if m := a.Model(); m.Tokens&tokens != tokens {
		a.story.Fail("%s has tokens %06b, want all of %06b", m.Name, m.Tokens, tokens)
	}
}

// Lacks expects none of some tokens.
func (a Actor) Lacks(tokens gamecore.Tokens) {
	a.story.T.Helper()
	if m := a.Model(); m.Tokens.Has(tokens) {
		a.story.Fail("%s has tokens %06b, want none of %06b", m.Name, m.Tokens, tokens)
	}
}

// tolerance is how exactly a place is expected.
const tolerance = physics.Inch / 20

// IsAt expects its centre on a spot.
func (a Actor) IsAt(want Spot) {
	a.story.T.Helper()
	if m := a.Model(); m.Base.At.Dist(physics.Point(want)) > tolerance {
		a.story.Fail("%s is at %v, want %v", m.Name, m.Base.At, physics.Point(want))
	}
}

// IsFrom expects the gap in inches to another actor.
func (a Actor) IsFrom(other Aim, gap float64) {
	a.story.T.Helper()
	m, o := a.Model(), a.story.Board().Model(IDs(other)[0])
	if off := physics.Gap(m.Base, o.Base) - physics.Inches(gap); max(off, -off) > tolerance {
		a.story.Fail("%s is %v from %s, want %v\"", m.Name, physics.Gap(m.Base, o.Base), o.Name, gap)
	}
}
