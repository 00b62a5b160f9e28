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
	// mostPacks is as many as a roster has room for.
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
	g.letterAndSort(packs)
	others := slices.DeleteFunc(slices.Clone(g.packs), func(p Pack) bool { return p.Side == side })
	g.packs = slices.Concat(others, packs)
	return packs
}

// link is two packs that could become one, by their indices, and the gap between two of their models.
type link struct {
	a, b int
	gap  physics.Length
	// kin is set if those two are of one kind.
	kin bool
}

// merger makes packs one, and remembers where each has gone.
type merger struct {
	packs []Pack
	into  []int
	count int
}

func (m *merger) root(i int) int {
	for m.into[i] != i {
		i = m.into[i]
	}
	return i
}

// merge follows each link that suits, unless it is between two old packs. suits gets their joint strength.
func (m *merger) merge(links []link, suits func(l link, strength int) bool) {
	for _, l := range links {
		a, b := min(m.root(l.a), m.root(l.b)), max(m.root(l.a), m.root(l.b))
		if a != b && m.packs[b].Letter == "" && suits(l, len(m.packs[a].Models)+len(m.packs[b].Models)) {
			m.packs[a].Models = append(m.packs[a].Models, m.packs[b].Models...)
			m.packs[b].Models = nil
			m.into[b] = a
			m.count--
		}
	}
}

// joinUp merges new packs, which have no letter, into their neighbours of one kind. If that
// leaves too many, neighbours of any kind join up, and at last the nearest, however far apart.
func (g *Game) joinUp(packs []Pack) []Pack {
	links := g.links(packs)
	m := merger{packs: packs, count: len(packs)}
	for i := range packs {
		m.into = append(m.into, i)
	}
	near := func(l link, strength int) bool { return l.gap <= packSpread && strength <= fullPack }
	m.merge(links, func(l link, strength int) bool { return l.kin && near(l, strength) })
	if m.count > mostPacks {
		m.merge(links, near)
		m.merge(links, func(link, int) bool { return m.count > mostPacks })
	}
	return slices.DeleteFunc(packs, func(p Pack) bool { return len(p.Models) == 0 })
}

// links lists the ways in which a newcomer could join other followers, the shortest first.
// The old packs must come before the new.
func (g *Game) links(packs []Pack) (links []link) {
	board := g.Board()
	for b, p := range packs {
		if p.Letter != "" || g.now.PackRank(p.Models[0]) != Follower {
			continue
		}
		newcomer := board.Model(p.Models[0])
		for a := range b {
			for _, id := range packs[a].Models {
				if m := board.Model(id); g.now.PackRank(id) == Follower {
					links = append(links, link{a, b, physics.Gap(m.Base, newcomer.Base), m.Profile == newcomer.Profile})
				}
			}
		}
	}
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.gap, b.gap) })
	return links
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
