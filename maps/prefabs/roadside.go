package prefabs

import "deadair/physics"

// diner has tables along its window, and a counter in front of its stoves.
func diner(p *plan) {
	p.shell("diner", "shop", 11, 6).Text = "DINER"
	p.door("glass", -0.9, 3, 0.9, 3)
	p.door("steel", 3, -3, 4.8, -3)
	p.window("shop-front", -5, 3, -1.5, 3)
	p.window("shop-front", 1.5, 3, 5, 3)
	p.area(physics.Prop, "counter", -5.35, -1, 0.2, -0.2)
	for _, x := range []float64{-4.6, -3.4} {
		p.decor("stove", x, -2.48, south)
	}
	p.decor("shelves", -1, -2.62, south)
	for _, x := range []float64{-4.4, -3, -1.6} {
		p.decor("chair", x, 0.2, north)
	}
	p.dining(-3.6, 1.8)
	p.dining(3.6, 1.8)
	p.decor("plant", 4.8, -0.6, south)
}

// motel has an office at its west end, and four rooms that each open to the south.
func motel(p *plan) {
	p.shell("motel", "shop", 24, 6).Text = "MOTEL"
	p.door("glass", -10.4, 3, -8.6, 3)
	p.door("steel", -9.6, -3, -7.8, -3)
	p.window("", -12, -0.6, -12, 1.2)
	p.prop("counter", -10.45, -0.6, south)
	p.decor("plant", -7.9, 2.3, south)
	for _, x := range []float64{-7.2, -2.4, 2.4, 7.2} {
		p.area(physics.Road, "carpet", x, -3, x+4.8, 3)
		p.wall("plaster", x, -3, x, 3)
		p.door("", x+0.4, 3, x+2.2, 3)
		p.window("", x+2.7, 3, x+4.3, 3)
		p.window("", x+0.5, -3, x+2.3, -3)
		p.prop("bed", x+3.65, -1.2, across)
		p.decor("chair", x+4.1, 1.4, west)
	}
}
