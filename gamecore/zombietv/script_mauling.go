package zombietv

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/internal/tactics"
	"deadair/physics"
)

// These choose whom a zombie attacks, and from where.

// appeal is the points that an attack is likely to earn, in thousandths.
type appeal int

// mostInContact is how many bases fit round another.
const mostInContact = 6

// pounce is a move into contact with a survivor.
type pounce struct {
	gamecore.Answer
	prey   gamecore.ModelID
	appeal appeal
}

// bestPounce finds the best attack that one move would bring a zombie to.
func (h horde) bestPounce(u unit) (best pounce, found bool) {
	stride := h.allowance(u)
	for prey := range h.inPlay(opponent(u.Side)) {
		if prey.Base.Level != u.Base.Level || !physics.Within(u.Base, prey.Base, stride) || h.mayMenace(u, prey) != "" {
			continue
		}
		scene := h.surroundings(u)
		if found && h.appealOf(u, prey, true) <= best.appeal || h.byTheBook().walledOff(u, prey, scene, stride) {
			continue
		}
		a, room := h.placeAt(u, prey, scene, true)
		if !room || lengthOf(u, a) > stride {
			continue
		}
		p := pounce{a, prey.ID, h.appealOf(u, prey, isBehind(u.baseAt(a.At), prey))}
		if prey.Has(notBovvered) { // walking up to him is what needs the roll
			p.Answer = gamecore.Answer{Verb: gamecore.Move, Model: u.ID, Target: prey.ID}
		}
		if !found || p.appeal > best.appeal {
			best = p
			found = true
		}
	}
	return best, found
}

// lengthOf is that of a move which gives all its turns.
func lengthOf(u unit, a gamecore.Answer) (length physics.Length) {
	from := u.Base.At
	for _, to := range a.Via {
		length += from.Dist(to)
		from = to
	}
	return length
}

func isBehind(b physics.Base, prey unit) bool {
	return physics.Behind(prey.Base, prey.Facing, b) && !prey.Has(sixthSense)
}

// appealOf rates an attack. It counts the zombies in contact with the prey, and half of those that may yet be.
func (h horde) appealOf(u, prey unit, behind bool) appeal {
	halves := 0
	for z := range h.InPlay(u.Side) {
		switch {
		case z.ID == u.ID || !physics.Within(z.Base, prey.Base, h.allowance(u)):
		case physics.Within(z.Base, prey.Base, physics.Inch/4):
			halves += 2
		case !z.Tokens.Has(gamecore.Spent | statuses):
			halves++
		}
	}
	need, def := 4, prey.defence()
	if behind {
		need--
		def--
	}
	if prey.stunned() {
		need = 2
		def--
	}
	wounds := tactics.OnD6(need) * woundChance(u.strength()+min(halves/2, mostInContact-2), max(def, 1), 1) / tactics.Wound
	return appeal(wounds) * h.favour(prey, h.worthOf(prey)) / appeal(tactics.Wound) / appeal(max(prey.Hits, 1))
}

// worthOf is what the horde would gain by a survivor's fall.
func (g *game) worthOf(prey unit) appeal {
	worth := appeal(scenario.Point/2 + g.stakeOn(prey))
	if g.burden(prey) > 0 || g.intrudes(prey) {
		worth += 2 * scenario.Point
	}
	return worth
}

// favour is a survivor's worth, as the plan has it.
func (h horde) favour(prey unit, worth appeal) appeal {
	if h.favours == nil {
		return worth
	}
	return h.favours(prey, worth)
}

// maul attacks the best of the survivors in contact.
func (h horde) maul(u unit) (gamecore.Answer, bool) {
	if a, ok := h.burst(u); ok {
		return a, true
	}
	foes := h.foes(u)
	if len(foes) > 1 {
		h.sortBy(foes, func(prey unit) int { return -int(h.appealOf(u, prey, isBehind(u.Base, prey))) })
	}
	h.explain("Of the survivors in contact, this is the best one to attack.")
	if a, ok := h.strikeFirst(u, foes); ok {
		return a, true
	}
	return h.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID})
}

// burst sets off a Bloater that would catch anyone.
func (h horde) burst(u unit) (gamecore.Answer, bool) {
	if !u.Has(unstableInnards) || len(h.splashed(u)) == 0 {
		return gamecore.Answer{}, false
	}
	h.explain("Its burst is stronger than its claws.")
	return h.firstLegal(gamecore.Answer{Verb: explode, Model: u.ID})
}

// chooseBite trips a survivor who is hard to wound, since one on the ground is
// easier for the rest to hit and slower to get away.
func (h horde) chooseBite(q *gamecore.Question) gamecore.Answer {
	if u := h.Unit(q.Model); h.shoves && q.Roll != nil && q.Roll.Need > 3 && slices.ContainsFunc(h.foes(u), h.plugsGate) {
		h.explain("A push clears the way in for the rest.")
		return prefer(q, func(o *gamecore.Option) bool { return o.Verb == push })
	}
	tough := gamecore.Face(6)
	if h.trips {
		tough = 4
	}
	if q.Roll != nil && q.Roll.Need < tough {
		return answerIf(q, true)
	}
	a := prefer(q, func(o *gamecore.Option) bool { return o.Verb == knockOut })
	if a.Verb == knockOut {
		h.explain("This survivor is hard to wound, and easier for the rest to hit on the ground.")
	}
	return a
}

// plugsGate reports whether a survivor stands in a door or window that is open to the dead.
func (g *game) plugsGate(id gamecore.ModelID) bool {
	barred := g.currentWays().barred[zombies]
	return slices.ContainsFunc(g.Board.Gates, func(gate gamecore.Gate) bool {
		return !barred.Has(gate.Piece) && g.isAgainst(g.Unit(id).Base, &gate)
	})
}
