package generate

import (
	"strings"

	"deadair/physics"
)

// buildFarm lays a house and a barn round a yard, and across the lane fields, an orchard and a cottage.
func buildFarm(l *lot) {
	lane := frame{middle(), 0}.moved(0, l.length(0, 2*inch), 0)
	yard := lane.moved(l.length(0, 6*inch), -2*inch, -90)
	way := Pick[physics.Length](l.Dice, -1, 1)
	l.road("track", yard, -inch, 5*inch, 3500)
	l.pave("track", yard, 4*inch, -10*inch, 9*inch, 10*inch)
	l.erect(yard.moved(9*inch, way*7*inch, 0), premises{"farmhouse", "farmhouse", ""})
	l.erect(yard.moved(9*inch, -way*7*inch, 0), premises{"barn", "barn", strings.ToUpper(l.place)})
	l.prop(yard.moved(5*inch, -way*l.length(4500, 6*inch), 90+l.Roll(-15, 15)), "tractor")
	l.prop(yard.moved(2700, -way*11*inch, 90+l.Roll(-8, 8)), "hay")
	l.add(physics.Rough, "garden", yard.rect(1500, way*3500, 3700, way*12*inch)...)
	for _, side := range []physics.Length{-1, 1} {
		l.fence("fence", yard.at(800, side*2200), yard.at(800, side*14500), yard.at(12*inch, side*14500))
	}
	l.takeRect(yard, 0, -14*inch, 9*inch, 14*inch)

	plots := Shuffled[physics.Length](l.Dice, -15*inch, 0, 15*inch)
	l.field(lane.moved(plots[0], 3*inch, 90))
	l.orchard(lane.moved(plots[1], 3*inch, 90))
	l.cottage(lane.moved(plots[2], 5*inch, 90), "bunkhouse", 4*inch)
	l.highway("track", lane, 3500)
}

// field lays rows of crops ahead of f, inside a hedge with a gate in front and a gap behind.
func (l *lot) field(f frame) {
	const half, depth = 6 * inch, 14 * inch
	for _, side := range []physics.Length{-1, 1} {
		l.add(physics.Rough, "garden", f.rect(1500, side*1200, depth-1500, side*(half-inch))...)
		l.fence("hedge", f.at(0, side*1500), f.at(0, side*half), f.at(depth, side*half), f.at(depth, side*1500))
	}
	l.takeRect(f, 0, -half, depth, half)
}

// orchard plants rows of trees ahead of f.
func (l *lot) orchard(f frame) {
	const pitch = 3500
	for u := 2 * inch; u < 14*inch; u += pitch {
		for v := physics.Length(-pitch); v <= pitch; v += pitch {
			l.add(physics.Prop, "tree", f.moved(u+l.length(-200, 200), v+l.length(-200, 200), 0).ring(350)...)
		}
	}
	l.prop(f.moved(3750, -pitch/2, l.Roll(0, 40)), "barrel")
	l.takeRect(f, 0, -5*inch, 14*inch, 5*inch)
}

// buildMotel lays a motel behind its car park, with a pool, and across the highway a diner and a gas station.
func buildMotel(l *lot) {
	l.Table.Ground = "dirt"
	road := frame{middle(), 0}.moved(0, l.length(-inch, inch), 0)
	court := road.moved(l.length(0, 3*inch), -kerb, -90)
	way := Pick[physics.Length](l.Dice, -1, 1)
	l.pave("car-park", court, 0, -12*inch, 6*inch, 12*inch)
	l.pave("pavement", court, 6*inch, -12*inch, 8*inch, 12*inch)
	l.erect(court.moved(8*inch, 0, 0), premises{"motel", "motel", strings.ToUpper(l.place)})
	l.parkRow(court.moved(3500, 0, 90), -12*inch, 12*inch)
	l.prop(court.moved(1500, -way*14*inch, 90), "sign").Text = "VACANCY"

	pool := court.moved(7*inch, way*17*inch, 0)
	l.pave("tiles", pool, -4500, -3*inch, 4500, 3*inch)
	l.add(physics.Water, "pond", pool.box(6*inch, 3200)...)
	l.fence("chain-link", pool.at(-4500, -way*inch), pool.at(-4500, way*3*inch), pool.at(4500, way*3*inch), pool.at(4500, -way*3*inch))

	stop := road.moved(way*l.length(8*inch, 11*inch), kerb, 90)
	l.pave("concrete", stop, 0, -9*inch, 5*inch, 7*inch)
	l.erect(stop.moved(5*inch, 0, 0), premises{"diner", "diner", "EAT"})
	l.prop(stop.moved(2*inch, -5500, 90+l.Roll(-6, 6)), "truck")
	l.gasStation(road.moved(-way*l.length(8*inch, 11*inch), inch, 90))
	l.highway("asphalt", road, 2*kerb)
	l.abandon(road, "car", "wreck", "police-car")
}

func dressBadlands(l *lot) {
	l.scatter(
		growth{physics.Wood, styles("dead", "pine"), 6, 2000, 3600},
		growth{physics.Rock, styles("boulder"), 6, 900, 1900},
		growth{physics.Rough, styles("scrub"), 12, 1200, 2600},
	)
}
