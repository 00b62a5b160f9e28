package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

const (
	askRetreat gamecore.QuestionID = "retreat"
	// menace is the number of enemies close by that unnerves a lone Extra.
	menace = 3
)

func (g *game) isAlone(u unit) bool {
	return u.Side == survivors && u.Rank == catalogue.Extra && u.Stats[catalogue.Morale] > 0 && !u.Has(fanatic) &&
		g.count(zombies, u.beside) >= menace && g.count(survivors, u.beside) == 0 && !g.inMelee(u)
}

// testAlone makes an Extra that activates far from help hold its nerve or run.
func (g *game) testAlone(u unit) {
	if !g.isAlone(u) {
		return
	}
	g.note(u.ID, "alone", "{model} is alone with the dead.")
	if g.passes(u, catalogue.Morale) {
		return
	}
	g.current().Actions--
	u.ThisTurn.Moves++
	to, hide := g.retreats(u)
	covered := hide != nil && (*hide == to || g.Confirm(u.Side, gamecore.Question{
		ID: askRetreat, Model: u.ID, Prompt: u.Name + " runs. There is cover on the way.",
	}, "Take cover", "Run the full move"))
	if covered {
		to = *hide
	}
	g.note(u.ID, "alone", "{model} runs.")
	if route, ok := g.scene(u, 0).Route(u.Base, to, physics.Gait{}, 0); ok {
		g.walk(u, route, to.Sub(u.Base.At))
	}
	if !covered && g.count(zombies, u.beside) > 0 {
		g.takeOut(u, gamecore.Removed, "alone", "{model} cannot get clear, and is lost.")
	}
}

// retreats finds where a model can run to, within 60° of directly away from the
// closest enemy: the spot that is farthest from danger, and the best spot in
// cover from that enemy, if there is one. Fences and unlocked doors do not slow it.
func (g *game) retreats(u unit) (full physics.Point, hide *physics.Point) {
	const fan, stride = 15, physics.Inch / 2
	closest, _ := g.nearest(zombies, u.Base)
	threat := g.Unit(closest).Base
	away := u.Base.At.Sub(threat.At)
	scene := g.scene(u, 0)
	terrain := g.terrain()
	reach := scene.Field(u.Base, physics.Gait{}, g.allowance(u)+physics.Contact)
	safety := func(p physics.Point) physics.Length {
		_, gap := g.nearest(zombies, u.baseAt(p))
		return gap
	}
	ways := []physics.Point{away}
	for degrees := 0; degrees < 360; degrees += fan {
		if way := physics.Bearing(degrees); within60(way, away) {
			ways = append(ways, way)
		}
	}
	full = u.Base.At
	for _, way := range ways {
		for d := g.allowance(u); d > 0; d -= stride {
			spot := u.Base.At.Toward(u.Base.At.Add(way), d)
			if _, ok := reach.Distance(spot); !ok || !scene.Fits(u.baseAt(spot)) {
				continue
			}
			if full == u.Base.At || safety(spot) > safety(full) {
				full = spot
			}
			if (hide == nil || safety(spot) > safety(*hide)) && terrain.Sight(threat, u.baseAt(spot)) != physics.Clear {
				hide = &spot
			}
		}
	}
	return full, hide
}

// within60 reports whether two directions are at most 60° apart.
func within60(a, b physics.Point) bool {
	var origin physics.Point
	dot := int64(a.X)*int64(b.X) + int64(a.Y)*int64(b.Y)
	return 2*dot >= int64(origin.Dist(a))*int64(origin.Dist(b))
}
