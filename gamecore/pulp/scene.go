package pulp

import (
	"slices"

	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

const (
	// berth is the distance to keep from an enemy, unless rushing it.
	berth = physics.Inch
	// far is a full move, and how far zombies notice people. short is half of it.
	far, short = 12 * physics.Inch, 6 * physics.Inch
)

func (g *game) terrain() *physics.Scene {
	return &physics.Scene{Table: g.layout.Table, Open: g.open, Barred: g.locked}
}

// scene is the table as a model finds it: enemies are in its way, and anyone else only where it stops.
func (u unit) scene() *physics.Scene { return u.sceneWith(0) }

// waryScene is scene with a berth round each enemy, or as much of one as is left.
func (u unit) waryScene() *physics.Scene { return u.sceneWith(berth) }

func (u unit) sceneWith(margin physics.Length) *physics.Scene {
	s := u.g.terrain()
	for v := range u.g.all() {
		if v.id == u.id || !v.standing() {
			continue
		}
		body := physics.Body{Base: v.base(), Solid: u.enemy(v)}
		if body.Solid && margin > 0 {
			body.Radius += max(min(margin, u.gapTo(v)-physics.Contact), 0)
		}
		s.Bodies = append(s.Bodies, body)
	}
	return s
}

// crowdedScene has everyone in it, with a margin round the living.
func (g *game) crowdedScene(margin physics.Length) *physics.Scene {
	s := g.terrain()
	for _, u := range g.which(unit.standing) {
		body := physics.Body{Base: u.base()}
		if u.person() {
			body.Radius += margin
		}
		s.Bodies = append(s.Bodies, body)
	}
	return s
}

// sight takes no account of other figures.
func (u unit) sight(v unit) physics.Sight { return u.g.terrain().Sight(u.base(), v.base()) }

func (u unit) sees(v unit) bool { return u.sight(v) != physics.Hidden }

func (u unit) touches(v unit) bool {
	return u.within(berth, v) && u.g.terrain().Reaches(u.base(), v.base()) != physics.Apart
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

func (g *game) centre() physics.Point {
	size := g.layout.Table.Size()
	return physics.Point{X: size.X / 2, Y: size.Y / 2}
}

func (g *game) inside(p physics.Point) physics.Point { return rulebook.Inside(g.layout.Table, p) }

func (g *game) nearestEdge(p physics.Point) physics.Point {
	return rulebook.NearestEdge(g.layout.Table, p)
}
