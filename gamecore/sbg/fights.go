package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
)

const fightNow gamecore.Verb = "fight"

// fight is the models of each side that roll against each other, and the pikemen behind the living.
type fight struct {
	sides [2][]unit
	pikes []unit
}

// party lists all who roll for a side.
func (f fight) party(side gamecore.Side) []unit {
	if side == living {
		return slices.Concat(f.sides[living], f.pikes)
	}
	return f.sides[dead]
}

func (f fight) heroic() bool {
	return slices.ContainsFunc(f.sides[living], func(u unit) bool { return u.ThisTurn.Stance == heroicCombat })
}

func (g *game) beginFights() {
	if g.Plays(consecration) {
		g.consecrate()
	}
	g.Pinned, g.Hurried = nil, false
	g.pair()
	if len(g.Pairs) == 0 {
		g.next()
		return
	}
	g.next(pairingStage, stanceStage, fightStage)
}

// takeFight fights one: a Heroic Combat if there is any, or else the one that the side with priority picks.
func (g *game) takeFight() {
	if len(g.Pairs) == 0 {
		g.next()
		return
	}
	g.Announce(g.Priority, "Fight")
	first := g.Pairs[0]
	if i := slices.IndexFunc(g.Pairs, func(b pair) bool { return g.Unit(b[living]).ThisTurn.Stance == heroicCombat }); i >= 0 {
		first = g.Pairs[i]
	} else if !g.Hurried && slices.ContainsFunc(g.Pairs, func(b pair) bool { return b[living] != first[living] && b[dead] != first[dead] }) {
		g.takeOrder()
		return
	}
	g.fightOf(g.Unit(first[living])).resolve()
}

var fightOrder = order{
	Verb: fightNow, Kind: gamecore.FightOrder, Rule: "pairing", Label: "Fight now", Help: "Take this model's fight next.",
	Suits:   func(u unit) bool { return len(u.g.fightOf(u).sides[living]) > 0 },
	Do:      func(u unit, _ gamecore.Answer) { u.g.fightOf(u).resolve() },
	Preview: func(u unit, _ gamecore.Answer, p *gamecore.Preview) { u.g.fightOf(u).foresee(u.Side, p) },
}

func (f fight) resolve() {
	g := f.sides[living][0].g
	fighters := skirmish.IDs(f.sides[living])
	g.Pairs = slices.DeleteFunc(g.Pairs, func(b pair) bool { return slices.Contains(fighters, b[living]) })
	for _, u := range append(f.party(living), f.sides[dead]...) {
		u.ThisTurn.Fought = true
		u.sound(noisy)
	}
	winner := f.duel()
	blows := f.blows(winner)
	for _, loser := range f.sides[1-winner] {
		if !loser.backAway(f.sides[winner]) {
			blows.trapped = append(blows.trapped, loser.ID)
			loser.Note("backing-away", "{model} is trapped.")
		}
	}
	blows.land()
	for _, u := range f.sides[living] {
		if !u.InPlay() {
			u.devouredBy(f.sides[dead])
		}
	}
	if f.heroic() && !slices.ContainsFunc(f.sides[dead], func(z unit) bool { return z.InPlay() }) {
		f.pressOn()
	}
}
