package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// sightRange is how far a zombie sees.
const sightRange = 12 * physics.Inch

// advanceTheRest moves every zombie that has yet to, those nearest to the living first.
func (g *game) advanceTheRest() {
	idle := g.Which(dead, func(z unit) bool { return z.free() == "" })
	var aimless []unit
	for _, z := range move.Ranked(idle, func(z unit) physics.Length { return g.GapTo(living, z.Base) }) {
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
func (u unit) hunt() bool {
	if f, ok := u.smells(); ok {
		u.join(f)
		return true
	}
	// It would rather have one of the living to itself.
	for _, engaged := range [...]bool{false, true} {
		for _, v := range u.quarries() {
			if v.ThisTurn.Engaged != engaged || !u.sees(v) {
				continue
			}
			if r, ok := u.chargeAt(v); ok {
				u.charge(v, r)
				return true
			}
		}
	}
	near := u.enemies(sightRange)
	if i := slices.IndexFunc(near, u.sees); i >= 0 {
		u.shambleTo(near[i].Base)
		return true
	}
	return u.followSound()
}

// followSound moves toward the sound that a zombie remembers, and reports false if there is none.
// It forgets the sound on reaching its place, or on finding that it can get no nearer.
func (u unit) followSound() bool {
	if u.Heard == nil {
		return false
	}
	from, place := u.Base, physics.StandardBase(*u.Heard)
	u.shambleTo(place)
	if u.Base == from || physics.InContact(u.Base, place) {
		u.Heard = nil
	}
	return true
}

// shambleTo moves toward a base, and climbs if that is the way.
func (u unit) shambleTo(goal physics.Base) {
	if goal.Level == u.Base.Level {
		u.travel(u.shambling(u.ahead(goal.At)))
		return
	}
	for _, step := range u.climbs() {
		if (step.To.Level > u.Base.Level) == (goal.Level > u.Base.Level) && u.climbPrice(step) <= u.ThisTurn.Left {
			u.climb(step)
			return
		}
	}
	table := u.g.Layout.Table
	if roof := max(table.In(goal.At, physics.Building), table.In(goal.At, physics.Rock)); roof != 0 && u.Base.Level == 0 {
		goal.At = table.Nearest(u.Base.At, roof).Toward(u.Base.At, u.Base.Radius)
	}
	u.travel(u.wayTo(goal.At))
}
