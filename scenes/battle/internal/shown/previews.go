package shown

import (
	"slices"

	"deadair/gamecore"
	"deadair/scenes/battle/internal/orders"
)

// cachedPreview is an answer and its preview.
type cachedPreview struct {
	answer  gamecore.Answer
	preview *gamecore.Preview
}

// Preview returns an answer's preview, from the cache if it can. Of answers with a spot,
// only the latest is cached.
func (st *State) Preview(a gamecore.Answer, hasSpot bool) *gamecore.Preview {
	same := func(f cachedPreview) bool {
		return f.preview != nil && f.answer.Same(a) && f.answer.At == a.At && f.answer.Facing == a.Facing && sameMovers(f.answer, a)
	}
	if hasSpot {
		if !same(st.cache.spotPreview) {
			st.cache.spotPreview = cachedPreview{a, new(st.Game().Guide().Preview(a))}
		}
		return st.cache.spotPreview.preview
	}
	i := slices.IndexFunc(st.cache.previews, same)
	if i < 0 {
		i = len(st.cache.previews)
		st.cache.previews = append(st.cache.previews, cachedPreview{a, new(st.Game().Guide().Preview(a))})
	}
	return st.cache.previews[i].preview
}

// sameMovers reports whether two answers are for the same group, or the same packs.
func sameMovers(a, b gamecore.Answer) bool {
	sameModels := func(p, q gamecore.Pack) bool { return slices.Equal(p.Models, q.Models) }
	return slices.Equal(a.Models, b.Models) && slices.EqualFunc(a.Packs, b.Packs, sameModels)
}

// Judge returns one that remembers its previews.
func (st *State) Judge() orders.Judge {
	return orders.Judge{Board: st.Game().Board(), Preview: func(a gamecore.Answer) *gamecore.Preview { return st.Preview(a, false) }}
}

// knownEnding is how an answer would end the game, or that it would not.
type knownEnding struct {
	answer  gamecore.Answer
	verdict string
}

// Ending says how an option would end the game, as in "lose 2–6". It is empty if play would go on.
func (st *State) Ending(o *gamecore.Option) string {
	if o.NeedsSpot || o.Refusal != "" || orders.Attacks(o.Kind) {
		return ""
	}
	i := slices.IndexFunc(st.cache.endings, func(e knownEnding) bool { return e.answer.Same(o.Answer) })
	if i >= 0 {
		return st.cache.endings[i].verdict
	}
	known := knownEnding{answer: o.Answer}
	if outcome, ends := st.Game().OutcomeOf(o.Answer); ends {
		known.verdict = orders.Verdict(outcome, st.Viewer)
	}
	st.cache.endings = append(st.cache.endings, known)
	return known.verdict
}
