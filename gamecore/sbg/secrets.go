package sbg

import (
	"slices"
	"sort"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/physics"
)

// search rules out the sites at which a pit would have woken, if one were within some distance of a base.
func (g *game) search(from physics.Base, within physics.Length) {
	const spacing = physics.Inch // a pit can lie this far from the nearest site
	reach := within + from.Radius + pitRadius
	first := sort.Search(len(g.sites), func(i int) bool { return g.sites[i].Y >= from.At.Y-reach })
	for i := first; i < len(g.sites) && g.sites[i].Y <= from.At.Y+reach; i++ {
		if physics.Within(from, pitAt(g.sites[i]), within-spacing) {
			g.Searched.Add(physics.PieceID(i))
		}
	}
}

// suspects lists the sites that the living cannot rule out.
func (g *game) suspects() (sites []physics.Point) {
	for i, at := range g.sites {
		crowds := func(p pit) bool { return p.Model != 0 && physics.Within(pitAt(at), pitAt(p.At), pitGap-physics.Inch) }
		if !g.Searched.Has(physics.PieceID(i)) && !slices.ContainsFunc(g.Pits, crowds) {
			sites = append(sites, at)
		}
	}
	return sites
}

// Disguise implements [gamecore.Strategist]. For the living, it hides again each pit that has not woken.
func (g *game) Disguise(side gamecore.Side, dice gamecore.Dice) {
	g.Game.Disguise(side, dice)
	if side == dead {
		return
	}
	hidden := len(g.Pits)
	g.Pits = slices.DeleteFunc(g.Pits, func(p pit) bool { return p.Model == 0 })
	slices.SortFunc(g.Pits, func(a, b pit) int { return int(a.Model - b.Model) })
	for i := range g.Pits {
		g.Pits[i].Stirred = true
	}
	for suspects := g.suspects(); len(g.Pits) < hidden; {
		check := g.checkSpacing
		if g.stage() == pitStage {
			check = g.pitCheck() // which leaves room for those that are yet to be hidden
		}
		spots := slices.DeleteFunc(slices.Clone(suspects), func(at physics.Point) bool { return check(at) != "" })
		if len(spots) == 0 {
			// What was drawn so far leaves no room, so the last goes where it is least in the way.
			spots = move.Ranked(move.Lattice(g.Layout.Table), func(at physics.Point) physics.Length { return -g.GapTo(living, pitAt(at)) })[len(g.Pits):][:1]
		}
		g.Pits = append(g.Pits, pit{At: draw(dice, spots)})
	}
}
