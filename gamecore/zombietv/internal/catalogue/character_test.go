package catalogue

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deadair/maps"
)

// printed is a character as the book would print it.
func printed(c *Character) string {
	var effects, attacks []string
	for _, e := range c.Effects {
		text, _ := e.MarshalText()
		effects = append(effects, string(text))
	}
	for i := range c.Attacks {
		attacks = append(attacks, fmt.Sprintf("%s %d+", c.Attacks[i].ID, c.Attacks[i].Hit))
	}
	slices.Sort(effects)
	slices.Sort(attacks)
	return fmt.Sprintf("%v %d %v | %s | %s", c.Rank, c.Ratings, c.Stats, strings.Join(effects, " "), strings.Join(attacks, ", "))
}

// The rulings add Small, and a Move of 0 stands for 1D6.
//
// Covers: profile-natural-leader, profile-brain, profile-cop, profile-grease-monkey, profile-grunt, profile-heavy
// Covers: profile-hick, profile-jock, profile-looker, profile-preacher, profile-screamer, profile-suit
// Covers: profile-kid, profile-mutt, profile-survivor
// Covers: profile-zombie, profile-zombie-dog, profile-bloater, profile-leader, profile-rager, profile-tank
// Covers: profile-bruce, profile-amelia, profile-ruby-blossom, profile-tim, profile-mike
// Covers: profile-ted, profile-deirdre, profile-thelma, profile-shaky, profile-sheriff-barbera, profile-old-man-wiggins
// Covers: profile-spooky, profile-crabby, profile-dee-dee, profile-brenda, profile-taffy, profile-cavey
func TestEveryProfilesCostEffectsAndAttacksAreAsPrinted(t *testing.T) {
	const undead = "zombie-infection zombie-reactions"
	inPrint := map[maps.ProfileID]string{
		"natural-leader": "Star 45 [6 3 3 3 3 3 4] | heroic-surge last-man-on-earth leader(1) luck(2) | brawl 4+, pistol 4+",
		"brain":          "Co-Star 20 [6 3 2 2 3 4 3] | luck(1) medic scavenger(1) | brawl 5+",
		"cop":            "Co-Star 26 [6 3 2 3 3 3 3] | body-armour leader(1) luck(1) | cosh 4+, shotgun 4+",
		"grease-monkey":  "Co-Star 22 [6 3 2 4 3 3 3] | luck(1) repair scavenger(1) | cosh 4+",
		"grunt":          "Co-Star 22 [6 4 2 3 3 3 3] | luck(1) military-training | brawl 4+, rifle 4+",
		"heavy":          "Co-Star 26 [6 4 2 4 2 2 3] | blocker great-strength luck(1) | brawl 4+, pistol 4+",
		"hick":           "Co-Star 24 [6 4 2 3 3 3 3] | eagle-eyes luck(1) scavenger(2) | crossbow 4+, hand-weapon 4+",
		"jock":           "Co-Star 24 [6 3 2 4 4 3 3] | a-good-offense dodge luck(1) | brawl 4+",
		"looker":         "Co-Star 20 [6 3 2 2 3 3 4] | luck(2) obey-me | brawl 5+",
		"preacher":       "Co-Star 20 [6 2 2 3 3 3 4] | inspirational leader(1) luck(1) psychic | brawl 5+",
		"screamer":       "Co-Star 14 [6 2 2 2 2 3 2] | luck(2) screamer sixth-sense | brawl 5+",
		"suit":           "Co-Star 22 [6 3 2 3 3 4 3] | luck(2) scavenger(1) | brawl 5+",
		"kid":            "Extra 6 [5 2 1 2 4 2 2] | dodge help-me scavenger(2) screamer small | brawl 6+, improvised 6+",
		"mutt":           "Extra 6 [8 3 1 3 3 1 4] | animal scavenger(1) small | bite 3+",
		"survivor":       "Extra 8 [6 3 1 3 3 3 3] |  | brawl 4+",

		"zombie":     "Extra 5 [4 2 1 2 1 1 0] | hard-to-kill hunger-for-the-living slow weight-in-numbers " + undead + " | claws 4+",
		"zombie-dog": "Extra 5 [4 2 1 2 1 1 0] | fast hard-to-kill hunger-for-the-living slow small " + undead + " | bite 3+",
		"bloater":    "Co-Star 10 [0 2 1 2 2 1 0] | hunger-for-the-living slow unstable-innards " + undead + " | claws 4+",
		"leader":     "Co-Star 20 [4 2 2 2 2 2 0] | hard-to-kill leader(4) slow " + undead + " | claws 4+",
		"rager":      "Co-Star 10 [5 2 1 2 2 1 0] | fast hard-to-kill hunger-for-the-living rage " + undead + " | claws 4+",
		"tank":       "Co-Star 20 [4 4 2 4 1 1 0] | body-armour hunger-for-the-living slow " + undead + " | claws 4+",

		"bruce": "Star 70 [6 4 3 4 3 3 5] | a-good-offense dodge fanatic inventive-slaughter luck(3) rage signature-weapon" +
			" | brawl 4+, chainsaw 3+, shotgun 4+",
		"amelia": "Star 75 [7 4 3 5 3 3 4] | conditioning dodge kung-fu-grip loner military-training send-in-the-clones telekinesis tumbling" +
			" | brawl 3+, hand-weapon 3+, pistol 3+",
		"ruby-blossom": "Star 60 [5 4 3 2 3 3 5] | death-blossom eagle-eyes luck(3) military-training scavenger(2) seduce slow snap-shot" +
			" | brawl 5+, smg 3+",
		"tim": "Star 60 [6 3 3 3 4 4 5] | dont-stop-me-now heroic-surge infiltrator inspirational leader(2) luck(2) man-with-a-plan signature-weapon" +
			" | cosh 3+, shotgun 4+",
		"mike": "Co-Star 35 [6 4 2 3 3 3 4] | infiltrator loner luck(2) not-bovvered plucky sidekick | cosh 4+",

		"ted": "Star 62 [6 5 3 4 3 3 5] | a-good-offense heroic-surge last-man-on-earth leader(2) luck(2) rage scavenger(1) sixth-sense" +
			" | brawl 4+, cosh 3+, pistol 3+",
		"deirdre":         "Co-Star 22 [6 3 2 2 3 3 4] | dodge luck(1) obey-me | brawl 5+, hand-weapon 5+",
		"thelma":          "Co-Star 22 [6 3 2 2 3 4 3] | luck(1) medic plucky scavenger(1) | brawl 5+, hand-weapon 5+",
		"shaky":           "Co-Star 16 [6 2 2 2 3 3 2] | luck(1) screamer sidekick sixth-sense | brawl 5+, hand-weapon 5+",
		"sheriff-barbera": "Co-Star 30 [6 3 2 3 3 3 3] | body-armour leader(1) luck(1) snap-shot | cosh 3+, shotgun 3+",
		"old-man-wiggins": "Co-Star 26 [6 4 2 3 3 3 3] | eagle-eyes infiltrator luck(1) scavenger(2) | crossbow 3+, hand-weapon 4+",
		"spooky":          "Extra 10 [8 3 2 3 3 1 4] | animal scavenger(1) small | bite 3+",
		"crabby":          "Extra 10 [8 3 2 3 3 1 0] | animal loner scavenger(1) small | bite 3+",
		"dee-dee":         "Extra 11 [6 3 1 3 3 3 3] | daring-leap | brawl 4+, hand-weapon 4+",
		"brenda":          "Extra 11 [6 3 1 3 3 3 3] | heroic-surge | brawl 4+, hand-weapon 4+",
		"taffy":           "Extra 11 [6 3 1 3 3 3 3] | tumbling | brawl 4+, hand-weapon 4+",
		"cavey":           "Extra 11 [6 3 1 3 3 3 3] | great-strength | brawl 4+, hand-weapon 4+",
	}
	if n := len(Standard().Profiles); n != len(inPrint) {
		t.Errorf("there are %d profiles, and the book has %d", n, len(inPrint))
	}
	for id, want := range inPrint {
		if got := printed(new(Standard().Plain(id))); got != want {
			t.Errorf("%s is\n%s, want\n%s", id, got, want)
		}
	}
}

// Covers: casts, profile-natural-leader, profile-ted
func TestANaturalLeaderBuiltLikeTedCostsTheSame(t *testing.T) {
	ted, problems := Standard().Build(maps.Member{
		Profile: "natural-leader", Raise: []maps.StatID{"def", "def", "str", "morale"},
		Effects: []maps.EffectID{"a-good-offense", "leader", "rage", "scavenger", "sixth-sense"},
		Weapons: []maps.WeaponID{"cosh"}, Improve: []maps.WeaponID{"cosh", "pistol"},
	})
	if got, want := printed(&ted), printed(new(Standard().Plain("ted"))); len(problems) > 0 || got != want {
		t.Errorf("he is\n%s, want\n%s\n%v", got, want, problems)
	}
}

// builds expects a member to be legal and to print with the words, or if they
// start with "!" to have just one problem, which holds the rest of them.
func builds(t *testing.T, m maps.Member, want string) {
	t.Helper()
	c, problems := Standard().Build(m)
	if cause, illegal := strings.CutPrefix(want, "!"); illegal {
		if len(problems) != 1 || !strings.Contains(problems[0].Cause, cause) {
			t.Errorf("%+v has the problems %v, want %q", m, problems, cause)
		}
	} else if got := printed(&c); len(problems) > 0 || !strings.Contains(got, want) {
		t.Errorf("%+v is %q with the problems %v, want %q", m, got, problems, want)
	}
}
