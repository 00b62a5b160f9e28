package casting

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/internal/words"
	"deadair/maps"
)

// Builder is the ruleset as a cast builder sees it.
type Builder struct{ *catalogue.Book }

// CheckCasts implements [skirmish.Caster].
func (o Builder) CheckCasts(e *maps.Episode) []maps.Problem { return o.ForEpisode(e).problems }

// Currency implements [gamecore.Casting].
func (Builder) Currency() string { return "ratings" }

// Roles implements [gamecore.Casting].
func (o Builder) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for i := range o.Profiles {
		if p := &o.Profiles[i]; catalogue.SideOf(p.Side) == side {
			c := o.Plain(p.ID)
			roles = append(roles, gamecore.Role{Profile: p.ID, Name: p.Name, Heading: p.Heading(), Blurb: p.Text, Rare: p.Rare, Portrait: o.Portrait(&c, side)})
		}
	}
	return roles
}

// Portray implements [gamecore.Casting].
func (o Builder) Portray(side gamecore.Side, m maps.Member) gamecore.Portrait {
	built, _ := o.Build(m)
	if built.Archetype == "" {
		return gamecore.Portrait{}
	}
	return o.Portrait(&built, side)
}

// CheckPost implements [skirmish.Caster].
func (o Builder) CheckPost(m maps.Member) []maps.Problem {
	_, problems := o.Build(m)
	return problems
}

// Review implements [gamecore.Casting].
func (o Builder) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	c := o.ForEpisode(e)
	at := slices.IndexFunc(e.Sides, func(s maps.Side) bool { return s.ID == catalogue.SideIDs[side] })
	key := fmt.Sprintf("side[%d]", at)
	o.blame(c, side, &e.Sides[at], key)
	r := gamecore.Review{Total: c.Sides[side].ratings(), Budget: c.budgets[side], Models: c.Sides[side].Size(), Filled: c.Filled[side]}
	r.Problems = causes(c.problems, func(k string) bool { return k == key })
	for i, m := range e.Sides[at].Models {
		member := gamecore.MemberReview{Portrait: o.Portray(side, m)}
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
			sentence := words.Sentence(p.Cause)
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return sentences
}

// CheckCast implements [gamecore.Casting].
func (o Builder) CheckCast(side gamecore.Side, members []maps.Member) []maps.Problem {
	var c Casts
	terms := &maps.Side{ID: catalogue.SideIDs[side], Models: members}
	c.hire(o, side, terms, "")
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
func (o Builder) blame(c *Casts, side gamecore.Side, terms *maps.Side, key string) {
	hired := c.Sides[side]
	breaks := func(part Cast, cause string) bool {
		return slices.Contains(o.castLimits(side, part, c.budgets[side], terms, c.specials), cause)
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
