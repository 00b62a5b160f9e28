package generate

import "deadair/maps"

const (
	survivors maps.SideID = "survivors"
	zombies   maps.SideID = "zombies"
)

type (
	weapons = []maps.WeaponID
	effects = []maps.EffectID
	stats   = []maps.StatID
)

// cast hires a Star, two Co-Stars and three Extras, and a horde that costs a
// percentage of what they do.
func (l *lot) cast(share int) {
	star := maps.Member{
		Profile: "natural-leader", Weapons: weapons{pick[maps.WeaponID](l.dice, "rifle", "smg", "shotgun"), "chainsaw"}, Improve: weapons{"chainsaw"},
		Effects: effects{"leader", "dodge", "a-good-offense", pick[maps.EffectID](l.dice, "heroic-surge", "inspirational", "medic")},
		Raise:   stats{"def", "str", "morale"},
	}
	coStars := shuffled(l.dice,
		maps.Member{Profile: "cop", Weapons: weapons{"shotgun"}, Improve: weapons{"shotgun"}},
		maps.Member{Profile: "hick", Improve: weapons{"crossbow"}, Effects: effects{"medic"}},
		maps.Member{Profile: "heavy", Weapons: weapons{"hand-weapon"}, Effects: effects{"dodge"}},
		maps.Member{Profile: "preacher", Weapons: weapons{"hand-weapon"}, Effects: effects{"dodge"}},
	)
	living := []maps.Member{star, coStars[0], coStars[1]}
	for _, knack := range shuffled[maps.EffectID](l.dice, "great-strength", "plucky", "rage", "luck", "tumbling")[:3] {
		living = append(living, maps.Member{Profile: "survivor", Weapons: weapons{"hand-weapon"}, Effects: effects{knack}})
	}
	names := shuffled(l.dice, "Alma", "Boone", "Celia", "Dexter", "Edie", "Floyd", "Greta", "Hollis", "Imogen", "Jasper",
		"Kit", "Lyle", "Mavis", "Ned", "Opal", "Percy", "Rhoda", "Silas", "Tess", "Vern")
	for i := range living {
		living[i].Name, living[i].Count = names[i], 1
	}
	dead := []maps.Member{{Profile: "zombie-dog", Count: l.roll(3, 4)}, {Profile: pick[maps.ProfileID](l.dice, "rager", "bloater"), Count: 1}}
	l.Sides = []maps.Side{
		{ID: survivors, Budget: 200, Models: living},
		{ID: zombies, Share: share, Fill: "zombie", Models: dead},
	}
}

// brief tells a side what to do, and where to start.
func (l *lot) brief(id maps.SideID, goal string, zones ...maps.ID) *maps.Side {
	side := l.Side(id)
	side.Goal = goal
	side.Deploy = maps.Deployment{Zones: zones, Evenly: len(zones) > 1}
	return side
}
