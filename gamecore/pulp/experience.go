package pulp

import (
	"slices"

	"deadair/gamecore"
)

// earn gives a character who has survived the Experience of its plot points, and a Leader its due.
func (u unit) earn(fate *gamecore.Fate, after *gamecore.Aftermath) {
	if u.g.Lost(u.id) {
		return
	}
	if u.record().Character.leads() {
		fate.Experience++
		fate.Note("+1 experience: led the league, and lived.")
		after.Stores.Add(reputation, 1)
		after.Notes = append(after.Notes, "+1 Reputation: "+fate.Name+" lived to tell of it.")
	}
	for _, it := range u.plots() {
		if u.g.Plots[it.ID-1].Reward == experienceCard {
			fate.Experience++
			fate.Note("+1 experience: a plot point's reward.")
		}
	}
}

// learned lists the abilities that a member has bought with experience.
func learned(m gamecore.CastMember) []abilityEntry {
	return slices.DeleteFunc(slices.Clone(abilities), func(a abilityEntry) bool { return !slices.Contains(m.Advances, gamecore.AdvanceID(a.id)) })
}

// abilityMerits rank the abilities for the computer.
var abilityMerits = map[ability]int{fierce: 7, moxie: 6, agile: 5, clever: 4, marksman: 3, quickDodge: 2, intrepid: 1}

// lessons offer each ability that a member lacks. Each that it learns costs one more than the last.
func (b *book) lessons(m *gamecore.CastMember) (list []gamecore.Preparation) {
	c, model := b.veteran(*m)
	for _, a := range abilities {
		if c.Abilities&a.bit != 0 {
			continue
		}
		p := gamecore.Preparation{
			ID: gamecore.PreparationID("learn/" + a.id), Kind: gamecore.Upgrade, Group: "Abilities", Note: noteOn(gamecore.RuleID(a.id)), Merit: abilityMerits[a.bit],
		}
		p.Done = "Learned " + p.Text + "."
		if a.bit == quickDodge && min(c.Skills[dodge].Die, healthOf(model.MaxHits)) == gamecore.D6 {
			p.WhyNot = "It needs a Dodge of more than d6."
		}
		list = append(list, m.Buy(p, len(learned(*m))+1, func(m *gamecore.CastMember) {
			m.Advances = append(slices.Clip(m.Advances), gamecore.AdvanceID(a.id))
		}))
	}
	return list
}
