package mordheim

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/design"
	"deadair/gamecore/internal/tabletop"
	"deadair/maps"
)

const (
	askTarget gamecore.QuestionID = "target"
	strike    gamecore.Verb       = "strike"
)

// inHand is the close combat weapons that a hero fights with: one that takes both
// hands or a spear if it has one, and otherwise the first two, or one and its shield.
func (b *book) inHand(h *hero) []*gear {
	weapons := b.carried(h, design.Melee)
	if i := slices.IndexFunc(weapons, func(w *gear) bool { return w.Has(twoHands) || w.Has(long) }); i >= 0 {
		return weapons[i : i+1]
	}
	if b.carries(h, offHand) {
		return weapons[:min(len(weapons), 1)]
	}
	return weapons[:min(len(weapons), 2)]
}

func (u unit) inHand() []*gear { return u.g.book().inHand(&u.Hero) }

// wields reports whether a weapon in its hands has a trait.
func (u unit) wields(trait maps.EffectID) bool {
	return slices.ContainsFunc(u.inHand(), func(w *gear) bool { return w.Has(trait) })
}

// fighting is a model's characteristics in close combat.
func (u unit) fighting() stats {
	s := u.Hero.Stats
	if u.Burning {
		s.A, s.S, s.WS = s.A+1, s.S+2, s.WS+2
	}
	return s
}

// drawsPistol reports whether a model has a hand free for its pistol, as a combat begins.
func (u unit) drawsPistol() bool {
	return u.carries(sidearm) && !u.Fought && !u.wields(twoHands) && !u.wields(long) && !u.carries(offHand)
}

// blows lists a model's attacks in this round.
func (u unit) blows() []blow {
	s := u.fighting()
	weapons := u.inHand()
	if u.hasSkill(mightyBlow) {
		s.S++
	}
	with := func(w *gear) blow {
		return blow{name: w.Name, strength: s.S + w.Stats.Strength, pierce: w.Stats.Pierce, stuns: w.Has(stuns) && !u.Burning, cruel: u.hasSkill(strikeToInjure)}
	}
	if len(weapons) == 0 {
		return slices.Repeat([]blow{{name: "Claws", strength: s.S}}, s.A)
	}
	blows := slices.Repeat([]blow{with(weapons[0])}, s.A)
	if u.drawsPistol() {
		return append(blows, missileBlow(u.g.book().withTrait(&u.Hero, sidearm)[0]))
	}
	if len(weapons) == 2 {
		blows = append(blows, with(weapons[1]))
	}
	return blows
}

// toHit is the roll needed, or zero against someone who is helpless.
func (u unit) toHit(v unit) int {
	switch {
	case v.asTarget(true).helpless:
		return 0
	case u.ThisTurn.Afraid:
		return 6
	}
	return hitNeeds(u.fighting().WS, v.fighting().WS)
}

// hitNeeds is the roll that one Weapon Skill needs against another.
func hitNeeds(mine, theirs int) int {
	switch {
	case mine > theirs:
		return 3
	case theirs > 2*mine:
		return 5
	}
	return 4
}

// haste puts those who strike first before the rest, and those who strike last after.
func (u unit) haste() int {
	switch {
	case u.ThisTurn.Stood || u.wields(strikesLast):
		return -1
	case u.ThisTurn.Charged || !u.Fought && u.wields(long):
		return 1
	}
	return 0
}

// lineUp queues everyone who is in contact, in the order that they strike.
func (g *game) lineUp() {
	fighters := slices.Concat(g.Which(living, unit.engaged), g.Which(undead, unit.engaged))
	slices.SortStableFunc(fighters, func(a, b unit) int { return cmp.Or(b.haste()-a.haste(), b.Hero.Stats.I-a.Hero.Stats.I) })
	g.enqueue(combatStage, fighters)
}

// fight makes all of a model's attacks, on one opponent.
func (u unit) fight() {
	foes := u.foes()
	if !u.able() || len(foes) == 0 {
		return
	}
	if slices.ContainsFunc(foes, unit.able) {
		foes = slices.DeleteFunc(foes, func(v unit) bool { return !v.able() })
	}
	q := gamecore.Question{ID: askTarget, Habit: targetHabit, Model: u.ID, Prompt: "Whom does " + u.Name + " strike?"}
	for _, v := range foes {
		o := tabletop.Option(strike, "", "Strike", "combat")
		o.Target = v.ID
		q.Options = append(q.Options, o)
	}
	v := u.g.Unit(u.g.Ask(u.Side, q).Target)
	u.Aim(v.Model, gamecore.Struck, "")
	if v.stunned() {
		u.inflict(v, harm{injury: outOfAction})
		return
	}
	var hits []blow
	var best gamecore.Face
	bestAt, need := 0, u.toHit(v)
	for _, b := range u.blows() {
		face := gamecore.Face(0)
		hit := need == 0
		if !hit {
			face, hit = u.diceAgainst(v).test("combat", b.name+" to hit", need)
		}
		if hit && face > best {
			best = face
			bestAt = len(hits)
		}
		if hit {
			hits = append(hits, b)
		}
	}
	if best > 0 && v.parries(best, hits[bestAt]) {
		hits = slices.Delete(hits, bestAt, bestAt+1)
	}
	u.wound(v, true, hits...)
}

// parries tries, once in a phase, to beat an attacker's best die.
func (u unit) parries(face gamecore.Face, b blow) bool {
	tries := 0
	if u.wields(parries) && (!u.drawsPistol() || u.inHand()[0].Has(parries)) {
		tries++
	}
	if slices.ContainsFunc(u.g.book().withTrait(&u.Hero, offHand), func(w *gear) bool { return w.Has(parries) }) && !u.wields(twoHands) {
		tries++
	}
	if u.ThisTurn.Parried || face == 6 || b.strength >= 2*u.fighting().S || !u.able() {
		return false
	}
	u.ThisTurn.Parried = true
	for range tries {
		if _, parried := u.dice().test("parry", "Parry", int(face)+1); parried {
			return true
		}
	}
	return false
}

func (u unit) strikeOdds(v unit) []gamecore.Chance {
	b := u.blows()[0]
	return u.harmOdds(b, u.toHit(v), v.asTarget(true), b.name+" then ")
}
