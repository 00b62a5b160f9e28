// Package lineup holds the casts that are to play an episode, for set-up and
// the cast builder to share. A cast stays here whether or not it is legal.
package lineup

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/scenes/internal/store"
)

// Draft is a side's cast. Its lists are replaced, never changed, so a copy is a snapshot.
type Draft struct {
	maps.Cast
	// Custom is set unless this is the episode's ready cast.
	Custom bool
	// Origin is the file that it was last loaded from or saved to. Its Path is empty if there is none.
	Origin store.CastOrigin
}

// Bill is a draft, priced and checked.
type Bill struct {
	Draft
	gamecore.Review
	// Roles are those that the side can hire.
	Roles []gamecore.Role
	// Currency is what they cost, in the plural.
	Currency string
}

// Name returns what to call a member.
func (b *Bill) Name(i int) string {
	m := b.Cast.Models[i]
	if at := slices.IndexFunc(b.Roles, func(r gamecore.Role) bool { return r.Profile == m.Profile }); at >= 0 {
		return cmp.Or(m.Name, b.Roles[at].Name)
	}
	return cmp.Or(m.Name, string(m.Profile))
}

// Reasons lists every limit that the cast breaks, with who breaks it.
func (b *Bill) Reasons() []string {
	reasons := slices.Clone(b.Problems)
	for i, m := range b.Members {
		for _, p := range m.Problems {
			reasons = append(reasons, b.Name(i)+": "+p)
		}
	}
	return reasons
}

// Cost words the total, and the budget if there is one. Where models are free it counts them.
func (b *Bill) Cost() string {
	switch {
	case b.Currency == "" && b.Models == 1:
		return "1 model"
	case b.Currency == "":
		return fmt.Sprintf("%d models", b.Models)
	case b.Budget == 0:
		return fmt.Sprintf("%d %s", b.Total, b.Currency)
	}
	return fmt.Sprintf("%d of %d %s", b.Total, b.Budget, b.Currency)
}

// Lineup is an episode and the casts chosen for it.
type Lineup struct {
	Rules gamecore.Ruleset
	// Ready is the episode as it was written.
	Ready *maps.Episode
	bills []Bill
}

// New returns the ready casts of an episode that its rules accept.
func New(rules gamecore.Ruleset, episode *maps.Episode) *Lineup {
	l := &Lineup{Rules: rules, Ready: episode, bills: make([]Bill, len(rules.Sides()))}
	for i := range l.bills {
		l.bills[i].Roles = rules.Casting().Roles(gamecore.Side(i))
		l.bills[i].Currency = rules.Casting().Currency()
	}
	l.review()
	return l
}

// Bill returns a side's cast as it now stands.
func (l *Lineup) Bill(side gamecore.Side) *Bill { return &l.bills[side] }

// Terms returns what the episode says of a side.
func (l *Lineup) Terms(side gamecore.Side) *maps.Side { return l.Ready.Side(l.Rules.Sides()[side].ID) }

// Set changes a side's cast. A draft that is not Custom stands for the ready one.
func (l *Lineup) Set(side gamecore.Side, d Draft) {
	l.bills[side].Draft = d
	l.review()
}

// Episode returns the episode with the custom casts of all sides but those named.
func (l *Lineup) Episode(except ...gamecore.Side) *maps.Episode {
	var casts []maps.Cast
	for i, b := range l.bills {
		if b.Custom && !slices.Contains(except, gamecore.Side(i)) {
			casts = append(casts, b.Cast)
		}
	}
	return l.Ready.WithCasts(casts...)
}

// review prices every side, as one's budget may hang on another's total.
func (l *Lineup) review() {
	casting := l.Rules.Casting()
	episode := l.Episode()
	for i := range l.bills {
		b := &l.bills[i]
		side := gamecore.Side(i)
		b.Review = casting.Review(episode, side)
		if !b.Custom {
			b.Draft = Draft{Cast: maps.Cast{Rules: episode.Rules, Side: l.Terms(side).ID, Models: spellOut(l.Terms(side), &b.Review)}}
			b.Review = casting.Review(episode.WithCasts(b.Cast), side)
		}
	}
}

// spellOut lists the models that a ready cast comes to, once it has been cut
// down or filled up to suit its budget.
func spellOut(terms *maps.Side, r *gamecore.Review) (members []maps.Member) {
	left := r.Models - r.Filled
	for _, m := range terms.Models {
		m.Count = min(m.Count, left)
		if m.Count > 0 {
			members = append(members, m)
			left -= m.Count
		}
	}
	if r.Filled > 0 {
		members = append(members, maps.Member{Profile: terms.Fill, Count: r.Filled})
	}
	return members
}

// Adopt takes the casts of an episode that differs in nothing else, and reports
// whether it is one. The sides named keep what they have.
func (l *Lineup) Adopt(played *maps.Episode, except ...gamecore.Side) bool {
	recast := played.Clone()
	for i := range recast.Sides {
		if side, ready := &recast.Sides[i], l.Ready.Side(recast.Sides[i].ID); ready != nil {
			side.Models, side.Fill = ready.Models, ready.Fill
		}
	}
	if !l.Ready.Same(recast) {
		return false
	}
	for i := range l.bills {
		b := &l.bills[i]
		ready := l.Terms(gamecore.Side(i))
		switch side := played.Side(ready.ID); {
		case slices.Contains(except, gamecore.Side(i)):
		case b.Custom && side.Fill == "" && reflect.DeepEqual(side.Models, l.Episode().Side(ready.ID).Models):
		case side.Fill == ready.Fill && reflect.DeepEqual(side.Models, ready.Models):
			b.Draft = Draft{}
		default:
			review := l.Rules.Casting().Review(played, gamecore.Side(i))
			b.Draft = Draft{Cast: maps.Cast{Rules: played.Rules, Side: side.ID, Models: spellOut(side, &review)}, Custom: true}
		}
	}
	l.review()
	return true
}
