package prefabs

import "deadair/physics"

func shop(p *plan) {
	p.shell("shop", "shop", 9, 7)
	p.door("glass", -0.9, 3.5, 0.9, 3.5)
	p.door("steel", 2.2, -3.5, 4, -3.5)
	p.window("shop-front", -4, 3.5, -1.4, 3.5)
	p.window("shop-front", 1.4, 3.5, 4, 3.5)
	p.area(physics.Prop, "shelves", -4.35, -3.35, 1.2, -2.55)
	p.prop("shelves", -2.85, 0, south)
	p.prop("counter", 2.95, 0.9, south)
	p.decor("chair", 3.4, -0.1, south)
	p.decor("plant", -3.8, 2.8, south)
	p.decor("litter", -1.6, 1.6, across)
}

// mall has three shops along its north side, and a diner and a bed shop either side of its entrance.
func mall(p *plan) {
	p.shell("mall", "mall", 30, 20)
	p.door("glass", -1.8, 10, 1.8, 10)
	p.door("steel", -15, -0.4, -15, 1.4)
	p.door("shutter", 15, -1, 15, 2)
	p.window("shop-front", -6, 10, -2.6, 10)
	p.window("shop-front", 2.6, 10, 6, 10)
	p.line(physics.Ladder, "", 15, -6, 16.2, -6)
	p.wall("plaster", -15, -3, 15, -3)
	p.wall("plaster", -5, -10, -5, -3)
	p.wall("plaster", 5, -10, 5, -3)
	p.room("record-shop", "carpet", -15, -10, -5, -3)
	p.room("pharmacy", "tiles", -5, -10, 5, -3)
	p.room("gun-shop", "carpet", 5, -10, 15, -3)
	for i, name := range []string{"RECORDS", "PHARMACY", "GUNS"} {
		p.include(mallUnit, float64(i-1)*10, -6.5)
		p.label(name, float64(i-1)*10, -2)
	}

	p.wall("plaster", -15, 4, -7, 4, -7, 10)
	p.room("diner", "tiles", -15, 4, -7, 10)
	p.door("glass", -9.6, 4, -7.8, 4)
	p.window("shop-front", -14, 4, -10.4, 4)
	p.label("DINER", -11, 3)
	p.prop("counter", -8.6, 8, north)
	p.decor("stove", -8, 9.45, north)
	p.dining(-13.2, 5.8)
	p.dining(-13.2, 8.4)

	p.wall("plaster", 15, 4, 7, 4, 7, 10)
	p.room("bed-shop", "carpet", 7, 4, 15, 10)
	p.door("shutter", 7.8, 4, 9.6, 4)
	p.window("shop-front", 10.4, 4, 14, 4)
	p.label("BEDS", 11, 3)
	p.prop("bed", 11.2, 8.8, east)
	p.prop("bed", 14.2, 8.8, east)
	p.decor("sofa", 7.6, 8.4, east)

	p.prop("fountain", 0, 3.4, across)
	for _, side := range []float64{-1, 1} {
		p.decor("bench", side*3.6, 3.4, heading(-side*90))
		p.decor("plant", side*6.2, 9.2, south)
		p.decor("plant", side*5, -2.3, south)
		p.decor("litter", side*7, 0.5+side*0.7, across)
	}
}

// mallUnit fits out a shop 10" by 7", whose front is to the south.
func mallUnit(p *plan) {
	p.door("glass", -0.9, 3.5, 0.9, 3.5)
	p.window("shop-front", -4.2, 3.5, -1.6, 3.5)
	p.window("shop-front", 1.6, 3.5, 4.2, 3.5)
	p.area(physics.Prop, "shelves", -4.85, -3.35, 4.85, -2.55)
	p.prop("shelves", -3.35, 0, south)
	p.prop("counter", 3.45, 0.6, south)
}
