package pulp

import (
	"deadair/gamecore"
	"deadair/physics"
)

const (
	closeRange, longRange = 6 * physics.Inch, 24 * physics.Inch
	// runUp is the distance beyond which a rush can be met with a shot.
	runUp = 3 * physics.Inch
)

// stance is how one side meets a fight.
type stance struct {
	skill skill
	// quick is a Quick Dodge, and passive a zombie under fire.
	quick, passive bool
}

func (s stance) String() string {
	if s.quick {
		return "Quick Dodge"
	}
	return s.skill.String()
}

// fighter is one side of a fight.
type fighter struct {
	unit
	stance
	// boosted has the skill that a card helps, and carded is set once one has been played.
	boosted [3]bool
	carded  bool
}

// fight is an attack, before the dice.
type fight struct {
	attacker, defender fighter
	// rushed is the distance that the attacker came from.
	rushed physics.Length
}

func (u unit) fightWith(v unit, s stance, rushed physics.Length) fight {
	a := u.activation()
	return fight{fighter{u, s, a.Boosted, a.Carded}, fighter{unit: v}, rushed}
}

func (f *fight) ranged() bool { return f.attacker.skill == shoot }

// throw is the pool that one side rolls against the other.
func (f *fight) throw(me *fighter) throw {
	if me.passive {
		return throw{}
	}
	t := me.throwOf(me.skill, "fights")
	turn := me.record().ThisTurn
	if me.quick {
		t.term.Text = me.String()
		t.Die -= sizeStep
		t.Dice += 2
	}
	if me.skill == shoot {
		gap := f.attacker.gapTo(f.defender.unit)
		t.adjust(gap <= closeRange || !f.ranged(), 1, "shooting", "close range")
		t.adjust(gap >= longRange, -1, "shooting", "long range")
		t.adjust(turn.Moved > short, -1, "shooting", `moved over 6"`)
	}
	t.adjust(me.skill == shoot || me.skill == brawl && !me.has(moxie), -turn.Fights, "multiple-fights", "earlier fights")
	t.adjust(me.suffers(fearOf[me.skill]), -1, "horror", "horror")
	t.adjust(me.boosted[me.skill], 1, boosts[me.skill], noteOn(boosts[me.skill]).Text)
	t.Dice = max(t.Dice, 0)
	return t
}

// covered reports whether one side has cover from the other's shot.
func (f *fight) covered(me, foe *fighter) bool {
	return f.ranged() && foe.skill == shoot && foe.sight(me.unit) == physics.Cover
}

// attack settles a fight that a model starts.
func (u unit) attack(v unit, s stance, rushed physics.Length) {
	f := u.fightWith(v, s, rushed)
	u.face(v.base().At)
	f.defend()
	f.resolve()
	if u.g.Current.Model == u.id {
		u.g.Current.Boosted = [3]bool{}
		u.g.Current.Carded = f.attacker.carded
		u.g.Current.Shot, u.g.Current.Over = true, !f.ranged() || u.record().ThisTurn.Moved > 0
	}
}

func (f *fight) resolve() {
	g := f.attacker.g
	sides := [2]*fighter{&f.attacker, &f.defender}
	throws := [2]throw{f.throw(sides[0]), f.throw(sides[1])}
	var scores [2][]gamecore.Face
	for i, me := range sides {
		if !me.passive {
			me.showBlow(sides[1-i].unit)
			throws[i].against = sides[1-i].id
			scores[i] = me.roll(throws[i])
		}
		r := me.record()
		r.ThisTurn.Fights++
		r.ThisTurn.QuickDodged = r.ThisTurn.QuickDodged || me.quick
		r.Search = search{}
	}
	hits := f.hits(scores, f.block(scores))
	covered := [2]bool{f.covered(sides[0], sides[1]), f.covered(sides[1], sides[0])}
	var injured [2]bool
	for _, i := range [...]int{1, 0} {
		injured[i] = sides[i].takeHits(hits[i], covered[i], sides[1-i].zombie())
	}
	for i, me := range sides {
		if injured[1-i] && !injured[i] {
			me.seizeInitiative()
		}
		if me.skill == dodge && hits[i] == 0 && me.standing() {
			me.slipAway(sides[1-i].unit)
		}
	}
	for _, me := range sides {
		if me.skill == shoot && !me.passive {
			g.noise(me.base().At)
			break
		}
	}
}

// hits is the number that each side takes, once some pairs of dice have cancelled.
func (f *fight) hits(scores [2][]gamecore.Face, blocked int) (taken [2]int) {
	for i, by := range [...]*fighter{&f.attacker, &f.defender} {
		if by.skill != dodge {
			taken[1-i] = len(scores[i]) - blocked
		}
	}
	return taken
}

func (me *fighter) showBlow(at unit) {
	e := gamecore.Event{Kind: gamecore.Struck, Model: me.id, Target: at.id, At: at.base().At}
	switch me.skill {
	case dodge:
		return
	case shoot:
		e.Kind, e.Weapon = gamecore.Shot, me.g.book().gunOf(me.model())
		me.face(e.At)
	}
	me.g.Emit(e)
}
