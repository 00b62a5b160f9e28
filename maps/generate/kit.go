package generate

import (
	"deadair/maps"
	"deadair/maps/prefabs"
	"deadair/physics"
)

// premises is a building of the town kit, and what it is used for.
type premises struct {
	prefab maps.Style
	// name is what players call it, and sign what its roof says, if not the usual.
	name, sign string
}

var (
	policeStation = premises{"police-station", "police station", ""}
	diner         = premises{"diner", "diner", "DINER"}
)

// shops returns some to choose from, in a random order.
func (l *lot) shops() []premises {
	return Shuffled(l.Dice,
		premises{"shop", "hardware store", "HARDWARE"}, premises{"shop", "bakery", "BAKERY"}, premises{"shop", "drugstore", "DRUGS"},
		premises{"shop", "laundry", "LAUNDRY"}, premises{"shop", "pawnshop", "PAWN"}, premises{"shop", "grocery", "GROCERY"},
		premises{"shop", "feed store", "FEED & SEED"}, premises{"shop", "record shop", "RECORDS"})
}

// extent returns the box round a prefab's first piece, which is its shell.
func (p premises) extent() physics.Box {
	return physics.Around(prefabs.Building(p.prefab).Terrain[0].Points...)
}

// erect builds premises with the middle of their front wall at f, which faces in.
func (l *lot) erect(f frame, p premises) house {
	size := p.extent().Size()
	h := house{f, p.name, p.prefab, size.X, size.Y}
	for i, t := range prefabs.Building(p.prefab).Terrain {
		t.ID = ""
		if i == 0 {
			t.ID, t.Name, t.Text = h.id(), h.title(), p.sign
		}
		l.paste(f.moved(h.depth/2, 0, 90), t)
	}
	const doorstep = 3 * inch / 2
	l.takeRect(f, -doorstep, -h.width/2-inch, h.depth+doorstep, h.width/2+inch)
	l.houses = append(l.houses, h)
	return h
}

// paste lays a piece that was made round the origin, with its x along f.
func (l *lot) paste(f frame, t maps.Terrain) *maps.Terrain {
	for i, p := range t.Points {
		t.Points[i] = f.at(p.X, p.Y)
	}
	l.Terrain = append(l.Terrain, t)
	return &l.Terrain[len(l.Terrain)-1]
}

// prop stands one of the kit's props at f, with its length ahead.
func (l *lot) prop(f frame, style maps.Style) *maps.Terrain {
	t := prefabs.Prop(style)
	size := physics.Around(t.Points...).Size()
	l.takeRect(f, -size.X/2, -size.Y/2, size.X/2, size.Y/2)
	return l.paste(f, t)
}

func (l *lot) decor(f frame, style maps.Style) { l.paste(f, prefabs.Decor(style)) }

// pave lays a rectangle of open ground.
func (l *lot) pave(style maps.Style, f frame, u0, v0, u1, v1 physics.Length) {
	l.add(physics.Road, style, f.rect(u0, v0, u1, v1)...)
	l.takeRect(f, u0, v0, u1, v1)
}

func (l *lot) anyCar() maps.Style { return Pick[maps.Style](l.Dice, "car", "car", "pickup", "wreck") }

// parkRow parks cars side by side along f, in about half of the bays. A base fits between any two.
func (l *lot) parkRow(f frame, from, to physics.Length) {
	const bay = 3700
	for u := from + bay/2; u+bay/2 <= to; u += bay {
		if l.oneIn(2) {
			l.prop(f.moved(u, 0, Pick(l.Dice, 90, 270)+l.Roll(-4, 4)), l.anyCar())
		}
	}
}

// abandon leaves two vehicles askew on a road, and some litter. They keep clear of its ends and its middle.
func (l *lot) abandon(road frame, styles ...maps.Style) {
	for _, way := range []physics.Length{-1, 1} {
		l.prop(road.moved(way*l.length(8*inch, 11*inch), Pick[physics.Length](l.Dice, -1600, 1600), l.Roll(-14, 14)), Pick(l.Dice, styles...))
		l.decor(road.moved(way*l.length(3*inch, 16*inch), l.length(-2*inch, 2*inch), l.Roll(0, 179)), "litter")
	}
}

// cottage builds a home with a garden behind it, and a path of some length to its door.
func (l *lot) cottage(f frame, name string, path physics.Length) {
	h := house{f, name, Pick[maps.Style](l.Dice, "cottage", "cabin", "stone-house"), l.length(6*inch, 7*inch), 5 * inch}
	l.raise(h, path)
	l.garden(h)
}

// homes returns names for cottages, in a random order.
func (l *lot) homes() []string {
	return Shuffled(l.Dice, "parsonage", "boarding house", "surgery", "schoolhouse", "old bungalow", "corner house")
}
