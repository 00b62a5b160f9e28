// Package names finds proper names for the living who are given none. It rolls no die.
package names

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"deadair/assets"
	"deadair/maps"
)

// pool is the names that suit some figures.
type pool struct {
	Figures []maps.Style `toml:"figures"`
	Women   []string     `toml:"women"`
	Men     []string     `toml:"men"`
	// Only, if it is "women" or "men", borrows those of the first pool.
	Only string `toml:"only"`
	// Surnames are added once every plain name is in use.
	Surnames []string `toml:"surnames"`
	// Ranked puts the role before the name.
	Ranked bool `toml:"ranked"`
}

// lists is the file of names. Others and Titles are known to be women's or men's, but given to nobody.
type lists struct {
	Pools          []pool `toml:"pool"`
	Others, Titles struct{ Women, Men []string }
}

var known = sync.OnceValue(func() *lists {
	l := assets.Decode[lists]("names", "names.toml")
	all := l.Pools
	for i := range all {
		switch p := &all[i]; p.Only {
		case "women":
			p.Women = all[0].Women
			p.Surnames = all[0].Surnames
		case "men":
			p.Men = all[0].Men
			p.Surnames = all[0].Surnames
		}
	}
	return l
})

func poolFor(figure maps.Style) *pool {
	pools := known().Pools
	i := slices.IndexFunc(pools, func(p pool) bool { return slices.Contains(p.Figures, figure) })
	return &pools[max(i, 0)]
}

// Pick returns a name that suits a figure with a role such as "Pikeman", and that nobody in
// a list has as a name or as part of one. The same seed and list give the same name.
func Pick(figure maps.Style, role string, seed uint64, taken []string) string {
	p := poolFor(figure)
	given := slices.Concat(p.Women, p.Men)
	first := int(rand.NewPCG(seed, uint64(len(taken))).Uint64() % uint64(len(given)))
	inUse := partsOf(taken)
	for n := 0; ; n++ {
		name := given[(first+n)%len(given)]
		// After a round of plain names come a round for each surname, and then numbers.
		switch round := n / len(given); {
		case round > len(p.Surnames):
			name += " " + strconv.Itoa(round-len(p.Surnames)+1)
		case round > 0:
			name += " " + p.Surnames[(first+round)%len(p.Surnames)]
		}
		whole := name
		if p.Ranked {
			whole = role + " " + name
		}
		if !inUse[name] && !inUse[whole] {
			return whole
		}
	}
}

// partsOf returns some names whole, their first words, and what follows those.
func partsOf(names []string) map[string]bool {
	parts := make(map[string]bool, 3*len(names))
	for _, name := range names {
		first, rest, _ := strings.Cut(name, " ")
		parts[name], parts[first], parts[rest] = true, true, true
	}
	return parts
}

// Titles lists those of women and of men, such as "Aunt".
func Titles() (women, men []string) { return known().Titles.Women, known().Titles.Men }

// Given lists the given names of women and of men, with all that [Pick] gives.
func Given() (women, men []string) {
	women = slices.Clone(known().Others.Women)
	men = slices.Clone(known().Others.Men)
	for _, p := range known().Pools {
		women = append(women, p.Women...)
		men = append(men, p.Men...)
	}
	return women, men
}
