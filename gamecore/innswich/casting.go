package innswich

import (
	"fmt"

	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
)

// muster casts the soldiers. They cost nothing, and differ only in name.
type muster struct{ sides []gamecore.SideInfo }

// Casting implements [gamecore.Ruleset].
func (r Rules) Casting() gamecore.Casting { return muster{r.Sides()} }

func (muster) Currency() string { return "" }

func (muster) Choices(maps.Member) []gamecore.ChoiceGroup { return nil }

func portrait(m maps.Member) gamecore.Portrait {
	k, model := theBook().build(m)
	return gamecore.Portrait{Sheet: theBook().sheet(&k, m.Profile), Model: model}
}

func (m muster) Roles(side gamecore.Side) (roles []gamecore.Role) {
	for _, p := range theBook().Profiles {
		if m.sides[side].Undead != (p.ID == deserter) {
			roles = append(roles, gamecore.Role{Profile: p.ID, Name: p.Name, Heading: m.sides[side].Name, Blurb: p.Text, Portrait: portrait(maps.Member{Profile: p.ID})})
		}
	}
	return roles
}

// share is the number of soldiers that a side is dealt.
func (m muster) share(side gamecore.Side) (n int) {
	var players []gamecore.Side
	for i, info := range m.sides {
		if !info.Undead {
			players = append(players, gamecore.Side(i))
		}
	}
	for i := range soldiers {
		if players[i%len(players)] == side {
			n++
		}
	}
	return n
}

func memberFault(m maps.Member) string {
	if m.Profile != deserter {
		return fmt.Sprintf("The soldiers have no profile %q%s", m.Profile, maps.Suggest(string(m.Profile), []string{string(deserter)}))
	}
	if len(m.Weapons)+len(m.Improve)+len(m.Effects)+len(m.Without)+len(m.Raise)+len(m.Lower) > 0 {
		return "A deserter has a name, and no other option."
	}
	return ""
}

func (m muster) CheckCast(side gamecore.Side, members []maps.Member) (problems []maps.Problem) {
	if m.sides[side].Undead && len(members) > 0 {
		return []maps.Problem{{Key: "model", Cause: "The zombies have no cast: the rules bring them."}}
	}
	for i, member := range members {
		if cause := memberFault(member); cause != "" {
			problems = append(problems, maps.Problem{Key: fmt.Sprintf("model[%d].profile", i), Cause: cause})
		}
	}
	return problems
}

func (m muster) Review(e *maps.Episode, side gamecore.Side) (r gamecore.Review) {
	for _, member := range e.Side(m.sides[side].ID).Models {
		var review gamecore.MemberReview
		if cause := memberFault(member); cause != "" {
			review.Problems = []string{cause}
		} else {
			review.Portrait = portrait(member)
		}
		r.Members = append(r.Members, review)
		r.Models += member.Count
	}
	if due := m.share(side); r.Models != due {
		r.Problems = []string{fmt.Sprintf("Four soldiers are shared among the players. This side is due %s, and has %d.", words.Count(due, "soldier"), r.Models)}
	}
	return r
}

func (m muster) RandomCast(_ *maps.Episode, side gamecore.Side, _ maps.Ratings, seed gamecore.Seed) []maps.Member {
	return enlist(m.share(side), seed+gamecore.Seed(side)*soldiers)
}

// enlist names some deserters.
func enlist(n int, seed gamecore.Seed) (members []maps.Member) {
	names := [...]string{"Anders", "Gretl", "Kaspar", "Lotte", "Dieter", "Hanne", "Ulf", "Minna", "Jost", "Bruni", "Emmerich", "Rike", "Veit", "Ortrun", "Till", "Wilma", "Nils"}
	for i := range gamecore.Seed(n) {
		members = append(members, maps.Member{Name: names[(seed+i)%gamecore.Seed(len(names))], Profile: deserter, Count: 1})
	}
	return members
}
