package zombietv

import (
	"deadair/maps"
	"deadair/maps/generate"
)

// GeneratedCasting returns the casts, finds and spawns of generated episodes.
func GeneratedCasting() *generate.Casting {
	return &generate.Casting{
		Rules:      rulesID,
		Living:     generatedSurvivors,
		Dead:       generatedHorde,
		Besiege:    recastForSiege,
		Leader:     "leader",
		Heroes:     []string{"star", "co-star"},
		Trickle:    []maps.Ratings{5, 5, 10, 10, 15, 15},
		SiegeFinds: []maps.Find{"nothing", "nothing", "nothing", "card", "card", "card"},
		HuntFinds:  []maps.Find{"trapped-zombie", "nothing", "hidden-survivors", "weapons-cache", "extra-card", "extra-card"},
	}
}

// generatedSurvivors hires a Star, two Co-Stars and three Extras.
func generatedSurvivors(dice generate.Dice) maps.Side {
	type (
		weapons = []maps.WeaponID
		effects = []maps.EffectID
		stats   = []maps.StatID
	)
	star := maps.Member{
		Profile: "natural-leader", Weapons: weapons{generate.Pick[maps.WeaponID](dice, "rifle", "smg", "shotgun"), "chainsaw"}, Improve: weapons{"chainsaw"},
		Effects: effects{"leader", "dodge", "a-good-offense", generate.Pick[maps.EffectID](dice, "heroic-surge", "inspirational", "medic")},
		Raise:   stats{"def", "str", "morale"},
	}
	coStars := generate.Shuffled(dice,
		maps.Member{Profile: "cop", Weapons: weapons{"shotgun"}, Improve: weapons{"shotgun"}},
		maps.Member{Profile: "hick", Improve: weapons{"crossbow"}, Effects: effects{"medic"}},
		maps.Member{Profile: "heavy", Weapons: weapons{"hand-weapon"}, Effects: effects{"dodge"}},
		maps.Member{Profile: "preacher", Weapons: weapons{"hand-weapon"}, Effects: effects{"dodge"}},
	)
	living := []maps.Member{star, coStars[0], coStars[1]}
	for _, knack := range generate.Shuffled[maps.EffectID](dice, "great-strength", "plucky", "rage", "luck", "tumbling")[:3] {
		living = append(living, maps.Member{Profile: "survivor", Weapons: weapons{"hand-weapon"}, Effects: effects{knack}})
	}
	return maps.Side{Budget: 200, Models: living}
}

func generatedHorde(dice generate.Dice) maps.Side {
	return maps.Side{Fill: "zombie", Models: []maps.Member{
		{Profile: "zombie-dog", Count: dice.Roll(3, 4)},
		{Profile: generate.Pick[maps.ProfileID](dice, "rager", "bloater"), Count: 1},
	}}
}

// recastForSiege takes away the Star's chainsaw, which in a doorway would hold off any
// horde, and hires zombies that are strong enough to break barricades in time.
func recastForSiege(living, dead *maps.Side) {
	star := &living.Models[0]
	star.Weapons = star.Weapons[:1]
	star.Improve = nil
	star.Raise = nil
	dead.Models = []maps.Member{{Profile: "tank", Count: 2}, {Profile: "rager", Count: 4}, {Profile: "zombie-dog", Count: 6}}
}
