package sbg

import (
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// survey counts the sites that the living cannot rule out, in squares. A border of empty ones gives each of the rest eight neighbours.
type survey struct {
	patches []patch
	columns int
}

type patch struct {
	sites int
	first physics.Point
}

func (g *game) survey() *survey {
	const side = 6 * physics.Inch
	size := g.Layout.Table.Size()
	s := &survey{columns: int(size.X/side) + 3}
	s.patches = make([]patch, s.columns*(int(size.Y/side)+3))
	for _, at := range g.suspects() {
		p := &s.patches[int(at.Y/side+1)*s.columns+int(at.X/side+1)]
		if p.sites == 0 {
			p.first = at
		}
		p.sites++
	}
	return s
}

// around lists a patch and its neighbours.
func (s *survey) around(i int) [9]int {
	above, below := i-s.columns, i+s.columns
	return [...]int{above - 1, above, above + 1, i - 1, i, i + 1, below - 1, below, below + 1}
}

// claim takes the ground that best trades the walk to it against the sites in it, and returns one of them, or zero.
func (s *survey) claim(from physics.Point) physics.Point {
	const perSite = physics.Inch / 4
	best, least := 0, move.Anywhere
	for i, p := range s.patches {
		if p.sites == 0 {
			continue
		}
		cost := from.Dist(p.first)
		for _, j := range s.around(i) {
			cost -= perSite * physics.Length(s.patches[j].sites)
		}
		if cost < least {
			best = i
			least = cost
		}
	}
	if best != 0 {
		for _, j := range s.around(best) {
			s.patches[j].sites = 0
		}
	}
	return s.patches[best].first
}

// patrol is where to look once every site has been ruled out: each quarter of the table in turn.
func (g *game) patrol() physics.Point {
	const turnsToEach, quarters = 4, 4
	size := g.Layout.Table.Size()
	return move.Ring(g.Centre(), min(size.X, size.Y)/3, quarters)[g.Board.Turn/turnsToEach%quarters]
}
