// Package lineup holds the casts chosen for an episode, legal or not. The set-up screen and
// the cast builder share it.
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

// SideCast is one side's cast. Its slices are replaced, never changed, so a copy is a snapshot.
type SideCast struct {
	maps.Cast
	// Custom is set unless this is the episode's ready cast.
	Custom bool
	// Origin is the file that it was last loaded from or saved to. Its Path is empty if there is none.
	Origin store.CastOrigin
}

// PricedCast is a side's cast with its cost and its problems.
type PricedCast struct {
	SideCast
	gamecore.Review
	// Roles are those that the side can hire.
	Roles []gamecore.Role
	// Currency is the unit of cost, in the plural.
	Currency string
}

// Name returns what to call a member.
func (c *PricedCast) Name(i int) string {
	m := c.Cast.Models[i]
	if at := slices.IndexFunc(c.Roles, func(r gamecore.Role) bool { return r.Profile == m.Profile }); at >= 0 {
		return cmp.Or(m.Name, c.Roles[at].Name)
	}
	return cmp.Or(m.Name, string(m.Profile))
}

// AllProblems lists every limit that the cast breaks, with who breaks it.
func (c *PricedCast) AllProblems() []string {
	reasons := slices.Clone(c.Problems)
	for i, m := range c.Members {
		for _, p := range m.Problems {
			reasons = append(reasons, c.Name(i)+": "+p)
		}
	}
	return reasons
}

// Cost describes the total, and the budget if there is one. Where models are free it counts them.
func (c *PricedCast) Cost() string {
	switch {
	case c.Currency == "" && c.Models == 1:
		return "1 model"
	case c.Currency == "":
		return fmt.Sprintf("%d models", c.Models)
	case c.Budget == 0:
		return fmt.Sprintf("%d %s", c.Total, c.Currency)
	}
	return fmt.Sprintf("%d of %d %s", c.Total, c.Budget, c.Currency)
}

// Lineup is an episode and the casts chosen for it.
type Lineup struct {
	Rules gamecore.Ruleset
	// Original is the episode as it was written.
	Original *maps.Episode
	casts    []PricedCast
}

// New returns the ready casts of an episode that its rules accept.
func New(rules gamecore.Ruleset, episode *maps.Episode) *Lineup {
	l := &Lineup{Rules: rules, Original: episode, casts: make([]PricedCast, len(rules.Sides()))}
	for i := range l.casts {
		l.casts[i].Roles = rules.Casting().Roles(gamecore.Side(i))
		l.casts[i].Currency = rules.Casting().Currency()
	}
	l.review()
	return l
}

// Cast returns a side's cast as it now stands.
func (l *Lineup) Cast(side gamecore.Side) *PricedCast { return &l.casts[side] }

// EpisodeSide returns the episode's definition of a side.
func (l *Lineup) EpisodeSide(side gamecore.Side) *maps.Side {
	return l.Original.Side(l.Rules.Sides()[side].ID)
}

// Set changes a side's cast. One that is not Custom means the episode's own.
func (l *Lineup) Set(side gamecore.Side, c SideCast) {
	l.casts[side].SideCast = c
	l.review()
}

// Episode returns the episode with the custom casts of all sides but those named.
func (l *Lineup) Episode(except ...gamecore.Side) *maps.Episode {
	var casts []maps.Cast
	for i, c := range l.casts {
		if c.Custom && !slices.Contains(except, gamecore.Side(i)) {
			casts = append(casts, c.Cast)
		}
	}
	return l.Original.WithCasts(casts...)
}

// review prices every side, as one side's budget may depend on another's total.
func (l *Lineup) review() {
	casting := l.Rules.Casting()
	episode := l.Episode()
	for i := range l.casts {
		c := &l.casts[i]
		side := gamecore.Side(i)
		c.Review = casting.Review(episode, side)
		if !c.Custom {
			c.SideCast = SideCast{Cast: maps.Cast{Rules: episode.Rules, Side: l.EpisodeSide(side).ID, Models: expandMembers(l.EpisodeSide(side), &c.Review)}}
			c.Review = casting.Review(episode.WithCasts(c.Cast), side)
		} else {
			// An heir to one of the story's parts may have been split from its group, and listed after the rest.
			c.Members = c.Members[:len(c.Cast.Models)]
			c.Problems = append(c.Problems, l.Original.MissingParts(c.Cast)...)
		}
	}
}

// expandMembers lists the members of a ready cast after it has been cut down or filled up to its budget.
func expandMembers(terms *maps.Side, r *gamecore.Review) (members []maps.Member) {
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

// Adopt copies the casts from an episode that is otherwise the same as this one, and reports
// whether it was. The sides in except keep their casts.
func (l *Lineup) Adopt(played *maps.Episode, except ...gamecore.Side) bool {
	recast := played.Clone()
	for i := range recast.Sides {
		if side, ready := &recast.Sides[i], l.Original.Side(recast.Sides[i].ID); ready != nil {
			side.Models, side.Fill = ready.Models, ready.Fill
		}
	}
	if !l.Original.Same(recast) {
		return false
	}
	for i := range l.casts {
		c := &l.casts[i]
		ready := l.EpisodeSide(gamecore.Side(i))
		switch side := played.Side(ready.ID); {
		case slices.Contains(except, gamecore.Side(i)):
		case c.Custom && side.Fill == "" && reflect.DeepEqual(side.Models, l.Episode().Side(ready.ID).Models):
		case side.Fill == ready.Fill && reflect.DeepEqual(side.Models, ready.Models):
			c.SideCast = SideCast{}
		default:
			review := l.Rules.Casting().Review(played, gamecore.Side(i))
			c.SideCast = SideCast{Cast: maps.Cast{Rules: played.Rules, Side: side.ID, Models: expandMembers(side, &review)}, Custom: true}
		}
	}
	l.review()
	return true
}
