package prefabs

import (
	"deadair/maps"
	"deadair/physics"
)

var buildings = map[maps.Style]func(*plan){
	"cabin": cabin, "lodge": lodge, "crypt": crypt, "shed": shed, "gas-station": gasStation, "watchtower": watchtower,
	"shop": shop, "mall": mall, "hospital": hospital, "police-station": policeStation, "farm": farm, "farmhouse": farmhouse, "barn": barn,
	"diner": diner, "motel": motel,
}

// Buildings lists the ready-made buildings of the countryside, which are empty.
func Buildings() []maps.Style {
	return []maps.Style{"cabin", "lodge", "crypt", "shed", "gas-station", "watchtower"}
}

// Town lists the ready-made buildings that come furnished.
func Town() []maps.Style {
	return []maps.Style{"shop", "mall", "hospital", "police-station", "farm", "farmhouse", "barn", "diner", "motel"}
}

// Building returns one of [Buildings] or [Town], with its doors and windows. The shell comes first.
func Building(name maps.Style) *maps.Episode {
	var p plan
	buildings[name](&p)
	return &p.Episode
}

func cabin(p *plan) {
	p.shell("cabin", "cabin", 7, 5)
	p.door("", -0.9, 2.5, 0.9, 2.5)
	p.window("", -1, -2.5, 1, -2.5)
	p.window("", -3.5, -1, -3.5, 1)
	p.window("", 3.5, -1, 3.5, 1)
}

func lodge(p *plan) {
	p.shell("lodge", "cabin", 11, 8)
	p.wall("", 1, -4, 1, 4)
	p.wall("", 1, 0, 5.5, 0)
	p.door("", -3, 4, -1, 4)
	p.door("", 5.5, 1, 5.5, 3)
	p.door("", 1, -3, 1, -1)
	p.door("", 1, 1, 1, 3)
	p.window("", -3.5, -4, -1.5, -4)
	p.window("", 2.5, -4, 4.5, -4)
	p.window("", -5.5, -1, -5.5, 1)
}

func crypt(p *plan) {
	p.shell("crypt", "crypt", 4, 5)
	p.door("", -0.9, 2.5, 0.9, 2.5)
}

func shed(p *plan) {
	p.shell("shed", "shed", 3, 3)
	p.door("", -0.9, 1.5, 0.9, 1.5)
}

func gasStation(p *plan) {
	p.shell("gas-station", "gas-station", 9, 6)
	p.wall("", 1.5, -3, 1.5, 3)
	p.door("", -0.9, 3, 0.9, 3)
	p.door("", 1.5, -2, 1.5, -0.2)
	p.door("", 4.5, 0.2, 4.5, 2)
	p.window("", -3.8, 3, -1.8, 3)
}

func watchtower(p *plan) {
	p.shell("watchtower", "shed", 4, 4).Height = 2
	p.door("", -0.9, 2, 0.9, 2)
	p.line(physics.Ladder, "", 2, 0, 3.2, 0)
}
