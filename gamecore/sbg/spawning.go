package sbg

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/rulebook"
	"deadair/physics"
)

// allowance is the zombies' points for each model that the company starts with.
const allowance = 12

// most is the number of zombies that can be in play.
func (g *game) most() int {
	most := g.Mustered * allowance / int(g.book().profile(zombie).Points)
	if g.plays(tableLimit) {
		return min(most, ceiling)
	}
	return most
}

func (g *game) room() int { return g.most() - len(g.zombies()) }

// raise sets a zombie as near to a spot as it fits, outside every control zone, and reports whether
// it found room. Once every figure has been used, one of the slain is used again.
func (g *game) raise(near physics.Point, allowed func(physics.Point) bool) bool {
	m := g.book().profile(zombie).model()
	crowd := g.crowd(0)
	for i := range crowd.Bodies[:g.Mustered-g.losses()] {
		crowd.Bodies[i].Radius += zone + hair
	}
	m.Base.At = near
	at, ok := crowd.FreeSpot(m.Base, allowed)
	if !ok {
		return false
	}
	horde := g.forces(dead)
	if i := slices.IndexFunc(horde, func(z gamecore.Model) bool { return z.Profile == zombie && !z.InPlay() }); i >= 0 && len(horde) >= g.most() {
		m.ID = horde[i].ID
	}
	m.Base.At, m.Facing = at, cmp.Or(at.Sub(near), physics.Point{Y: physics.Inch})
	g.enter(m)
	return true
}

// spawn opens the dead's move, with the zombies of each pit that woke before this turn.
func (g *game) spawn() {
	g.announce(dead, "Move")
	g.next(huntStage)
	var flowing []*pit
	for i := range g.Pits {
		if p := &g.Pits[i]; p.Model != 0 && p.Woke < g.Table.Turn && g.Table.Model(p.Model).InPlay() {
			flowing = append(flowing, p)
		}
	}
	slices.SortFunc(flowing, func(a, b *pit) int { return int(a.Model - b.Model) })
	for i, n := range g.yields(flowing) {
		g.disgorge(flowing[i], n)
	}
	for _, z := range g.zombies() {
		if !z.ThisTurn.Engaged && !z.feeding() {
			z.ThisTurn.Left = z.pace()
		}
	}
}

// yields rolls for the number of zombies that each of some pits gives.
func (g *game) yields(pits []*pit) []int {
	yields := make([]int, len(pits))
	noises := 0
	for _, e := range g.Echoes {
		if g.countsNoises() {
			noises += len(e.From)
		}
	}
	if g.plays(sharedPool) && len(pits) > 0 {
		for range g.dice(dead).Total(rulebook.D6("shared-pool", "The pits", 0), len(pits)+noises, zombiesWord) {
			yields[g.step.Roll(gamecore.Die(len(pits)))-1]++
		}
		return yields
	}
	for i, p := range pits {
		yields[i] = g.unit(p.Model).Throw().Total(rulebook.D6("spawning", "Zombies", 0), 1+noises, zombiesWord)
	}
	return yields
}

func (g *game) disgorge(p *pit, n int) {
	if g.plays(falteringPits) && !g.unit(p.Model).Throw().Test(rulebook.D6("faltering-pits", "Keeps flowing", 3), 1) {
		return
	}
	if room := max(g.room(), 0); n > room {
		n = room
		g.unit(p.Model).Note("spawning", "The horde has room for "+zombiesWord(n)+" more.")
	}
	if g.plays(finitePits) {
		n = min(n, pitLoad-p.Given)
	}
	// They climb out on the side that faces the living.
	lip := p.At.Toward(g.unit(p.Model).enemies(rulebook.Anywhere)[0].Base.At, pitRadius)
	for range n {
		if g.raise(lip, nil) {
			p.Given++
		}
	}
	if g.plays(finitePits) && p.Given == pitLoad {
		g.unit(p.Model).Pose(gamecore.Body, "finite-pits", "{model} is empty.")
	}
}
