package innswich

import (
	"slices"

	"deadair/gamecore"
	"deadair/gamecore/internal/tabletop"
	"deadair/physics"
)

// untried lists the road ends on the edges that a soldier has yet to try.
func (u unit) untried() []roadEnd {
	return slices.DeleteFunc(slices.Clone(u.g.roads), func(r roadEnd) bool { return u.Tried[r.edge] })
}

func (u unit) failures() (n int) {
	for _, tried := range u.Tried {
		if tried {
			n++
		}
	}
	return n
}

// roadWithin returns an untried road end that is within some distance of a spot.
func (u unit) roadWithin(at physics.Point, distance physics.Length) (roadEnd, bool) {
	for _, r := range u.untried() {
		if u.g.mouth(r, at).Dist(at) <= distance {
			return r, true
		}
	}
	return roadEnd{}, false
}

func (u unit) roadAt(at physics.Point) (roadEnd, bool) { return u.roadWithin(at, physics.Contact) }

// snapToRoad takes a spot that is all but at a road's end to mean the end.
func (u unit) snapToRoad(at physics.Point) physics.Point {
	at = u.g.Inside(at)
	if r, ok := u.roadWithin(at, physics.Inch); ok {
		return u.g.mouth(r, at)
	}
	return at
}

// passage is what a road end turns out to be.
type passage int

const (
	ambush passage = iota
	blocked
	squeeze
	wayOut
)

var passageNames = [...]string{"an ambush", "blocked", "a tight squeeze", "a way out"}

func passageOn(total int) passage {
	switch {
	case total <= 3:
		return ambush
	case total <= 8:
		return blocked
	case total <= 10:
		return squeeze
	}
	return wayOut
}

func (u unit) escapeRoll(r roadEnd) gamecore.Roll {
	roll := tabletop.D6("escape", "The "+r.edge.String()+" road, on 2D6", 9)
	roll.Pivotal = true
	if n := u.failures(); n > 0 {
		roll.Modifiers = append(roll.Modifiers, tabletop.Modifier("escape", "roads tried", 2*n))
	}
	if u.Kit.Map {
		roll.Modifiers = append(roll.Modifiers, tabletop.Modifier("tokens", "village map", 2))
	}
	return roll
}

// passage rolls for a road end. His last always opens.
func (u unit) passage(d tabletop.Dice, r roadEnd) passage {
	if !slices.ContainsFunc(u.untried(), func(other roadEnd) bool { return other.edge != r.edge }) {
		return wayOut
	}
	return passageOn(d.Total(u.escapeRoll(r), 2, func(total int) string { return passageNames[passageOn(total)] }))
}

func (u unit) tryRoad(r roadEnd) {
	switch u.passage(u.Throw(), r) {
	case ambush:
		u.Tried[r.edge] = true
		u.springAmbush()
	case blocked:
		u.Tried[r.edge] = true
		u.Note("escape", "{model} must try another road.")
	case squeeze:
		if !u.Throw().Test(tabletop.D6("escape", "Squeezing through unhurt", 3), 1) && u.suffer(1) {
			return
		}
		fallthrough
	case wayOut:
		u.g.TakeOff(u.ID, gamecore.Escaped, "escape", "{model} escapes from the village.")
	}
}

func (u unit) springAmbush() {
	g := u.g
	id := u.ID
	for range g.vacancies(u.Throw().D3("escape", "Ambush, D3", func(n int) string { return zombies(g.vacancies(n)) })) {
		u := g.Unit(id)
		prey := g.which(living, nil)
		u.summon(zombie, u.Base.At.Toward(g.Centre(), physics.Inch), func(at physics.Point) bool {
			return !slices.ContainsFunc(prey, func(v unit) bool { return physics.Within(physics.StandardBase(at), v.Base, zone) })
		})
	}
}

func (u unit) foreseeRoad(r roadEnd, p *gamecore.Preview) {
	p.Title, p.Odds = "Try the "+r.edge.String()+" road", nil
	odds := tabletop.Odds(int(wayOut), func(d tabletop.Dice) int { return int(u.passage(d, r)) })
	for found, chance := range slices.Backward(odds) {
		if chance > 0 {
			p.Odds = append(p.Odds, gamecore.Chance{Label: passageNames[found], P: chance, Bad: passage(found) < squeeze})
		}
	}
	if len(p.Odds) > 1 {
		p.Rolls = []gamecore.Roll{u.escapeRoll(r)}
	}
}

// Demands implements [gamecore.Demanding].
func (g *game) Demands() gamecore.Demands {
	out := gamecore.Destination{Name: "a road out of the village"}
	for _, road := range g.roads {
		for along := road.from; along <= road.to; along += physics.Inch / 2 {
			out.Spots = append(out.Spots, g.onEdge(road.edge, along))
		}
	}
	return gamecore.Demands{Ways: []gamecore.Destination{out}}
}
