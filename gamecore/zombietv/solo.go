package zombietv

import (
	"deadair/gamecore"
	"deadair/gamecore/zombietv/internal/catalogue"
	"deadair/physics"
)

// solo plays the zombies by the printed solo rules, Alone Against The Dead:
// nearest first, straight for the living, and attack whatever is in the way.
type solo struct {
	*game
	// aim, if set, is the share of a pack's order that it is following instead.
	aim *gamecore.Answer
}

func (g *game) byTheBook() solo { return solo{game: g} }

// hordeOrder gives the zombies' next order. A player who has only asked for the rest
// to advance keeps the cards.
func (s solo) hordeOrder(playsCards bool) gamecore.Answer {
	if c := s.current(); c != nil && (c.Actions > 0 || c.Interrupt) && s.Unit(c.Model).InPlay() {
		if a, ok := s.hunt(s.Unit(c.Model)); ok {
			return a
		}
		if c.Interrupt {
			return s.finished()
		}
	}
	if a, ok := s.hordeEvent(playsCards); ok {
		s.explain("This card will not have a better moment.")
		return a
	}
	if a, ok := s.buyToken(zombies); ok {
		return a
	}
	if a, ok := s.breakIn(); ok {
		s.explain("This attack is free, and only for this turn.")
		return a
	}
	next := s.nextZombie()
	if next == 0 {
		return s.finished()
	}
	return s.orSkip(s.Unit(next), s.hunt)
}

// nextZombie is the nearest that has yet to act, after any Leaders.
func (s solo) nextZombie() (next gamecore.ModelID) {
	var room [16]physics.Point
	living := room[:0]
	for prey := range s.inPlay(survivors) {
		living = append(living, prey.Base.At)
	}
	var least int64
	for i := range s.Board.Models {
		z := &s.Board.Models[i]
		if z.Side != zombies || !z.InPlay() || z.Tokens.Has(statuses|gamecore.Spent) {
			continue
		}
		rank := int64(1) << 62
		for _, at := range living {
			d := at.Sub(z.Base.At)
			rank = min(rank, int64(d.X)*int64(d.X)+int64(d.Y)*int64(d.Y))
		}
		switch u := s.Unit(z.ID); {
		case !u.Undead && !z.Tokens.Has(gamecore.Ready):
			continue
		case u.Rank != catalogue.Extra && u.Has(leader):
			rank = -1
		}
		if next == 0 || rank < least {
			next = z.ID
			least = rank
		}
	}
	return next
}

// hunt returns one zombie's next action, if it has anything to do.
func (s solo) hunt(u unit) (gamecore.Answer, bool) {
	if s.actionsLeft(u) == 0 {
		return gamecore.Answer{}, false
	}
	if a, ok := s.maul(u); ok {
		s.explain("This is the survivor in contact who is nearest to falling.")
		return a, true
	}
	prey := s.preyOf(u)
	s.explain("Each zombie in contact makes the others' attacks stronger.")
	switch {
	case prey == 0:
		return gamecore.Answer{}, false
	case s.touching(u, s.Unit(prey)):
		return s.firstLegal(gamecore.Answer{Verb: stand, Model: u.ID})
	case u.Has(leader) && u.Undead:
		return s.hangBack(u, s.Unit(prey))
	}
	if a, ok := s.pursue(u, s.Unit(prey)); ok {
		return a, true
	}
	return s.persist(u)
}

// preyOf is the survivor that a zombie goes for: the nearest that it may.
func (s solo) preyOf(u unit) (prey gamecore.ModelID) {
	var least physics.Length
	for v := range s.inPlay(opponent(u.Side)) {
		rank := physics.Gap(u.Base, v.Base)
		if (prey == 0 || rank < least) && s.mayMenace(u, v) == "" {
			prey = v.ID
			least = rank
		}
	}
	return prey
}

// maul attacks the survivor in contact that is nearest to falling.
func (s solo) maul(u unit) (gamecore.Answer, bool) {
	foes := s.foes(u)
	if len(foes) > 1 {
		s.sortBy(foes, func(v unit) int { return v.Hits + v.Stats[catalogue.Defence] })
	}
	return s.strikeFirst(u, foes)
}

// strikeFirst attacks the first of some enemies that it can, with the deadliest weapon.
func (g *game) strikeFirst(u unit, foes []gamecore.ModelID) (gamecore.Answer, bool) {
	for _, id := range foes {
		for _, i := range u.meleeByMerit() {
			if a, ok := g.firstLegal(g.swingOption(swing{by: u.ID, at: id, slot: i}).Answer); ok {
				return a, true
			}
		}
	}
	return gamecore.Answer{}, false
}

// hangBack moves a Leader to keep two zombies between it and every survivor: up
// behind the crowd if it can, and away from the living if it cannot.
func (s solo) hangBack(u, prey unit) (gamecore.Answer, bool) {
	if s.mayMove(u) != "" {
		return gamecore.Answer{}, false
	}
	scene := s.surroundings(u)
	stride := s.allowance(u)
	spot := u.Base.At.Toward(prey.Base.At, -stride)
	for d := stride; d > -stride; d -= physics.Inch {
		if at := u.Base.At.Toward(prey.Base.At, d); s.screened(u, at) && scene.Straight(u.Base, at, physics.Gait{}) {
			spot = at
			break
		}
	}
	if spot == u.Base.At || !physics.Within(u.Base, prey.Base, 4*near) && !closer(u, spot, prey) {
		return gamecore.Answer{}, false
	}
	return s.firstLegal(moveTo(u, spot))
}

// screened reports whether, from a spot, at least two other zombies would lie
// toward each survivor and nearer to it.
func (g *game) screened(u unit, spot physics.Point) bool {
	for prey := range g.inPlay(survivors) {
		way := prey.Base.At.Sub(spot)
		far := spot.Dist(prey.Base.At)
		between := 0
		for z := range g.inPlay(zombies) {
			if z.ID != u.ID && z.Base.At.Dist(prey.Base.At) < far && spot.Dist(z.Base.At) < far && within60(z.Base.At.Sub(spot), way) {
				between++
				if between == 2 {
					break
				}
			}
		}
		if between < 2 {
			return false
		}
	}
	return true
}
