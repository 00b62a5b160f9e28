package skirmish

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// Casting is the default [Caster]: the living are hired from a book, and the rules bring the dead.
type Casting[S, W any] struct {
	Book  *Book[S, W]
	Sides []gamecore.SideInfo
	// Money is what casts are bought with, in the plural, and Noun what a cast is called.
	Money, Noun string
	// Portrait shows a member whose profile is in the book.
	Portrait func(maps.Member) gamecore.Portrait
	// Core returns a side's smallest legal cast. pick chooses a number below another.
	Core func(side gamecore.Side, pick func(int) int) []maps.Member

	// The rest may be nil.

	// Heading is what a profile is listed under, in place of its side's name.
	Heading func(*Profile[S]) string
	// Options lists a member's choices, and CheckOptions says what is wrong with those that it names.
	Options      func(*Profile[S], maps.Member) []gamecore.ChoiceGroup
	CheckOptions func(*Profile[S], maps.Member) []maps.Problem
	// Limits says which limits on a whole cast it breaks in any episode, and EpisodeLimits which with these sides.
	Limits, EpisodeLimits func(gamecore.Side, []maps.Member) []string
}

// Currency implements [gamecore.Casting].
func (c *Casting[S, W]) Currency() string { return c.Money }

// Roles implements [gamecore.Casting].
func (c *Casting[S, W]) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for i := range c.Book.Profiles {
		p := &c.Book.Profiles[i]
		if p.Undead != c.Sides[side].Undead {
			continue
		}
		role := gamecore.Role{Profile: p.ID, Name: p.Name, Heading: c.Sides[side].Name, Blurb: p.Text, Rare: p.Rare, Portrait: c.Portrait(maps.Member{Profile: p.ID})}
		if c.Heading != nil {
			role.Heading = c.Heading(p)
		}
		roles = append(roles, role)
	}
	return roles
}

// Choices implements [gamecore.Casting].
func (c *Casting[S, W]) Choices(m maps.Member) []gamecore.ChoiceGroup {
	if p := c.Book.Profile(m.Profile); p != nil && !p.Undead && c.Options != nil {
		return c.Options(p, m)
	}
	return nil
}

// Portray implements [gamecore.Casting].
func (c *Casting[S, W]) Portray(_ gamecore.Side, m maps.Member) gamecore.Portrait {
	if c.Book.Profile(m.Profile) == nil {
		return gamecore.Portrait{}
	}
	return c.Portrait(m)
}

// checkMember's keys are within the member.
func (c *Casting[S, W]) checkMember(m maps.Member) []maps.Problem {
	if p := c.Book.Profile(m.Profile); p != nil && !p.Undead {
		return c.CheckPost(m)
	}
	var known []string
	for _, role := range c.Roles(0) {
		known = append(known, string(role.Profile))
	}
	return []maps.Problem{{Key: "profile", Cause: fmt.Sprintf("The %s has no profile %q%s", c.Noun, m.Profile, maps.Suggest(string(m.Profile), known))}}
}

// CheckPost implements [Caster].
func (c *Casting[S, W]) CheckPost(m maps.Member) (problems []maps.Problem) {
	switch p := c.Book.Profile(m.Profile); {
	case c.CheckOptions != nil && !p.Undead:
		problems = c.CheckOptions(p, m)
	case len(m.Weapons)+len(m.Improve)+len(m.Effects)+len(m.Without)+len(m.Raise)+len(m.Lower) > 0:
		problems = []maps.Problem{{Key: "profile", Cause: fmt.Sprintf("%s has a name, and no other option. To change it, make a [[profile]] that is like it.", p.Name)}}
	}
	for _, group := range c.Choices(m) {
		for _, cause := range group.Problems {
			problems = append(problems, maps.Problem{Key: "profile", Cause: cause})
		}
	}
	return problems
}

func (c *Casting[S, W]) checkWhole(side gamecore.Side, members []maps.Member) (problems []string) {
	if c.Sides[side].Undead {
		if len(members) > 0 {
			return []string{"The zombies have no cast: the rules bring them."}
		}
		return nil
	}
	if c.Limits != nil {
		problems = c.Limits(side, members)
	}
	for _, p := range c.Book.Profiles {
		if hired := c.Count(members, func(q *Profile[S]) bool { return q.ID == p.ID }); p.Most > 0 && hired > p.Most {
			problems = append(problems, fmt.Sprintf("%s: a %s has at most %d, and this has %d.", p.Name, c.Noun, p.Most, hired))
		}
	}
	return problems
}

// Count is the number of a cast's models whose profiles match. A nil match is any.
func (c *Casting[S, W]) Count(members []maps.Member, match func(*Profile[S]) bool) (n int) {
	for _, m := range members {
		if p := c.Book.Profile(m.Profile); p != nil && (match == nil || match(p)) {
			n += m.Count
		}
	}
	return n
}

// CheckCast implements [gamecore.Casting].
func (c *Casting[S, W]) CheckCast(side gamecore.Side, members []maps.Member) (problems []maps.Problem) {
	for i := 0; i < len(members) && !c.Sides[side].Undead; i++ {
		for _, p := range c.checkMember(members[i]) {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("model[%d].%s", i, p.Key), Cause: p.Cause})
		}
	}
	for _, cause := range c.checkWhole(side, members) {
		problems = append(problems, maps.Problem{Key: "model", Cause: cause})
	}
	return problems
}

// CheckCasts implements [Caster].
func (c *Casting[S, W]) CheckCasts(e *maps.Episode) (problems []maps.Problem) {
	for i := range e.Sides {
		terms := &e.Sides[i]
		side := gamecore.Side(slices.IndexFunc(c.Sides, func(s gamecore.SideInfo) bool { return s.ID == terms.ID }))
		found := c.CheckCast(side, terms.Models)
		if len(found) == 0 {
			for _, cause := range c.review(terms, side).Problems {
				found = append(found, maps.Problem{Key: "budget", Cause: cause})
			}
		}
		for _, p := range found {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("side[%d].%s", i, p.Key), Cause: p.Cause})
		}
	}
	return problems
}

// Review implements [gamecore.Casting].
func (c *Casting[S, W]) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	return c.review(e.Side(c.Sides[side].ID), side)
}

func (c *Casting[S, W]) review(terms *maps.Side, side gamecore.Side) gamecore.Review {
	r := gamecore.Review{Budget: terms.Budget, Problems: c.checkWhole(side, terms.Models), Members: make([]gamecore.MemberReview, len(terms.Models))}
	for i, m := range terms.Models {
		r.Members[i].Portrait = c.Portray(side, m)
		for _, p := range c.checkMember(m) {
			r.Members[i].Problems = append(r.Members[i].Problems, p.Cause)
		}
		r.Total += r.Members[i].Ratings * maps.Ratings(m.Count)
		r.Models += m.Count
	}
	if c.EpisodeLimits != nil {
		r.Problems = append(r.Problems, c.EpisodeLimits(side, terms.Models)...)
	}
	if r.Budget > 0 && r.Total > r.Budget {
		r.Problems = append(r.Problems, fmt.Sprintf("The %s costs %d %s, and has %d.", c.Noun, r.Total, c.Money, r.Budget))
	}
	if r.Models < terms.MinModels || terms.MaxModels > 0 && r.Models > terms.MaxModels {
		r.Problems = append(r.Problems, fmt.Sprintf("The episode does not allow a %s of %d.", c.Noun, r.Models))
	}
	return r
}
