package gamecore

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"deadair/physics"
)

const (
	// packSpread is the gap across which models of one kind join up, until they are fullPack strong.
	packSpread = 5 * physics.Inch
	fullPack   = 12
	// mostPacks is as many as a roster has room for. Past it, packs join up across any gap.
	mostPacks = 8
)

// Muster brings a side's packs up to date with the board, and returns them with Leaders and
// specials first. The fallen leave, an order lapses with its target, and newcomers join their neighbours.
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
		if !p.Aim.Stands(board) {
			p.Aim = Aim{}
		}
		if board.Turn == 0 && !p.HasOrder() {
			continue // its models are still being placed
		}
		p.Models = slices.DeleteFunc(slices.Clone(p.Models), func(id ModelID) bool {
			member := loose[id]
			delete(loose, id)
			return !member
		})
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
	g.sortPacks(packs)
	others := slices.DeleteFunc(slices.Clone(g.packs), func(p Pack) bool { return p.Side == side })
	g.packs = append(others, lettered(packs)...)
	return packs
}

// link is two packs that could become one, by their indices, and the gap between two of their models.
type link struct {
	a, b int
	gap  physics.Length
}

// joinUp merges new packs, which have no letter, into their nearest neighbours. No two old packs are merged.
func (g *Game) joinUp(packs []Pack) []Pack {
	links := g.links(packs)
	into := make([]int, len(packs))
	for i := range into {
		into[i] = i
	}
	root := func(i int) int {
		for into[i] != i {
			i = into[i]
		}
		return i
	}
	count := len(packs)
	for _, crowded := range []bool{false, true} {
		for _, l := range links {
			a, b := min(root(l.a), root(l.b)), max(root(l.a), root(l.b))
			near := l.gap <= packSpread && len(packs[a].Models)+len(packs[b].Models) <= fullPack
			if a != b && packs[b].Letter == "" && (near || crowded && count > mostPacks) {
				packs[a].Models = append(packs[a].Models, packs[b].Models...)
				packs[b].Models = nil
				into[b] = a
				count--
			}
		}
	}
	return slices.DeleteFunc(packs, func(p Pack) bool { return len(p.Models) == 0 })
}

// links lists the ways in which a newcomer could join models of its own kind, the shortest first.
// The old packs must come before the new.
func (g *Game) links(packs []Pack) (links []link) {
	board := g.Board()
	for b, p := range packs {
		if p.Letter != "" || g.now.PackRank(p.Models[0]) != Follower {
			continue
		}
		newcomer := board.Model(p.Models[0])
		for a := range b {
			gap := physics.Length(math.MaxInt32)
			for _, id := range packs[a].Models {
				if m := board.Model(id); m.Profile == newcomer.Profile {
					gap = min(gap, physics.Gap(m.Base, newcomer.Base))
				}
			}
			if gap < math.MaxInt32 {
				links = append(links, link{a, b, gap})
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.gap, b.gap) })
	return links
}

// sortPacks puts the highest rank first, and then the rarest kind.
func (g *Game) sortPacks(packs []Pack) {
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
