package pulp

import (
	"fmt"

	"deadair/gamecore/internal/move"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// mostZombies is the number that can be on the table, standing or down.
const mostZombies = 60

// raise sets a zombie down as near to a spot as it fits, at least margin from the living.
func (g *game) raise(at, toward physics.Point, margin physics.Length, was gamecore.ModelID) bool {
	spot, ok := g.crowdedScene(margin).FreeSpot(physics.StandardBase(g.Inside(at)), nil)
	if !ok || g.zombiesOnTable() >= mostZombies {
		return false
	}
	c, m := g.book().build(maps.Member{Profile: zombieProfile})
	m.Side = zombies
	m.Base.At = spot
	m.Facing = toward.Sub(spot)
	m.Posture = gamecore.Standing
	m.Was = was
	if m.Facing == (physics.Point{}) {
		m.Facing = physics.Bearing(0)
	}
	if was != 0 {
		m.Name = g.Board.Model(was).Name
	}
	g.Enter(m, record{Character: c})
	return true
}

// summon brings on some zombies. where gives each a spot, and another to face.
func (g *game) summon(n int, rule gamecore.RuleID, how string, where func() (at, toward physics.Point), margin physics.Length) {
	raised := 0
	for range n {
		if at, toward := where(); g.raise(at, toward, margin, 0) {
			raised++
		}
	}
	if raised > 0 {
		g.note(unit{}, rule, "The dead "+how+": "+words.Count(raised, "more zombie")+".")
	}
}

// product multiplies the values of two cards.
func (g *game) product() int {
	a, b := g.draw().value(), g.draw().value()
	g.note(unit{}, "new-zombies", fmt.Sprintf("The cards show %d and %d.", a, b))
	return a * b
}

// inchesOf is a random whole number of inches, short of a length, and a half.
func (g *game) inchesOf(l physics.Length) physics.Length {
	return physics.Length(g.Step.Roll(gamecore.Die(l/physics.Inch)))*physics.Inch - physics.Inch/2
}

// scatter places the first zombies.
func (g *game) scatter() {
	g.summon(g.Scenario.Allow(zombies, zombieProfile, g.firstZombies()), "new-zombies", "are here already", g.lonelySpot, berth)
}

// lonelySpot is a random one far from the living, and another to face.
func (g *game) lonelySpot() (at, toward physics.Point) {
	// With four leagues little of the table is far enough from them all.
	const tries = 200
	size := g.Layout.Table.Size()
	most := physics.Length(-1)
	for try := 0; try < tries && most < far; try++ {
		spot := physics.Point{X: g.inchesOf(size.X), Y: g.inchesOf(size.Y)}
		gap := move.Anywhere
		for _, v := range g.which(unit.person) {
			gap = min(gap, physics.Gap(physics.StandardBase(spot), v.base()))
		}
		if gap > most && g.crowdedScene(0).Fits(physics.StandardBase(spot)) {
			at = spot
			most = gap
		}
	}
	return at, at.Add(g.anyWay())
}

// reinforce brings the zombies of the turn's end.
func (g *game) reinforce() {
	size := g.Layout.Table.Size()
	g.summon(g.Scenario.Allow(zombies, zombieProfile, g.product()), "new-zombies", "keep coming", func() (at, toward physics.Point) {
		switch edge := physics.Length(g.Step.Roll(4)); edge {
		case 1, 2:
			at = physics.Point{X: g.inchesOf(size.X), Y: size.Y * (edge - 1)}
		default:
			at = physics.Point{X: size.X * (edge - 3), Y: g.inchesOf(size.Y)}
		}
		return at, g.Centre()
	}, berth)
}

// noise draws zombies to the edge that is nearest to a sound.
func (g *game) noise(source physics.Point) {
	g.summon(g.draw().value(), "noise", "hear it", func() (at, toward physics.Point) { return g.NearestEdge(source), source }, berth)
}

// raiseTheKilled replaces last turn's victims.
func (g *game) raiseTheKilled() {
	for _, id := range g.Rising {
		if at := g.Board.Model(id).Base.At; g.raise(at, g.Centre(), 0, id) {
			g.note(g.Unit(id), "rising", "{model} rises, as one of them.")
		}
	}
	g.Rising = nil
}

const shout gamecore.Verb = "shout"

func shoutOrder() order {
	return order{
		Verb: shout, Kind: gamecore.SpecialOrder, Label: "Shout", Rule: "noise", Help: `An action. Zombies within 12" turn this way, and the noise brings more.`,
		Check: func(u unit, _ gamecore.Answer) gamecore.Refusal { return u.mayAct() },
		Do: func(u unit, _ gamecore.Answer) {
			u.g.Current.Over = true
			u.g.note(u, "noise", "{model} shouts.")
			for _, z := range u.g.which(func(z unit) bool { return z.zombie() && z.within(far, u) && !z.engaged() }) {
				z.face(u.base().At)
			}
			u.g.noise(u.base().At)
		},
	}
}

// zombiesOnTable counts the zombies, standing or down.
func (g *game) zombiesOnTable() (n int) {
	for z := range g.all() {
		if z.zombie() && z.model().InGame() {
			n++
		}
	}
	return n
}
