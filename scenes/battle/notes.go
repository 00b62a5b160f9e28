package battle

import (
	"slices"

	"deadair/gamecore"
)

// notes keeps what the guide has said, so that it is asked only when the game changes.
type notes struct {
	goal      *gamecore.Goal
	sheets    map[gamecore.ModelID]*gamecore.Sheet
	placeable *[]gamecore.ModelID
	// own are the options for the whole side.
	own   []gamecore.Option
	plays *[]gamecore.Option
}

// cardOptions returns some options, among which are all that play a card. Going
// through a whole horde's orders is slow, so the question's and the side's own are tried first.
func (s *Scene) cardOptions(id gamecore.CardID) []gamecore.Option {
	if s.notes.own == nil {
		s.notes.own = slices.Clone(s.game.Question().Options)
		if s.game.Question().TakesOrders {
			s.notes.own = append(s.notes.own, s.game.Guide().Orders(0)...)
		}
	}
	if slices.ContainsFunc(s.notes.own, func(o gamecore.Option) bool { return o.Card == id }) {
		return s.notes.own
	}
	if s.notes.plays == nil {
		s.notes.plays = new(s.game.CardOptions())
	}
	return *s.notes.plays
}

// placeable lists the models that are being set down, if that is the question.
func (s *Scene) placeable() []gamecore.ModelID {
	if s.notes.placeable == nil {
		places := func(m *gamecore.Model) bool {
			return s.selectable(m.ID) && slices.ContainsFunc(s.game.Guide().Orders(m.ID), func(o gamecore.Option) bool { return o.Verb == gamecore.Place })
		}
		s.notes.placeable = new([]gamecore.ModelID)
		if q := s.asking(); q.TakesOrders && q.Model != 0 && places(s.reel.Board.Model(q.Model)) {
			*s.notes.placeable = s.modelsWhere(places)
		}
	}
	return *s.notes.placeable
}

// underWay lists the models that have been activated but can still act.
type underWay struct {
	models []gamecore.ModelID
	// revision is that of the game that it is true of.
	revision int
}

func (s *Scene) stillActing() []gamecore.ModelID {
	if u := &s.underWay; u.revision != s.revision {
		*u = underWay{revision: s.revision}
		for _, m := range s.game.Board().Models {
			if m.Tokens.Has(gamecore.Spent) && s.game.Guide().Sheet(m.ID).Actions > 0 {
				u.models = append(u.models, m.ID)
			}
		}
	}
	return s.underWay.models
}

func (s *Scene) goal() *gamecore.Goal {
	if s.reel.Board.Result.Over {
		return &gamecore.Goal{}
	}
	if s.notes.goal == nil {
		if s.overlooked() {
			s.notes.goal = new(s.sharedGoal())
		} else {
			s.notes.goal = new(s.game.Guide().Goal(s.viewer))
		}
	}
	return s.notes.goal
}

func (s *Scene) sheet(id gamecore.ModelID) *gamecore.Sheet {
	if s.notes.sheets == nil {
		s.notes.sheets = map[gamecore.ModelID]*gamecore.Sheet{}
	}
	if s.notes.sheets[id] == nil {
		s.notes.sheets[id] = new(s.game.Guide().Sheet(id))
	}
	return s.notes.sheets[id]
}

// foreseen is an answer and its preview.
type foreseen struct {
	answer  gamecore.Answer
	preview *gamecore.Preview
}

// foresee previews an answer. Of those with a spot, only the latest is kept.
func (s *Scene) foresee(a gamecore.Answer, hasSpot bool) *gamecore.Preview {
	same := func(f foreseen) bool {
		return f.preview != nil && f.answer.Same(a) && f.answer.At == a.At && f.answer.Facing == a.Facing
	}
	if hasSpot {
		if !same(s.roving) {
			s.roving = foreseen{a, new(s.game.Guide().Preview(a))}
		}
		return s.roving.preview
	}
	i := slices.IndexFunc(s.previews, same)
	if i < 0 {
		i = len(s.previews)
		s.previews = append(s.previews, foreseen{a, new(s.game.Guide().Preview(a))})
	}
	return s.previews[i].preview
}
