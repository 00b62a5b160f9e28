package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/physics"
)

const takeOn gamecore.Verb = "take-on"

// bout is a living model and one of the dead that it fights, by side.
type bout [2]gamecore.ModelID

func (u unit) awaitsFight() bool { return u.ThisTurn.Engaged && !u.ThisTurn.Fought }

// contacts lists every pair that could fight.
func (g *game) contacts() (pairs []bout) {
	foes := g.Which(dead, unit.awaitsFight)
	for _, u := range g.company(unit.awaitsFight) {
		for _, z := range foes {
			if u.touches(z) {
				pairs = append(pairs, bout{u.ID, z.ID})
			}
		}
	}
	return pairs
}

// pair splits the touching models into fights that each have a single model on one side or both.
// It drops any pair whose two models both have another, the most crowded first and the pinned ones last.
func (g *game) pair() {
	g.Bouts = g.contacts()
	ties := make([]int, len(g.Records)+1)
	for _, b := range g.Bouts {
		ties[b[living]]++
		ties[b[dead]]++
	}
	for _, b := range move.Ranked(slices.Clone(g.Bouts), func(b bout) physics.Length {
		if at := slices.Index(g.Pinned, b); at >= 0 {
			return physics.Length(at)
		}
		return physics.Length(-ties[b[living]] - ties[b[dead]])
	}) {
		if ties[b[living]] > 1 && ties[b[dead]] > 1 {
			ties[b[living]]--
			ties[b[dead]]--
			g.Bouts = slices.DeleteFunc(g.Bouts, func(other bout) bool { return other == b })
		}
	}
}

func (u unit) boutWith(id gamecore.ModelID) (b bout) {
	b[u.Side], b[1-u.Side] = u.ID, id
	return b
}

// pin pairs the fights again, keeping one pair together if it can.
func (g *game) pin(b bout) {
	g.Pinned = append(slices.DeleteFunc(g.Pinned, func(other bout) bool { return other == b }), b)
	g.pair()
}

// rivals lists the enemies that a model touches, does not fight, and could be paired with instead.
func (u unit) rivals() []unit {
	if !u.awaitsFight() {
		return nil
	}
	return slices.DeleteFunc(u.enemies(zone), func(v unit) bool {
		b := u.boutWith(v.ID)
		if !v.awaitsFight() || !u.touches(v) || slices.Contains(u.g.Bouts, b) {
			return true
		}
		then := u.g.clone()
		then.pin(b)
		return !slices.Contains(then.Bouts, b)
	})
}

var takeOnOrder = order{
	Verb: takeOn, Rule: "pairing", Label: "Take on", Help: "Pair the fights so that these two are in one.",
	Forms: func(u unit) []gamecore.Answer { return skirmish.Targeting(u.rivals()) },
	Do:    func(u unit, a gamecore.Answer) { u.g.pin(u.boutWith(a.Target)) },
	Preview: func(u unit, a gamecore.Answer, p *gamecore.Preview) {
		then := u.g.clone()
		then.pin(u.boutWith(a.Target))
		then.fightOf(then.Unit(u.ID)).foresee(u.Side, p)
	},
}

// fightOf gathers the fight that a model is paired into. It is empty if there is none.
func (g *game) fightOf(u unit) (f fight) {
	i := slices.IndexFunc(g.Bouts, func(b bout) bool { return b[u.Side] == u.ID })
	if i < 0 {
		return f
	}
	for _, b := range g.Bouts {
		for side, id := range b {
			joined := b[living] == g.Bouts[i][living] || b[dead] == g.Bouts[i][dead]
			if joined && !slices.Contains(skirmish.IDs(f.sides[side]), id) {
				f.sides[side] = append(f.sides[side], g.Unit(id))
			}
		}
	}
	f.pikes = supporters(f.sides[living])
	return f
}
