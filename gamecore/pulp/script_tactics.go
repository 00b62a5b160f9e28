package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/move"
	"deadair/gamecore/internal/skirmish"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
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
	switch {
	case next.Verb == fire:
		wishes = append(wishes, u.playing(steadyHand, 0)...)
	case !u.matters():
	case next.Verb == rush || next.Verb == melee && next.Variant == brawl.String():
		wishes = append(wishes, u.playing(haymaker, 0)...)
	}
	if len(u.g.holding(u.side(), distraction)) == 0 {
		return wishes
	}
	for _, v := range u.g.which(func(v unit) bool { return u.friend(v) && v.matters() }) {
		for _, z := range v.nearestFirst(u.g.watchers(v.base())) {
			if prey, _ := z.nearestEnemy(far, unit.standing); prey == v {
				wishes = append(wishes, u.playing(distraction, z.id)...)
			}
		}
	}
	return wishes
}

// matters reports whether a character is one to spend the league's cards on.
func (u unit) matters() bool { return !u.clumsy() || u.laden() }

// wantedLuck keeps the card for someone who matters, if the league has anyone.
func (u unit) wantedLuck(q *gamecore.Question) gamecore.Advice {
	if !u.matters() && len(u.g.which(func(v unit) bool { return u.friend(v) && v.matters() })) > 0 {
		return skirmish.Advise(gamecore.Answer{Verb: gamecore.Decline}, "The card is better kept for one who can search.")
	}
	return skirmish.Advise(q.Options[0].Answer, "One re-roll may save the injury.")
}

// wantedSlip takes the step that follows a dodge. One who can choose goes where the dead are farthest.
func (u unit) wantedSlip(q *gamecore.Question) gamecore.Advice {
	const bearings, why = 12, "Out of contact, it is free to move."
	chooses := func(o gamecore.Option) bool { return o.NeedsSpot }
	if i, ways := slices.IndexFunc(q.Options, chooses), u.slips(bearings); i >= 0 && len(ways) > 0 {
		a := q.Options[i].Answer
		a.At = move.Ranked(ways, func(at physics.Point) physics.Length { return -u.g.GapTo(zombies, u.figure().On(at)) })[0]
		return skirmish.Advise(a, why)
	}
	if i := slices.IndexFunc(q.Options, func(o gamecore.Option) bool { return o.Verb == slip && !chooses(o) }); i >= 0 {
		return skirmish.Advise(q.Options[i].Answer, why)
	}
	return skirmish.Advise(gamecore.Answer{Verb: gamecore.Decline}, "There is no room to step back.")
}

// slips lists those of some steps all round that would take the model out of contact.
func (u unit) slips(bearings int) []physics.Point {
	return slices.DeleteFunc(move.Ring(u.base().At, slipReach, bearings), func(at physics.Point) bool {
		_, refusal := u.slipTo(at)
		return refusal != ""
	})
}

// wantedBlocks blocks all that it can, unless a hit on the enemy is worth one in return.
func (p *pending) wantedBlocks(q *gamecore.Question) gamecore.Advice {
	i, _ := p.fight.blocker()
	me, foe := p.fight.attacker, p.fight.defender
	if i == 1 {
		me, foe = foe, me
	}
	hits := p.fight.hits(p.scores, len(q.Options)-1)
	bold := !me.laden() && (foe.laden() || me.model().Hits > 1)
	if hits[1-i] == 0 && bold {
		return skirmish.Advise(q.Options[1].Answer, "A fight that hurts nobody would only keep it here.")
	}
	return skirmish.Advise(q.Options[0].Answer, "Staying unhurt matters more than one hit.")
}

// wantedNext names the initiative's own league while it can, and then the poorest. Ties go round the table.
func (g *game) wantedNext() gamecore.Answer {
	sides := len(g.Sides)
	next := move.Ranked(g.waiting(), func(side gamecore.Side) int {
		if side == g.Initiative {
			return 0
		}
		return sides*g.points(side) + (int(side)-int(g.Initiative)+sides)%sides
	})[0]
	return gamecore.Answer{Verb: name, Variant: string(g.Sides[next].ID)}
}

// wantedDefence favours a dodge against the dead: a clean one breaks contact, which leaves the next activation free.
// One who is mobbed is unlikely to get clear, and does better to thin them out.
func (f fight) wantedDefence() stance {
	const shooting = 60
	dodging := 130
	if len(f.defender.foes()) > 1 {
		dodging = 90
	}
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
