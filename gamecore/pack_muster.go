package gamecore

import (
	"cmp"
	"slices"
	"strconv"

	"deadair/physics"
)

const (
	// packSpread is the gap across which models of one kind join up, until they are fullPack strong.
	packSpread = 5 * physics.Inch
	fullPack   = 12
	// mostPacks is as many as a roster shows without scrolling.
	mostPacks = 8
	// widestPack is how far apart two of a pack can be, unless it has an order.
	widestPack = 16 * physics.Inch
	// arrival is how near to its spot a squad must get, to have carried out its order.
	arrival = physics.Inch
)

// Muster brings a side's packs up to date with the board, and returns them with Leaders and
// specials first. The fallen leave, an order lapses with its target, and strays and newcomers join their neighbours.
func (g *Game) Muster(side Side) []Pack {
	board := g.Board()
	loose := map[ModelID]bool{}
	for i := range board.Models {
		if m := &board.Models[i]; m.Side == side && m.InPlay() && g.now.PackRank(m.ID) != Packless {
			loose[m.ID] = true
		}
	}
	var packs []Pack
	for _, p := range g.Packs(side) {
		if !p.Aim.Stands(board) || g.hasArrived(p) {
			p.Aim = Aim{}
		}
		if board.Turn == 0 && !p.HasOrder() {
			continue // its models are still being placed
		}
		var members []ModelID
		for _, id := range p.Models {
			if loose[id] && (p.HasOrder() || within(board, members, []ModelID{id}, g.widestPack())) {
				members = append(members, id)
				delete(loose, id)
			}
		}
		p.Models = members
		if len(p.Models) > 0 {
			packs = append(packs, p)
		}
	}
	for i := range board.Models {
		if id := board.Models[i].ID; loose[id] {
			packs = append(packs, Pack{Side: side, Models: []ModelID{id}})
		}
	}
	packs = g.joinUp(packs)
	g.letterAndSort(packs)
	others := slices.DeleteFunc(slices.Clone(g.packs), func(p Pack) bool { return p.Side == side })
	g.packs = slices.Concat(others, packs)
	return packs
}

// hasArrived reports whether a squad of the living is at the spot that it was sent to. The dead wait there instead.
func (g *Game) hasArrived(p Pack) bool {
	board := g.Board()
	if p.Aim.Target != 0 || g.rules.Sides()[p.Side].Undead {
		return false
	}
	spot := physics.Base{At: p.Aim.Spot(board, g.layout.Table)}
	return slices.ContainsFunc(p.Models, func(id ModelID) bool {
		return board.Has(id) && board.Model(id).InPlay() && physics.Gap(board.Model(id).Base, spot) <= arrival
	})
}

// widestPack is less on a small table, so that no pack reaches from one corner to another.
func (g *Game) widestPack() physics.Length {
	size := g.layout.Table.Size()
	return min(widestPack, size.X/2, size.Y/2)
}

// within reports whether each of some models is within a distance of each of some others.
func within(board *Board, some, others []ModelID, distance physics.Length) bool {
	for _, a := range some {
		for _, b := range others {
			if board.Model(a).Base.At.Dist(board.Model(b).Base.At) > distance {
				return false
			}
		}
	}
	return true
}

// letterAndSort gives new packs their letters, the highest rank and then the rarest kind first. It
// leaves all in order of rank and letter, so that no row of the roster changes its place.
func (g *Game) letterAndSort(packs []Pack) {
	board := g.Board()
	rank := func(p Pack) (best PackRank) {
		for _, id := range p.Models {
			best = max(best, g.now.PackRank(id))
		}
		return best
	}
	kin := func(p Pack) (n int) {
		for i := range board.Models {
			if board.Models[i].Profile == board.Model(p.Models[0]).Profile {
				n++
			}
		}
		return n
	}
	slices.SortStableFunc(packs, func(a, b Pack) int { return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(kin(a), kin(b))) })
	slices.SortStableFunc(lettered(packs), func(a, b Pack) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(len(a.Letter), len(b.Letter)), cmp.Compare(a.Letter, b.Letter))
	})
}

// lettered gives each pack that has no letter the first that its side is not using. After Z come numbers.
func lettered(packs []Pack) []Pack {
	const alphabet = 26
	for i := range packs {
		for n := 0; packs[i].Letter == ""; n++ {
			letter := string(rune('A' + n))
			if n >= alphabet {
				letter = strconv.Itoa(n + 1)
			}
			if !slices.ContainsFunc(packs, func(p Pack) bool { return p.Side == packs[i].Side && p.Letter == letter }) {
				packs[i].Letter = letter
			}
		}
	}
	return packs
}
