package zombietv

import (
	"deadair/gamecore"
	"deadair/physics"
)

// These look after the zombies' Leaders.

// command keeps a Leader behind the crowd that it drives. One that is worth points hides, once the living are close.
func (h horde) command(u, prey unit) (gamecore.Answer, bool) {
	if !h.isQuarry(u) || u.Has(hunger) || h.leadsOn {
		h.explain("It drives the crowd from behind.")
		return h.byTheBook().hangBack(u, prey)
	}
	if !physics.Within(u.Base, prey.Base, 3*near) {
		return gamecore.Answer{}, false
	}
	h.explain("It is worth points to the living, so it keeps out of their way.")
	return h.hide(u)
}

// hide takes a Leader away from the living, and out of the nearest one's sight if it can.
func (h horde) hide(u unit) (gamecore.Answer, bool) {
	const fan = 45
	scene := h.surroundings(u)
	stride := h.allowance(u)
	safety := func(at physics.Point) physics.Length {
		id, gap := h.nearest(survivors, u.baseAt(at))
		if terrain := h.terrain(); terrain.Sight(h.Unit(id).Base, u.baseAt(at)) == physics.Hidden {
			gap += near
		}
		return gap
	}
	best := u.Base.At
	most := safety(u.Base.At) + physics.Inch
	for degrees := 0; degrees < 360; degrees += fan {
		at := u.Base.At.Toward(u.Base.At.Add(physics.Bearing(degrees)), stride)
		if !scene.Fits(u.baseAt(at)) || !scene.Straight(u.Base, at, physics.Gait{}) {
			continue
		}
		if safe := safety(at); safe > most {
			best = at
			most = safe
		}
	}
	return h.firstLegal(moveBy(u, best))
}

// ward is a spot just in front of the nearest zombie that is worth points.
func (h horde) ward(u unit) (spot physics.Point, found bool) {
	for z := range h.inPlay(zombies) {
		if z.is(u) || !h.isQuarry(z) {
			continue
		}
		hunter, _ := h.nearest(survivors, z.Base)
		if at := z.Base.At.Toward(h.Unit(hunter).Base.At, near/2); !found || u.Base.At.Dist(at) < u.Base.At.Dist(spot) {
			spot = at
			found = true
		}
	}
	return spot, found
}
