package prefabs

import "deadair/physics"

// hospital has a ward and a dispensary to the north of its corridor, and a morgue and a waiting room to the south.
func hospital(p *plan) {
	p.shell("hospital", "hospital", 18, 13)
	p.door("glass", -1.5, 6.5, 1.5, 6.5)
	p.door("steel", -9, -0.9, -9, 0.9)
	p.door("steel", 9, -0.9, 9, 0.9)
	p.window("shop-front", 3, 6.5, 7.5, 6.5)
	p.line(physics.Ladder, "", 9, -4, 10.2, -4)
	p.wall("plaster", -9, -1.5, 9, -1.5)

	p.wall("plaster", 3, -6.5, 3, -1.5)
	p.door("glass", -4.2, -1.5, -1.8, -1.5)
	for _, x := range []float64{-7.8, -4.6, -1.4, 1.8} {
		p.prop("cot", x, -5.35, down)
	}
	for _, x := range []float64{-6.2, -3, 0.2} {
		p.window("", x-0.8, -6.5, x+0.8, -6.5)
	}
	p.decor("chair", -6.9, -4.9, west)
	p.decor("chair", 0.9, -4.7, east)
	p.decor("cot", -7.8, -2.2, across)
	p.decor("desk", 0.4, -2.1, south)
	p.decor("plant", 2.3, -2.2, south)

	p.room("dispensary", "tiles", 3, -6.5, 9, -1.5)
	p.door("steel", 3.8, -1.5, 5.6, -1.5)
	p.area(physics.Prop, "shelves", 3.15, -6.35, 8.85, -5.55)
	p.decor("desk", 7.8, -2.1, north)

	p.wall("plaster", -9, 1.5, -3.5, 1.5, -3.5, 6.5)
	p.room("morgue", "tiles", -9, 1.5, -3.5, 6.5)
	p.door("steel", -6, 1.5, -4.2, 1.5)
	p.prop("cot", -7.85, 3.2, across)
	p.decor("coffin", -7.8, 5.7, across)
	p.decor("coffin", -5.2, 5.7, across)

	p.prop("counter", 3.4, 2.2, south)
	p.decor("bench", 8.55, 3, west)
	p.decor("bench", 8.55, 5.1, west)
	p.decor("chair", 3, 1.4, south)
	p.decor("bench", -0.4, -1.08, south)
	p.decor("sofa", -2.9, 4, east)
	p.decor("plant", -2.8, 5.8, south)
	p.decor("litter", 5, 4.4, across)
}

// policeStation has two cells and an armoury behind its office.
func policeStation(p *plan) {
	p.shell("police-station", "police-station", 13, 10)
	p.door("", -1.2, 5, 1.2, 5)
	p.door("steel", 6.5, -0.8, 6.5, 1)
	p.window("", -5.2, 5, -3.2, 5)
	p.window("", 3.2, 5, 5.2, 5)
	p.window("", -6.5, 0.6, -6.5, 2.6)
	p.wall("brick", -6.5, -1.4, 6.5, -1.4)

	for _, x := range []float64{-6.5, -2.7} {
		p.area(physics.Road, "concrete", x, -5, x+3.8, -1.4)
		p.wall("brick", x+3.8, -5, x+3.8, -1.4)
		p.door("bars", x+1, -1.4, x+2.8, -1.4)
		p.decor("cot", x+1.2, -4.3, across)
	}

	p.room("armoury", "tiles", 1.1, -5, 6.5, -1.4)
	p.door("steel", 2, -1.4, 3.8, -1.4)
	p.area(physics.Prop, "shelves", 1.25, -4.85, 6.35, -4.05)

	p.prop("counter", 0, 1.8, south)
	for _, x := range []float64{-4.4, 4} {
		p.decor("chair", x, 2.9, north)
		p.decor("desk", x, 2.2, south)
	}
	p.decor("shelves", 6.12, 3.4, west)
	p.decor("plant", -2.3, 4.3, south)
	p.decor("litter", -2.4, 0.2, across)
}
