package generate

import (
	"strings"

	"deadair/maps"
	"deadair/physics"
)

const (
	// kerb is the distance from the middle of a town's road to its edge, and frontage that to the buildings.
	kerb     = 3 * inch
	frontage = 5 * inch
	// beyond reaches just past the table's edge, from its middle.
	beyond = tableSide/2 + inch
)

// buildMainStreet lays a crossroads, with shops along the street and homes up the side road.
func buildMainStreet(l *lot) {
	street := frame{middle(), 0}
	crossing := street.moved(l.length(-inch, inch), 0, 0)
	const lane = 2250
	for _, way := range []physics.Length{-1, 1} {
		for _, side := range []physics.Length{-1, 1} {
			at := func(u, v physics.Length) physics.Point { return crossing.at(way*u, side*v) }
			l.add(physics.Road, "pavement", at(lane, kerb), at(beyond+inch, kerb), at(beyond+inch, frontage), at(3500, frontage), at(3500, beyond), at(lane, beyond))
		}
	}
	l.takeRect(street, -beyond, -frontage, beyond, frontage)
	l.takeRect(crossing, -3500, -beyond, 3500, beyond)

	shops, homes := l.shops(), l.homes()
	for i, corner := range Shuffled(l.Dice, policeStation, diner, shops[0], shops[1]) {
		way, side := i%2*2-1, i/2*2-1
		f := crossing.moved(physics.Length(way)*3500, physics.Length(side)*frontage, 90*side)
		l.block(f, physics.Length(-way*side), corner, shops[2+i], homes[i])
	}
	l.road("tarmac", crossing.moved(0, 0, 90), -beyond, beyond, 2*lane)
	l.highway("asphalt", street, 2*kerb)
	l.abandon(street, "car", "pickup", "wreck")
	l.prop(crossing.moved(600, Pick[physics.Length](l.Dice, -11*inch, 11*inch), 90+l.Roll(-8, 8)), Pick[maps.Style](l.Dice, "truck", "ambulance", "car"))
}

// block builds on a corner of the crossroads. Ahead of f is away from the street, which runs on
// to the right or the left as along is 1 or -1. Only a shop leaves room for a neighbour.
func (l *lot) block(f frame, along physics.Length, corner, neighbour premises, home string) {
	width := corner.extent().Size().X
	h := l.erect(f.moved(0, along*width/2, 0), corner)
	if corner.prefab == "shop" {
		l.erect(f.moved(0, along*(width+2*inch+width/2), 0), neighbour)
		l.prop(f.moved(h.depth+2500, along*(width+inch), 90), "skip")
	} else {
		near, far := along*(width+inch), along*19*inch
		l.pave("car-park", f, 0, min(near, far), h.depth, max(near, far))
		car := maps.Style("pickup")
		if corner == policeStation {
			car = "police-car"
		}
		l.prop(f.moved(h.depth/2, along*(width+3500), l.Roll(-5, 5)), car)
	}
	if corner == policeStation {
		l.vacant = new(f.at(14500, along*8*inch))
	} else {
		l.cottage(f.moved(14500, along*2*inch, 90*int(along)), home, 2*inch)
	}
}

// buildHospital lays a hospital behind its forecourt, and across the road a police station, a shop and a square.
func buildHospital(l *lot) {
	street := frame{middle(), 0}.moved(0, l.length(2*inch, 3*inch), 0)
	l.pave("pavement", street, -beyond, -frontage, beyond, -kerb)
	l.pave("pavement", street, -beyond, kerb, beyond, frontage)
	grounds := street.moved(l.length(0, 3*inch), -frontage, -90)
	l.vacant = new(grounds.at(7*inch, 15*inch))
	l.pave("concrete", grounds, 0, -9*inch, 5*inch, 9*inch)
	l.pave("car-park", grounds, 0, -22*inch, 12*inch, -10*inch)
	l.erect(grounds.moved(5*inch, 0, 0), premises{"hospital", "hospital", ""})
	l.prop(grounds.moved(2*inch, 5500, 90+l.Roll(-10, 10)), "ambulance")
	l.decor(grounds.moved(3*inch, -4*inch, l.Roll(0, 179)), "cot")
	l.parkRow(grounds.moved(9500, 0, 90), -22*inch, -10*inch)
	l.parkRow(grounds.moved(2500, 0, 90), -22*inch, -14*inch)

	plots := Shuffled[physics.Length](l.Dice, -15*inch, 0, 15*inch)
	l.erect(street.moved(plots[0], frontage, 90), policeStation)
	l.erect(street.moved(plots[1], frontage, 90), Pick(l.Dice, premises{"shop", "drugstore", "DRUGS"}, premises{"shop", "florist", "FLOWERS"}, diner))
	l.square(street.moved(plots[2], frontage, 90))
	l.highway("asphalt", street, 2*kerb)
	l.abandon(street, "car", "police-car", "ambulance")
}

// square lays a paved one ahead of f, with a fountain and a hedge behind.
func (l *lot) square(f frame) {
	const half = 5 * inch
	l.pave("cobbles", f, 0, -half, 2*half, half)
	l.prop(f.moved(half, 0, 0), "fountain")
	for _, side := range []physics.Length{-1, 1} {
		l.decor(f.moved(half, side*4*inch, 90+90*int(side)), "bench")
		l.fence("hedge", f.at(3*inch, side*(half+300)), f.at(2*half+300, side*(half+300)), f.at(2*half+300, side*1500))
	}
}

// buildMall lays a mall behind its car park, and across the road a diner and a gas station.
func buildMall(l *lot) {
	street := frame{middle(), 0}.moved(0, 9*inch, 0)
	grounds := street.moved(l.length(0, 3*inch), -kerb, -90)
	l.pave("concrete", grounds, 6*inch, -19*inch, 29*inch, 19*inch)
	l.pave("car-park", grounds, 0, -19*inch, 6*inch, 19*inch)
	l.erect(grounds.moved(8*inch, 0, 0), premises{"mall", "mall", strings.ToUpper(l.place)})
	l.parkRow(grounds.moved(3*inch, 0, 90), -15*inch, -3*inch)
	l.parkRow(grounds.moved(3*inch, 0, 90), 3*inch, 11*inch)
	l.vacant = new(grounds.at(3*inch, 15*inch))
	l.prop(grounds.moved(25*inch, 17*inch, 0), "skip")

	way := Pick[physics.Length](l.Dice, -1, 1)
	l.pave("concrete", street, way*11*inch-6*inch, kerb, way*11*inch+6*inch, 6*inch)
	l.erect(street.moved(way*11*inch, 6*inch, 90), diner)
	l.gasStation(street.moved(-way*9*inch, inch, 90))
	l.highway("asphalt", street, 2*kerb)
	l.abandon(street, "car", "wreck", "pickup")
}

func dressTown(l *lot) {
	l.scatter(
		growth{physics.Wood, styles("oak", "oak", "pine"), 9, 2000, 3800},
		growth{physics.Rough, styles("scrub", "rubble"), 4, 1200, 2000},
		growth{physics.Prop, styles("tree"), 10, 350, 350},
	)
}
