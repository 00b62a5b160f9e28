package gamecore

import (
	"slices"

	"deadair/maps"
)

// Casting is what a cast builder needs to know of a ruleset.
type Casting interface {
	// Currency is what casts are bought with, in the plural. It is empty if models are free.
	Currency() string
	// Roles lists the profiles that a side can hire.
	Roles(Side) []Role
	// Choices lists every option of a member's profile, with those it has taken.
	Choices(maps.Member) []ChoiceGroup
	// Review prices a side's cast as the episode has it, and lists every limit
	// that it breaks. The episode must have all of the ruleset's sides.
	Review(*maps.Episode, Side) Review
	// Portray shows a model or a post with its options. It shows nothing if the profile is unknown.
	Portray(Side, maps.Member) Portrait
	// CheckCast lists what is wrong with a cast in any episode. The keys are as
	// in "model[2].weapons".
	CheckCast(Side, []maps.Member) []maps.Problem
	// RandomCast returns a cast that is legal in the episode and costs at most
	// budget, or the episode's own limit if that is lower. It is empty if the
	// budget is too small for any.
	RandomCast(e *maps.Episode, side Side, budget maps.Ratings, seed Seed) []maps.Member
}

// Role is a profile on offer.
type Role struct {
	Profile maps.ProfileID
	Name    string
	// Heading is the heading to list it under.
	Heading string
	Blurb   string
	// Rare is set if a cast has it only when somebody names it.
	Rare bool
	Portrait
}

// Portrait shows what a profile or a member amounts to.
type Portrait struct {
	// Ratings is the cost of one model.
	Ratings maps.Ratings
	Sheet   Sheet
	// Model has what it takes to draw the figure.
	Model Model
}

// ChoiceGroup is a heading of options.
type ChoiceGroup struct {
	Title string
	// Terms says how many may be taken, and at what cost.
	Terms   string
	Choices []Choice
	// Unspent is how many more of them the member could take for nothing.
	Unspent int
	// Problems are the broken limits that concern this group.
	Problems []string
}

// Choice is one option of a profile.
type Choice struct {
	Note
	// Ratings is what taking it once more would cost.
	Ratings maps.Ratings
	// Taken is how often the member has it, and Most how often it could.
	Taken, Most int
	// More and Fewer are the member with it taken once more, or once less.
	More, Fewer maps.Member
}

// Review is a cast, priced and checked.
type Review struct {
	// Budget is zero if the players are to agree on one.
	Total, Budget maps.Ratings
	Models        int
	// Members runs parallel to the side's list of models.
	Members []MemberReview
	// Filled is the number of models that the side's Fill profile adds.
	Filled int
	// Problems are the broken limits that no one member is to blame for.
	Problems []string
}

// MemberReview is one member, priced and checked.
type MemberReview struct {
	Portrait
	Problems []string
}

// Legal reports whether the cast breaks no limit.
func (r *Review) Legal() bool {
	return len(r.Problems) == 0 && !slices.ContainsFunc(r.Members, func(m MemberReview) bool { return len(m.Problems) > 0 })
}
