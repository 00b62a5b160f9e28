package mordheim

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// callZombies queues them, the nearest to the living first, so that charges come before other moves.
func (g *game) callZombies() {
	g.Announce(undead, "Movement")
	g.enqueue(shambleStage, move.Ranked(g.Which(undead, unit.able), func(z unit) physics.Length { return g.GapTo(living, z.Base) }))
}

// shamble charges the nearest traveller that it can, or else walks toward the nearest.
func (z unit) shamble() {
	prey := z.enemies(move.Anywhere)
	if len(prey) == 0 || z.engaged() {
		return
	}
	pace := z.pace() / 2
	if !z.ThisTurn.Stood {
		pace = z.pace()
		for _, v := range prey {
			if _, ok := z.chargeRoute(v); ok {
				z.runAt(v)
				return
			}
		}
	}
	if z.follow(prey[0], pace) {
		return
	}
	if r, ok := z.trail(prey[0]); ok {
		for _, v := range prey {
			if along, met := r.Enters(v.Base.At, z.Base.Radius+v.Base.Radius+min(berth, z.gapTo(v)-physics.Contact)); met {
				r, _ = r.Split(along)
			}
		}
		m := &move.Mover{Terms: &terms, Base: z.Base, Scene: z.scene(pace, 0), Allowance: pace}
		z.walk(z.shortOfFights(m, m.Trim(r)))
	}
}

// trail is the way to a traveller or, if the house is shut, to the barricade that is in the way.
func (z unit) trail(prey unit) (physics.Route, bool) {
	terrain := z.g.Terrain()
	if terrain.Straight(z.Base, prey.Base.At, physics.Gait{}) {
		return physics.Beeline(z.Base.At, prey.Base.At), true
	}
	if flow, _, winds := z.g.Flows.Winding(bare(z.g), z.Base, prey.Base.At); winds {
		if r, ok := move.Follow(terrain, z.Base, flow, z.pace()); ok {
			return r, true
		}
	}
	if r, ok := terrain.Route(z.Base, prey.Base.At, physics.Gait{}, z.gapTo(prey)+2*wariness); ok {
		return r, true
	}
	r, ok := bare(z.g).Route(z.Base, prey.Base.At, physics.Gait{}, 0)
	if ok {
		if shut := z.g.Layout.Table.Crossings(r, terrain.Barred.Has); len(shut) > 0 {
			r, _ = r.Split(shut[0].Along)
		}
	}
	return r, ok
}

// batter has the zombies that are at barricades try them.
func (g *game) batter() {
	for _, z := range g.Which(undead, func(z unit) bool { return len(z.openings(berth, true)) > 0 }) {
		if forms := breachOrder.Answers(z); len(forms) > 0 && breachOrder.Refuses(z, forms[0]) == "" {
			breachOrder.Do(z, forms[0])
		}
	}
}

// feed ends last turn's meals, and starts this turn's.
func (g *game) feed() {
	horde := g.Which(undead, nil)
	for _, z := range horde {
		z.Mark(0, gamecore.Feeding)
	}
	for _, killer := range horde {
		if killer.Victim == 0 {
			continue
		}
		body := g.Board.Model(killer.Victim).Base
		killer.Victim = 0
		killer.Mark(gamecore.Feeding, 0)
		killer.Note("feeding", "{model} feeds.")
		for _, z := range horde {
			if z.able() && z.Victim == 0 && physics.Within(z.Base, body, 2*physics.Inch) && !z.engaged() {
				if r, ok := z.scene(wariness, berth).RouteToContact(z.Base, killer.Base, physics.Gait{}, wariness); ok {
					z.walk(r)
				}
				z.Mark(gamecore.Feeding, 0)
			}
		}
	}
}
