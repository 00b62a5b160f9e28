package sbg

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// warband is the number of warriors that a hero leads.
const warband = 12

// muster buys companies with points.
type muster struct{}

// Casting implements [gamecore.Ruleset].
func (Rules) Casting() gamecore.Casting { return muster{} }

func (muster) Currency() string { return "points" }

func (muster) Choices(maps.Member) []gamecore.ChoiceGroup { return nil }

func (p *profile) portrait() gamecore.Portrait {
	return gamecore.Portrait{Ratings: p.Points, Sheet: p.sheet(p.stores), Model: p.model()}
}

func (muster) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for _, p := range theBook().Profiles {
		billing := "Warriors"
		if p.hero() {
			billing = "Heroes"
		}
		if p.side() == side {
			roles = append(roles, gamecore.Role{Profile: p.ID, Name: p.Name, Heading: billing, Blurb: p.Text, Portrait: p.portrait()})
		}
	}
	return roles
}

func memberFault(m maps.Member) string {
	if p := theBook().profile(m.Profile); p == nil || p.side() != living {
		var known []string
		for _, role := range (muster{}).Roles(living) {
			known = append(known, string(role.Profile))
		}
		return fmt.Sprintf("The company has no profile %q%s", m.Profile, maps.Suggest(string(m.Profile), known))
	}
	if len(m.Weapons)+len(m.Improve)+len(m.Effects)+len(m.Without)+len(m.Raise)+len(m.Lower) > 0 {
		return "A model of the company has a name, and no other option."
	}
	return ""
}

// checkForce holds the limits on a whole cast, in any episode.
func checkForce(side gamecore.Side, members []maps.Member) (problems []string) {
	if side == dead {
		if len(members) > 0 {
			return []string{"The zombies have no cast: the pits bring them."}
		}
		return nil
	}
	hired := map[maps.ProfileID]int{}
	heroes := 0
	warriors := 0
	shooters := 0
	for _, m := range members {
		hired[m.Profile] += m.Count
		switch p := theBook().profile(m.Profile); {
		case p == nil:
		case p.hero():
			heroes += m.Count
		case p.Missile != nil:
			shooters += m.Count
			fallthrough
		default:
			warriors += m.Count
		}
	}
	if hired[captain] == 0 {
		problems = append(problems, "A company needs a Captain.")
	}
	if hired[drummer] > 1 || hired[cannon] > 1 {
		problems = append(problems, "A company has at most one Drummer and one Cannon.")
	}
	if heroes > 0 && warriors > warband*heroes {
		problems = append(problems, fmt.Sprintf("Each hero leads up to 12 warriors, so there can be %d, not %d.", warband*heroes, warriors))
	}
	if most := (warriors + 2) / 3; shooters > most {
		problems = append(problems, fmt.Sprintf("A third of the warriors can have missile weapons: %d, not %d.", most, shooters))
	}
	return problems
}

func (muster) CheckCast(side gamecore.Side, members []maps.Member) (problems []maps.Problem) {
	for _, cause := range checkForce(side, members) {
		problems = append(problems, maps.Problem{Key: "model", Cause: cause})
	}
	for i := 0; i < len(members) && side == living; i++ {
		if cause := memberFault(members[i]); cause != "" {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("model[%d].profile", i), Cause: cause})
		}
	}
	return problems
}

func (muster) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	return review(e.Side(sideIDs[side]), side)
}

func review(terms *maps.Side, side gamecore.Side) gamecore.Review {
	r := gamecore.Review{Budget: terms.Budget, Problems: checkForce(side, terms.Models), Members: make([]gamecore.MemberReview, len(terms.Models))}
	for i, m := range terms.Models {
		if p := theBook().profile(m.Profile); p != nil {
			r.Members[i].Portrait = p.portrait()
		}
		if cause := memberFault(m); cause != "" {
			r.Members[i].Problems = []string{cause}
		}
		r.Total += r.Members[i].Ratings * maps.Ratings(m.Count)
		r.Models += m.Count
	}
	if r.Budget > 0 && r.Total > r.Budget {
		r.Problems = append(r.Problems, fmt.Sprintf("The company costs %d points, and has %d.", r.Total, r.Budget))
	}
	if r.Models < terms.MinModels || terms.MaxModels > 0 && r.Models > terms.MaxModels {
		r.Problems = append(r.Problems, fmt.Sprintf("The episode does not allow a company of %d.", r.Models))
	}
	return r
}

// RandomCast starts with a Captain, and tries hires at random, the cheap ones more often.
func (m muster) RandomCast(e *maps.Episode, side gamecore.Side, budget maps.Ratings, seed gamecore.Seed) []maps.Member {
	const tries, everyday = 400, 10
	terms := *e.Side(sideIDs[side])
	if terms.Budget == 0 || budget < terms.Budget {
		terms.Budget = max(budget, 1)
	}
	least := terms.MinModels
	legal := func(force []maps.Member) bool {
		terms.Models, terms.MinModels = force, 0
		return new(review(&terms, side)).Legal()
	}
	force := []maps.Member{{Profile: captain, Count: 1}}
	if !legal(force) {
		return nil
	}
	source := rand.NewPCG(uint64(seed), 1)
	roles := m.Roles(side)
	size := 1
	for range tries {
		role := roles[source.Uint64()%uint64(len(roles))]
		if role.Ratings > everyday && source.Uint64()%uint64(role.Ratings) > everyday {
			continue
		}
		trial := slices.Clone(force)
		if i := slices.IndexFunc(trial, func(m maps.Member) bool { return m.Profile == role.Profile }); i >= 0 {
			trial[i].Count++
		} else {
			trial = append(trial, maps.Member{Profile: role.Profile, Count: 1})
		}
		if legal(trial) {
			force = trial
			size++
		}
	}
	if size < least {
		return nil
	}
	return force
}
