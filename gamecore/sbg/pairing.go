package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

const takeOn gamecore.Verb = "take-on"

// pair is a living model and one of the dead that it fights, by side.
type pair [2]gamecore.ModelID

func (u unit) awaitsFight() bool { return u.ThisTurn.Engaged && !u.ThisTurn.Fought }

// contacts lists every pair that could fight.
func (g *game) contacts() (pairs []pair) {
	foes := g.Which(dead, unit.awaitsFight)
	for _, u := range g.company(unit.awaitsFight) {
		for _, z := range foes {
			if u.touches(z) {
				pairs = append(pairs, pair{u.ID, z.ID})
			}
		}
	}
	return pairs
}

// pair splits the touching models into fights that each have a single model on one side or both.
// It drops any pair whose two models both have another, the most crowded first and the pinned ones last.
func (g *game) pair() {
	g.Pairs = g.contacts()
	ties := make([]int, len(g.Records)+1)
	for _, b := range g.Pairs {
		ties[b[living]]++
		ties[b[dead]]++
	}
	for _, b := range move.Ranked(slices.Clone(g.Pairs), func(b pair) physics.Length {
		if at := slices.Index(g.Pinned, b); at >= 0 {
			return physics.Length(at)
		}
		return physics.Length(-ties[b[living]] - ties[b[dead]])
	}) {
		if ties[b[living]] > 1 && ties[b[dead]] > 1 {
			ties[b[living]]--
			ties[b[dead]]--
			g.Pairs = slices.DeleteFunc(g.Pairs, func(other pair) bool { return other == b })
		}
	}
}

func (u unit) pairWith(id gamecore.ModelID) (b pair) {
	b[u.Side], b[1-u.Side] = u.ID, id
	return b
}

// pin pairs the fights again, keeping one pair together if it can.
func (g *game) pin(b pair) {
	g.Pinned = append(slices.DeleteFunc(g.Pinned, func(other pair) bool { return other == b }), b)
	g.pair()
}

// rivals lists the enemies that a model touches, does not fight, and could be paired with instead.
func (u unit) rivals() []unit {
	if !u.awaitsFight() {
		return nil
	}
	return slices.DeleteFunc(u.enemies(zone), func(v unit) bool {
		b := u.pairWith(v.ID)
		if !v.awaitsFight() || !u.touches(v) || slices.Contains(u.g.Pairs, b) {
			return true
		}
		then := u.g.clone()
		then.pin(b)
		return !slices.Contains(then.Pairs, b)
	})
}

var takeOnOrder = order{
	Verb: takeOn, Kind: gamecore.FightOrder, Rule: "pairing", Label: "Take on", Help: "Pair the fights so that these two are in one.",
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.rivals()) },
	Do:    func(u unit, a gamecore.Answer) { u.g.pin(u.pairWith(a.Target)) },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		then := u.g.clone()
		then.pin(u.pairWith(a.Target))
		then.fightOf(then.Unit(u.ID)).foresee(u.Side, p)
	},
}

// fightOf gathers the fight that a model is paired into. It is empty if there is none.
func (g *game) fightOf(u unit) (f fight) {
	i := slices.IndexFunc(g.Pairs, func(b pair) bool { return b[u.Side] == u.ID })
	if i < 0 {
		return f
	}
	for _, b := range g.Pairs {
		for side, id := range b {
			joined := b[living] == g.Pairs[i][living] || b[dead] == g.Pairs[i][dead]
			if joined && !slices.Contains(skirmish.IDs(f.sides[side]), id) {
				f.sides[side] = append(f.sides[side], g.Unit(id))
			}
		}
	}
	f.pikes = supporters(f.sides[living])
	return f
}
