package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// callZombies fixes their order: the nearest to anyone living first.
func (g *game) callZombies() {
	horde, living := g.which(unit.zombie), g.which(unit.person)
	gaps := make([]physics.Length, len(g.Records)+1)
	for _, z := range horde {
		gaps[z.id] = move.Anywhere
		for _, v := range living {
			gaps[z.id] = min(gaps[z.id], z.gapTo(v))
		}
	}
	slices.SortStableFunc(horde, func(a, b unit) int { return int(gaps[a.id] - gaps[b.id]) })
	g.enqueue(zombieStage, "The dead move", horde)
}

// watchers lists the zombies that would notice someone on a spot.
func (g *game) watchers(b physics.Base) []unit {
	terrain := g.Terrain()
	return g.which(func(z unit) bool {
		return z.zombie() && physics.Within(z.base(), b, far) && terrain.Sight(z.base(), b) != physics.Hidden
	})
}

// lurch is a zombie's activation.
func (z unit) lurch() {
	if z.distracted() {
		z.mark(0, gamecore.Stunned)
		return
	}
	foes := slices.DeleteFunc(z.nearestFirst(z.foes()), func(v unit) bool { return !z.g.flush(z.base(), v.base()) })
	if len(foes) > 0 {
		z.attack(foes[0], stance{skill: brawl}, 0)
		return
	}
	prey, seen := z.nearestEnemy(far, unit.standing)
	if !seen {
		z.drift()
		return
	}
	if z.follow(prey) {
		return
	}
	gap := z.gapTo(prey)
	rush, ok := z.rushAt(prey, far, func(r physics.Route) bool { return !z.balks(r, prey) })
	if !ok {
		z.walk(z.stalking(prey))
		return
	}
	z.walk(rush)
	z.attack(prey, stance{skill: brawl}, gap)
}

// flush reports whether two bases touch with no obstacle between them.
func (g *game) flush(a, b physics.Base) bool { return g.Terrain().Reaches(a, b) == physics.Touching }

// balks reports whether a route is one that no zombie can rush.
func (z unit) balks(r physics.Route, prey unit) bool {
	g := z.g
	return slices.ContainsFunc(g.perils, func(area physics.PieceID) bool { return g.covers(area, r.Points[0]) }) ||
		len(g.Layout.Table.Crossings(physics.Beeline(r.Points[0], r.End().Toward(prey.base().At, prey.base().Radius*2)), func(id physics.PieceID) bool {
			piece := g.Layout.Piece(id)
			return piece.Perilous || piece.Kind == physics.Obstacle || piece.Kind == physics.Window || piece.Kind == physics.Hill ||
				piece.Kind == physics.Building && g.covers(id, prey.base().At)
		})) > 0
}

// stalking is the walk toward someone who cannot be rushed. It crosses what is
// in the way, and ends in contact if it is long enough.
func (z unit) stalking(prey unit) physics.Route {
	scene := z.scene()
	if r, ok := z.crossingTo(prey, scene); ok {
		return z.mover(scene, short).Trim(r)
	}
	if r, ok := z.g.Terrain().Route(z.base(), prey.base().At, physics.Gait{}, 2*far); ok {
		return z.shambling(r)
	}
	return physics.Route{}
}

// crossingTo finds a way into contact that ends on the prey's side of any obstacle.
func (z unit) crossingTo(prey unit, scene *physics.Scene) (physics.Route, bool) {
	best, ok := scene.RouteToContact(z.base(), prey.base(), physics.Gait{}, 2*far)
	if !ok || z.g.flush(z.figure().On(best.End()), prey.base()) {
		return best, ok
	}
	for _, spot := range z.spotsAround(prey) {
		if b := z.figure().On(spot); !scene.Fits(b) || !z.g.flush(b, prey.base()) {
			continue
		}
		if r, ok := scene.Route(z.base(), spot, physics.Gait{}, 2*far); ok {
			return r, true
		}
	}
	return physics.Route{}, false
}

// shambling is up to 6" of a route, stopping short of anyone living who is not behind a wall.
func (z unit) shambling(r physics.Route) physics.Route {
	for _, v := range z.g.which(unit.person) {
		margin := min(berth, z.gapTo(v)-physics.Contact)
		if along, enters := r.Enters(v.base().At, z.base().Radius+v.base().Radius+max(margin, 0)); enters && (z.sees(v) || z.g.Terrain().Straight(z.base(), v.base().At, physics.Gait{})) {
			r, _ = r.Split(along)
		}
	}
	return z.mover(z.scene(), short).Trim(r)
}

// drift walks the way that a zombie faces, and turns it if it meets a wall or the table's edge.
func (z unit) drift() {
	const pace = physics.Inch / 4
	terrain := z.g.Terrain()
	from := z.base().At
	facing := z.model().Facing
	ahead := func(d physics.Length) physics.Point { return from.Toward(from.Add(facing), d) }
	reach := short
	for reach > 0 && (ahead(reach) != z.g.Inside(ahead(reach)) || !terrain.Straight(z.base(), ahead(reach), physics.Gait{})) {
		reach -= pace
	}
	if reach > 0 {
		z.walk(z.shambling(physics.Beeline(from, ahead(reach))))
	}
	if reach < short {
		z.face(z.base().At.Add(z.g.anyWay()))
	}
}

// anyWay is a random direction, as on a clock.
func (g *game) anyWay() physics.Point {
	const hours = 12
	return physics.Bearing(360 / hours * int(g.Step.Roll(hours)))
}
