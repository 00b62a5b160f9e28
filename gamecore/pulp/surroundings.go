package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	// berth is the distance to keep from an enemy, unless rushing it.
	berth = physics.Inch
	// far is a full move, and how far zombies notice people. short is half of it.
	far, short = 12 * physics.Inch, 6 * physics.Inch
)

// scene is the table as a model finds it: enemies are in its way, and anyone else only where it stops.
func (u unit) scene() *physics.Scene { return u.sceneWith(0) }

// waryScene is scene with a berth round each enemy, or as much of one as is left.
func (u unit) waryScene() *physics.Scene { return u.sceneWith(berth) }

func (u unit) sceneWith(margin physics.Length) *physics.Scene {
	return u.figure().Surroundings(move.Anywhere, func(m *gamecore.Model) tabletop.Obstruction {
		if u.enemy(u.g.Unit(m.ID)) {
			return tabletop.Obstruction{Solid: true, Margin: margin}
		}
		return tabletop.Obstruction{}
	})
}

// crowdedScene has everyone in it, with a margin round the living.
func (g *game) crowdedScene(margin physics.Length) *physics.Scene {
	return g.Crowd(0, func(m *gamecore.Model) physics.Length {
		if g.Unit(m.ID).person() {
			return margin
		}
		return 0
	})
}

// sight takes no account of other figures.
func (u unit) sight(v unit) physics.Sight { return u.g.Terrain().Sight(u.base(), v.base()) }

func (u unit) sees(v unit) bool { return u.sight(v) != physics.Hidden }

func (u unit) touches(v unit) bool {
	return u.within(berth, v) && u.g.Terrain().Reaches(u.base(), v.base()) != physics.Apart
}

// foes lists the enemies in contact.
func (u unit) foes() []unit {
	return u.g.which(func(v unit) bool { return u.enemy(v) && u.touches(v) })
}

func (u unit) engaged() bool { return len(u.foes()) > 0 }

// nearestEnemy is the closest in sight, within some distance, that matches.
func (u unit) nearestEnemy(within physics.Length, match func(unit) bool) (unit, bool) {
	enemies := u.nearestFirst(u.g.which(func(v unit) bool { return u.enemy(v) && u.within(within, v) }))
	if i := slices.IndexFunc(enemies, func(v unit) bool { return u.sees(v) && match(v) }); i >= 0 {
		return enemies[i], true
	}
	return unit{}, false
}
