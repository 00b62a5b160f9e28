package prefabs

import "deadair/physics"

// farm is a house and a barn, with a yard in front of them.
func farm(p *plan) {
	p.include(farmhouse, -7, -4)
	p.include(barn, 6.5, -4)
	p.area(physics.Road, "track", -8.5, 0, 11, 3.5)
	p.area(physics.Rough, "garden", -11.5, 4.5, -3.5, 8)
	p.line(physics.Obstacle, "fence", -12.2, 0.5, -12.2, 8.7, -1.5, 8.7)
	p.line(physics.Obstacle, "fence", 2, 8.7, 12.2, 8.7, 12.2, 0.5)
	p.prop("tractor", 4.6, 6, north)
	p.prop("hay", 10, 6.6, across)
	p.decor("straw", 8.8, 5.6, across)
}

// farmhouse has a kitchen and parlour, and a bedroom to the east.
func farmhouse(p *plan) {
	p.shell("farmhouse", "farmhouse", 10, 7)
	p.wall("plaster", 1.5, -3.5, 1.5, 3.5)
	p.door("", -1.4, 3.5, 0.4, 3.5)
	p.door("", -1, -3.5, 0.8, -3.5)
	p.door("", 1.5, 0.4, 1.5, 2.2)
	p.window("", -4.2, 3.5, -2.4, 3.5)
	p.window("", 2.4, 3.5, 4.2, 3.5)
	p.window("", -5, -2.2, -5, -0.4)
	p.window("", 5, -0.6, 5, 1.2)
	p.decor("rug", -2.5, 1.5, across)
	p.decor("sofa", -4.42, 1.5, east)
	p.decor("stove", -4.2, -2.98, south)
	p.dining(-2.4, -1.6)
	p.decor("shelves", 1.12, -1.6, west)
	p.prop("bed", 4.2, -2.35, down)
	p.decor("chair", 2.3, -2.9, south)
	p.decor("plant", 4.3, 2.8, south)
}

func barn(p *plan) {
	p.shell("barn", "barn", 10, 7)
	p.door("", -1.8, 3.5, 1.8, 3.5)
	p.door("", -5, -0.9, -5, 0.9)
	p.window("", 5, -0.9, 5, 0.9)
	p.area(physics.Decor, "straw", -2, -3.3, 4.8, 1)
	p.prop("hay", 3.6, -2.65, across)
	p.prop("hay", 1.15, -2.65, across)
	p.prop("cart", -3.3, -2.5, across)
	p.prop("cask", 4.1, 2.95, across)
	p.decor("bench", -3.8, 3.05, north)
}
