package generate

import "deadair/physics"

// buildWoods lays a track through the forest, and a drive to a cabin in a clearing.
func buildWoods(l *lot) {
	track := frame{middle(), 0}.moved(0, l.length(3*inch, 6*inch), l.Roll(-14, 14))

	drive := l.length(5*inch, 7*inch)
	cabin := house{track.moved(l.length(5*inch, 10*inch), 0, -90+l.Roll(-12, 12)).moved(drive, 0, 0), "cabin", "cabin", l.length(7500, 9500), l.length(5500, 6500)}
	l.raise(cabin, drive)
	side := Pick[physics.Length](l.Dice, -1, 1)
	shed := house{cabin.moved(cabin.depth/2, side*(cabin.width/2+3500), int(side)*90), "woodshed", "shed", 3400, 3000}
	l.raise(shed, 0)
	l.clutter(cabin)

	// The yard is fenced on the side away from the shed, and behind.
	flank, back := -side*(cabin.width/2+3*inch), cabin.depth+3*inch
	l.fence("fence", cabin.at(-2500, -side*2*inch), cabin.at(-2500, flank), cabin.at(back, flank), cabin.at(back, side*cabin.width/4))
	l.take(cabin.centre(), cabin.width/2+2500)

	// An old footpath leaves the other side of the track for a ruin.
	path := track.moved(l.length(-10*inch, 4*inch), 0, 90+l.Roll(-20, 20))
	length := l.length(6*inch, 8*inch)
	l.road("track", path, 0, length, 1400)
	l.add(physics.Ruin, "", path.rect(length, -2500, length+3500, 2500)...)
	l.take(path.at(length+1750, 0), 3200)
	l.highway("track", track, 3*inch)
}

func dressWoods(l *lot) {
	trees := Pick(l.Dice, styles("pine", "pine", "oak"), styles("oak", "oak", "pine"), styles("pine", "oak", "dead"))
	l.scatter(
		growth{physics.Water, styles("pond"), l.Roll(0, 1), 2500, 4000},
		growth{physics.Hill, styles("grassy"), l.Roll(1, 2), 3000, 4500},
		growth{physics.Wood, trees, 24, 2800, 7000},
		growth{physics.Rock, styles("boulder"), l.Roll(3, 6), 900, 1900},
		growth{physics.Rough, styles("scrub", "scrub", "mud"), 6, 1400, 2400},
		growth{physics.Prop, styles("tree"), 8, 350, 350},
	)
}
