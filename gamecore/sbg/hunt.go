package sbg

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
	"slices"
)

// sightRange is how far a zombie sees.
const sightRange = 12 * physics.Inch

// advanceTheRest moves every zombie that has yet to, those nearest to the living first.
func (g *game) advanceTheRest() {
	idle := g.which(dead, func(z unit) bool { return z.free() == "" })
	var aimless []unit
	for _, z := range rulebook.Ranked(idle, func(z unit) physics.Length { return g.gapToCompany(z.Base) }) {
		if z.Posture == gamecore.Prone {
			z.standUp()
		}
		if !z.hunt() {
			aimless = append(aimless, z)
		}
	}
	for _, group := range groups(aimless) {
		wander(group)
	}
}

// hunt follows a zombie's first motive, and reports false if it has none.
func (z unit) hunt() bool {
	// It would rather have one of the living to itself.
	for _, engaged := range [...]bool{false, true} {
		for _, v := range z.quarries() {
			if v.ThisTurn.Engaged != engaged || !z.sees(v) {
				continue
			}
			if r, ok := z.chargeAt(v); ok {
				z.charge(v, r)
				return true
			}
		}
	}
	if f, ok := z.smells(); ok {
		z.join(f)
		return true
	}
	near := z.enemies(sightRange)
	if i := slices.IndexFunc(near, z.sees); i >= 0 {
		z.shambleTo(near[i].Base)
		return true
	}
	at, ok := z.hears()
	if ok {
		z.shambleTo(rulebook.BaseAt(at))
	}
	return ok
}

// shambleTo moves toward a base, and climbs if that is the way.
func (z unit) shambleTo(goal physics.Base) {
	if goal.Level == z.Base.Level {
		z.travel(z.wayTo(z.within(z.ahead(goal.At))))
		return
	}
	for _, step := range z.climbs() {
		if (step.To.Level > z.Base.Level) == (goal.Level > z.Base.Level) && z.climbPrice(step) <= z.ThisTurn.Left {
			z.climb(step)
			return
		}
	}
	table := z.g.layout.Table
	if roof := max(table.In(goal.At, physics.Building), table.In(goal.At, physics.Rock)); roof != 0 && z.Base.Level == 0 {
		goal.At = table.Nearest(z.Base.At, roof).Toward(z.Base.At, z.Base.Radius)
	}
	z.travel(z.wayTo(goal.At))
}

// within brings a spot that can be walked straight to no further off than the rest of the move, which spares a long search.
func (u unit) within(at physics.Point) physics.Point {
	if u.Base.At.Dist(at) > u.ThisTurn.Left && u.g.terrain.Straight(u.Base, at, physics.Gait{}) {
		return u.Base.At.Toward(at, u.ThisTurn.Left)
	}
	return at
}
