package prefabs

import (
	"deadair/maps"
	"deadair/maps/plane"
	"deadair/physics"
)

// plan is a clip being drawn, in inches.
type plan struct{ maps.Episode }

// heading turns a piece of furniture. It is the way that a seat, a desk or a shelf faces.
type heading float64

const (
	south heading = 90 * iota
	west
	north
	east
)

// These lay a bed, a table or a vehicle from west to east, and from north to south.
const (
	across = south
	down   = west
)

// add returns the new piece, which is valid until the next is added.
func (p *plan) add(t maps.Terrain) *maps.Terrain {
	p.Terrain = append(p.Terrain, t)
	return &p.Terrain[len(p.Terrain)-1]
}

// area adds a rectangle, from its north-west corner to its south-east one.
func (p *plan) area(kind physics.Kind, style maps.Style, x1, y1, x2, y2 float64) *maps.Terrain {
	return p.add(maps.NewTerrain(kind, style, physics.Around(Points(x1, y1, x2, y2)...).Corners()...))
}

// shell adds a building round the origin.
func (p *plan) shell(id maps.ID, style maps.Style, width, depth float64) *maps.Terrain {
	t := p.add(maps.NewTerrain(physics.Building, style, Oblong(width, depth)...))
	t.ID = id
	return t
}

// room adds a floor with an id, which searches and zones can name.
func (p *plan) room(id maps.ID, style maps.Style, x1, y1, x2, y2 float64) {
	p.area(physics.Road, style, x1, y1, x2, y2).ID = id
}

func (p *plan) line(kind physics.Kind, style maps.Style, xy ...float64) {
	p.add(maps.NewTerrain(kind, style, Points(xy...)...))
}

func (p *plan) wall(style maps.Style, xy ...float64)   { p.line(physics.Wall, style, xy...) }
func (p *plan) door(style maps.Style, xy ...float64)   { p.line(physics.Door, style, xy...) }
func (p *plan) window(style maps.Style, xy ...float64) { p.line(physics.Window, style, xy...) }

// put adds a piece that was made round the origin.
func (p *plan) put(t maps.Terrain, x, y float64, h heading) {
	t.Points = plane.Shift(Points(x, y)[0]).Apply(plane.Turn(physics.Point{}, float64(h)).Apply(t.Points))
	p.add(t)
}

func (p *plan) prop(style maps.Style, x, y float64, h heading)  { p.put(Prop(style), x, y, h) }
func (p *plan) decor(style maps.Style, x, y float64, h heading) { p.put(Decor(style), x, y, h) }
func (p *plan) label(text string, x, y float64)                 { p.put(Label(text), x, y, across) }

// dining adds a table with a chair on each long side.
func (p *plan) dining(x, y float64) {
	p.decor("chair", x-0.3, y-0.7, south)
	p.decor("chair", x+0.3, y+0.7, north)
	p.decor("table", x, y, across)
}

// include adds another plan's pieces, with its origin at a spot.
func (p *plan) include(draw func(*plan), x, y float64) {
	var other plan
	draw(&other)
	for _, t := range other.Terrain {
		p.put(t, x, y, across)
	}
}
