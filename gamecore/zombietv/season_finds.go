package zombietv

import (
	"fmt"
	"slices"

	"deadair/gamecore"
)

const findsRule gamecore.RuleID = "handing-round"

// handOvers offer each of a member's finds to each of the others.
func (b *book) handOvers(party gamecore.Party, m *gamecore.CastMember) (list []gamecore.Preparation) {
	for i, find := range m.Finds {
		w, _ := b.Found(find.Weapon)
		for _, to := range party.Members {
			if to.ID == m.ID {
				continue
			}
			own, _ := b.Regular(to)
			given := gamecore.Find{Weapon: find.Weapon, Hit: own.Improvise(*w).Hit}
			list = append(list, gamecore.Preparation{
				ID: gamecore.PreparationID(fmt.Sprintf("give/%s/%d", find.Weapon, to.ID)), Kind: gamecore.HandOver, Group: w.Name, To: to.ID,
				Note: gamecore.Note{
					Term:   gamecore.Term{Rule: findsRule, Text: "Give it to " + to.Name},
					Detail: fmt.Sprintf("%s would hit with it on %d+.", to.Name, given.Hit),
				},
				WhyNot: b.checkCanTake(to, find), Done: fmt.Sprintf("Gave the %s to %s.", w.Name, to.Name),
				Merit: handOverMerit(b.armed(*m), b.armed(to), w),
				Apply: func(p *gamecore.Party) {
					p.Member(m.ID).Finds = slices.Concat(m.Finds[:i], m.Finds[i+1:])
					p.Member(to.ID).Finds = append(slices.Clip(to.Finds), given)
				},
			})
		}
	}
	return list
}

func (b *book) checkCanTake(to gamecore.CastMember, find gamecore.Find) gamecore.Refusal {
	isCard := func(f gamecore.Find) bool {
		_, card := b.Found(f.Weapon)
		return card != nil
	}
	switch c := b.armed(to); {
	case c.Has(animal):
		return "An animal cannot use it."
	case c.AttackWith(find.Weapon) != nil:
		return gamecore.Refusal(to.Name + " has one already.")
	case isCard(find) && slices.ContainsFunc(to.Finds, isCard):
		return gamecore.Refusal(to.Name + " has a weapon card, and can hold only one.")
	}
	return ""
}
