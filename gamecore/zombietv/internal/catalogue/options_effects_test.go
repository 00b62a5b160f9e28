package catalogue

import (
	"slices"
	"testing"

	"deadair/gamecore/internal/ruletest"
	"deadair/maps"
)

// Covers: casts
func TestEachProfileChoosesFromItsOwnColumnsOfTheEffectsTable(t *testing.T) {
	const (
		combat    = " a-good-offense body-armour eagle-eyes fists-of-fury rage sixth-sense"
		drawbacks = " danger-magnet loner slow unlucky"
		knowledge = " medic military-training repair"
		physical  = " blocker cat-burglar daring-leap dodge great-strength heroic-surge tumbling"
		traits    = " inspirational leader luck obey-me plucky scavenger screamer"
	)
	columns := map[maps.ProfileID]string{
		"natural-leader": combat + knowledge + physical + traits + drawbacks,
		"brain":          knowledge + traits + drawbacks,
		"cop":            combat + traits + drawbacks,
		"grease-monkey":  physical + traits + drawbacks,
		"grunt":          physical + traits + drawbacks,
		"heavy":          combat + physical + drawbacks,
		"hick":           knowledge + physical + drawbacks,
		"jock":           physical + traits + drawbacks,
		"looker":         physical + traits + drawbacks,
		"preacher":       physical + traits + drawbacks,
		"screamer":       knowledge + traits + drawbacks,
		"suit":           physical + traits + drawbacks,
		"survivor":       "leader cat-burglar daring-leap fists-of-fury great-strength heroic-surge luck plucky rage sixth-sense tumbling",
	}
	for _, p := range Standard().Profiles {
		plain := Standard().Plain(p.ID)
		for _, e := range Standard().Effects {
			if plain.Has(e.ID) && e.Step == 0 || e.ID == Loner && plain.Has(Leader) {
				continue
			}
			_, problems := Standard().Build(maps.Member{Profile: p.ID, Effects: []maps.EffectID{e.ID}})
			if want := slices.Contains(ruletest.Words[maps.EffectID](columns[p.ID]), e.ID); want != (len(problems) == 0) {
				t.Errorf("%s with %s has the problems %v", p.ID, e.ID, problems)
			}
		}
	}
}

// Covers: casts, loner, scavenger
func TestHowManyEffectsAModelCanTake(t *testing.T) {
	const five = "dodge rage medic plucky blocker"
	for _, c := range []struct {
		profile                maps.ProfileID
		effects, without, want string
	}{
		{"natural-leader", "inspirational", "", "| inspirational last-man-on-earth leader(1) luck(2) |"},
		{"natural-leader", five + " inspirational", "", "Star 45"},
		{"natural-leader", five + " repair", "", "!has 6 additional special effects but can take 5"},
		{"natural-leader", five + " heroic-surge inspirational", "", "!can take 5"},
		{"natural-leader", five + " repair tumbling slow unlucky", "", "Star 45"},
		{"natural-leader", five + " repair tumbling screamer slow unlucky", "luck", "leader(1) medic"},
		{"natural-leader", "slow unlucky danger-magnet", "", "!at most 2 disadvantages"},
		{"natural-leader", "leader leader luck scavenger scavenger", "", "leader(3) luck(4) scavenger(2)"},
		{"natural-leader", "", "last-man-on-earth", "!not one of"},
		{"natural-leader", "loner", "", "!a Loner cannot be a Leader"},
		{"cop", "loner", "leader", "| body-armour loner luck(1) |"},
		{"brain", "plucky repair", "", "!can take 1"},
		{"brain", "plucky repair slow", "", "Co-Star 20"},
		{"brain", "plucky repair", "medic", "| luck(1) plucky repair scavenger(1) |"},
		{"brain", "slow unlucky", "", "!at most one disadvantage"},
		{"brain", "", "medic luck", "!at most one basic"},
		{"brain", "medic", "", "!already has Medic"},
		{"survivor", "leader", "", "Extra 12 [6 3 1 3 3 3 3] | leader(1) |"},
		{"survivor", "luck", "", "Extra 10 [6 3 1 3 3 3 3] | luck(2) |"},
		{"survivor", "rage", "", "Extra 10"},
		{"survivor", "leader rage", "", "!at most one special effect"},
		{"kid", "", "screamer", "!can give up no special effects"},
	} {
		builds(t, maps.Member{Profile: c.profile, Effects: ruletest.Words[maps.EffectID](c.effects), Without: ruletest.Words[maps.EffectID](c.without)}, c.want)
	}
}
