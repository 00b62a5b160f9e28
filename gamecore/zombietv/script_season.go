package zombietv

import (
	"slices"

	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
)

// These rank what the computer can do between episodes. It puts staying alive first, and saves up for what has merit.

var (
	raiseMerits  = map[maps.StatID]int{"def": 70, "str": 25, "move": 20}
	effectMerits = map[maps.EffectID]int{"body-armour": 65, "dodge": 60, "luck": 35, "a-good-offense": 30, "medic": 30, "heroic-surge": 15, "eagle-eyes": 15}
)

func treatmentMerit(injury *catalogue.Injury) int {
	switch injury.Stat {
	case catalogue.Defence, catalogue.Movement:
		return 80
	}
	return 10
}

// isMainstay reports whether a weapon is one to rely on, turn after turn.
func isMainstay(w *catalogue.Weapon) bool {
	return !w.Is(catalogue.Unarmed) && !w.Is(catalogue.OneUse) && !w.Is(catalogue.Placed) && !w.Is(catalogue.Thrown)
}

// mainstays counts those of a character's that are of the same kind as a weapon: melee, or ranged.
func mainstays(c *catalogue.Character, like *catalogue.Weapon) int {
	others := slices.DeleteFunc(slices.Clone(c.Attacks), func(at catalogue.Attack) bool {
		return !isMainstay(&at.Weapon) || at.IsMelee() != like.IsMelee()
	})
	return len(others)
}

func improveMerit(c *catalogue.Character, at *catalogue.Attack) int {
	if isMainstay(&at.Weapon) || mainstays(c, &at.Weapon) == 0 && at.IsMelee() {
		return 40
	}
	return 0
}

func weaponMerit(c *catalogue.Character, w *catalogue.Weapon) int {
	if isMainstay(w) && mainstays(c, w) == 0 {
		return 50
	}
	return 0
}

// handOverMerit has one with a weapon to spare give it to one who has none of the kind.
func handOverMerit(from, to *catalogue.Character, w *catalogue.Weapon) int {
	if isMainstay(w) && mainstays(from, w) > 1 && mainstays(to, w) == 0 {
		return 90 + to.Stats[catalogue.Hits]
	}
	return 0
}
