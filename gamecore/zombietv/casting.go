package zombietv

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// office is the ruleset as a cast builder sees it.
type office struct{ *book }

// Casting implements [gamecore.Ruleset].
func (Rules) Casting() gamecore.Casting { return office{theBook()} }

// heading is what a profile is listed under.
func (p *profile) heading() string {
	if p.Billing != "" {
		return p.Billing
	}
	return p.Rank.String() + "s"
}

func (p *profile) rule() gamecore.RuleID { return gamecore.RuleID("profile-" + p.ID) }

func (b *book) portrait(c *character, side gamecore.Side) gamecore.Portrait {
	model := c.model(side)
	model.Posture = gamecore.Standing
	return gamecore.Portrait{Ratings: c.Ratings, Sheet: b.sheet(c), Model: model}
}

// Roles implements [gamecore.Casting].
func (o office) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for i := range o.Profiles {
		if p := &o.Profiles[i]; sideOf(p.Side) == side {
			c := o.plain(p.ID)
			roles = append(roles, gamecore.Role{Profile: p.ID, Name: p.Name, Billing: p.heading(), Blurb: p.Text, Portrait: o.portrait(&c, side)})
		}
	}
	return roles
}

// Review implements [gamecore.Casting].
func (o office) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	c := o.cast(e, false)
	at := slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == sideIDs[side] })
	key := fmt.Sprintf("side[%d]", at)
	r := gamecore.Review{Total: c.casts[side].ratings(), Budget: c.budgets[side], Models: c.casts[side].size(), Filled: c.filled[side]}
	r.Problems = causes(c.problems, func(k string) bool { return k == key })
	for i, m := range e.Sides[at].Models {
		var member gamecore.MemberReview
		if built, _ := o.build(m); built.Archetype != "" {
			member.Portrait = o.portrait(&built, side)
		}
		member.Problems = causes(c.problems, func(k string) bool { return strings.HasPrefix(k, fmt.Sprintf("%s.model[%d].", key, i)) })
		r.Members = append(r.Members, member)
	}
	return r
}

// causes returns the problems whose keys match, as sentences.
func causes(problems []maps.Problem, match func(key string) bool) (sentences []string) {
	for _, p := range problems {
		if match(p.Key) {
			sentences = append(sentences, strings.ToUpper(p.Cause[:1])+p.Cause[1:]+".")
		}
	}
	return sentences
}

// CheckCast implements [gamecore.Casting].
func (o office) CheckCast(side gamecore.Side, members []maps.Member) []maps.Problem {
	var c casting
	c.hire(o.book, side, &maps.Side{ID: sideIDs[side], Models: members}, "")
	for i := range c.problems {
		c.problems[i].Key = strings.TrimPrefix(c.problems[i].Key, ".")
	}
	return c.problems
}
