package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/internal/scenario"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// horde is a thinking zombie player. Where it has no better idea, it follows the solo rules.
type horde struct {
	*game
	*doctrine
}

// nextOrder gives the zombies' next order.
func (h horde) nextOrder() gamecore.Answer {
	if c := h.current(); c != nil && (c.Actions > 0 || c.Interrupt) && h.Unit(c.Model).InPlay() {
		if a, ok := h.hunt(h.Unit(c.Model)); ok {
			return a
		}
		if c.Interrupt {
			return h.finished()
		}
	}
	if a, ok := h.event(); ok {
		return a
	}
	if a, ok := h.byTheBook().breakIn(); ok {
		h.explain("This attack is free, and only for this turn.")
		return a
	}
	next := h.nextToAct()
	if next == 0 {
		return h.finished()
	}
	return h.orSkip(h.Unit(next), h.hunt)
}

// wave is a zombie's place in the order of play. Each zombie in contact adds to the Strength of
// those that strike after it. Those that cannot strike go last, so that they take nobody's place.
type wave int64

const (
	leaders wave = iota
	breakers
	biters
	strikers
	maulers
	stragglers
)

// nextToAct is the nearest zombie of the first wave that has yet to act.
func (h horde) nextToAct() (next gamecore.ModelID) {
	var room [16]physics.Point
	living := room[:0]
	for prey := range h.InPlay(survivors) {
		living = append(living, prey.Base.At)
	}
	const waveRank = 1 << 48 // more than the square of any distance
	var least int64
	for i := range h.Board.Models {
		z := &h.Board.Models[i]
		if z.Side != zombies || !z.InPlay() || z.Tokens.Has(statuses|gamecore.Spent) || !z.Tokens.Has(gamecore.Ready) && !h.Unit(z.ID).Undead {
			continue
		}
		square := int64(waveRank - 1)
		for _, at := range living {
			d := at.Sub(z.Base.At)
			square = min(square, int64(d.X)*int64(d.X)+int64(d.Y)*int64(d.Y))
		}
		if rank := int64(h.waveOf(h.Unit(z.ID), square))*waveRank + square; next == 0 || rank < least {
			next = z.ID
			least = rank
		}
	}
	return next
}

// waveOf is given the square of the distance to the middle of the nearest survivor.
func (h horde) waveOf(u unit, square int64) wave {
	within := func(gap physics.Length) bool {
		d := int64(gap + u.Base.Radius + physics.StandardRadius)
		return square <= d*d
	}
	switch {
	case u.Rank != catalogue.Extra && u.Has(leader):
		return leaders
	case !u.Tokens.Has(gamecore.Ready) || !within(near):
		return stragglers
	case h.barredGateAt(u) != 0:
		return breakers
	case !within(h.allowance(u)):
		return stragglers
	case within(physics.Inch / 4):
		return maulers
	case u.Has(weightInNumbers):
		return strikers
	}
	return biters
}

// hunt returns one zombie's next action, if it has anything to do.
func (h horde) hunt(u unit) (gamecore.Answer, bool) {
	if h.actionsLeft(u) == 0 {
		return gamecore.Answer{}, false
	}
	if h.inMelee(u) {
		return h.maul(u)
	}
	if a, ok := h.burst(u); ok {
		return a, true
	}
	prey := h.nearestPrey(u)
	switch {
	case prey == 0:
		return gamecore.Answer{}, false
	case h.mayMove(u) != "":
		return h.batter(u)
	case u.Has(leader) && u.Undead:
		return h.command(u, h.Unit(prey))
	}
	if p, ok := h.bestPounce(u); ok {
		if a, ok := h.firstLegal(p.Answer); ok {
			h.explain("Each zombie in contact makes the others' attacks stronger.")
			return a, true
		}
	}
	return h.advance(u, h.Unit(prey))
}

// advance moves a zombie that cannot reach anyone in this move.
func (h horde) advance(u, prey unit) (gamecore.Answer, bool) {
	if h.lureOf(u) == 0 && u.Base.Level == 0 {
		if a, ok := h.takePost(u, prey); ok {
			return a, true
		}
	}
	h.explain("This is its quickest way to the living.")
	if a, ok := h.chase(u, prey); ok {
		return a, true
	}
	return h.byTheBook().persist(u)
}

// nearestPrey counts another level as a long walk. It is zero if there is nobody that the zombie may go for.
func (h horde) nearestPrey(u unit) (prey gamecore.ModelID) {
	var least physics.Length
	for v := range h.inPlay(opponent(u.Side)) {
		rank := physics.Gap(u.Base, v.Base)
		if v.Base.Level != u.Base.Level {
			rank += near
		}
		if h.singlesOut {
			rank -= near * physics.Length(h.favour(v, h.worthOf(v))) / scenario.Point
		}
		if (prey == 0 || rank < least) && h.mayMenace(u, v) == "" {
			prey = v.ID
			least = rank
		}
	}
	return prey
}

// chooseRecruit buys legs for a chase, and numbers otherwise.
func (h horde) chooseRecruit(q *gamecore.Question) gamecore.Answer {
	return h.recruitExtra(q, h.hounds || len(h.Episode.Exits) > 0)
}
