package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
)

// menu lists a member's options.
type menu struct {
	*book
	member   maps.Member
	profile  *profile
	built    character
	problems []maps.Problem
	groups   []gamecore.ChoiceGroup
}

// Choices implements [gamecore.Casting].
func (o office) Choices(m maps.Member) []gamecore.ChoiceGroup {
	u := menu{book: o.book, member: m, profile: lookup(o.Profiles, m.Profile)}
	if u.profile == nil {
		return nil
	}
	u.built, u.problems = o.build(m)
	u.attributes()
	u.attacks()
	u.effects()
	return u.groups
}

// open starts a group. The first group of each key shows that key's problems.
func (u *menu) open(key, title, terms string) {
	u.groups = append(u.groups, gamecore.ChoiceGroup{Title: title, Terms: terms, Problems: causes(u.problems, func(k string) bool { return k == key })})
	u.problems = slices.DeleteFunc(u.problems, func(p maps.Problem) bool { return p.Key == key })
}

// offer adds to the open group the choice of putting id in one of a member's lists.
func offer[ID ~string](u *menu, list func(*maps.Member) *[]ID, id ID, most int, note gamecore.Note) {
	c := gamecore.Choice{Note: note, Most: most, More: u.member, Fewer: u.member}
	have := *list(&u.member)
	for i, other := range have {
		if other == id {
			c.Taken++
			*list(&c.Fewer) = slices.Concat(have[:i], have[i+1:])
		}
	}
	*list(&c.More) = append(slices.Clip(have), id)
	// One that is already taken shows what it cost.
	with, without := c.More, u.member
	if c.Taken >= most {
		with, without = u.member, c.Fewer
	}
	dear, _ := u.build(with)
	cheap, _ := u.build(without)
	c.Ratings = dear.Ratings - cheap.Ratings
	group := &u.groups[len(u.groups)-1]
	group.Choices = append(group.Choices, c)
}

func (u *menu) attributes() {
	adds := u.profile.Options.Adds
	if adds.Free == 0 {
		return
	}
	note := func(s stat, change string) gamecore.Note {
		return gamecore.Note{Term: gamecore.Term{Rule: "profile", Text: statNames[s] + " " + change}}
	}
	u.open("raise", "Attribute adds", fmt.Sprintf("%d are free, and up to %d more cost %d each. %d taken.", adds.Free, adds.Bought, adds.Ratings, len(u.member.Raise)))
	for s := range statCount {
		if s != hits {
			offer(u, func(m *maps.Member) *[]maps.StatID { return &m.Raise }, statIDs[s], maxRaise, note(s, "+1"))
		}
	}
	u.open("lower", "Weakness", "Lower one attribute for one more free add.")
	for s := range statCount {
		change := "−1"
		if s == movement {
			change = "−2"
		}
		offer(u, func(m *maps.Member) *[]maps.StatID { return &m.Lower }, statIDs[s], 1, note(s, change))
	}
}

func (u *menu) attacks() {
	opts := &u.profile.Options
	weapons := func(title, terms string, arms []armament) {
		if len(arms) > 0 {
			u.open("weapons", title, terms)
		}
		for _, arm := range arms {
			at := u.attack(arm)
			term := at.term()
			term.Text += fmt.Sprintf(" %d+", at.Hit)
			offer(u, func(m *maps.Member) *[]maps.WeaponID { return &m.Weapons }, arm.Weapon, 1, gamecore.Note{Term: term, Detail: at.Text})
		}
	}
	weapons("Choice of weapon", "One comes free: the first, unless you choose another.", opts.EitherAttack)
	weapons("New attack", "At most one.", opts.NewAttacks)
	var anything []armament
	for _, w := range u.Weapons {
		if opts.AnyAttack.Hit != 0 && !w.is(natural) && lookup(u.profile.Attacks, w.ID) == nil {
			anything = append(anything, armament{Weapon: w.ID, Hit: opts.AnyAttack.Hit})
		}
	}
	weapons("New attacks", fmt.Sprintf("Any number, each for %d more than the weapon's own ratings.", opts.AnyAttack.Ratings), anything)

	if opts.Improve.Best == 0 {
		return
	}
	terms := fmt.Sprintf("Each step lowers a hit number by one, to %d+ at best.", opts.Improve.Best)
	if opts.Improve.Times > 0 {
		terms += fmt.Sprintf(" At most %d.", opts.Improve.Times)
	}
	u.open("improve", "Improved attacks", terms)
	unimproved := u.member
	unimproved.Improve = nil
	base, _ := u.build(unimproved)
	improve := func(m *maps.Member) *[]maps.WeaponID { return &m.Improve }
	for _, at := range base.Attacks {
		if !at.is(placed) {
			offer(u, improve, at.ID, int(at.Hit-opts.Improve.Best), gamecore.Note{Term: at.term(), Detail: at.Text})
		}
	}
	// An improvement to a weapon that has since been given up must stay in view, to be undone.
	for _, w := range u.Weapons {
		if slices.Contains(u.member.Improve, w.ID) && (base.attackWith(w.ID) == nil || w.is(placed)) {
			offer(u, improve, w.ID, 0, gamecore.Note{Term: w.term(), Detail: w.Text})
		}
	}
}

func (u *menu) effects() {
	opts := &u.profile.Options
	note := func(id maps.EffectID) gamecore.Note {
		return gamecore.Note{Term: u.term(id), Detail: lookup(u.Effects, id).Text}
	}
	taking := func(m *maps.Member) *[]maps.EffectID { return &m.Effects }
	if len(opts.Upgrades) > 0 {
		u.open("effects", "Upgrade", "At most one, and no two Extras may have the same.")
	}
	for _, up := range opts.Upgrades {
		offer(u, taking, up.Effect.ID, 1, note(up.Effect.ID))
	}
	if opts.Additional == 0 {
		return
	}
	terms := fmt.Sprintf("%d free, and one more for each disadvantage or basic effect given up.", opts.Additional)
	if either := opts.EitherEffect; len(either) > 0 {
		terms += fmt.Sprintf(" Besides those it has %s, or %s if you take that alone.", u.term(either[0]).Text, u.term(either[1]).Text)
	}
	u.open("effects", "Special effects", terms)
	for _, e := range u.Effects {
		most := 1
		if e.Step > 0 {
			most = opts.Additional + opts.Disadvantages + 1
		}
		if slices.Contains(opts.Groups, e.Group) && (e.Step > 0 || lookup(u.profile.Effects, e.ID) == nil) {
			offer(u, taking, e.ID, most, note(e.ID))
		}
	}
	u.open("", "Disadvantages", fmt.Sprintf("At most %d.", opts.Disadvantages))
	for _, e := range u.Effects {
		if e.Group == disadvantages {
			offer(u, taking, e.ID, 1, note(e.ID))
		}
	}
	u.open("without", "Give up a basic effect", "At most one.")
	basics := slices.Clone(u.profile.Effects)
	if len(opts.EitherEffect) > 0 {
		basics = append(basics, ranked{ID: opts.EitherEffect[0]})
	}
	for _, e := range basics {
		if lookup(u.Effects, e.ID).Group != "" {
			offer(u, func(m *maps.Member) *[]maps.EffectID { return &m.Without }, e.ID, 1, note(e.ID))
		}
	}
}
