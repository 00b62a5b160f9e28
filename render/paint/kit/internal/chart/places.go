package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/physics"
	"deadair/render/paint/internal/ink"
)

// The list of places is limited to these, and says how much it has left out.
const (
	mostEntries = 150
	mostPoints  = 12
	// maxAlike is how many pieces share one row.
	maxAlike = 24
)

// entry is one row of the list: a numbered piece, or some small ones that are alike.
type entry struct {
	number int
	pieces []maps.Terrain
}

// needed returns the terrain that must be laid out to play, which is all but the decor.
func needed(e *maps.Episode) []maps.Terrain {
	return slices.DeleteFunc(slices.Clone(e.Terrain), func(t maps.Terrain) bool { return t.Kind == physics.Decor })
}

func entriesOf(e *maps.Episode) []entry {
	var numbered, alike []entry
	for _, t := range needed(e) {
		opening := t.Kind == physics.Door || t.Kind == physics.Window
		if !opening && (t.Kind != physics.Prop || t.Name != "") {
			numbered = append(numbered, entry{len(numbered) + 1, []maps.Terrain{t}})
			continue
		}
		t.Name = ""
		i := slices.IndexFunc(alike, func(o entry) bool { return len(o.pieces) < maxAlike && title(o.pieces[0]) == title(t) })
		if i < 0 {
			i = len(alike)
			alike = append(alike, entry{})
		}
		alike[i].pieces = append(alike[i].pieces, t)
	}
	slices.SortStableFunc(alike, func(a, b entry) int { return cmp.Compare(title(a.pieces[0]), title(b.pieces[0])) })
	return slices.Concat(numbered[:min(len(numbered), mostEntries)], alike[:min(len(alike), mostEntries/5)])
}

// spot is where an entry's number goes: inside an area, or beside a line or a prop.
func (p *panel) spot(e entry) ink.Vec {
	t := e.pieces[0]
	if t.Kind.IsLine() {
		a, b := inches(t.Points[0]), inches(t.Points[1])
		return within(a.Lerp(b, .5).Add(b.Sub(a).Unit().Perp().Mul(2.3/p.scale)), ink.Rect{Hi: p.size()})
	}
	shape := make(ink.Poly, len(t.Points))
	for i, q := range t.Points {
		shape[i] = inches(q)
	}
	// The deepest spot on the table, since a centre may lie outside a bent shape.
	box := shape.Bounds()
	box = ink.Rect{Lo: within(box.Lo, ink.Rect{Hi: p.size()}), Hi: within(box.Hi, ink.Rect{Hi: p.size()})}
	best, size := box.Centre(), box.Hi.Sub(box.Lo)
	for i := range 7 * 7 {
		if at := box.Lo.Add(ink.V(size.X*float64(i%7+1)/8, size.Y*float64(i/7+1)/8)); shape.Dist(at) < shape.Dist(best)-.3 {
			best = at
		}
	}
	if size.Len()*p.scale < 7 {
		best.X = min(box.Hi.X+2.2/p.scale, p.size().X)
	}
	return best
}

// Places returns a table of where the terrain goes, under its headings.
func (c *Chart) Places() [][]string {
	rows := [][]string{{"No.", "Piece", "Place"}}
	left := len(needed(c.episode))
	for _, e := range c.entries {
		left -= len(e.pieces)
		if e.number > 0 {
			rows = append(rows, []string{strconv.Itoa(e.number), title(e.pieces[0]), Outline(e.pieces[0].Points, e.pieces[0].Kind.IsLine())})
			continue
		}
		var centres []string
		for _, t := range e.pieces {
			lo, hi := physics.Polygon(t.Points).Bounds()
			centre := spell(inches(lo).Lerp(inches(hi), .5))
			if t.Kind.IsLine() {
				centre = t.Points[0].Dist(t.Points[len(t.Points)-1]).String() + "\u00a0at\u00a0" + centre
			}
			centres = append(centres, centre)
		}
		name := fmt.Sprintf("%s\u00a0×%d", title(e.pieces[0]), len(e.pieces))
		if e.pieces[0].Kind == physics.Prop {
			centres[0] = "at " + centres[0]
		}
		rows = append(rows, []string{"", name, strings.Join(centres, ", ")})
	}
	if left > 0 {
		rows = append(rows, []string{"", fmt.Sprintf("%d more", left), "as the map shows them"})
	}
	return rows
}

// title names a piece, with whatever about it is out of the ordinary.
func title(t maps.Terrain) string {
	name := words.Label(t.Kind)
	switch style := cmp.Or(t.Style, maps.Styles(t.Kind)[0]); t.Kind {
	case physics.Building, physics.Prop, physics.Obstacle, physics.Rough, physics.Water:
		name = words.Label(style)
	case physics.Wall, physics.Wood:
		name = words.Label(style) + " " + string(t.Kind)
	case physics.Road: // which may be a floor
		name = "Ground: " + words.Spaced(style)
	}
	name = cmp.Or(t.Name, name)
	if t.Height != maps.NewTerrain(t.Kind, t.Style).Height {
		name += fmt.Sprintf(`, %d" high`, 2*int(t.Height))
	}
	if t.Locked {
		name += ", locked"
	}
	if t.Fortifiable {
		name += ", can be barricaded"
	}
	return name
}

// Outline says where a line or a polygon lies.
func Outline(points physics.Polygon, line bool) string {
	lo, hi := points.Bounds()
	size := inches(hi.Sub(lo))
	extent := fmt.Sprintf("%s\u00a0×\u00a0%s\"", number(size.X), number(size.Y))
	offCorner := func(p physics.Point) bool { return p.X != lo.X && p.X != hi.X || p.Y != lo.Y && p.Y != hi.Y }
	var corners []string
	for _, p := range points[:min(len(points), mostPoints)] {
		corners = append(corners, Point(p))
	}
	switch {
	case line && len(points) > mostPoints:
		return strings.Join(corners, " to ") + ", and on as drawn to " + Point(points[len(points)-1])
	case line:
		return strings.Join(corners, " to ")
	case len(points) == 4 && !slices.ContainsFunc(points, offCorner):
		return fmt.Sprintf("%s, from %s to %s", extent, Point(lo), Point(hi))
	case len(points) <= 4:
		return "corners at " + strings.Join(corners, ", ")
	}
	return fmt.Sprintf("about %s, centred on %s", extent, spell(inches(lo).Lerp(inches(hi), .5)))
}

// Point writes a spot as in (4, 20.5), on one line.
func Point(p physics.Point) string { return spell(inches(p)) }

func spell(v ink.Vec) string { return "(" + number(v.X) + ",\u00a0" + number(v.Y) + ")" }

// number rounds to a tenth. Adding zero loses the sign of a negative zero.
func number(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10+0, 'f', -1, 64) }
