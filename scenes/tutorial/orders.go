package tutorial

import (
	"cmp"
	"slices"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/physics"
)

// survivor is a model with an action left, and the orders that it may be given.
type survivor struct {
	*gamecore.Model
	game    *gamecore.Game
	options []gamecore.Option
}

// activeSurvivors lists the survivors who can act.
func activeSurvivors(g *gamecore.Game) (actors []survivor) {
	for id := mack; id <= earl; id++ {
		if g.Guide().Sheet(id).Actions > 0 {
			legal := slices.DeleteFunc(g.Guide().Orders(id), func(o gamecore.Option) bool { return o.Refusal != "" })
			actors = append(actors, survivor{g.Board().Model(id), g, legal})
		}
	}
	return actors
}

// adviseOrder suggests an order, or else the end of the phase.
func adviseOrder(g *gamecore.Game, done progress) advice {
	actors := activeSurvivors(g)
	// One whose activation has begun comes first, because an order to another would end it.
	begun := slices.DeleteFunc(slices.Clone(actors), func(s survivor) bool { return !s.Tokens.Has(gamecore.Spent) })
	if next := cmp.Or(playCard(g, done), bestOrder(begun, done), fallBack(g, actors, done), bestOrder(actors, done), buyToken(g, done)); next.answer != nil {
		return next
	}
	d := advice{order: "End the phase.", reason: "Everyone with a token has acted. Now see what the dead do.", answer: &gamecore.Answer{Verb: gamecore.Done}}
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
func bestOrder(actors []survivor, done progress) advice {
	for _, l := range done.missing() {
		for _, s := range actors {
			if next := s.practise(l); next.answer != nil {
				next.lesson = l
				return next
			}
		}
	}
	for _, s := range actors {
		if next := cmp.Or(s.strike(), s.shoot(), s.unjam(), s.charge()); next.answer != nil {
			return next
		}
	}
	return advice{}
}

// practise returns the survivor's next step in a lesson. It has no answer if there is none to take.
func (s survivor) practise(l lesson) advice {
	// A lesson is for one particular survivor, unless that one is down.
	if lead := survivorFor(l); lead != 0 && lead != s.ID && s.game.Board().Model(lead).Posture == gamecore.Standing {
		return advice{}
	}
	switch l {
	case moving:
		return s.walk(s.zone("mark"), "Move "+s.Name+" to the marked spot.",
			"The dead are coming! A survivor with a token has two actions. The nearer band of shaded ground takes one of them, and the farther takes both.")
	case shooting:
		if s.ID == mack { // nobody else has a gun
			return cmp.Or(s.shoot(), s.unjam(), s.closeIn("Bring "+s.Name+" closer, for a clear shot."))
		}
	case barricades:
		return s.barricade()
	case facing:
		return s.faceAbout()
	case melee:
		return cmp.Or(s.strike(), s.charge(), s.closeIn("Bring "+s.Name+" closer, ready to charge."))
	default:
	}
	return advice{}
}

func (s survivor) shoot() advice {
	return s.attack(fire, " shoot ", "Point at a zombie first: every way to attack it is listed with its odds. One die must hit, and a second must wound.")
}

func (s survivor) strike() advice {
	return s.attack(strike, " attack ", "Bases that touch are in melee, and each action is another blow.")
}

func (s survivor) charge() advice {
	return s.attack(gamecore.Move, " charge ", "A move that ends touching a zombie is a charge, and comes with a free melee attack.")
}

// attack aims an order at the nearest zombie that it can be given on.
func (s survivor) attack(verb gamecore.Verb, word, reason string) advice {
	for _, z := range s.foes() {
		if o := s.option(func(o gamecore.Option) bool { return o.Verb == verb && o.Target == z.ID }); o != nil {
			return advice{order: "Have " + s.Name + word + z.Name + ".", reason: reason, answer: o}
		}
	}
	return advice{}
}

func (s survivor) unjam() advice {
	if o := s.option(func(o gamecore.Option) bool { return o.Verb == clearJam }); o != nil {
		return advice{order: "Clear " + s.Name + "'s jam.", reason: "A gun that rolls a 1 to hit is useless until an action is spent on it.", answer: o}
	}
	return advice{}
}

func (s survivor) barricade() advice {
	if s.ID == biscuit {
		return advice{}
	}
	layout := s.game.Layout()
	if layout.Table.In(s.Base.At, physics.Building) == 0 {
		return s.walk(s.zone("shop"), "Get "+s.Name+" into the shop.", "Doors and windows are barricaded from inside.")
	}
	for _, verb := range []gamecore.Verb{fortify, gamecore.Move} {
		o := s.option(func(o gamecore.Option) bool { return o.Verb == verb && o.Piece != 0 })
		if o == nil {
			continue
		}
		gate := layout.PieceName(o.Piece)
		if verb == fortify {
			return advice{order: "Barricade the " + gate + ".", reason: "It takes an action and a roll of 4 or more. Zombies must tear down every barricade to get in.", answer: o}
		}
		return advice{order: "Send " + s.Name + " to the " + gate + ".", reason: "The shop is not safe yet. A click on a door or a window walks up to it.", answer: o}
	}
	return advice{}
}

// faceAbout backs a step away from the nearest zombie, still facing it.
func (s survivor) faceAbout() advice {
	foes := s.foes()
	if len(foes) == 0 {
		return advice{}
	}
	toFoe := foes[0].Base.At.Sub(s.Base.At)
	next := s.walk(s.Base.At.Toward(s.Base.At.Sub(toFoe), 2*physics.Inch), "Have "+s.Name+" step back, facing the dead.",
		"An attack from behind hits and wounds more easily. Press where a model is to go, and drag toward what it should face.")
	if next.answer != nil {
		next.answer.Facing = toFoe
	}
	return next
}

func (s survivor) closeIn(order string) advice {
	foes := s.foes()
	if len(foes) == 0 {
		return advice{}
	}
	return s.walk(foes[0].Base.At.Toward(s.Base.At, 2*physics.Inch), order, "A move within the nearer band of shaded ground leaves an action.")
}

// walk moves as far toward a spot as one action allows, if that is worth a move.
func (s survivor) walk(to physics.Point, order, reason string) advice {
	move := gamecore.Answer{Verb: gamecore.Move, Model: s.ID, At: to}
	p := s.game.Guide().Preview(move)
	if p.Refusal != "" || len(p.Moves) == 0 || p.Moves[0].Length < physics.Inch {
		return advice{}
	}
	path := p.Moves[0].Path
	move.At = path[len(path)-1]
	if s.game.Check(move) != "" {
		return advice{}
	}
	return advice{order: order, reason: reason, answer: &move}
}

func (s survivor) option(match func(gamecore.Option) bool) *gamecore.Answer {
	if i := slices.IndexFunc(s.options, match); i >= 0 {
		return &s.options[i].Answer
	}
	return nil
}

// foes lists the zombies in play, the nearest first.
func (s survivor) foes() []gamecore.Model {
	foes := slices.DeleteFunc(slices.Clone(s.game.Board().Models), func(m gamecore.Model) bool { return m.Side == survivors || !m.InPlay() })
	slices.SortStableFunc(foes, func(m, n gamecore.Model) int {
		return cmp.Compare(s.Base.At.Dist(m.Base.At), s.Base.At.Dist(n.Base.At))
	})
	return foes
}

func (s survivor) zone(id maps.ID) physics.Point { return s.game.Layout().Zone(id).Centre() }
