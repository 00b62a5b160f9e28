package checks

import (
	"slices"

	"deadair/gamecore/sentence"
	"deadair/maps"
	"deadair/physics"
)

// snag is why a condition cannot hold yet. Each kind uses only some of the fields.
type snag struct {
	kind  snagKind
	who   maps.Who
	thing maps.ID
	// number is what is asked for.
	number int
	beat   int
	place  *place
}

type snagKind int

const (
	tooEarly     snagKind = iota // turn number has not come
	notHappened                  // the beat has not happened
	tooRecent                    // the beat happened fewer than number turns ago
	countTooLow                  // the counter, thing, is short of number
	unbroken                     // the piece, thing, is whole
	tooFew                       // there are fewer than number of who
	shutOut                      // who cannot get to the place
	notLiving                    // who are all of the horde, which carries nothing and never leaves
	noExit                       // who have no way off the table
	itemWithheld                 // the item, thing, is not to be found
)

// snagIn returns what keeps a condition without parts from holding, or nil.
func (o *outlook) snagIn(c *maps.Condition) *snag {
	switch c.Kind {
	case maps.IfTurn:
		return unless(o.turn >= c.Number, snag{kind: tooEarly, number: c.Number})
	case maps.IfFired, maps.IfWon:
		return o.happening(o.awaited(c), c.Number)
	case maps.IfCounter:
		return unless(o.highest[c.Thing] >= c.Number, snag{kind: countTooLow, thing: c.Thing, number: c.Number})
	case maps.IfBroken:
		return unless(o.mayBreak(c.Thing), snag{kind: unbroken, thing: c.Thing})
	case maps.IfSearched:
		return o.reaching(theLiving, o.marker(maps.ASearch, c.Thing))
	case maps.IfUsed:
		return o.working(c.Thing)
	case maps.IfHolds:
		return o.holding(c.Who, c.Thing)
	case maps.IfItemIn:
		return o.bringing(c.Thing, c.Zone)
	}
	return o.snagAmongModels(c)
}

func unless(fine bool, s snag) *snag {
	if fine {
		return nil
	}
	return new(s)
}

func (o *outlook) happening(beat, ago int) *snag {
	if o.first[beat] == 0 {
		return &snag{kind: notHappened, beat: beat}
	}
	return unless(o.first[beat]+ago <= o.turn, snag{kind: tooRecent, beat: beat, number: ago})
}

func (o *outlook) mayBreak(id maps.ID) bool {
	piece := o.layout.Piece(o.layout.Find(id))
	return o.done[deed{maps.DoClear, id}] || o.smashable(piece) && (!piece.Locked || o.gone[id])
}

func (s *checker) smashable(piece *maps.Terrain) bool {
	return s.words.Smashing && (piece.Kind == physics.Door || piece.Kind == physics.Window)
}

func (o *outlook) mustering(who maps.Who, count int) *snag {
	return unless(o.crowd(who).count >= count, snag{kind: tooFew, who: who, number: count})
}

func (o *outlook) reaching(who maps.Who, goal *place) *snag {
	c := o.crowd(who)
	for n := range goal.parts {
		if c.anywhere || c.parts[o.part(n)] {
			return nil
		}
	}
	if c.count == 0 {
		return o.mustering(who, 1)
	}
	return &snag{kind: shutOut, who: who, place: goal}
}

// snagAmongModels is [outlook.snagIn] for the conditions that count models.
func (o *outlook) snagAmongModels(c *maps.Condition) *snag {
	waiting := o.crowd(c.Who).waiting
	switch {
	case waiting == nil || c.Number > 1:
	case c.Kind == maps.IfIn && o.layout.Zone(c.Zone).Holds(waiting.postBase()):
		return nil
	case (c.Kind == maps.IfLost || c.Kind == maps.IfWounded) && o.done[deed{maps.DoRemove, maps.ID(c.Who)}]:
		return nil
	case c.Kind == maps.IfNear || c.Kind == maps.IfSees:
		return o.meeting(c.Other, waiting, c)
	}
	if s := o.mustering(c.Who, c.Number); s != nil {
		return s
	}
	switch c.Kind {
	case maps.IfIn:
		return o.reaching(c.Who, o.zone(c.Zone, everyLevel))
	case maps.IfNear, maps.IfSees:
		if other := o.crowd(c.Other).waiting; other != nil {
			return o.meeting(c.Who, other, c)
		}
		return o.mustering(c.Other, 1)
	case maps.IfEscaped:
		return o.escaping(c.Who)
	}
	return nil
}

// meeting is for somebody to be near a waiting post, or to see it. Two that both wait are taken on trust.
func (o *outlook) meeting(who maps.Who, post *band, c *maps.Condition) *snag {
	if o.crowd(who).waiting != nil {
		return nil
	}
	if c.Kind == maps.IfNear {
		return o.reaching(who, o.around(post, c.Within))
	}
	if o.reaching(who, new(post.postPlace(post.home))) == nil {
		return nil
	}
	scene := &o.scene
	if len(o.gone) > 0 {
		scene = &o.unbarred
	}
	return o.reaching(who, o.lookouts(post, c.Within, scene))
}

// escaping returns the snag of the first exit that somebody could use, unless one has none.
func (o *outlook) escaping(who maps.Who) (first *snag) {
	sides := o.crowd(who).sides
	if o.words.OwnExits {
		return nil
	}
	if len(sides) == 0 {
		return &snag{kind: notLiving, who: who}
	}
	first = &snag{kind: noExit, who: who}
	for _, x := range slices.Backward(o.Exits) {
		if !slices.Contains(sides, x.Side) {
			continue
		}
		first = o.happening(o.index[reference{sentence.AnExit, x.ID}], 0)
		if first == nil && x.Across == 0 {
			first = o.reaching(who, o.zone(x.Zone, x.Level))
		}
		if first == nil {
			break
		}
	}
	return first
}
