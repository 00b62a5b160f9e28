package generate

import "deadair/maps"

const (
	survivors maps.SideID = "survivors"
	zombies   maps.SideID = "zombies"
)

// Casting is what a ruleset brings to a generated episode.
type Casting struct {
	Rules maps.RulesID
	// Living hires the survivors, one model to an entry, and Dead the horde. Neither gives an id or names.
	Living, Dead func(Dice) maps.Side
	// Besiege changes both casts to suit a night behind barricades.
	Besiege func(living, dead *maps.Side)
	// Leader is the zombie that is hunted, and Heroes are the ranks that score for the hunted.
	Leader maps.ProfileID
	Heroes []string
	// Trickle is a spawn's table of a few zombies a turn.
	Trickle []maps.Ratings
	// SiegeFinds and HuntFinds are the tables for searching a building.
	SiegeFinds, HuntFinds []maps.Find
}

// cast hires and names the survivors, and a horde that costs a percentage of what they do.
func (l *lot) cast(share int) {
	living := l.casting.Living(l.Dice)
	living.ID = survivors
	names := Shuffled(l.Dice, "Alma", "Boone", "Celia", "Dexter", "Edie", "Floyd", "Greta", "Hollis", "Imogen", "Jasper",
		"Kit", "Lyle", "Mavis", "Ned", "Opal", "Percy", "Rhoda", "Silas", "Tess", "Vern")
	for i := range living.Models {
		living.Models[i].Name = names[i]
		living.Models[i].Count = 1
	}
	dead := l.casting.Dead(l.Dice)
	dead.ID = zombies
	dead.Share = share
	l.Sides = []maps.Side{living, dead}
}

// brief tells a side what to do, and where to start.
func (l *lot) brief(id maps.SideID, goal string, zones ...maps.ID) *maps.Side {
	side := l.Side(id)
	side.Goal = goal
	side.Deploy = maps.Deployment{Zones: zones, Evenly: len(zones) > 1}
	return side
}
