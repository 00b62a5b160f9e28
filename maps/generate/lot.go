package generate

import (
	"slices"

	"deadair/maps"
	"deadair/physics"
)

// lot is an episode being built. Its road runs from west to east until [lot.turn].
type lot struct {
	*maps.Episode
	Dice
	casting *Casting
	place   string
	// wayIn and wayOut are on the road near its ends, and face east.
	wayIn, wayOut frame
	houses        []house
	// vacant is ground that a crowded theme has left open, if it has.
	vacant *physics.Point
	// taken is the ground that is spoken for.
	taken []physics.Base
}

// add lays a piece, and returns it for changes until the next is laid.
func (l *lot) add(kind physics.Kind, style maps.Style, points ...physics.Point) *maps.Terrain {
	l.Terrain = append(l.Terrain, maps.NewTerrain(kind, style, points...))
	return &l.Terrain[len(l.Terrain)-1]
}

func (l *lot) take(at physics.Point, radius physics.Length) {
	l.taken = append(l.taken, physics.Base{At: at, Radius: radius})
}

func (l *lot) takeLine(from, to physics.Point, radius physics.Length) {
	for d := physics.Length(0); d < from.Dist(to); d += inch {
		l.take(from.Toward(to, d), radius)
	}
	l.take(to, radius)
}

// takeRect takes a rectangle of a frame, and a little more.
func (l *lot) takeRect(f frame, u0, v0, u1, v1 physics.Length) {
	for v := v0; v < v1; v += inch {
		l.takeLine(f.at(u0, v), f.at(u1, v), 3*inch/4)
	}
	l.takeLine(f.at(u0, v1), f.at(u1, v1), 3*inch/4)
}

func (l *lot) free(at physics.Point, radius physics.Length) bool {
	return !slices.ContainsFunc(l.taken, func(b physics.Base) bool { return physics.Overlap(b, physics.Base{At: at, Radius: radius}) })
}

// road lays a straight road ahead of f.
func (l *lot) road(style maps.Style, f frame, from, to, width physics.Length) {
	l.add(physics.Road, style, f.rect(from, -width/2, to, width/2)...)
	l.takeLine(f.at(from, 0), f.at(to, 0), width/2)
}

// highway lays the road that crosses the table through f, over the ends of any paths.
func (l *lot) highway(style maps.Style, f frame, width physics.Length) {
	west, east := -f.moved(0, 0, 180).toEdge(), f.toEdge()
	l.road(style, f, west-inch, east+inch, width)
	l.wayIn, l.wayOut = f.moved(west+5*inch, 0, 0), f.moved(east-2*inch, 0, 0)
}

// fence lays an obstacle through some points.
func (l *lot) fence(style maps.Style, points ...physics.Point) {
	t := l.add(physics.Obstacle, style, points...)
	switch style {
	case "hedge":
		t.Thickness = 500
	case "low-wall":
		t.Thickness = 350
	}
	for i := 1; i < len(points); i++ {
		l.takeLine(points[i-1], points[i], inch/2)
	}
}

// turn flips the finished table one of eight ways, and rounds it to hundredths
// of an inch so that its file reads well. Any spots that are given move with it.
func (l *lot) turn(spots ...*physics.Point) {
	flipX, flipY, swap := l.oneIn(2), l.oneIn(2), l.oneIn(2)
	move := func(p *physics.Point) {
		p.X, p.Y = p.X/10*10, p.Y/10*10
		if flipX {
			p.X = tableSide - p.X
		}
		if flipY {
			p.Y = tableSide - p.Y
		}
		if swap {
			p.X, p.Y = p.Y, p.X
		}
	}
	moveAll := func(points []physics.Point) {
		for i := range points {
			move(&points[i])
		}
	}
	for _, p := range spots {
		move(p)
	}
	for _, t := range l.Terrain {
		moveAll(t.Points)
	}
	for _, z := range l.Zones {
		moveAll(z.Points)
		if z.At != nil {
			move(z.At)
		}
	}
	for i := range l.Items {
		move(&l.Items[i].At)
	}
	for _, side := range l.Sides {
		for i := range side.Posts {
			move(&side.Posts[i].At)
		}
	}
}
