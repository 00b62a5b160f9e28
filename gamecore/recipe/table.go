package recipe

import (
	"deadair/maps"
	"deadair/maps/spots"
	"deadair/physics"
)

const inch = physics.Inch

func (w *writer) table() physics.Box {
	return physics.Box{Hi: physics.Point{X: w.e.Table.Width, Y: w.e.Table.Depth}}
}

// finder finds spots that can be walked to from the recipe's own, among the terrain as it now stands.
func (w *writer) finder() *spots.Finder {
	f := spots.New(w.e)
	f.ReachableFrom(f.WithRoom(w.at, physics.StandardRadius))
	return f
}

// across returns a spot given in hundredths of the table's width and depth.
func (w *writer) across(x, y physics.Length) physics.Point {
	return physics.Point{X: w.e.Table.Width * x / 100 / inch * inch, Y: w.e.Table.Depth * y / 100 / inch * inch}
}

// away returns a spot about half the table from another.
func (w *writer) away(from physics.Point) physics.Point {
	middle := w.table().Middle()
	x, y := physics.Length(20), physics.Length(20)
	if from.X <= middle.X {
		x = 80
	}
	if from.Y <= middle.Y {
		y = 80
	}
	return w.across(x, y)
}

// plot returns the middle of a square to build on, if there is one. The rules may start
// a side that has no zone in the centre of the table, so that is then left clear.
func (w *writer) plot(near physics.Point, half physics.Length) (physics.Point, bool) {
	f := w.finder()
	if len(w.heroes.Deploy.Zones) == 0 {
		f.Avoid(w.table().Middle())
	}
	return f.Plot(near, half)
}

// site is the [writer.plot] at the recipe's spot, without which it cannot be added.
func (w *writer) site(half physics.Length) physics.Point {
	at, ok := w.plot(w.at, half)
	w.cramped = w.cramped || !ok
	return at
}

// circle adds a round zone on open ground.
func (w *writer) circle(name string, near physics.Point) maps.ID {
	z := maps.Zone{ID: w.id(name), At: new(w.finder().Near(near)), Within: 3 * inch}
	w.e.Zones = append(w.e.Zones, z)
	return z.ID
}

// post stands a named model on open ground, at the recipe's spot.
func (w *writer) post(side *maps.Side, p maps.Post) maps.Who {
	p.ID = w.id(p.Name)
	p.At = w.finder().Near(w.at)
	side.Posts = append(side.Posts, p)
	return maps.Who(p.ID)
}

// person returns an ordinary living one.
func (w *writer) person(name string) maps.Member {
	return maps.Member{Name: name, Profile: w.rules.Vocabulary().Usual.Extra}
}

// item adds one to be carried.
func (w *writer) item(it maps.Item) maps.ID {
	it.ID = w.id(it.Name)
	if w.rules.Vocabulary().ItemKind != maps.Carried {
		it.Kind = maps.Carried
	}
	w.e.Items = append(w.e.Items, it)
	return it.ID
}

// piece adds some terrain, and gives it an id if it has a name.
func (w *writer) piece(name string, t maps.Terrain) maps.ID {
	if name != "" {
		t.ID = w.id(name)
		t.Name = name
	}
	w.e.Terrain = append(w.e.Terrain, t)
	return t.ID
}

// oblong returns the corners of one, clockwise from the north-west.
func oblong(middle physics.Point, width, depth physics.Length) []physics.Point {
	half := physics.Point{X: width / 2, Y: depth / 2}
	return physics.Box{Lo: middle.Sub(half), Hi: middle.Add(half)}.Corners()
}

// door returns one in the middle of the north or south side of a square, whichever faces the table's centre.
func (w *writer) door(style maps.Style, middle physics.Point, half physics.Length) maps.Terrain {
	y := middle.Y + half
	if middle.Y > w.table().Middle().Y {
		y = middle.Y - half
	}
	return maps.NewTerrain(physics.Door, style, physics.Point{X: middle.X - inch, Y: y}, physics.Point{X: middle.X + inch, Y: y})
}

// vehicle parks one at the recipe's spot, and returns a zone round it.
func (w *writer) vehicle(name string, style maps.Style, length, width physics.Length) maps.ID {
	parked := w.piece(name, maps.NewTerrain(physics.Prop, style, oblong(w.site(length/2), length, width)...))
	z := maps.Zone{ID: w.id(string(style) + " stop"), Near: []maps.ID{parked}, Within: 3 * inch / 2}
	w.e.Zones = append(w.e.Zones, z)
	return z.ID
}
