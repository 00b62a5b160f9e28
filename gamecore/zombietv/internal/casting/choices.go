package casting

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// menu lists a member's options.
type menu struct {
	*catalogue.Book
	member   maps.Member
	profile  *catalogue.Profile
	built    catalogue.Character
	problems []maps.Problem
	groups   []gamecore.ChoiceGroup
	// unlisted is what the member has that no group offers yet.
	unlisted maps.Member
}

// The lists of a member's options.
func weaponsOf(m *maps.Member) *[]maps.WeaponID { return &m.Weapons }
func improveOf(m *maps.Member) *[]maps.WeaponID { return &m.Improve }
func effectsOf(m *maps.Member) *[]maps.EffectID { return &m.Effects }
func withoutOf(m *maps.Member) *[]maps.EffectID { return &m.Without }
func raiseOf(m *maps.Member) *[]maps.StatID     { return &m.Raise }
func lowerOf(m *maps.Member) *[]maps.StatID     { return &m.Lower }

// except returns a copy of a list without the ids that match.
func except[ID any](list []ID, match func(ID) bool) []ID {
	return slices.DeleteFunc(slices.Clone(list), match)
}

// Choices implements [gamecore.Casting].
func (o Builder) Choices(m maps.Member) []gamecore.ChoiceGroup {
	groups := o.unpriced(m)
	now, _ := o.Build(m)
	for _, group := range groups {
		for i := range group.Choices {
			// One that cannot be taken again shows what it cost.
			if c := &group.Choices[i]; c.Taken < c.Most {
				more, _ := o.Build(c.More)
				c.Ratings = more.Ratings - now.Ratings
			} else {
				c.Ratings = o.saving(m, c.Fewer)
			}
		}
	}
	return groups
}

// saving is what one option costs, leaving aside the improvements that go with a weapon.
func (o Builder) saving(with, without maps.Member) maps.Ratings {
	if !slices.Equal(with.Weapons, without.Weapons) {
		with.Improve, without.Improve = nil, nil
	}
	dear, _ := o.Build(with)
	cheap, _ := o.Build(without)
	return dear.Ratings - cheap.Ratings
}

// unpriced lists a member's options without their costs, which take longer to work out.
func (o Builder) unpriced(m maps.Member) []gamecore.ChoiceGroup {
	u := menu{Book: o.Book, member: m, unlisted: m, profile: o.Profile(m.Profile)}
	if u.profile == nil {
		return nil
	}
	u.built, u.problems = o.Build(m)
	u.attributes()
	u.attacks()
	u.effects()
	u.strays()
	return slices.DeleteFunc(u.groups, func(g gamecore.ChoiceGroup) bool { return len(g.Choices) == 0 })
}

// open starts a group. The first group of each key shows that key's problems.
func (u *menu) open(key, title, terms string) {
	u.groups = append(u.groups, gamecore.ChoiceGroup{Title: title, Terms: terms, Problems: causes(u.problems, func(k string) bool { return k == key })})
	u.problems = slices.DeleteFunc(u.problems, func(p maps.Problem) bool { return p.Key == key })
}

// offer adds to the open group the choice of putting id in one of a member's lists.
func offer[ID ~string](u *menu, list func(*maps.Member) *[]ID, id ID, most int, note gamecore.Note) *gamecore.Choice {
	c := gamecore.Choice{Note: note, Most: most, More: u.member, Fewer: u.member}
	have := *list(&u.member)
	for i, other := range have {
		if other == id {
			c.Taken++
			*list(&c.Fewer) = slices.Concat(have[:i], have[i+1:])
		}
	}
	*list(&u.unlisted) = except(*list(&u.unlisted), func(other ID) bool { return other == id })
	*list(&c.More) = append(slices.Clip(have), id)
	group := &u.groups[len(u.groups)-1]
	group.Choices = append(group.Choices, c)
	return &group.Choices[len(group.Choices)-1]
}

func (u *menu) attributes() {
	adds := u.profile.Options.Adds
	if adds.Free == 0 {
		return
	}
	note := func(s catalogue.Stat, change string) gamecore.Note {
		return gamecore.Note{Term: gamecore.Term{Rule: "profile", Text: catalogue.StatNames[s] + " " + change}}
	}
	u.open("raise", "Attribute adds", fmt.Sprintf("%d are free, and up to %d more cost %d each. %d taken.", adds.Free, adds.Bought, adds.Ratings, len(u.member.Raise)))
	u.groups[len(u.groups)-1].Unspent = max(adds.Free+min(len(u.member.Lower), 1)-len(u.member.Raise), 0)
	for s := range catalogue.StatCount {
		if s != catalogue.Hits {
			offer(u, raiseOf, catalogue.StatIDs[s], catalogue.MaxRaise, note(s, "+1"))
		}
	}
	u.open("lower", "Weakness", "Lower one attribute for one more free add.")
	for s := range catalogue.StatCount {
		change := "−1"
		if s == catalogue.Movement {
			change = "−2"
		}
		offer(u, lowerOf, catalogue.StatIDs[s], 1, note(s, change))
	}
}

// strays keeps in view whatever else the member has, such as a slip in a file,
// so that it can be undone.
func (u *menu) strays() {
	u.open("", "Left over", "These are not among its options. Take them off.")
	offerStrays(u, weaponsOf, "Weapon")
	offerStrays(u, improveOf, "Improved")
	offerStrays(u, effectsOf, "Effect")
	offerStrays(u, withoutOf, "Without")
	offerStrays(u, raiseOf, "Raised")
	offerStrays(u, lowerOf, "Lowered")
}

func offerStrays[ID ~string](u *menu, list func(*maps.Member) *[]ID, what string) {
	for len(*list(&u.unlisted)) > 0 {
		id := (*list(&u.unlisted))[0]
		offer(u, list, id, 0, gamecore.Note{Term: gamecore.Term{Text: what + ": " + string(id)}})
	}
}
