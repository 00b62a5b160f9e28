package innswich

import (
	"fmt"
	"math"

	"deadair/gamecore/internal/skirmish"
	"deadair/internal/words"

	"deadair/gamecore"
	"deadair/maps"
)

// casting hires soldiers, who cost nothing. Four are shared among the players.
func (b *book) casting(sides []gamecore.SideInfo) skirmish.Caster {
	c := &skirmish.Casting[stats, weaponStats]{
		Book: &b.Book, Sides: sides, Noun: "party", Portrait: b.portrait,
		Core: func(side gamecore.Side, pick func(int) int) []maps.Member {
			return enlist(share(sides, side), pick(math.MaxInt16))
		},
	}
	c.EpisodeLimits = func(side gamecore.Side, party []maps.Member) []string {
		if due, has := share(sides, side), c.Count(party, nil); has != due {
			return []string{fmt.Sprintf("Four soldiers are shared among the players. This side is due %s, and has %d.", words.Count(due, "soldier"), has)}
		}
		return nil
	}
	return c
}

func (b *book) portrait(m maps.Member) gamecore.Portrait {
	k, model := b.build(m)
	return gamecore.Portrait{Sheet: b.sheet(&k, m.Profile), Model: model}
}

// share is the number of soldiers that a side is dealt.
func share(sides []gamecore.SideInfo, side gamecore.Side) (n int) {
	var players []gamecore.Side
	for i, info := range sides {
		if !info.Undead {
			players = append(players, gamecore.Side(i))
		}
	}
	for i := range soldiers {
		if players[i%len(players)] == side {
			n++
		}
	}
	return n
}

// enlist names some deserters.
func enlist(n, first int) (members []maps.Member) {
	names := [...]string{"Anders", "Gretl", "Kaspar", "Lotte", "Dieter", "Hanne", "Ulf", "Minna", "Jost", "Bruni", "Emmerich", "Rike", "Veit", "Ortrun", "Till", "Wilma", "Nils"}
	for i := range n {
		members = append(members, maps.Member{Name: names[(first+i)%len(names)], Profile: deserter, Count: 1})
	}
	return members
}
