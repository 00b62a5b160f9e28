package zombietv

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// office is the ruleset as a cast builder sees it.
type office struct{ *book }

// CheckCasts implements [skirmish.Caster].
func (o office) CheckCasts(e *maps.Episode) []maps.Problem { return o.book.cast(e).problems }

func (office) Currency() string { return "ratings" }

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
			roles = append(roles, gamecore.Role{Profile: p.ID, Name: p.Name, Heading: p.heading(), Blurb: p.Text, Portrait: o.portrait(&c, side)})
		}
	}
	return roles
}

// Review implements [gamecore.Casting].
func (o office) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	c := o.cast(e)
	at := slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == sideIDs[side] })
	key := fmt.Sprintf("side[%d]", at)
	o.blame(c, side, &e.Sides[at], key)
	r := gamecore.Review{Total: c.casts[side].ratings(), Budget: c.budgets[side], Models: c.casts[side].size(), Filled: c.filled[side]}
	r.Problems = causes(c.problems, func(k string) bool { return k == key })
	for i, m := range e.Sides[at].Models {
		var member gamecore.MemberReview
		if built, _ := o.build(m); built.Archetype != "" {
			member.Portrait = o.portrait(&built, side)
		}
		own := fmt.Sprintf("%s.model[%d].", key, i)
		member.Problems = causes(c.problems, func(k string) bool { return strings.HasPrefix(k, own) })
		r.Members = append(r.Members, member)
	}
	return r
}

// causes returns the problems whose keys match, as sentences.
func causes(problems []maps.Problem, match func(key string) bool) (sentences []string) {
	for _, p := range problems {
		if match(p.Key) {
			sentence := strings.ToUpper(p.Cause[:1]) + p.Cause[1:] + "."
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return sentences
}

// CheckCast implements [gamecore.Casting].
func (o office) CheckCast(side gamecore.Side, members []maps.Member) []maps.Problem {
	var c casting
	terms := &maps.Side{ID: sideIDs[side], Models: members}
	c.hire(o.book, side, terms, "")
	o.blame(&c, side, terms, "")
	for i := range c.problems {
		// What no one member is to blame for goes at the head of the list.
		key := strings.Trim(c.problems[i].Key, ".")
		c.problems[i].Key = cmp.Or(key, "model")
	}
	return c.problems
}

// blame moves each broken limit that no further hiring could mend, such as a
// second Natural Leader, from the cast to the member that first breaks it.
func (o office) blame(c *casting, side gamecore.Side, terms *maps.Side, key string) {
	hired := c.casts[side]
	breaks := func(part cast, cause string) bool {
		return slices.Contains(o.castLimits(side, part, c.budgets[side], terms), cause)
	}
	for i, p := range c.problems {
		// A limit on numbers or cost is worded differently for twice the cast.
		if p.Key != key || len(hired) == 0 || !breaks(slices.Concat(hired, hired), p.Cause) {
			continue
		}
		if at := sort.Search(len(hired), func(n int) bool { return breaks(hired[:n+1], p.Cause) }); at < len(terms.Models) {
			c.problems[i].Key = fmt.Sprintf("%s.model[%d].", key, at)
		}
	}
}
