package sbg

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// allowance is the zombies' points for each model that the company starts with.
const allowance = 12

// most is the number of zombies that can be in play.
func (g *game) most() int {
	most := g.mustered() * allowance / int(g.book().Profile(zombie).Cost)
	if g.Plays(tableLimit) {
		return min(most, ceiling)
	}
	return most
}

func (g *game) room() int { return g.most() - len(g.zombies()) }

// raise sets a zombie as near to a spot as it fits, outside every control zone, and reports whether it found room.
func (g *game) raise(near physics.Point, allowed func(physics.Point) bool) bool {
	m := modelOf(g.book().Profile(zombie), "")
	m.Base.At = near
	at, ok := g.Crowd(0, func(other *gamecore.Model) physics.Length {
		if other.Side == living {
			return zone + hair
		}
		return 0
	}).FreeSpot(m.Base, allowed)
	if !ok {
		return false
	}
	m.ID = g.spareFigure()
	m.Base.At = at
	m.Facing = cmp.Or(at.Sub(near), physics.Point{Y: physics.Inch})
	m.Posture = gamecore.Standing
	g.Enter(m, record{})
	return true
}

// spareFigure returns a slain zombie to use again, once the horde has used every figure that it is allowed. Otherwise it is zero.
func (g *game) spareFigure() (spare gamecore.ModelID) {
	used := 0
	for z := range g.Everyone(dead) {
		used++
		if spare == 0 && z.Profile == zombie && !z.InPlay() && !g.Scenario.IsPost(z.ID) {
			spare = z.ID
		}
	}
	if used < g.most() {
		return 0
	}
	return spare
}

// spawn opens the dead's move, with the zombies of each pit that woke before this turn.
func (g *game) spawn() {
	g.Announce(dead, "Move")
	g.next(huntStage)
	var flowing []*pit
	for i := range g.Pits {
		if p := &g.Pits[i]; p.Model != 0 && p.Woke < g.Board.Turn && g.Board.Model(p.Model).InPlay() {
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
	if g.Plays(sharedPool) && len(pits) > 0 {
		for range g.rollZombies(g.Dice(dead), tabletop.D6("shared-pool", "The pits", 0), len(pits)+noises) {
			yields[g.Step.Roll(gamecore.Die(len(pits)))-1]++
		}
		return yields
	}
	for i, p := range pits {
		yields[i] = g.rollZombies(g.Unit(p.Model).Throw(), tabletop.D6("spawning", "Zombies", 0), 1+noises)
	}
	return yields
}

// rollZombies totals some dice, with a season's allowance for its cast.
func (g *game) rollZombies(dice tabletop.Dice, roll gamecore.Roll, count int) (n int) {
	dice.Total(roll, count, func(total int) string {
		n = g.Scenario.Allow(dead, zombie, total)
		return zombiesWord(n)
	})
	return n
}

// roomNote says how many more zombies the horde's limit allows.
func roomNote(room int) string {
	if room == 0 {
		return "The horde is at its limit, and no more climb out."
	}
	return "The horde has room for only " + zombiesWord(room) + "."
}

func (g *game) disgorge(p *pit, n int) {
	if g.Plays(falteringPits) && !g.Unit(p.Model).Throw().Test(tabletop.D6("faltering-pits", "Keeps flowing", 3), 1) {
		return
	}
	if room := max(g.room(), 0); n > room {
		n = room
		g.Unit(p.Model).Note("spawning", roomNote(n))
	}
	if g.Plays(finitePits) {
		n = min(n, pitLoad-p.Given)
	}
	// They climb out on the side that faces the living.
	lip := p.At.Toward(g.Unit(p.Model).enemies(move.Anywhere)[0].Base.At, pitRadius)
	for range n {
		if g.raise(lip, nil) {
			p.Given++
		}
	}
	if g.Plays(finitePits) && p.Given == pitLoad {
		g.Unit(p.Model).Pose(gamecore.Body, "finite-pits", "{model} is empty.")
	}
}
