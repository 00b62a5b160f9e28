package pulp

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

const (
	askDefence gamecore.QuestionID = "defence"
	askSlip    gamecore.QuestionID = "slip-away"
	defend     gamecore.Verb       = "defend"
	slip       gamecore.Verb       = "slip"
	// slipReach is the move that a clean dodge earns.
	slipReach = physics.Inch
)

func (u unit) canQuickDodge() bool {
	return u.has(quickDodge) && !u.record().ThisTurn.QuickDodged && u.throwOf(dodge, "").Die > gamecore.D6
}

// defences lists how the defender may answer, the most promising first.
func (f fight) defences() []stance {
	me := &f.defender
	if me.zombie() {
		return []stance{{passive: f.ranged()}}
	}
	var ways []stance
	if !f.ranged() {
		ways = append(ways, stance{skill: brawl})
	}
	if f.ranged() || f.rushed > runUp && !slices.ContainsFunc(me.foes(), func(v unit) bool { return v.id != f.attacker.id }) {
		ways = append(ways, stance{skill: shoot})
	}
	ways = append(ways, stance{skill: dodge})
	if me.canQuickDodge() {
		ways = append(ways, stance{skill: dodge, quick: true})
	}
	merit := func(s stance) int {
		me.stance = s
		switch t := f.throw(me); {
		case s.skill == dodge:
			return t.mean() * 2 / 3 // it hurts nobody
		case s.skill == shoot && !f.ranged():
			return t.mean() * 3 / 5 // the noise brings more
		default:
			return t.mean()
		}
	}
	slices.SortStableFunc(ways, func(a, b stance) int { return merit(b) - merit(a) })
	return ways
}

// defend has the defender choose a skill, perhaps after playing a card.
func (f *fight) defend() {
	me := &f.defender
	for {
		ways := f.defences()
		q := gamecore.Question{ID: askDefence, Other: f.attacker.id, Habit: defenceHabit, Prompt: f.attacker.model().Name + " attacks " + me.model().Name + ". Answer with:"}
		if f.attacker.skill == dodge {
			q.Prompt = f.attacker.model().Name + " tries to dodge " + me.model().Name + ". Answer with:"
		}
		var cards []gamecore.Option
		for _, me.stance = range ways {
			t := f.throw(me)
			q.Options = append(q.Options, tabletop.Option(defend, me.String(), t.describe().Text, "fights"))
			if !me.carded && !me.quick {
				cards = append(cards, f.boostOptions()...)
			}
		}
		q.Options = slices.Insert(q.Options, len(q.Options)-1, cards...)
		me.g.pending = pending{fight: *f}
		a := me.g.ask(me.unit, q)
		if a.Verb == defend {
			me.stance = ways[slices.IndexFunc(ways, func(s stance) bool { return s.String() == a.Variant })]
			return
		}
		me.boost(a.Card)
		me.play(a.Card)
	}
}

// boostOptions offers the defender's cards that help its present stance. Each says what it would then roll.
func (f fight) boostOptions() []gamecore.Option {
	me := &f.defender
	me.boosted[me.skill] = true
	t := f.throw(me)
	options := me.cardOptions(boosts[me.skill])
	for i := range options {
		options[i].Label += ": " + t.describe().Text
	}
	return options
}

// boost gives a fighter the die of a card, and returns the skill that it helps.
func (me *fighter) boost(id gamecore.CardID) skill {
	helped := skill(slices.Index(boosts[:], me.g.Board.Card(id).Rule))
	me.carded = true
	me.boosted[helped] = true
	return helped
}

// slipAway offers the move that follows a dodge.
func (u unit) slipAway(foe unit) {
	q := gamecore.Question{ID: askSlip, Other: foe.id, Habit: slipHabit, Prompt: u.model().Name + ` is untouched, and may move 1".`}
	away := u.g.Inside(u.base().At.Toward(foe.base().At, -slipReach))
	if _, refusal := u.slipTo(away); refusal == "" {
		q.Options = append(q.Options, tabletop.Option(slip, "", "Straight back", "dodging"))
	}
	aside := tabletop.Option(slip, "intrepid", "Any direction", "intrepid")
	aside.Model, aside.NeedsSpot = u.id, true
	q.Options = append(q.Options, tabletop.Option(gamecore.Decline, "", "Stay", "dodging"))
	if u.has(intrepid) {
		q.Options = slices.Insert(q.Options, 1, aside)
		if len(q.Options) == 2 { // a standing answer must need no spot
			q.Habit, q.Options[0], q.Options[1] = "", q.Options[1], q.Options[0]
		}
	}
	if u.side() == zombies {
		q.Options = slices.DeleteFunc(q.Options, func(o gamecore.Option) bool { return o.NeedsSpot })
	}
	u.g.pending = pending{slipping: u.id}
	switch a := u.g.ask(u, q); {
	case a.Verb == gamecore.Decline:
		return
	case a.Variant != "":
		away = a.At
	}
	r, _ := u.slipTo(away)
	moved := u.record().ThisTurn.Moved
	u.walk(r)
	u.record().ThisTurn.Moved = moved
}

// slipTo is the step toward a spot.
func (u unit) slipTo(at physics.Point) (physics.Route, gamecore.Refusal) {
	from, at := u.base().At, u.g.Inside(at)
	to := from.Toward(at, min(slipReach, from.Dist(at)))
	scene := u.waryScene()
	if to == from || !scene.Fits(u.figure().On(to)) || !scene.Straight(u.base(), to, physics.Gait{AvoidObstacles: true}) ||
		slices.ContainsFunc(u.foes(), func(v unit) bool { return physics.InContact(u.figure().On(to), v.base()) }) {
		return physics.Route{}, "There is no room that way."
	}
	return physics.Beeline(from, to), ""
}
