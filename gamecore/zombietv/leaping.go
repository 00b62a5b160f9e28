package zombietv

import (
	"fmt"

	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// rollLeap is the distance that Daring Leap adds to a move that is short by so much.
func (g *game) rollLeap(u unit, short physics.Length) physics.Length {
	t := numberTestFor(u, gamecore.D6, g.book().Term(daringLeap))
	t.worth = func(total int) int { return int(min(catalogue.Inches(total).Length(), short)) }
	return catalogue.Inches(g.roll(&t).total).Length()
}

// planLeap returns the jump to a spot on another roof. A gap counts as an obstacle.
func (g *game) planLeap(u unit, at physics.Point) (march, physics.Base, gamecore.Refusal) {
	m := march{scene: g.scene(u, 0), allowance: g.allowance(u), hindered: true}
	most := min(m.allowance, longestRoll)
	if u.Has(daringLeap) {
		most += longestRoll
	}
	to, ok := m.scene.Leap(u.Base, at, most)
	if !ok || to.Level == 0 || u.Base.Level == 0 {
		return m, to, gamecore.Refusal(fmt.Sprintf("It can leap only to free space on another roof, no higher and within %v.", most))
	}
	m.route = physics.Route{Points: []physics.Point{u.Base.At, to.At}, Length: u.Base.At.Dist(to.At)}
	return m, to, g.mayStep(u, to)
}

// rollJump is how far a leap carries.
func (g *game) rollJump(u unit, m *march) physics.Length {
	limit := g.rollLimit(u, m)
	if u.Has(daringLeap) && limit < m.route.Length {
		limit += g.rollLeap(u, m.route.Length-limit)
	}
	return limit
}

func leapOrder() order {
	return order{
		verb: leap, kind: gamecore.MoveOrder, rule: "gaps", actions: 1, shamble: true,
		help: "A move action: jump to another roof. It carries 1D6\", and a jump that ends over the gap is a fall.",
		offer: func(g *game, u unit, o *offers) {
			if u.Base.Level > 0 {
				o.addSpot("Leap", gamecore.Answer{}, g.mayStep(u, u.Base))
			}
		},
		check: func(g *game, u unit, a gamecore.Answer) gamecore.Refusal {
			_, _, refusal := g.planLeap(u, a.At)
			return refusal
		},
		do: (*game).leap,
		preview: func(g *game, u unit, a gamecore.Answer) gamecore.Preview {
			m, to, _ := g.planLeap(u, a.At)
			p := stepPreview(fmt.Sprintf("Leap %v", m.route.Length), u, to)
			p.Moves[0].Risky = true
			p.Odds = []gamecore.Chance{{Label: "Gets all the way", P: g.chanceThat(u.ID, func(trial *game) bool {
				return trial.rollJump(trial.Unit(u.ID), &m) >= m.route.Length
			})}}
			return p
		},
	}
}

func (g *game) leap(u unit, a gamecore.Answer) {
	m, to, _ := g.planLeap(u, a.At)
	u.ThisTurn.Moves++
	if limit := g.rollJump(u, &m); limit < m.route.Length {
		short := u.Base.At.Toward(to.At, limit)
		if landing, ok := m.scene.Leap(u.Base, short, 0); ok {
			to = landing
		} else {
			to = g.shortLanding(u, m.scene, short)
		}
	}
	if to.Level < u.Base.Level {
		g.fall(u, to, int(u.Base.Level-to.Level))
		return
	}
	from := u.Base
	before := g.foes(u)
	g.shift(u, to, "gaps", "{model} leaps.")
	g.arriveFrom(u, gamecore.Answer{}, from, before)
}

// shortLanding is where a jump ends when its base does not fit at the spot that
// it reached: beside that spot, on the roof or the ground that lies under it.
func (g *game) shortLanding(u unit, scene *physics.Scene, at physics.Point) physics.Base {
	table := g.Layout.Table
	landing := physics.Base{At: at, Radius: u.Base.Radius}
	if roof := max(table.In(at, physics.Building), table.In(at, physics.Rock)); roof != 0 {
		landing.Level = min(table.Piece(roof).Height, u.Base.Level)
	}
	spot, ok := scene.FreeSpot(landing, func(p physics.Point) bool { return landing.Level > 0 || table.In(p, physics.Building) == 0 })
	if !ok {
		return u.Base
	}
	landing.At = spot
	return landing
}
