package pulp

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// mostSlots is the largest league.
const mostSlots maps.Ratings = 10

// office hires leagues. Its ratings are roster slots.
type office struct{}

// Casting implements [gamecore.Ruleset].
func (Rules) Casting() gamecore.Casting { return office{} }

func (office) Currency() string { return "slots" }

func portrait(m maps.Member) gamecore.Portrait {
	c, model := build(m)
	return gamecore.Portrait{Ratings: ranks[c.Level].slots, Sheet: c.sheet(model.Hits), Model: model}
}

func (office) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for _, p := range theBook().Profiles {
		role := gamecore.Role{Profile: p.ID, Name: p.Name, Heading: "Ready characters", Blurb: p.Text, Portrait: portrait(maps.Member{Profile: p.ID})}
		if p.custom() {
			role.Heading = "Build your own"
		}
		if p.ID == zombieProfile == (side == zombies) {
			roles = append(roles, role)
		}
	}
	return roles
}

func (office) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	terms := e.Side(allSides[side].ID)
	r := gamecore.Review{Budget: terms.Budget}
	for _, m := range terms.Models {
		member := gamecore.MemberReview{}
		for _, p := range checkMember(side, m) {
			member.Problems = append(member.Problems, p.Cause)
		}
		if profileOf(m.Profile) != nil {
			member.Portrait = portrait(m)
		}
		r.Members = append(r.Members, member)
		r.Total += member.Ratings * maps.Ratings(m.Count)
		r.Models += m.Count
	}
	r.Problems = checkLeague(side, terms.Models)
	if terms.Budget > 0 && r.Total > terms.Budget && r.Total <= mostSlots {
		r.Problems = append(r.Problems, fmt.Sprintf("The league takes %d slots, and has %d.", r.Total, terms.Budget))
	}
	if terms.MaxModels > 0 && r.Models > terms.MaxModels || r.Models < terms.MinModels {
		r.Problems = append(r.Problems, fmt.Sprintf("The episode does not allow a league of %d.", r.Models))
	}
	return r
}

func (office) CheckCast(side gamecore.Side, members []maps.Member) (problems []maps.Problem) {
	for i, m := range members {
		for _, p := range checkMember(side, m) {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("model[%d].%s", i, p.Key), Cause: p.Cause})
		}
	}
	for _, cause := range checkLeague(side, members) {
		problems = append(problems, maps.Problem{Key: "model", Cause: cause})
	}
	return problems
}

// checkLeague holds the limits on a whole league, in any episode.
func checkLeague(side gamecore.Side, members []maps.Member) (problems []string) {
	if side == zombies {
		if len(members) > 0 {
			problems = append(problems, "The zombies have no cast: the cards bring them.")
		}
		return problems
	}
	var levels [len(ranks)]int
	var slots maps.Ratings
	for _, m := range members {
		if p := profileOf(m.Profile); p != nil {
			levels[p.Level] += m.Count
			slots += ranks[p.Level].slots * maps.Ratings(m.Count)
		}
	}
	if levels[leaderLevel] != 1 {
		problems = append(problems, fmt.Sprintf("A league has one Leader, and this has %d.", levels[leaderLevel]))
	}
	if levels[sidekickLevel] > 1 {
		problems = append(problems, "A league has at most one Sidekick.")
	}
	if slots > mostSlots {
		problems = append(problems, fmt.Sprintf("The league takes %d slots, and none has more than %d.", slots, mostSlots))
	}
	return problems
}

func (office) RandomCast(e *maps.Episode, side gamecore.Side, budget maps.Ratings, seed gamecore.Seed) []maps.Member {
	if side == zombies {
		return nil
	}
	if terms := e.Side(allSides[side].ID); terms != nil && terms.Budget > 0 {
		budget = min(budget, terms.Budget)
	}
	source := rand.NewPCG(uint64(seed), uint64(side))
	var members []maps.Member
	for left := min(budget, mostSlots); ; {
		fitting := slices.DeleteFunc(slices.Clone(theBook().Profiles), func(p profile) bool {
			return p.custom() || p.ID == zombieProfile || ranks[p.Level].slots > left ||
				len(checkLeague(side, append(slices.Clip(members), maps.Member{Profile: p.ID, Count: 1}))) > 0
		})
		if len(fitting) == 0 {
			return members
		}
		p := fitting[source.Uint64()%uint64(len(fitting))]
		members = append(members, maps.Member{Profile: p.ID, Count: 1})
		left -= ranks[p.Level].slots
	}
}
