package generate

import (
	"deadair/maps"
	"deadair/physics"
)

// yardReach is the distance from the middle of the graveyard to its wall.
const yardReach = 16 * inch

// buildGraveyard lays a walled yard, with an avenue through it and a walk from
// a side gate to the chapel.
func buildGraveyard(l *lot) {
	l.Table.Ground = "graveyard"
	yard := frame{middle(), 0}.moved(0, 0, l.Roll(-8, 8))

	crossing := l.length(-3*inch, 5*inch)
	walk := yard.moved(crossing, 0, 90)
	l.road("track", walk, 0, walk.toEdge()+inch, 2*inch)
	l.raise(house{yard.moved(crossing, -7500, -90), "chapel", "crypt", 7 * inch, 6 * inch}, 7500)

	const r, gate = yardReach, 2200
	wall := Pick[maps.Style](l.Dice, "low-wall", "railing", "hedge")
	l.fence(wall, yard.at(-r, -gate), yard.at(-r, -r), yard.at(r, -r), yard.at(r, -gate))
	l.fence(wall, yard.at(r, gate), yard.at(r, r), yard.at(crossing+gate, r))
	l.fence(wall, yard.at(crossing-gate, r), yard.at(-r, r), yard.at(-r, gate))

	names := Shuffled(l.Dice, "old vault", "marble tomb", "bone house", "family crypt")
	for i, plot := range Shuffled(l.Dice, [2]int{-1, -1}, [2]int{1, -1}, [2]int{-1, 1}, [2]int{1, 1})[:l.Roll(2, 3)] {
		u := physics.Length(plot[0]) * l.length(11*inch, 12*inch)
		v := physics.Length(plot[1]) * l.length(3500, 6*inch)
		l.raise(house{yard.moved(u, v, 90*plot[1]), names[i], "crypt", 3600, 4200}, max(v, -v))
	}
	l.highway("track", yard, 3*inch)
	l.add(physics.Road, "concrete", walk.ring(3400)...)
	l.add(physics.Prop, "plinth", walk.box(1300, 1300)...)
	l.take(walk.origin, 3400)
	l.digGraves(yard)
	l.takeRect(yard, -r, -r, r, r)
}

// digGraves fills the yard with rows of headstones. A 40 mm base passes between the rows.
func (l *lot) digGraves(yard frame) {
	const rowPitch, gravePitch = 2800, 1500
	for u := -5 * physics.Length(rowPitch); u < yardReach; u += rowPitch {
		for v := -10 * physics.Length(gravePitch); v < yardReach; v += gravePitch {
			f := yard.moved(u, v, 90+l.Roll(-7, 7))
			switch luck := l.Roll(1, 24); {
			case !l.free(f.origin, 600) || luck > 19:
			case luck == 2:
				l.add(physics.Rough, "mud", l.patch(physics.Rough, f.origin, 900)...)
			case luck == 1:
				l.add(physics.Prop, "tree", f.ring(350)...)
			default:
				l.add(physics.Prop, "gravestone", f.box(l.length(850, 1050), 350)...)
			}
		}
	}
}

func dressGraveyard(l *lot) {
	l.scatter(
		growth{physics.Wood, styles("dead", "dead", "pine", "oak"), 14, 2600, 5000},
		growth{physics.Rough, styles("scrub", "rubble"), 6, 1300, 2200},
		growth{physics.Prop, styles("tree"), 6, 350, 350},
	)
}
