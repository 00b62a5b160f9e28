package pulp

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/tactics"
)

// These are the rules of thumb that only these rules have.

func (u unit) playing(effect gamecore.RuleID, on gamecore.ModelID) (wishes []gamecore.Answer) {
	for _, id := range u.g.holding(u.side(), effect) {
		wishes = append(wishes, gamecore.Answer{Verb: playCard, Variant: string(effect), Model: u.id, Card: id, Target: on})
	}
	return wishes
}

// wantedCards lists those that are worth playing before an order.
func (u unit) wantedCards(next gamecore.Answer) (wishes []gamecore.Answer) {
	for v := range u.g.all() {
		if u.friend(v) && v.hurt() {
			wishes = append(wishes, u.playing(secondWind, v.id)...)
		}
	}
	if u.record().Character.Level < sidekickLevel && !u.laden() {
		return wishes
	}
	if next.Verb == melee && next.Variant == brawl.String() {
		wishes = append(wishes, u.playing(haymaker, 0)...)
	}
	if len(u.g.holding(u.side(), distraction)) > 0 {
		for _, z := range u.nearestFirst(u.g.watchers(u.base())) {
			wishes = append(wishes, u.playing(distraction, z.id)...)
		}
	}
	return wishes
}

// wantedNext names the initiative's own league while it can, and then the poorest. Ties go round the table.
func (g *game) wantedNext() gamecore.Answer {
	sides := len(g.Sides)
	next := move.Ranked(g.waiting(), func(side gamecore.Side) int {
		if side == g.Initiative {
			return 0
		}
		return sides*g.score(side) + (int(side)-int(g.Initiative)+sides)%sides
	})[0]
	return gamecore.Answer{Verb: name, Variant: string(g.Sides[next].ID)}
}

// wantedDefence favours a dodge against the dead: a clean one breaks contact, which leaves the next activation free.
func (f fight) wantedDefence() stance {
	const dodging, shooting = 130, 60
	if f.attacker.person() {
		return f.defences()[0]
	}
	return move.Ranked(f.defences(), func(s stance) int {
		f.defender.stance = s
		return -f.throw(&f.defender).mean() * [...]int{brawl: 100, shoot: shooting, dodge: dodging}[s.skill]
	})[0]
}

func (u unit) wantedFight() []gamecore.Answer {
	foes := u.nearestFirst(u.foes())
	if len(foes) == 0 {
		return nil
	}
	// The skill that it would defend with is the one to attack with.
	var wishes []gamecore.Answer
	for _, s := range foes[0].fightWith(u, stance{skill: brawl}, 0).defences() {
		wishes = append(wishes, u.meleeAt(foes[0], s))
	}
	return wishes
}

// wantedRide takes a vehicle once the dead close in, or nothing is left to stay for.
func (u unit) wantedRide(mind *tactics.Mind) []gamecore.Answer {
	const tooMany = 3
	if u.carries(vehicle) && (mind.Errand(u.id).Role != tactics.Doer || len(u.g.watchers(u.base())) >= tooMany) {
		return []gamecore.Answer{{Verb: driveOff, Model: u.id}}
	}
	return nil
}
