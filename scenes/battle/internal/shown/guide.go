package shown

import (
	"slices"

	"deadair/gamecore"
	"deadair/physics"
	"deadair/scenes/battle/internal/session"
)

// guideCache holds the guide's answers, so that it is asked only when the game changes.
type guideCache struct {
	sheets    map[gamecore.ModelID]*gamecore.Sheet
	placeable *[]gamecore.ModelID
	// own are the options for the whole side.
	own     []gamecore.Option
	plays   *[]gamecore.Option
	powers  map[session.Wish][]gamecore.Option
	endings []knownEnding
	// previews caches the previews of answers that need no spot, and spotPreview the latest of one that does.
	previews    []cachedPreview
	spotPreview cachedPreview
	risks       func(gamecore.ModelID, physics.Base) gamecore.Risk
}

// Forget empties the cache of the guide's answers.
func (st *State) Forget() { st.cache = guideCache{} }

// CardOptions returns a list that includes every option that plays a card. Listing a whole
// horde's orders is slow, so the question's and the side's own options are tried first.
func (st *State) CardOptions(id gamecore.CardID) []gamecore.Option {
	if st.cache.own == nil {
		st.cache.own = slices.Clone(st.Game().Question().Options)
		if st.Game().Question().TakesOrders {
			st.cache.own = append(st.cache.own, st.Game().Guide().Orders(0)...)
		}
	}
	if slices.ContainsFunc(st.cache.own, func(o gamecore.Option) bool { return o.Card == id }) {
		return st.cache.own
	}
	if st.cache.plays == nil {
		st.cache.plays = new(st.Game().CardOptions())
	}
	return *st.cache.plays
}

// PowerOptions lists the answers that use a power, at the present aside.
func (st *State) PowerOptions(w session.Wish) (options []gamecore.Option) {
	if st.cache.powers == nil {
		st.cache.powers = map[session.Wish][]gamecore.Option{}
	}
	if _, known := st.cache.powers[w]; !known {
		st.cache.powers[w] = w.Orders(st.Game())
	}
	return st.cache.powers[w]
}

// Placeable lists the models that can be placed, if that is the question.
func (st *State) Placeable() []gamecore.ModelID {
	if st.cache.placeable == nil {
		places := func(m *gamecore.Model) bool {
			return st.Selectable(m.ID) && slices.ContainsFunc(st.Game().Guide().Orders(m.ID), func(o gamecore.Option) bool { return o.Verb == gamecore.Place })
		}
		st.cache.placeable = new([]gamecore.ModelID)
		if q := st.Question(); q.TakesOrders && q.Model != 0 && places(st.Board().Model(q.Model)) {
			*st.cache.placeable = st.ModelsWhere(places)
		}
	}
	return *st.cache.placeable
}

// stillActingCache lists the models that have been activated but can still act.
type stillActingCache struct {
	models []gamecore.ModelID
	// revision is the revision of the game that the list is for.
	revision int
}

// StillActing lists the models that have been activated but can still act.
func (st *State) StillActing() []gamecore.ModelID {
	if u := &st.acting; u.revision != st.Session.Revision() {
		*u = stillActingCache{revision: st.Session.Revision()}
		for _, m := range st.Game().Board().Models {
			if m.Tokens.Has(gamecore.Spent) && st.Game().Guide().Sheet(m.ID).Actions > 0 {
				u.models = append(u.models, m.ID)
			}
		}
	}
	return st.acting.models
}

// Sheet returns a model's sheet.
func (st *State) Sheet(id gamecore.ModelID) *gamecore.Sheet {
	if st.cache.sheets == nil {
		st.cache.sheets = map[gamecore.ModelID]*gamecore.Sheet{}
	}
	if st.cache.sheets[id] == nil {
		st.cache.sheets[id] = new(st.Game().Guide().Sheet(id))
	}
	return st.cache.sheets[id]
}

// RiskTo returns what a model would face on a spot, in the enemy's next phase.
func (st *State) RiskTo(id gamecore.ModelID, at physics.Base) gamecore.Risk {
	if st.cache.risks == nil {
		st.cache.risks = st.Game().Guide().Risks()
	}
	return st.cache.risks(id, at)
}
