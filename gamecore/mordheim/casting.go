package mordheim

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

const leastParty, mostWeapons = 3, 2

// office hires parties. Its ratings are gold crowns.
type office struct{}

// Casting implements [gamecore.Ruleset].
func (Rules) Casting() gamecore.Casting { return office{} }

func (office) Currency() string { return "crowns" }

func portrait(m maps.Member) gamecore.Portrait {
	h, model := theBook().build(m)
	p := gamecore.Portrait{Ratings: theBook().profile(m.Profile).Crowns, Sheet: theBook().sheet(&h, m.Profile), Model: model}
	for _, id := range m.Weapons {
		if item := theBook().gear(id); item != nil {
			p.Ratings += item.Crowns
		}
	}
	return p
}

func (office) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for _, p := range theBook().Profiles {
		if p.ID == zombieProfile == (side == undead) {
			roles = append(roles, gamecore.Role{Profile: p.ID, Name: p.Name, Heading: "Heroes", Blurb: p.Text, Portrait: portrait(maps.Member{Profile: p.ID})})
		}
	}
	return roles
}

func copies(list []maps.WeaponID, id maps.WeaponID) int {
	return len(slices.DeleteFunc(slices.Clone(list), func(other maps.WeaponID) bool { return other != id }))
}

func (office) Choices(m maps.Member) (groups []gamecore.ChoiceGroup) {
	if p := theBook().profile(m.Profile); p == nil || p.ID == warlock || p.ID == zombieProfile {
		return nil
	}
	for _, kind := range []gearKind{closeWeapon, missile, armour} {
		g := gamecore.ChoiceGroup{Title: string(kind), Terms: "Up to two"}
		taken := 0
		for _, item := range theBook().Gear {
			if item.Kind != kind {
				continue
			}
			c := gamecore.Choice{Note: item.note(), Ratings: item.Crowns, Taken: copies(m.Weapons, item.ID), Most: 1, More: m, Fewer: m}
			c.More.Weapons = append(slices.Clone(m.Weapons), item.ID)
			if c.Taken > 0 {
				at := slices.Index(m.Weapons, item.ID)
				c.Fewer.Weapons = slices.Delete(slices.Clone(m.Weapons), at, at+1)
			}
			if kind == closeWeapon && !item.TwoHands && item.ID != spear {
				c.Most = mostWeapons
			}
			if c.Taken > c.Most {
				g.Problems = append(g.Problems, fmt.Sprintf("%s: it may carry %d.", item.Name, c.Most))
			}
			g.Choices = append(g.Choices, c)
			taken += c.Taken
		}
		if kind == armour {
			g.Terms = "One suit, and one shield or buckler"
			if h := (hero{Gear: m.Weapons}); h.has(lightArmour) && h.has(heavyArmour) || h.has(shield) && h.has(buckler) {
				g.Problems = append(g.Problems, "A hero wears one suit of armour, and carries a shield or a buckler but not both.")
			}
		} else if taken > mostWeapons {
			g.Problems = append(g.Problems, fmt.Sprintf("%s: a hero carries at most two, and this has %d.", kind, taken))
		}
		groups = append(groups, g)
	}
	return groups
}

// checkMember's keys are within the member.
func checkMember(m maps.Member) (problems []maps.Problem) {
	var profiles, items []string
	for _, role := range (office{}).Roles(living) {
		profiles = append(profiles, string(role.Profile))
	}
	if !slices.Contains(profiles, string(m.Profile)) {
		return []maps.Problem{{Key: "profile", Cause: fmt.Sprintf("The party has no profile %q%s", m.Profile, maps.Suggest(string(m.Profile), profiles))}}
	}
	for _, item := range theBook().Gear {
		items = append(items, string(item.ID))
	}
	for i, id := range m.Weapons {
		if theBook().gear(id) == nil {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("weapons[%d]", i), Cause: fmt.Sprintf("There is no gear %q%s", id, maps.Suggest(string(id), items))})
		}
	}
	if len(m.Improve)+len(m.Effects)+len(m.Without)+len(m.Raise)+len(m.Lower) > 0 || m.Profile == warlock && len(m.Weapons) > 0 {
		problems = append(problems, maps.Problem{Key: "profile", Cause: "A hero's only options are its gear, and the Warlock has only a staff."})
	}
	for _, g := range (office{}).Choices(m) {
		for _, cause := range g.Problems {
			problems = append(problems, maps.Problem{Key: "weapons", Cause: cause})
		}
	}
	return problems
}

// checkParty holds the limits on a whole cast, in any episode.
func checkParty(side gamecore.Side, members []maps.Member) (problems []string) {
	hired := map[maps.ProfileID]int{}
	total := 0
	for _, m := range members {
		hired[m.Profile] += m.Count
		total += m.Count
	}
	if side == undead {
		if total > 0 {
			return []string{"The zombies have no cast: the dice bring them."}
		}
		return nil
	}
	if total < leastParty || hired[captain] == 0 {
		problems = append(problems, "A party has at least three models, and one of them is the Captain.")
	}
	for _, p := range theBook().Profiles {
		if p.Most > 0 && hired[p.ID] > p.Most {
			problems = append(problems, fmt.Sprintf("%s: a party has at most %d, and this has %d.", p.Name, p.Most, hired[p.ID]))
		}
	}
	return problems
}

func (office) CheckCast(side gamecore.Side, members []maps.Member) (problems []maps.Problem) {
	for _, cause := range checkParty(side, members) {
		problems = append(problems, maps.Problem{Key: "model", Cause: cause})
	}
	for i := 0; i < len(members) && side == living; i++ {
		for _, p := range checkMember(members[i]) {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("model[%d].%s", i, p.Key), Cause: p.Cause})
		}
	}
	return problems
}

func (office) Review(e *maps.Episode, side gamecore.Side) gamecore.Review {
	terms := e.Side(sideIDs[side])
	r := gamecore.Review{Budget: terms.Budget, Problems: checkParty(side, terms.Models), Members: make([]gamecore.MemberReview, len(terms.Models))}
	for i, m := range terms.Models {
		if theBook().profile(m.Profile) != nil {
			r.Members[i].Portrait = portrait(m)
		}
		for _, p := range checkMember(m) {
			r.Members[i].Problems = append(r.Members[i].Problems, p.Cause)
		}
		r.Total += r.Members[i].Ratings * maps.Ratings(m.Count)
		r.Models += m.Count
	}
	if r.Budget > 0 && r.Total > r.Budget {
		r.Problems = append(r.Problems, fmt.Sprintf("The party costs %d crowns, and has %d.", r.Total, r.Budget))
	}
	if r.Models < terms.MinModels || terms.MaxModels > 0 && r.Models > terms.MaxModels {
		r.Problems = append(r.Problems, fmt.Sprintf("The episode does not allow a party of %d.", r.Models))
	}
	return r
}

// RandomCast starts with the cheapest party, and then tries hires and purchases at random.
func (o office) RandomCast(e *maps.Episode, side gamecore.Side, budget maps.Ratings, seed gamecore.Seed) []maps.Member {
	const tries = 40
	if side == undead {
		return nil
	}
	if limit := e.Side(sideIDs[living]).Budget; limit > 0 {
		budget = min(budget, limit)
	}
	legal := func(party []maps.Member) bool {
		return new(o.Review(&maps.Episode{Sides: []maps.Side{{ID: sideIDs[living], Budget: max(budget, 1), Models: party}}}, living)).Legal()
	}
	party := []maps.Member{{Profile: captain, Count: 1}, {Profile: "youngblood", Count: 1}, {Profile: "youngblood", Count: 1}}
	if !legal(party) {
		return nil
	}
	source := rand.NewPCG(uint64(seed), 1)
	book := theBook()
	below := func(n int) int { return int(source.Uint64() % uint64(n)) }
	for try := range tries {
		trial := slices.Clone(party)
		if m := &trial[below(len(trial))]; try < tries/8 {
			trial = append(trial, maps.Member{Profile: book.Profiles[below(len(book.Profiles))].ID, Count: 1})
		} else {
			m.Weapons = append(slices.Clone(m.Weapons), book.Gear[below(len(book.Gear))].ID)
		}
		if legal(trial) {
			party = trial
		}
	}
	return party
}
