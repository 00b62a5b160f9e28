package zombietv

import (
	"cmp"
	"slices"
	"strings"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/maps"
	"deadair/physics"
)

// compass is the die of random directions, ten degrees apart.
const compass gamecore.Die = 36

func (g *game) randomDirection() physics.Point {
	return physics.Bearing(int(g.Step.Roll(compass)-1) * 360 / int(compass))
}

func template(at physics.Base, radius physics.Length) physics.Base {
	at.Radius = radius
	return at
}

// under lists the models in play that a template touches, walls aside.
func (g *game) under(t physics.Base) (ids []gamecore.ModelID) {
	terrain := g.terrain()
	for i := range g.Board.Models {
		if m := &g.Board.Models[i]; m.InPlay() && terrain.Caught(t, m.Base) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// blastShot places the template of a shot that has hit or missed.
func (g *game) blastShot(u, target unit, at *catalogue.Attack, h harm, hit bool) {
	t := template(target.Base, at.BlastRadius())
	if !hit {
		if !at.Is(catalogue.Scatters) {
			return
		}
		t = g.scatter(u, t)
	}
	g.blast(t, at.Look(), g.under(t), h, func(unit) int { return 1 })
}

// scatter moves a template that has missed. Its thrower sees the direction before
// deciding whether to change the distance.
func (g *game) scatter(u unit, t physics.Base) physics.Base {
	test := numberTestFor(u, gamecore.D6, gamecore.Term{Rule: "scatter", Text: "Inches of scatter"})
	th := g.throwFor(&test)
	way := g.randomDirection()
	landing := func(total int) physics.Base {
		moved := t
		moved.At = g.Layout.Table.Scatter(t.At, way, catalogue.Inches(total).Length())
		return moved
	}
	test.worth = func(int) int { return 0 }
	test.means = func(total int) string {
		var names []string
		for _, id := range g.under(landing(total)) {
			names = append(names, g.Unit(id).Name)
		}
		return "on " + cmp.Or(strings.Join(names, ", "), "nobody")
	}
	g.contest(&th)
	return landing(th.dice[0].total())
}

// blast rolls damage for everyone caught, and then knocks down those left.
func (g *game) blast(t physics.Base, w maps.WeaponID, caught []gamecore.ModelID, h harm, hits func(unit) int) {
	g.Emit(gamecore.Event{Kind: gamecore.Blasted, At: t.At, Radius: t.Radius, Level: t.Level, Weapon: w})
	caught = g.inFocus(caught)
	for _, id := range caught {
		if v := g.Unit(id); v.InPlay() {
			g.inflict(h.to(v), hits(v))
		}
	}
	for _, id := range caught {
		g.knockDown(g.Unit(id), "blast")
	}
}

// inFocus drops from a list the models that cannot bear on a forecast: all but
// its subject, and those that may explode beside it.
func (g *game) inFocus(ids []gamecore.ModelID) []gamecore.ModelID {
	if g.focus == 0 {
		return ids
	}
	subject := g.Unit(g.focus)
	return slices.DeleteFunc(ids, func(id gamecore.ModelID) bool {
		v := g.Unit(id)
		return id != g.focus && (subject.Side == zombies || !v.Has(unstableInnards) || !physics.Within(v.Base, subject.Base, innardsRadius))
	})
}
