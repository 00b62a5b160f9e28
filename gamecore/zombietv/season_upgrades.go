package zombietv

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/casting"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

const experienceRule gamecore.RuleID = "experience"

// upgrades lists the cast builder's options that would add to a member's worth. That difference is the price.
func (b *book) upgrades(party gamecore.Party, m *gamecore.CastMember) (list []gamecore.Preparation) {
	worth := b.Worth(*m)
	builder := casting.Builder{Book: b.Seasoned()}
	_, faults := builder.Build(m.Member)
	for _, group := range builder.Choices(m.Member) {
		for _, choice := range group.Choices {
			grown := *m
			grown.Member = choice.More
			if _, more := builder.Build(choice.More); len(more) > len(faults) || choice.Taken >= choice.Most || b.Worth(grown) <= worth {
				continue
			}
			p, ok := b.upgrade(party, m, choice)
			if ok {
				list = append(list, m.Buy(p, int(b.Worth(grown)-worth), func(m *gamecore.CastMember) { m.Member = choice.More }))
			}
		}
	}
	return list
}

// upgrade words a choice. It reports false for one that a season does not sell.
func (b *book) upgrade(party gamecore.Party, m *gamecore.CastMember, choice gamecore.Choice) (gamecore.Preparation, bool) {
	p := gamecore.Preparation{Kind: gamecore.Upgrade, Note: choice.Note}
	c := b.armed(*m)
	switch more := &choice.More; {
	case len(more.Raise) > len(m.Raise):
		stat := last(more.Raise)
		p.ID = gamecore.PreparationID("raise/" + stat)
		p.Group = "Attributes"
		p.Rule = experienceRule
		p.Detail = statUses[stat]
		p.Done = "Trained: " + p.Text + "."
		p.Merit = raiseMerits[stat]
		return p, c.Rank == catalogue.Star || choice.Taken == 0
	case len(more.Improve) > len(m.Improve):
		at := c.AttackWith(last(more.Improve))
		p.ID = gamecore.PreparationID("improve/" + at.ID)
		p.Group = "Surer attacks"
		p.Text = fmt.Sprintf("%s %d+", at.Name, at.Hit-1)
		p.Detail = fmt.Sprintf("It hits on %d+ in place of %d+.", at.Hit-1, at.Hit)
		p.Done = "Practised: " + p.Text + "."
		p.Merit = improveMerit(c, at)
	case len(more.Weapons) > len(m.Weapons):
		w := b.Weapon(last(more.Weapons))
		p.ID = gamecore.PreparationID("weapon/" + w.ID)
		p.Group = "New attacks"
		p.Done = "Took up the " + strings.ToLower(w.Name) + "."
		p.Merit = weaponMerit(c, w)
	case len(more.Effects) > len(m.Effects):
		id := last(more.Effects)
		p.ID = gamecore.PreparationID("effect/" + id)
		p.Group = "Special effects"
		p.Done = "Gained " + p.Text + "."
		p.Merit = effectMerits[id]
		p.WhyNot = b.checkUpgradeIsFree(party, m, id)
	default:
		return p, false
	}
	return p, true
}

// checkUpgradeIsFree holds a cast to the book's rule that no two Extras buy the same special effect.
func (b *book) checkUpgradeIsFree(party gamecore.Party, m *gamecore.CastMember, id maps.EffectID) gamecore.Refusal {
	sells := func(m *gamecore.CastMember) bool {
		return catalogue.Lookup(b.Profile(m.Profile).Options.Upgrades, id) != nil
	}
	for _, other := range party.Members {
		if sells(m) && sells(&other) && slices.Contains(other.Effects, id) {
			return gamecore.Refusal(other.Name + " has it, and no two Extras may.")
		}
	}
	return ""
}

func last[T any](list []T) T { return list[len(list)-1] }

// statUses says what each attribute is good for.
var statUses = map[maps.StatID]string{
	"move":   "An inch more with every move action.",
	"def":    "Harder to wound.",
	"str":    "Wounds more easily in melee, and throws further.",
	"agi":    "Better at Agility tests, such as climbing and leaping.",
	"int":    "Better at Intelligence tests, such as a Medic's.",
	"morale": "Better at Morale tests.",
}
