package pulp

import (
	"fmt"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/maps"
)

// A member's raise list gives a skill one die more by its name, and a larger die by its name and "-size".
func moreOf(s skill) maps.StatID   { return maps.StatID(strings.ToLower(s.String())) }
func largerOf(s skill) maps.StatID { return moreOf(s) + "-size" }

// toggle is a choice that can be taken once, in the list that at finds.
func toggle[ID ~string](m maps.Member, at func(*maps.Member) *[]ID, id ID, n gamecore.Note) gamecore.Choice {
	c := gamecore.Choice{Note: n, Most: 1, More: m, Fewer: m}
	if slices.Contains(*at(&m), id) {
		c.Taken = 1
	}
	*at(&c.Fewer) = slices.DeleteFunc(slices.Clone(*at(&m)), func(other ID) bool { return other == id })
	*at(&c.More) = append(slices.Clone(*at(&c.Fewer)), id)
	return c
}

func limited(title string, most int, choices []gamecore.Choice) gamecore.ChoiceGroup {
	g := gamecore.ChoiceGroup{Title: title, Terms: fmt.Sprintf("Up to %d", most), Choices: choices}
	taken := 0
	for _, c := range choices {
		taken += c.Taken
	}
	g.Unspent = max(most-taken, 0)
	if taken > most {
		g.Problems = []string{fmt.Sprintf("%s: it may take %d, and has %d.", title, most, taken)}
	}
	return g
}

func choices(p *profile, m maps.Member) []gamecore.ChoiceGroup {
	if !p.Stats.Open {
		return nil
	}
	r := &ranks[p.Stats.Level]
	raises := func(m *maps.Member) *[]maps.StatID { return &m.Raise }
	var more, larger, able []gamecore.Choice
	for i, has := range p.Stats.skills() {
		s := skill(i)
		term := gamecore.Term{Rule: "leagues", Text: s.String()}
		more = append(more, toggle(m, raises, moreOf(s), gamecore.Note{Term: term, Detail: fmt.Sprintf("%d dice in place of %d.", has.Dice+1, has.Dice)}))
		larger = append(larger, toggle(m, raises, largerOf(s), gamecore.Note{Term: term, Detail: fmt.Sprintf("d%d in place of d%d.", has.Die+sizeStep, has.Die)}))
	}
	for _, a := range abilities {
		if !p.Has(a.id) {
			able = append(able, toggle(m, func(m *maps.Member) *[]maps.EffectID { return &m.Effects }, a.id, noteOn(gamecore.RuleID(a.id))))
		}
	}
	groups := []gamecore.ChoiceGroup{limited("One die more", r.more, more), limited("Larger dice", r.larger, larger), limited("Abilities", r.abilities, able)}
	return slices.DeleteFunc(groups, func(g gamecore.ChoiceGroup) bool { return g.Terms == "Up to 0" && g.Problems == nil })
}

func checkOptions(p *profile, m maps.Member) (problems []maps.Problem) {
	fail := func(cause string) { problems = append(problems, maps.Problem{Key: "profile", Cause: cause}) }
	var raises, effects []string
	if len(m.Weapons)+len(m.Improve)+len(m.Without)+len(m.Lower) > 0 {
		fail("A character has only raise and effects as options: a weapon belongs in its [[profile]].")
	}
	if !p.Stats.Open && len(m.Raise)+len(m.Effects) > 0 {
		fail("A ready character has no options.")
	}
	for s := range skills {
		raises = append(raises, string(moreOf(s)), string(largerOf(s)))
	}
	for _, a := range abilities {
		effects = append(effects, string(a.id))
	}
	return slices.Concat(problems, checkList("raise", m.Raise, raises), checkList("effects", m.Effects, effects))
}

func checkList[ID ~string](key string, taken []ID, known []string) (problems []maps.Problem) {
	for i, id := range taken {
		at := fmt.Sprintf("%s[%d]", key, i)
		if !slices.Contains(known, string(id)) {
			problems = append(problems, maps.Problem{Key: at, Cause: fmt.Sprintf("There is no option %q%s", id, maps.Suggest(string(id), known))})
		} else if slices.Contains(taken[:i], id) {
			problems = append(problems, maps.Problem{Key: at, Cause: fmt.Sprintf("%q can be taken only once.", id)})
		}
	}
	return problems
}
