package sbg

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/skirmish"
)

// These are the rules of thumb for fights, and for the heroes' Might.

func (f fight) hasPit() bool { return slices.ContainsFunc(f.sides[dead], unit.isPit) }

// nearsPit reports whether an open pit is within one move of the model.
func (u unit) nearsPit() bool {
	return slices.ContainsFunc(u.g.openPits(), func(p unit) bool { return u.gapTo(p) <= u.pace() })
}

func (u unit) stancesWanted() []gamecore.Advice {
	wish := func(s stance, why string) []gamecore.Advice {
		return []gamecore.Advice{skirmish.Advise(gamecore.Answer{Verb: adopt, Variant: string(s), Model: u.ID}, why)}
	}
	switch f := u.g.fightOf(u); {
	case f.hasPit():
		return wish(twoHanded, "A pit is hard to harm, and never strikes back.")
	case len(f.sides[dead]) > 2 && len(f.pikes) == 0:
		return wish(shielding, "There are too many of them.")
	case len(f.sides[dead]) == 1 && u.Might > 1 && !f.heroic() && u.nearsPit():
		return wish(heroicCombat, "If this one falls, he can go on to the pit.")
	case len(f.sides[dead]) == 1 && len(f.party(living)) > 1:
		return wish(twoHanded, "His friends can win the fight, so he can swing with both hands.")
	}
	return nil
}

// pairingsWanted has one of the living take on a pit that he touches, and a zombie anyone who is at a pit.
func (u unit) pairingsWanted() (wishes []gamecore.Advice) {
	if !u.awaitsFight() || len(u.g.Pinned) >= len(u.g.Pairs) {
		return nil
	}
	for _, v := range u.enemies(zone) {
		a := gamecore.Answer{Verb: takeOn, Model: u.ID, Target: v.ID}
		switch {
		case slices.Contains(u.g.Pinned, u.pairWith(v.ID)):
		case v.isPit() && u.digs():
			wishes = append(wishes, skirmish.Advise(a, "Only closing the pits will end this."))
		case u.Side == dead && !u.isPit() && v.digs() && u.g.fightOf(v).hasPit():
			wishes = append(wishes, skirmish.Advise(a, "While he fights this zombie, he cannot dig."))
		}
	}
	return wishes
}

// heroicMoveWanted calls one if it gets enough men to a pit before the dead can come between.
func (g *game) heroicMoveWanted(q *gamecore.Question) gamecore.Advice {
	const enough = 4
	for _, o := range q.Options {
		if o.Verb != lead {
			continue
		}
		diggers := slices.DeleteFunc(g.Unit(o.Target).followers(), func(u unit) bool { return !u.digs() || !u.nearsPit() })
		if len(diggers) >= enough {
			return skirmish.Advise(o.Answer, "They can be at the pit before the dead come between.")
		}
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Decline}, "Might does not come back, and is better kept for wounding a pit.")
}
