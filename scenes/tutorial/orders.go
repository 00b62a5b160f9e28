package tutorial

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// actor is a survivor with an action left, and the orders that it may be given.
type actor struct {
	*gamecore.Model
	game    *gamecore.Game
	options []gamecore.Option
}

// actorsOf lists those who can act.
func actorsOf(g *gamecore.Game) (actors []actor) {
	for id := mack; id <= biscuit; id++ {
		if g.Guide().Sheet(id).Actions > 0 {
			legal := slices.DeleteFunc(g.Guide().Orders(id), func(o gamecore.Option) bool { return o.Refusal != "" })
			actors = append(actors, actor{g.Board().Model(id), g, legal})
		}
	}
	return actors
}

// directOrders suggests an order, or else the end of the phase.
func directOrders(g *gamecore.Game, done progress) direction {
	actors := actorsOf(g)
	// One whose activation has begun comes first, because an order to another would end it.
	begun := slices.DeleteFunc(slices.Clone(actors), func(a actor) bool { return !a.Tokens.Has(gamecore.Spent) })
	if d := cmp.Or(bestOrder(begun, done), bestOrder(actors, done)); d.answer != nil {
		return d
	}
	d := direction{order: "End the phase.", reason: "Everyone with a token has acted. Now see what the dead do.", answer: &gamecore.Answer{Verb: gamecore.Done}}
	if len(actors) > 0 {
		d.reason = "There is nothing in reach to attack. Let the dead come to you."
	}
	if !done[rising] && slices.ContainsFunc(g.Board().Models, func(m gamecore.Model) bool { return m.Posture == gamecore.Body }) {
		d.reason = "Then keep an eye on the fallen. When the turn ends each body rolls a die, and gets up on a 6."
		if done[tokens] {
			d.lesson = rising
		}
	}
	return d
}

// bestOrder finds an order that teaches something, or else an attack. It has no answer if there is neither.
func bestOrder(actors []actor, done progress) direction {
	for _, l := range done.missing() {
		for _, a := range actors {
			if d := a.rehearse(l); d.answer != nil {
				d.lesson = l
				return d
			}
		}
	}
	for _, a := range actors {
		if d := cmp.Or(a.strike(), a.shoot(), a.unjam(), a.charge()); d.answer != nil {
			return d
		}
	}
	return direction{}
}

// rehearse returns the actor's next step in a lesson. It has no answer if there is none to take.
func (a actor) rehearse(l lesson) direction {
	// A lesson waits for its lead, unless the lead is out of the picture.
	if lead := leadOf(l); lead != 0 && lead != a.ID && a.game.Board().Model(lead).Posture == gamecore.Standing {
		return direction{}
	}
	switch l {
	case moving:
		return a.walk(a.zone("mark"), "Move "+a.Name+" to the marked spot.",
			"The dead are coming! A survivor with a token has two actions. One of them moves anywhere on the pale blue ground.")
	case shooting:
		if a.ID == mack { // nobody else has a gun
			return cmp.Or(a.shoot(), a.unjam(), a.closeIn("Bring "+a.Name+" closer, for a clear shot."))
		}
	case barricades:
		return a.barricade()
	case melee:
		return cmp.Or(a.strike(), a.charge(), a.closeIn("Bring "+a.Name+" closer, ready to charge."))
	}
	return direction{}
}

func (a actor) shoot() direction {
	return a.attack(fire, " shoot ", "Point at a zombie first: the exact odds show before you commit. One die must hit, and a second must wound.")
}

func (a actor) strike() direction {
	return a.attack(strike, " attack ", "Bases that touch are in melee, and each action is another blow.")
}

func (a actor) charge() direction {
	return a.attack(gamecore.Move, " charge ", "A move that ends touching a zombie is a charge, and comes with a free melee attack.")
}

// attack aims an order at the nearest zombie that it can be given on.
func (a actor) attack(verb gamecore.Verb, word, reason string) direction {
	for _, z := range a.foes() {
		if o := a.option(func(o gamecore.Option) bool { return o.Verb == verb && o.Target == z.ID }); o != nil {
			return direction{order: "Have " + a.Name + word + z.Name + ".", reason: reason, answer: o}
		}
	}
	return direction{}
}

func (a actor) unjam() direction {
	if o := a.option(func(o gamecore.Option) bool { return o.Verb == clearJam }); o != nil {
		return direction{order: "Clear " + a.Name + "'s jam.", reason: "A gun that rolls a 1 to hit is useless until an action is spent on it.", answer: o}
	}
	return direction{}
}

func (a actor) barricade() direction {
	if a.ID == biscuit {
		return direction{}
	}
	layout := a.game.Layout()
	if layout.Table.In(a.Base.At, physics.Building) == 0 {
		return a.walk(a.zone("shop"), "Get "+a.Name+" into the shop.", "Doors and windows are barricaded from inside.")
	}
	for _, verb := range []gamecore.Verb{fortify, gamecore.Move} {
		o := a.option(func(o gamecore.Option) bool { return o.Verb == verb && o.Piece != 0 })
		if o == nil {
			continue
		}
		gate := string(layout.Piece(o.Piece).Kind)
		if verb == fortify {
			return direction{order: "Barricade the " + gate + ".", reason: "It takes an action and a roll of 4 or more. Zombies must tear down every barricade to get in.", answer: o}
		}
		return direction{order: "Send " + a.Name + " to the " + gate + ".", reason: "The shop is not safe yet. A click on a door or a window walks up to it.", answer: o}
	}
	return direction{}
}

func (a actor) closeIn(order string) direction {
	foes := a.foes()
	if len(foes) == 0 {
		return direction{}
	}
	return a.walk(foes[0].Base.At.Toward(a.Base.At, 2*physics.Inch), order, "A move takes one action, and reaches anywhere on the pale blue ground.")
}

// walk moves as far toward a spot as one action allows, if that is worth a move.
func (a actor) walk(to physics.Point, order, reason string) direction {
	move := gamecore.Answer{Verb: gamecore.Move, Model: a.ID, At: to}
	p := a.game.Guide().Preview(move)
	if p.Refusal != "" || len(p.Moves) == 0 || p.Moves[0].Length < physics.Inch {
		return direction{}
	}
	path := p.Moves[0].Path
	move.At = path[len(path)-1]
	if a.game.Check(move) != "" {
		return direction{}
	}
	return direction{order: order, reason: reason, answer: &move}
}

func (a actor) option(match func(gamecore.Option) bool) *gamecore.Answer {
	if i := slices.IndexFunc(a.options, match); i >= 0 {
		return &a.options[i].Answer
	}
	return nil
}

// foes lists the zombies in play, the nearest first.
func (a actor) foes() []gamecore.Model {
	foes := slices.DeleteFunc(slices.Clone(a.game.Board().Models), func(m gamecore.Model) bool { return m.Side == survivors || !m.InPlay() })
	slices.SortStableFunc(foes, func(m, n gamecore.Model) int {
		return cmp.Compare(a.Base.At.Dist(m.Base.At), a.Base.At.Dist(n.Base.At))
	})
	return foes
}

func (a actor) zone(id maps.ID) physics.Point { return a.game.Layout().Zone(id).Centre() }
