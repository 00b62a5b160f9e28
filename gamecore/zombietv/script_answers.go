package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/gamecore/zombietv/internal/catalogue"
)

// survivorsAnswer answers the questions that come up in the middle of a step.
func (m mind) survivorsAnswer(q *gamecore.Question) gamecore.Answer {
	switch q.ID {
	case askChange:
		return m.changeRoll(q)
	case askBlow:
		return m.landBlow(q)
	case askFreeAttack:
		return m.bestFreeAttack(q)
	case askChargeTarget:
		return m.pickBest(q, "This is the zombie that the free attack is likeliest to bring down.", func(z unit) int {
			u := m.Unit(q.Model)
			return int(m.bestSwing(u, z, u.Base, chargeToHit).net)
		})
	case askBurst:
		return m.spreadBurst(q)
	case askEvent:
		return m.chooseFor(q)
	case askRedraw:
		return m.chooseRedraw(q)
	case askAllocate:
		return m.allocateWeapon(q)
	case askSearch:
		return m.chooseFind(q)
	case askObeyMe, askScream:
		return m.callOn(q)
	case askLastMan:
		return m.seize(q)
	case askAside:
		return m.interject()
	}
	return answerIf(q, q.ID != askFollowUp)
}

// pickBest answers a pick with the models that rate highest.
func (m mind) pickBest(q *gamecore.Question, why string, rate func(unit) int) gamecore.Answer {
	among := slices.Clone(q.Pick.Among)
	m.sortBy(among, func(u unit) int { return -rate(u) })
	m.explain(why)
	return gamecore.Answer{Verb: gamecore.Choose, Models: among[:q.Pick.Max]}
}

// bestOption returns the first of the options with a target that rate highest, and its rating.
func (m mind) bestOption(q *gamecore.Question, rate func(unit) int) (best gamecore.Answer, most int) {
	for _, o := range q.Options {
		if o.Target == 0 {
			continue
		}
		if rating := rate(m.Unit(o.Target)); best.Target == 0 || rating > most {
			best = o.Answer
			most = rating
		}
	}
	return best, most
}

// landBlow chooses what a survivor's hit does.
func (m mind) landBlow(q *gamecore.Question) gamecore.Answer {
	const hopeless = certain / 5
	target := m.Unit(m.landing.victim)
	first := func(why string, verbs ...gamecore.Verb) gamecore.Answer {
		m.explain(why)
		for _, verb := range verbs {
			if slices.ContainsFunc(q.Options, func(o gamecore.Option) bool { return o.Verb == verb }) {
				return gamecore.Answer{Verb: verb}
			}
		}
		return q.Options[0].Answer
	}
	futile := m.landing.chanceOn(target) < hopeless && !m.isQuarry(target) || q.Options[0].Verb != wound && q.Options[0].Verb != stun
	switch {
	case target.Has(unstableInnards):
		return first("A Bloater that is killed bursts over everyone near it.", stun, push)
	case futile && target.standing() && m.shared.Errand(q.Model).Role != tactics.Idler:
		return first("It is too tough to hurt, but on the ground it can follow at only half rate.", knockOut)
	case futile:
		return first("It is too tough to hurt, but a push makes it spend an action to come back.", push)
	case m.landing.canStun(target) && (target.Hits > 1 || !m.landing.canKill()):
		return first("One stun puts it out of the fight until it rolls a 6.", stun)
	}
	return first("Only a wound can put it down for good.", wound)
}

// spreadBurst passes a hit on to another zombie, unless the target needs several.
func (m mind) spreadBurst(q *gamecore.Question) gamecore.Answer {
	if target := m.Unit(q.Options[0].Target); target.Hits > 1 || m.isQuarry(target) {
		m.explain("It may take every hit to bring this one down.")
		return q.Options[0].Answer
	}
	m.explain("The first hit may be enough for the target.")
	return q.Options[len(q.Options)-1].Answer
}

// callOn gives an action out of turn to the friend who can do most with it.
func (m mind) callOn(q *gamecore.Question) gamecore.Answer {
	m.explain("The action is free, and this friend can do most with it.")
	best, _ := m.bestOption(q, func(u unit) int { return m.needOf(u, false) })
	return best
}

// seize takes the initiative when the dead would otherwise get at several, or at one who is about to get out.
func (m mind) seize(q *gamecore.Question) gamecore.Answer {
	exposed := m.count(survivors, func(u unit) bool { return m.threats(u.Base) > 1 && !m.indoors(u) })
	leaving := m.count(survivors, func(u unit) bool {
		e := m.shared.Errand(u.ID)
		return e.Deed == scenario.Leave && (e.Exit == nil || !e.Exit.Together) && u.Base.At.Dist(e.At) <= fullActions*m.allowance(u) && m.threats(u.Base) > 0
	})
	if exposed+leaving > 1 {
		m.explain("Several survivors would be attacked before they could move.")
		return answerIf(q, true)
	}
	m.explain("It works only once, and few are in danger this turn.")
	return answerIf(q, false)
}

// allocateWeapon gives a weapon card to the survivor whom it improves most.
func (m mind) allocateWeapon(q *gamecore.Question) gamecore.Answer {
	if q.Options[0].Verb != give {
		m.explain("The finds that were kept before are at least as useful.")
		return answerIf(q, true)
	}
	found := m.kindOf(q.Card).AsWeapon()
	best, gain := m.bestOption(q, func(u unit) int {
		at := u.Improvise(found)
		var had tactics.Wounds
		for _, old := range u.working() {
			if old.IsMelee() == at.IsMelee() && !old.Is(catalogue.OneUse) {
				had = max(had, m.might(u, old))
			}
		}
		gain := m.might(u, &at) - had
		if m.weaponCard(u) != 0 {
			gain -= m.might(u, &u.Attacks[u.Wields]) / 2
		}
		return int(gain) * (u.MaxHits + 2)
	})
	if gain <= 0 && m.weaponCard(m.Unit(best.Target)) != 0 {
		m.explain("It is no better than the weapon that would be thrown away for it.")
		return answerIf(q, false)
	}
	m.explain("This survivor gains most by the weapon.")
	return best
}

// chooseFind takes the best weapon among Scavenge cards. The rules list any other finds with the best first.
func (m mind) chooseFind(q *gamecore.Question) gamecore.Answer {
	u := m.Unit(q.Model)
	best := q.Options[0].Answer
	var most tactics.Wounds
	for _, o := range q.Options {
		card := catalogue.Lookup(m.book().Scavenge, gamecore.RuleID(o.Variant))
		if card == nil || card.Weapon == nil {
			continue
		}
		if might := m.might(u, new(u.Improvise(card.AsWeapon()))); might > most {
			best = o.Answer
			most = might
		}
	}
	m.explain("Of what is on offer, this is of most use in a fight.")
	return best
}

// might is the chance that an attack brings down an ordinary zombie, with a little for head shots.
func (m mind) might(u unit, at *catalogue.Attack) tactics.Wounds {
	h := m.harmBy(u, &at.Weapon)
	def := m.book().Profile(catalogue.BasicZombie).Stats[catalogue.Defence]
	chance := both(tactics.OnD6(max(int(at.Hit)-at.HitBonus, 2)), woundChance(h.str, def, h.dice))
	if h.stuns {
		return both(chance, stunShare)
	}
	return chance + chance*tactics.Wounds(at.HeadShot)/8
}
