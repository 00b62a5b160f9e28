package gamecore

import (
	"cmp"
	"slices"

	"deadair/physics"
)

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
	// compact reports whether two packs would make one that is not too wide.
	compact func(a, b []ModelID) bool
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
		these, those := m.packs[a].Models, m.packs[b].Models
		if a != b && m.packs[b].Letter == "" && suits(l, len(these)+len(those)) && m.compact(these, those) {
			m.packs[a].Models = append(m.packs[a].Models, m.packs[b].Models...)
			m.packs[b].Models = nil
			m.into[b] = a
			m.count--
		}
	}
}

// joinUp merges new packs, which have no letter, into their neighbours of one kind. If that
// leaves too many, neighbours of any kind join up, and at last the nearest. A scattered horde stays in more packs.
func (g *Game) joinUp(packs []Pack) []Pack {
	links := g.links(packs)
	m := merger{packs: packs, count: len(packs)}
	m.compact = func(a, b []ModelID) bool { return within(g.Board(), a, b, g.widestPack()) }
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
