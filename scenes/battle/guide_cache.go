package battle

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/session"
)

// guideCache holds the guide's answers, so that it is asked only when the game changes.
type guideCache struct {
	sheets    map[gamecore.ModelID]*gamecore.Sheet
	placeable *[]gamecore.ModelID
	// own are the options for the whole side.
	own    []gamecore.Option
	plays  *[]gamecore.Option
	powers map[session.Wish][]gamecore.Option
}

// cardOptions returns a list that includes every option that plays a card. Listing a whole
// horde's orders is slow, so the question's and the side's own options are tried first.
func (s *Scene) cardOptions(id gamecore.CardID) []gamecore.Option {
	if s.cache.own == nil {
		s.cache.own = slices.Clone(s.game().Question().Options)
		if s.game().Question().TakesOrders {
			s.cache.own = append(s.cache.own, s.game().Guide().Orders(0)...)
		}
	}
	if slices.ContainsFunc(s.cache.own, func(o gamecore.Option) bool { return o.Card == id }) {
		return s.cache.own
	}
	if s.cache.plays == nil {
		s.cache.plays = new(s.game().CardOptions())
	}
	return *s.cache.plays
}

// placeable lists the models that can be placed, if that is the question.
func (s *Scene) placeable() []gamecore.ModelID {
	if s.cache.placeable == nil {
		places := func(m *gamecore.Model) bool {
			return s.selectable(m.ID) && slices.ContainsFunc(s.game().Guide().Orders(m.ID), func(o gamecore.Option) bool { return o.Verb == gamecore.Place })
		}
		s.cache.placeable = new([]gamecore.ModelID)
		if q := s.question(); q.TakesOrders && q.Model != 0 && places(s.animator.Board.Model(q.Model)) {
			*s.cache.placeable = s.modelsWhere(places)
		}
	}
	return *s.cache.placeable
}

// stillActingCache lists the models that have been activated but can still act.
type stillActingCache struct {
	models []gamecore.ModelID
	// revision is the revision of the game that the list is for.
	revision int
}

func (s *Scene) stillActing() []gamecore.ModelID {
	if u := &s.acting; u.revision != s.session.Revision() {
		*u = stillActingCache{revision: s.session.Revision()}
		for _, m := range s.game().Board().Models {
			if m.Tokens.Has(gamecore.Spent) && s.game().Guide().Sheet(m.ID).Actions > 0 {
				u.models = append(u.models, m.ID)
			}
		}
	}
	return s.acting.models
}

func (s *Scene) sheet(id gamecore.ModelID) *gamecore.Sheet {
	if s.cache.sheets == nil {
		s.cache.sheets = map[gamecore.ModelID]*gamecore.Sheet{}
	}
	if s.cache.sheets[id] == nil {
		s.cache.sheets[id] = new(s.game().Guide().Sheet(id))
	}
	return s.cache.sheets[id]
}

// cachedPreview is an answer and its preview.
type cachedPreview struct {
	answer  gamecore.Answer
	preview *gamecore.Preview
}

// preview returns an answer's preview, from the cache if it can. Of answers with a spot,
// only the latest is cached.
func (s *Scene) preview(a gamecore.Answer, hasSpot bool) *gamecore.Preview {
	same := func(f cachedPreview) bool {
		return f.preview != nil && f.answer.Same(a) && f.answer.At == a.At && f.answer.Facing == a.Facing
	}
	if hasSpot {
		if !same(s.spotPreview) {
			s.spotPreview = cachedPreview{a, new(s.game().Guide().Preview(a))}
		}
		return s.spotPreview.preview
	}
	i := slices.IndexFunc(s.previews, same)
	if i < 0 {
		i = len(s.previews)
		s.previews = append(s.previews, cachedPreview{a, new(s.game().Guide().Preview(a))})
	}
	return s.previews[i].preview
}
