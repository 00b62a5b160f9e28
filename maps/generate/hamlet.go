package generate

import (
	"deadair/maps"
	"deadair/physics"
)

const streetWidth = 4500

// buildHamlet lays a street with houses down both sides, and a lane off it.
func buildHamlet(l *lot) {
	street := frame{middle(), 0}.moved(0, l.length(-2*inch, 2*inch), l.Roll(-12, 12))
	junction := l.length(-5*inch, 5*inch)
	lane := street.moved(junction, 0, 90)
	l.road("track", lane, 0, lane.toEdge()+inch, 2800)

	names := Shuffled(l.Dice, "store", "schoolhouse", "inn", "surgery", "forge", "post office", "farmhouse", "manse", "bakery")
	row := func(side int, from, to physics.Length) {
		for {
			width := l.length(5500, 7500)
			if from+width > to {
				return
			}
			setback := l.length(4500, 6000)
			front := street.moved(from+width/2, physics.Length(side)*setback, 90*side+l.Roll(-3, 3))
			h := house{front, names[len(l.houses)], "cabin", width, l.length(4500, 5500)}
			l.raise(h, setback-inch)
			l.clutter(h)
			l.garden(h)
			from += width + l.length(3*inch, 4*inch)
		}
	}
	row(-1, -14*inch, 10*inch)
	row(1, junction-11*inch, junction-3*inch)
	row(1, junction+3200, 20*inch)
	l.gasStation(street.moved(16*inch, 0, -90))
	l.highway("asphalt", street, streetWidth)
	l.add(physics.Prop, "car", street.moved(l.length(-6*inch, 8*inch), -1400, l.Roll(-15, 15)).box(3800, 1700)...)
}

// garden encloses the ground behind a house, leaving a way in on one side.
func (l *lot) garden(h house) {
	if l.oneIn(4) {
		return
	}
	side, end := Pick(l.Dice, -h.width/2, h.width/2), h.depth+l.length(4*inch, 5500)
	if l.oneIn(2) {
		l.add(physics.Rough, "mud", h.rect(h.depth+2200, -h.width/4, end-700, h.width/4)...)
	}
	l.fence(Pick[maps.Style](l.Dice, "fence", "hedge", "low-wall"), h.at(h.depth+200, side), h.at(end, side), h.at(end, -side), h.at(h.depth+2200, -side))
	l.takeRect(h.frame, h.depth, -h.width/2, end, h.width/2)
}

// gasStation stands back from the middle of the street, which is at f.
func (l *lot) gasStation(f frame) {
	const setback = 7500
	l.add(physics.Road, "concrete", f.rect(inch, -4*inch, setback, 4*inch)...)
	l.takeRect(f, inch, -4*inch, setback, 4*inch)
	l.raise(house{f.moved(setback, 0, 0), "gas station", "gas-station", 6 * inch, 4500}, 0)
	for _, v := range []physics.Length{-1600, 1600} {
		l.add(physics.Prop, "gas-pump", f.moved(4300, v, 90).box(1000, 600)...)
	}
}

func dressHamlet(l *lot) {
	l.scatter(
		growth{physics.Water, styles("pond"), l.Roll(0, 1), 2200, 3400},
		growth{physics.Hill, styles("grassy"), 1, 3000, 4200},
		growth{physics.Wood, styles("oak", "oak", "pine"), 10, 2600, 5000},
		growth{physics.Rock, styles("boulder"), 2, 900, 1500},
		growth{physics.Rough, styles("scrub", "scrub", "rubble"), 5, 1300, 2200},
		growth{physics.Prop, styles("tree"), 10, 350, 350},
	)
}
