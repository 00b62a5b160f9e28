package zombietv

import (
	"slices"
	"strconv"

	"deadair/gamecore"
)

var luckPool = gamecore.Term{Rule: "luck-pool", Text: "Luck"}

func (g *game) luck() int { return g.Board.Count(survivors, luckPool.Rule) }

// fillLuckPool gives a point for each starting survivor and each rank of Luck.
func (g *game) fillLuckPool() {
	for u := range g.everyone(survivors) {
		g.FullLuck += 1 + u.Ranks(luck)
	}
	g.setCounter(survivors, luckPool, g.FullLuck)
}

// luckFor lists the re-rolls that the pool offers for a die that affects u: one for each survivor
// who could spend the point, u first. Each spends at most one a turn, on itself or a friend within 6".
func (g *game) luckFor(u unit) (chances []secondChance) {
	if u.Side != survivors || g.luck() == 0 {
		return nil
	}
	spenders := g.which(survivors, func(v unit) bool { return v.beside(u) && !v.ThisTurn.SpentLuck })
	if u.InPlay() && !u.ThisTurn.SpentLuck {
		spenders = slices.Insert(spenders, 0, u.ID)
	}
	for i, id := range spenders {
		spender := g.Unit(id)
		c := secondChance{Term: luckPool, label: "Spend Luck (" + strconv.Itoa(g.luck()) + " left)", spend: func() {
			spender.ThisTurn.SpentLuck = true
			g.gainLuck(-1)
		}}
		if id != u.ID {
			c.label += ", by " + spender.Name
		}
		if i > 0 {
			c.proxy = id
		}
		chances = append(chances, c)
	}
	return chances
}

func (g *game) gainLuck(points int) {
	g.setCounter(survivors, luckPool, min(g.luck()+points, g.FullLuck))
}

// replenishLuck returns one spent point on a 4+.
func (g *game) replenishLuck() {
	if g.luck() == g.FullLuck {
		return
	}
	t := test{
		Roll: gamecore.Roll{Term: gamecore.Term{Rule: luckPool.Rule, Text: "Luck returns on"}, Die: gamecore.D6, Need: 4},
		kind: otherRoll, side: survivors, dice: 1, pass: "one point back", fail: "not this time",
	}
	if g.roll(&t).passed() {
		g.gainLuck(1)
	}
}
