package mordheim

import (
	"deadair/gamecore"
	"deadair/internal/lookup"
	"deadair/maps"
)

const skillsRule gamecore.RuleID = "skills"

// The skills that a hero can learn in a season.
const (
	resilient      maps.EffectID = "resilient"
	stepAside      maps.EffectID = "step-aside"
	mightyBlow     maps.EffectID = "mighty-blow"
	fearsome       maps.EffectID = "fearsome"
	strikeToInjure maps.EffectID = "strike-to-injure"
	trickShooter   maps.EffectID = "trick-shooter"
	nimble         maps.EffectID = "nimble"
)

const stepAsideNeed = 5

type skill struct {
	id         maps.EffectID
	name, text string
}

// skills are in the order that the computer likes them.
var skills = []skill{
	{resilient, "Resilient", "Hits on it in close combat have 1 less Strength, though not against its armour."},
	{stepAside, "Step Aside", "While on its feet in close combat, it avoids a wound on 5+, after any armour save."},
	{mightyBlow, "Mighty Blow", "+1 Strength in close combat, but not with a pistol."},
	{fearsome, "Fearsome", "It takes no fear tests."},
	{strikeToInjure, "Strike to Injure", "+1 to the injury rolls that it causes in close combat."},
	{trickShooter, "Trick Shooter", "Cover does not make its shots harder."},
	{nimble, "Nimble", "It can move and fire any weapon."},
}

func skillOf(id maps.EffectID) *skill {
	return lookup.First(skills, func(s skill) bool { return s.id == id })
}

// noteOnSkill also explains the leadership that a hero has come into.
func noteOnSkill(id maps.EffectID) gamecore.Note {
	if s := skillOf(id); s != nil {
		return gamecore.Note{Term: gamecore.Term{Rule: skillsRule, Text: s.name}, Detail: s.text}
	}
	return gamecore.Note{Term: gamecore.Term{Rule: seriousInjuriesRule, Text: "Leader"}, Detail: `Friends within 6" may use its Leadership.`}
}

// skillsTable is for the article.
func skillsTable() [][]string {
	table := [][]string{{"Skill", "What it does"}}
	for _, s := range skills {
		table = append(table, []string{s.name, s.text})
	}
	return table
}
