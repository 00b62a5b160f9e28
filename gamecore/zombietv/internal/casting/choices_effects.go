package casting

import (
	"fmt"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

func (u *menu) effects() {
	opts := &u.profile.Options
	if len(opts.Upgrades) > 0 {
		u.open("effects", "Upgrade", "At most one, and no two Extras may have the same.")
	}
	for _, up := range opts.Upgrades {
		offer(u, effectsOf, up.Effect.ID, 1, u.effectNote(up.Effect.ID))
	}
	if opts.Additional > 0 {
		drawbacks := u.drawbackProblems()
		u.additional()
		u.disadvantages(drawbacks)
		u.basics()
	}
}

func (u *menu) effectNote(id maps.EffectID) gamecore.Note {
	return gamecore.Note{Term: u.Term(id), Detail: u.Effect(id).Text}
}

// drawbackProblems sets aside the problems that the member's disadvantages would
// cause without its other effects.
func (u *menu) drawbackProblems() (own []maps.Problem) {
	m := u.member
	m.Effects = except(m.Effects, func(id maps.EffectID) bool {
		e := u.Effect(id)
		return e == nil || e.Group != catalogue.Disadvantages
	})
	_, alone := u.Build(m)
	u.problems = slices.DeleteFunc(u.problems, func(p maps.Problem) bool {
		mine := p.Key == "effects" && slices.Contains(alone, p)
		if mine {
			own = append(own, p)
		}
		return mine
	})
	return own
}

func (u *menu) additional() {
	opts := &u.profile.Options
	terms := fmt.Sprintf("Take %d free, and one more for each disadvantage or basic effect given up.", opts.Additional)
	if either := opts.EitherEffect; len(either) > 0 {
		terms += fmt.Sprintf(" It also gets %s for nothing, or %s if you take that instead.", u.Term(either[0]).Text, u.Term(either[1]).Text)
	}
	u.open("effects", "Special effects", terms)
	u.groups[len(u.groups)-1].Unspent = u.SpareEffects(u.member)
	for _, e := range u.Effects {
		most := 1
		if e.Step > 0 {
			most = opts.Additional + opts.Disadvantages + 1
		}
		has := catalogue.Lookup(u.profile.Effects, e.ID) != nil
		if slices.Contains(opts.Groups, e.Group) && (e.Step > 0 || !has) {
			offer(u, effectsOf, e.ID, most, u.effectNote(e.ID))
		}
	}
}

func (u *menu) disadvantages(problems []maps.Problem) {
	u.problems = append(u.problems, problems...)
	u.open("effects", "Disadvantages", fmt.Sprintf("At most %d.", u.profile.Options.Disadvantages))
	for _, e := range u.Effects {
		if e.Group == catalogue.Disadvantages {
			offer(u, effectsOf, e.ID, 1, u.effectNote(e.ID))
		}
	}
}

// basics offers to give up any effect that the member has for nothing.
func (u *menu) basics() {
	u.open("without", "Give up a basic effect", "At most one.")
	for _, e := range u.profile.BasicEffects(u.member.Effects) {
		if u.Effect(e.ID).Group != "" {
			offer(u, withoutOf, e.ID, 1, u.effectNote(e.ID))
		}
	}
}
